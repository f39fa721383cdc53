#pragma once

#include "modes/mode.hpp"
#include "modes/trace.hpp"

namespace kw {

/// Makes a Mode of a plain struct and the free functions beside it: `advance`, `status_of`, `field_of`,
/// `hash_of`, `trace_of`, `fly_pilot`, `show` and `view`. They match Mode's members one for one;
/// `debrief_of` is optional.
template <class World>
class WorldMode final : public Mode {
public:
    explicit WorldMode(World world) : world_(std::move(world)) {}

    void step(const Commands& commands, Events& events) override { advance(world_, commands, events); }
    std::unique_ptr<Mode> clone() const override { return std::make_unique<WorldMode>(world_); }
    Status status() const override { return status_of(world_); }
    Torus field() const override { return field_of(world_); }
    std::uint64_t hash() const override { return hash_of(world_); }
    Trace trace() const override { return trace_of(world_); }
    Debrief debrief() const override {
        if constexpr (requires { debrief_of(world_); }) {
            return debrief_of(world_);
        }
        return {};
    }
    Command pilot(std::size_t player) const override { return fly_pilot(world_, player); }
    void present(const Events& events, Stage& stage) const override { show(world_, events, stage); }
    void draw(const Stage& stage, float alpha, Frame& frame) const override {
        view(world_, stage, alpha, frame);
    }

private:
    World world_;
};

template <class World>
std::unique_ptr<Mode> make_mode(World world) {
    return std::make_unique<WorldMode<World>>(std::move(world));
}

} // namespace kw
