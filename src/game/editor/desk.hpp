#pragma once

#include "engine/audio/soundtrack.hpp"
#include "engine/input/controls.hpp"
#include "game/editor/model/arrivals.hpp"
#include "game/editor/model/autosave.hpp"
#include "game/editor/model/field_drag.hpp"
#include "game/editor/model/properties.hpp"
#include "game/editor/model/prover.hpp"
#include "game/editor/model/typing.hpp"
#include "game/editor/model/viewport.hpp"
#include "game/editor/view/regions.hpp"
#include "game/ui/notices.hpp"
#include "game/ui/prompts.hpp"
#include "game/ui/screen.hpp"

namespace kw::editor {

/// What the front end lends to the editor.
struct Surroundings {
    const Tuning& tuning;
    const Look& look;
    const ScreenEvent& screen;
    const Prompts& prompts;
    const Controls& controls;
    const Time& now;
    Notices& notices;
    Soundtrack& sound;
    std::function<Deadline()> share_of_frame; ///< When work in the background must stop, for this frame.
    std::function<Transition(SharedStage)> play;
    std::function<Transition(SharedStage)> share;
};

/// The ways that the ships went in the last flight, with a place for every fourth tick.
using FlownPaths = std::vector<std::vector<Vec2>>;

/// All of the editor's state, and the commands that a button and a key have in common.
struct Desk {
    Desk(Surroundings lent, Stage stage, DraftFile file);

    /// Call this if the language may have changed.
    void reword_flaw();

    /// Ends the draft's step, and says why if it cannot be kept.
    void finish();

    /// Drops a drag or a typing that is under way, and all that it has changed.
    void cancel();

    /// One command of the workbench, as one step.
    void work(const std::function<void(Workbench&)>& command);

    void press_field(Vec2 point, bool adds);
    void release_field();

    void undo();
    void redo();
    void begin_link();
    void toggle_watching();
    void rewind();
    void zoom_by(float factor);
    void end_typing();
    void close_list();

    /// Puts down whatever is in hand or open, one at a time. False if there was nothing.
    bool back_out();

    /// Backs out, or else leaves. One press too many would lose the history, so that takes two in a row.
    Transition escape();

    Transition play();
    Transition share();
    Transition leave();
    void land(const Script& commands, const Outcome& outcome, FlownPaths flown);

    /// Shows a sentence until the next press.
    void say(std::string words);

    bool is_dragging() const { return field_drag || timeline_drag; }
    Reach reach() const { return {view, regions.grab / viewport.scale()}; }
    Device device() const { return services.prompts.device(); }

    const Surroundings services;
    Draft draft;
    Autosave autosave;
    Workbench bench{draft};
    StageView view{services.tuning, services.look, draft.stage()};
    Prover prover;
    Regions regions;
    Viewport viewport;

    std::optional<FieldDrag> field_drag;
    std::optional<TimelineDrag> timeline_drag;
    std::optional<Typing> typing;
    std::string open_list; ///< The key of the property whose options fill the panel, if any.
    float scroll = 0;      ///< How far the panel is scrolled.
    float most_scroll = 0;
    float scroll_behind_list = 0; ///< How far it was scrolled when the list opened.
    bool is_watching = false;     ///< The playhead runs.

    std::optional<Flaw> flaw; ///< As of the last finished step.
    FlownPaths paths;
    std::string message;
    std::string help; ///< For what the pointer is on.
    bool has_warned_of_loss = false;

    bool is_stale = true; ///< The buttons and the panel may be out of date.

private:
    void review();
    void travel(void (Draft::*through_history)());
    SharedStage playable();
};

} // namespace kw::editor
