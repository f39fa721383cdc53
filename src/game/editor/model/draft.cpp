#include "game/editor/model/draft.hpp"

#include <numeric>

namespace kw::editor {
namespace {

constexpr std::string_view draft_name = "stage";

/// A reader's message without its file and line, which here would be those of a text that nobody has seen.
std::string cause_in(std::string_view message) {
    const std::size_t line = message.find(untranslated(" line "));
    const std::size_t colon =
        line == draft_name.size() + 1 ? message.find(": ", line) : std::string_view::npos;
    return std::string{colon == std::string_view::npos ? message : message.substr(colon + 2)};
}

/// Mirroring leaves -0, which a file does not have, and which a digest tells from 0.
void drop_signs_of_zero(Thing& thing) {
    for (Vec2* const point : {&thing.place, &thing.end, &thing.velocity, &thing.slide}) {
        *point += 0.0f;
    }
}

} // namespace

void Draft::begin_from(Stage stage) {
    finished_ = std::move(stage);
    working_ = finished_;
    origins_.resize(finished_.things.size());
    std::iota(origins_.begin(), origins_.end(), std::size_t{0});
    is_changing_ = false;
    ++revision_;
}

Stage& Draft::change() {
    is_changing_ = true;
    ++revision_;
    return working_;
}

Selection Draft::add(std::vector<Thing> things) {
    std::vector<Thing>& all = change().things;
    std::ranges::stable_sort(things, {}, &Thing::sort);
    Selection added;
    for (Thing& thing : things) {
        const auto place = std::ranges::upper_bound(all, thing.sort, {}, &Thing::sort) - all.begin();
        all.insert(all.begin() + place, std::move(thing));
        origins_.insert(origins_.begin() + place, std::nullopt);
        added.push_back(static_cast<std::size_t>(place));
    }
    return added;
}

void Draft::remove(const Selection& gone) {
    std::vector<Thing>& all = change().things;
    for (std::size_t left = gone.size(); left > 0; --left) {
        const auto place = static_cast<std::ptrdiff_t>(gone[left - 1]);
        all.erase(all.begin() + place);
        origins_.erase(origins_.begin() + place);
    }
}

Stage Draft::written() const {
    Stage wanted = working_;
    std::ranges::for_each(wanted.things, drop_signs_of_zero);
    if (wanted.proof && digest_of(wanted) != digest_of(finished_)) {
        wanted.proof.reset();
    }
    if (wanted.measure() != finished_.measure()) {
        wanted.medals.reset();
    }
    std::string text = rewritten(finished_, wanted, origins_);
    if (text == finished_.text) {
        return finished_;
    }
    Stage read = read_draft(std::move(text), draft_name);
    if (!means_the_same(read, wanted)) {
        // Translators: this follows "That was not done:", for a change that cannot be saved.
        throw Failure(tr("a stage's file cannot say that"));
    }
    return read;
}

std::optional<std::string> Draft::finish() {
    if (!is_changing_) {
        return std::nullopt;
    }
    try {
        replace(written());
        return std::nullopt;
    } catch (const Failure& failure) {
        cancel();
        return cause_in(failure.what());
    }
}

void Draft::cancel() {
    if (is_changing_) {
        begin_from(finished_);
    }
}

std::string Draft::text_so_far() const {
    try {
        return is_changing_ ? written().text : finished_.text;
    } catch (const Failure&) {
        return finished_.text;
    }
}

void Draft::replace(Stage stage) {
    if (stage.text != finished_.text) {
        history_.note(finished_.text, stage.text);
    }
    begin_from(std::move(stage));
}

void Draft::undo() {
    if (history_.can_undo()) {
        begin_from(read_draft(history_.undo(finished_.text), draft_name));
    }
}

void Draft::redo() {
    if (history_.can_redo()) {
        begin_from(read_draft(history_.redo(finished_.text), draft_name));
    }
}

Stage blank_stage() {
    return read_draft(untranslated("start = { x = 216, y = 324 }\n"), draft_name);
}

} // namespace kw::editor
