#include "game/ui/lesson_queue.hpp"

#include "engine/core/translation.hpp"
#include "engine/core/unicode.hpp"

#include <algorithm>

namespace kw {
namespace {

/// A lesson that can be done keeps its place for so long, though an earlier one has become ready.
constexpr int seconds_to_try = 3;

} // namespace

std::string stored_name(const Mode& mode, const Lesson& lesson) {
    return std::string{mode.name} + '.' + std::string{lesson.name};
}

bool is_stored_as_learned(const Mode& mode, const Lesson& lesson, const std::vector<std::string>& learned) {
    const auto is_its_name =
        [&](std::string_view name) { // It is asked in each frame, so it allocates nothing.
            return name.size() == mode.name.size() + 1 + lesson.name.size() && name.starts_with(mode.name) &&
                   name.ends_with(lesson.name);
        };
    return std::ranges::any_of(learned, is_its_name) ||
           (std::ranges::count(learned, mode.name) > 0 &&
            std::ranges::count(mode.lessons, lesson.name, &Lesson::name) > 0);
}

LessonQueue::LessonQueue(const Mode& mode, std::span<const Lesson> lessons, std::size_t player,
                         const std::vector<std::string>& learned, std::optional<int> patience)
    : player_(player), ticks_per_second_(mode.ticks_per_second), patience_(patience) {
    for (const Lesson& lesson : lessons) {
        if (!is_stored_as_learned(mode, lesson, learned)) {
            left_.push_back(&lesson);
        }
    }
    unread_ = left_;
}

/// The first whose action is ready, and failing that the first that can say how to make it ready.
const Lesson* LessonQueue::next(Actions not_ready) const {
    auto found =
        std::ranges::find_if(left_, [&](const Lesson* each) { return !not_ready.has(each->action); });
    if (found == left_.end()) {
        found = std::ranges::find_if(left_, [](const Lesson* each) { return !each->waiting_words.empty(); });
    }
    return found == left_.end() ? nullptr : *found;
}

bool LessonQueue::is_done(Actions used, const Events& events) const {
    const auto shows_it = [&](const Event& event) {
        return event.player == player_ && any_matches(shown_->taken_at, event);
    };
    return shown_->taken_at.empty() ? used.has(shown_->action) : std::ranges::any_of(events, shows_it);
}

int LessonQueue::reading_time() const {
    constexpr int letters_a_second = 40;
    const auto letters = static_cast<int>(count_characters(translated(shown_->words)));
    return ticks_per_second_ / 2 + ticks_per_second_ * letters / letters_a_second;
}

void LessonQueue::note(Actions used, Actions not_ready, const Events& events) {
    if (shown_ != nullptr) {
        done_ = done_ || is_done(used, events);
        if (++shown_for_ < reading_time()) {
            return;
        }
        std::erase(unread_, shown_);
        if (done_ || (patience_ && shown_for_ >= *patience_)) {
            std::erase(left_, shown_);
            rest_ = ticks_per_second_ / 3;
        } else if (!not_ready.has(shown_->action) && shown_for_ < seconds_to_try * ticks_per_second_) {
            return;
        }
    }
    rest_ = std::max(0, rest_ - 1);
    if (const Lesson* const wanted = rest_ > 0 ? nullptr : next(not_ready); wanted != shown_) {
        shown_ = wanted;
        shown_for_ = 0;
        done_ = false;
    }
}

bool LessonQueue::has_learned(const Lesson& lesson) const {
    return std::ranges::count(lesson.optional ? unread_ : left_, &lesson) == 0;
}

} // namespace kw
