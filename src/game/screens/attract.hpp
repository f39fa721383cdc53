#pragma once

#include "game/screens/scene.hpp"

namespace kw {

/// The autopilot's game behind the menus, when no screen has a run of its own.
class Attract final : public Scene {
public:
    /// It has a seed of its own, or the title would give away the player's first wave.
    Attract(const Setup& setup, const Look& look, Time now);

    LiveRun& live() override { return live_; }
    void play_until(Time time) override;
    bool is_still(bool /*covered*/) const override { return false; }
    Sound sound() const override { return Sound::none; }
    void draw_run(Frame& frame, bool /*covered*/) const override { live_.draw(frame); }

private:
    void show_theme();

    LiveRun live_;
};

} // namespace kw
