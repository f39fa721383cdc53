// A trial in progress, as a pilot sees it. It is a plain value, so a copy of the start is a new try.
#pragma once

#include "modes/simulation.hpp"
#include "modes/trials/sim/trial.hpp"

namespace kw::prover {

/// A rock or an enemy that is worth hitting.
struct Mark {
    EntityId id = 0;
    Body body{};
    float radius = 0;
};

class Game {
public:
    explicit Game(const SharedStage& stage);

    void step(const Commands& commands);

    const Stage& stage() const { return trial_.stage(); }
    const crossing::World& world() const { return trial_.world(); }
    bool over() const { return world().ended; }
    /// What is left of the goal. A goal of time alone has 1 left until it is met.
    int remaining() const { return world().won ? 0 : std::max(1, work_left(trial_)); }
    int throws() const { return trial_.throws; }
    std::string_view mishap() const { return trials::mishap_names[trial_.mishap]; }
    Outcome outcome() const;

    /// Whether the fixtures of this name have ever set off their trigger.
    bool is_set(std::string_view trigger) const;

    std::optional<Mark> mark_near(Vec2 place) const;
    /// Nothing once it is gone, or its fuse is lit.
    std::optional<Mark> mark(EntityId id) const;

    /// The rock that the ship would throw next, or null.
    const crossing::Rock* load_of(const crossing::Ship& ship) const;

private:
    std::vector<Mark> marks() const;

    trials::Trial trial_;
};

} // namespace kw::prover
