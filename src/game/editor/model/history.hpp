#pragma once

#include <algorithm>
#include <string>
#include <vector>

namespace kw::editor {

/// Every version that a text has had, with no limit. Each step keeps only the part that it changed.
class History {
public:
    bool can_undo() const { return done_ > 0; }
    bool can_redo() const { return done_ < steps_.size(); }

    void note(std::string_view before, std::string_view after) {
        const auto start = std::ranges::mismatch(before, after).in1 - before.begin();
        before.remove_prefix(static_cast<std::size_t>(start));
        after.remove_prefix(static_cast<std::size_t>(start));
        while (!before.empty() && !after.empty() && before.back() == after.back()) {
            before.remove_suffix(1);
            after.remove_suffix(1);
        }
        steps_.resize(done_++);
        steps_.push_back({static_cast<std::size_t>(start), std::string{before}, std::string{after}});
    }

    /// These take the present text, and give the one before or after it.
    std::string undo(std::string text) {
        const Step& step = steps_.at(--done_);
        return std::move(text.replace(step.place, step.after.size(), step.before));
    }
    std::string redo(std::string text) {
        const Step& step = steps_.at(done_++);
        return std::move(text.replace(step.place, step.before.size(), step.after));
    }

private:
    struct Step {
        std::size_t place = 0;
        std::string before{};
        std::string after{};
    };

    std::vector<Step> steps_;
    std::size_t done_ = 0;
};

} // namespace kw::editor
