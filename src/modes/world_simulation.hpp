// How a mode makes a Simulation:
//
// 1. Write a plain struct, the world, that holds all of a game's state.
// 2. In its namespace write `step`, `present`, `draw`, `autopilot`, `status_of`, `field_of`, `hash_of` and
//    `trace_of`. Each takes the world first, and then what the member of Simulation takes.
// 3. If it has a use for them, add `pose_of`, `level_trace_of`, `inspection_of`, `results_of`, `build_of`,
//    `feedback_of`, `choice_of`, `visit_bodies_of` and `draw_portrait_of`. `bot_of` is an `autopilot` that
//    has levels.
// 4. Return `make_simulation(world)` from the mode's `start`.
#pragma once

#include "modes/inspection.hpp"
#include "modes/mode.hpp"
#include "modes/presentation.hpp"
#include "modes/trace.hpp"

namespace kw {

// Inside the class, its members would hide the free functions of the same names.
// clang-format off
void step_world(auto&&... arguments) { step(arguments...); }
void present_world(auto&&... arguments) { present(arguments...); }
void draw_world(auto&&... arguments) { draw(arguments...); }
Command autopilot_of(auto&&... arguments) { return autopilot(arguments...); }
// clang-format on

// What a mode gets if it does not write its own, which overloading prefers to these.
Command bot_of(const auto& world, std::size_t player, Difficulty /*level*/) {
    return autopilot_of(world, player);
}
ShipPose pose_of(const auto& /*world*/, std::size_t /*player*/) {
    return {};
}
std::vector<TraceField> level_trace_of(const auto& /*world*/) {
    return {};
}
Inspection inspection_of(const auto& /*world*/, const Rect& /*view*/) {
    return {};
}
Results results_of(const auto& /*world*/, const Status& /*ending*/) {
    return {};
}
std::optional<std::vector<BuildPart>> build_of(const auto& /*world*/) {
    return {};
}
Feedback feedback_of(const auto& /*world*/, const Presentation& /*presentation*/) {
    return {};
}
std::optional<PendingChoice> choice_of(const auto& /*world*/) {
    return {};
}
void visit_bodies_of(auto& /*world*/, const BodyVisitor& /*visit*/) {}
void draw_portrait_of(const auto& world, std::size_t player, const Rect& area, const Palette& palette,
                      Layer& layer) {
    const Outline outline = pose_of(world, player).outline;
    const float scale = 0.3f * std::min(area.size().x, area.size().y) / std::max(1.0f, reach_of(outline));
    layer.outline(placed(scaled(outline, scale), area.centre(), -pi / 2), {palette[ship_ink(player)]});
}

struct NoMemory {};

/// `Memory` is what the mode's bots remember, which `bot_of` then takes last. It is no part of the rules or
/// the hash, but a snapshot has it.
template <class World, class Memory = NoMemory>
class WorldSimulation final : public Simulation {
public:
    explicit WorldSimulation(World world) : world_(std::move(world)) {}

    const World& world() const { return world_; }

    void step(const Commands& commands, Events& events) override { step_world(world_, commands, events); }
    void present(const Events& events, Presentation& presentation) const override {
        present_world(world_, events, presentation);
        if (const Status now = status_of(world_); now.over) {
            presentation.effects.score = {};
        } else {
            presentation.effects.score.count_to(now.score);
        }
    }
    void draw(const View& view, Frame& frame) const override {
        draw_world(world_, view, frame);
        view.effects.draw_lights(frame, view.alpha);
    }
    void draw_portrait(std::size_t player, const Rect& area, const Palette& palette,
                       Layer& layer) const override {
        draw_portrait_of(world_, player, area, palette, layer);
    }

    std::unique_ptr<Simulation> clone() const override { return std::make_unique<WorldSimulation>(*this); }
    void copy_from(const Simulation& other) override { *this = dynamic_cast<const WorldSimulation&>(other); }

    void copy_world_from(const Simulation& other) override {
        world_ = dynamic_cast<const WorldSimulation&>(other).world_;
    }
    void visit_bodies(const BodyVisitor& visit) override { visit_bodies_of(world_, visit); }

    std::optional<PendingChoice> choice() const override { return choice_of(world_); }
    Status status() const override { return status_of(world_); }
    Torus field() const override { return field_of(world_); }
    std::uint64_t hash() const override { return hash_of(world_); }
    Trace trace() const override { return trace_of(world_); }
    Command autopilot(std::size_t player, Difficulty level) const override {
        if constexpr (std::is_empty_v<Memory>) {
            return bot_of(world_, player, level);
        } else {
            return bot_of(world_, player, level, memory_);
        }
    }

    ShipPose ship(std::size_t player) const override { return pose_of(world_, player); }
    std::vector<TraceField> level_trace() const override { return level_trace_of(world_); }
    Inspection inspect(const Rect& view) const override { return inspection_of(world_, view); }
    Results results(const Status& ending) const override { return results_of(world_, ending); }
    std::optional<std::vector<BuildPart>> build() const override { return build_of(world_); }
    Feedback feedback(const Presentation& presentation) const override {
        return feedback_of(world_, presentation);
    }

private:
    World world_;
    mutable Memory memory_{};
};

template <class Memory = NoMemory, class World>
std::unique_ptr<Simulation> make_simulation(World world) {
    return std::make_unique<WorldSimulation<World, Memory>>(std::move(world));
}

} // namespace kw
