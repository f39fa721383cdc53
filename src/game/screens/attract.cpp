#include "game/screens/attract.hpp"

namespace kw {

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
    }
}

} // namespace kw
