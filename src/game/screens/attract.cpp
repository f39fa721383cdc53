#include "game/screens/attract.hpp"

namespace kw {
namespace {

constexpr Theme title_theme{
    .rock_share = 0,
    .floor = {0.2f, 0.42f, 1},
    .sky = {0.12f, 0.2f, 0.95f},
    .clouds = {0.85f, 0.3f, 0.95f},
    .planet = {.place = {905, 500}, .radius = 235, .tilt = -0.38f, .rings = 1, .bands = 1},
    .weave = {0.75f, 0.75f}};

} // namespace

Attract::Attract(const Setup& setup, const Look& look, Time now)
    : live_({.seed = ~setup.seed, .tuning = setup.tuning}, look, now) {
    show_theme();
}

void Attract::show_theme() {
    live_.run.presentation().effects.backdrop.show(title_theme, live_.run.simulation().field().size.y / 27);
}

void Attract::play_until(Time time) {
    Run& run = live_.run;
    live_.play_until(time, 1, [&] {
        run.step(run.autopilot());
        run.present();
    });
    if (run.status().over) {
        live_ = LiveRun{{.seed = run.setup().seed + 1, .tuning = run.setup().tuning},
                        run.presentation().effects.look,
                        time};
        show_theme();
    }
}

} // namespace kw
