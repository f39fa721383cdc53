#include "game/editor/desk.hpp"

#include "engine/core/translation.hpp"

#include <utility>

namespace kw::editor {
namespace {

/// A first gate or zone is nearly always meant as the goal, and a third ship for an arena. This gives the
/// words for that, if it has changed it.
std::string_view adopt_goal(Draft& draft, const Thing& placed) {
    const Stage& stage = draft.stage();
    if (stage.goal == Goal::clear && placed.sort == Sort::start && stage.players() == 3) {
        draft.change().goal = Goal::last_ship;
        // Translators: in this file's messages, Stage, Share and Undo are the editor's buttons.
        return tr("With three ships it is now an arena for Duel. Stage has the other goals.");
    }
    if (stage.goal == Goal::last_ship && placed.sort == Sort::zone &&
        std::ranges::count(stage.things, Sort::zone, &Thing::sort) == 1) {
        draft.change().goal = Goal::goals;
        return tr(
            "The game is now Goals, which needs a second zone and an iron rock. Stage has the other game.");
    }
    if (stage.goal != Goal::clear || (placed.sort != Sort::gate && placed.sort != Sort::zone) ||
        std::ranges::count(stage.things, placed.sort, &Thing::sort) > 1) {
        return {};
    }
    draft.change().goal = placed.sort == Sort::gate ? Goal::gates : Goal::deliver;
    return placed.sort == Sort::gate ? tr("The goal is now to pass the gates. Stage has the other goals.")
                                     : tr("The goal is now to fill the zones. Stage has the other goals.");
}

/// The sort of thing that would mend a flaw of the whole stage, where that is plain.
std::optional<Sort> sort_lacking(const Stage& stage) {
    if (stage.is_arena() && stage.players() < 2) {
        return Sort::start;
    }
    if (stage.goal == Goal::goals && std::ranges::count(stage.things, Sort::zone, &Thing::sort) < 2) {
        return Sort::zone;
    }
    return stage.goal == Goal::clear || stage.goal == Goal::last_ship ? std::optional{Sort::rock}
                                                                      : std::nullopt;
}

std::string_view link_words(Linking linking) {
    switch (linking) {
    case Linking::opens:
        return tr("Linked: that is now a door. A switch opens it when a thrown rock hits.");
    case Linking::brings:
        return tr("Linked: that now arrives when this is done with.");
    case Linking::parted:
        return tr("The link is gone.");
    case Linking::refused:
        break;
    }
    return tr("Nothing was linked. A link ends on a wall to open, or on a thing to bring in.");
}

} // namespace

Desk::Desk(Surroundings lent, Stage stage, DraftFile file)
    : services(std::move(lent)), draft(std::move(stage)), autosave(std::move(file), draft) {
    review();
}

void Desk::say(std::string words) {
    message = std::move(words);
    help.clear();
}

void Desk::review() {
    bench.select(bench.selection);
    flaw = flaw_of(draft.stage());
    prover.follow(draft.stage());
    is_stale = true;
}

void Desk::reword_flaw() {
    if (flaw && !draft.is_changing()) {
        flaw = flaw_of(draft.stage());
    }
}

void Desk::finish() {
    if (!draft.is_changing()) {
        return;
    }
    const bool had_proof = draft.stage().proof.has_value();
    const std::size_t things = draft.stage().things.size();
    if (const std::optional<std::string> refusal = draft.finish()) {
        say(tr("That was not done: {cause}.", *refusal));
        services.sound.play({"refused"});
        bench.select(things == draft.stage().things.size() ? bench.selection : Selection{});
    } else if (had_proof && !draft.stage().proof) {
        say(tr("That changes how it plays, so the proof is gone. Undo brings it back."));
    }
    const std::string old_flaw = flaw ? flaw->words : "";
    review();
    if (flaw && flaw->words != old_flaw) {
        say({}); // Nothing else should hide a new flaw.
    }
}

void Desk::cancel() {
    if (field_drag) {
        field_drag->cancel();
    }
    field_drag.reset();
    timeline_drag.reset();
    typing.reset();
    draft.cancel();
    review();
}

void Desk::work(const std::function<void(Workbench&)>& command) {
    command(bench);
    finish();
    is_stale = true;
}

void Desk::press_field(Vec2 point, bool adds) {
    close_list();
    const FieldDrag& drag = field_drag.emplace(bench, viewport.on_field(point), reach(), adds);
    if (drag.has_placed()) {
        services.sound.play({"catch", 0.5f});
    }
}

void Desk::release_field() {
    if (!field_drag) {
        return;
    }
    const std::optional<Linking> linking = field_drag->release(reach());
    if (linking) {
        say(std::string{link_words(*linking)});
    } else if (field_drag->has_placed()) {
        say(std::string{adopt_goal(draft, draft.thing(bench.selection.front()))});
    }
    field_drag.reset();
    finish();
}

void Desk::travel(void (Draft::*through_history)()) {
    finish();
    const std::vector<Thing> before = draft.stage().things;
    (draft.*through_history)();
    bench.select_changed(before);
    view.follow(draft.stage());
    review();
}

void Desk::undo() {
    travel(&Draft::undo);
}

void Desk::redo() {
    travel(&Draft::redo);
}

void Desk::begin_link() {
    bench.is_linking = !bench.is_linking && std::ranges::any_of(bench.selected_things(), can_trigger);
}

void Desk::toggle_watching() {
    is_watching = !is_watching;
    if (is_watching && bench.playhead >= timeline_seconds(draft.stage(), 0)) {
        bench.playhead = 0;
    }
}

void Desk::rewind() {
    is_watching = false;
    bench.playhead = 0;
}

void Desk::zoom_by(float factor) {
    // It closes in on the selection, which is what is being worked on.
    const Vec2 centre = viewport.area().centre();
    viewport.zoom_by(factor, centre);
    if (!bench.selection.empty()) {
        viewport.pan(centre - viewport.on_page(bench.selection_anchors().centre()));
    }
}

void Desk::end_typing() {
    typing.reset();
    finish();
}

void Desk::close_list() {
    scroll = std::exchange(open_list, {}).empty() ? scroll : scroll_behind_list;
}

bool Desk::back_out() {
    if (is_dragging() || typing) {
        cancel();
    } else if (!open_list.empty()) {
        close_list();
    } else if (bench.is_linking || bench.is_pasting) {
        bench.is_linking = bench.is_pasting = false;
    } else if (bench.brush || !bench.selection.empty()) {
        bench.take_brush(std::nullopt);
    } else if (bench.playhead > 0) {
        rewind();
    } else {
        return false;
    }
    return true;
}

Transition Desk::escape() {
    const std::string_view question = tr("Press that again to leave the editor.");
    const bool was_asked = std::exchange(message, {}) == question;
    if (back_out()) {
        return stay();
    }
    if (!was_asked && !has_warned_of_loss && (draft.history().can_undo() || draft.history().can_redo())) {
        say(std::string{question});
        return stay();
    }
    return leave();
}

SharedStage Desk::playable() {
    finish();
    autosave.save();
    if (!flaw) {
        is_watching = false;
        return std::make_shared<const Stage>(draft.stage());
    }
    bench.take_brush(flaw->thing ? std::nullopt : sort_lacking(draft.stage()));
    bench.select(flaw->thing ? Selection{*flaw->thing} : Selection{});
    say(tr("Not yet. {flaw}", flaw->words));
    services.sound.play({"refused"});
    return nullptr;
}

Transition Desk::play() {
    const SharedStage stage = playable();
    return stage ? services.play(stage) : stay();
}

Transition Desk::share() {
    const SharedStage stage = playable();
    return stage ? services.share(stage) : stay();
}

Transition Desk::leave() {
    finish();
    if (autosave.is_failing() && !std::exchange(has_warned_of_loss, true)) {
        say(tr("The stage is not saved. Share can give you a copy, or go back again to leave anyway."));
        return stay();
    }
    return close_screen();
}

void Desk::land(const Script& commands, const Outcome& outcome, FlownPaths flown) {
    // A try that is given up at once would wipe out the path of the one that mattered.
    if (outcome.result || outcome.ticks >= stage_ticks_per_second) {
        paths = std::move(flown);
    }
    if (!outcome.result) {
        return;
    }
    const std::string result = result_words(draft.stage(), *outcome.result);
    switch (prover.take(draft, commands, *outcome.result)) {
    case Prover::Gain::nothing:
        break;
    case Prover::Gain::too_long:
        say(tr_n("Finished, but a proof may last at most {n} second.",
                 "Finished, but a proof may last at most {n} seconds.", longest_proof_seconds));
        break;
    case Prover::Gain::proof:
        say(tr("Proved: {result}. Your medals are as you set them.", result));
        break;
    case Prover::Gain::proof_and_medals:
        say(tr("Proved: {result}. The medals are set from that. Name it under Stage, and Share it.", result));
        break;
    }
    if (draft.is_changing()) {
        bench.take_brush(std::nullopt);
        finish();
        autosave.save();
    }
}

} // namespace kw::editor
