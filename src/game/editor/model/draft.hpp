#pragma once

#include "game/editor/file/stage_writing.hpp"
#include "game/editor/model/history.hpp"

namespace kw::editor {

/// Places in a stage's `things`, in rising order.
using Selection = std::vector<std::size_t>;

/// A stage that is being made. Its text is the truth. A change is made to the stage in memory, which is quick
/// enough for every frame of a drag, and `finish` writes all the changes into the text as one step of undo.
class Draft {
public:
    explicit Draft(Stage stage) { begin_from(std::move(stage)); }

    /// The stage with all its changes. Its own `text` is that of the last finished step.
    const Stage& stage() const { return working_; }
    const Thing& thing(std::size_t index) const { return working_.things[index]; }

    /// It rises whenever the stage may have changed.
    std::uint64_t revision() const { return revision_; }

    /// These open a step. Only `add` and `remove` may change which things there are.
    Stage& change();
    Thing& change(std::size_t index) { return change().things[index]; }
    Selection add(std::vector<Thing> things);
    void remove(const Selection& gone);

    bool is_changing() const { return is_changing_; }

    /// Ends the step. A change to what affects play takes away the proof, and a new measure the medals. If no
    /// stage may be like that, the step is taken back, and this says why.
    std::optional<std::string> finish();
    void cancel();

    /// The text as `finish` would leave it now.
    std::string text_so_far() const;

    /// Puts another stage in this one's place, as a step.
    void replace(Stage stage);

    const History& history() const { return history_; }
    void undo();
    void redo();

private:
    void begin_from(Stage stage);

    /// The stage that the changed text gives. Throws Failure.
    Stage written() const;

    Stage finished_;
    Stage working_;
    Origins origins_;
    History history_;
    std::uint64_t revision_ = 0;
    bool is_changing_ = false;
};

/// What a new stage starts as: a ship, and nothing else.
Stage blank_stage();

} // namespace kw::editor
