// Each mode's busiest ten seconds in the loop that a player runs: a window, the front end and a speaker, with
// nothing held back for the display.
#include "app/app.hpp"
#include "bench.hpp"
#include "engine/core/thread_executor.hpp"
#include "modes/catalogue.hpp"
#include "sandbox.hpp"

namespace kw::bench {

namespace {

Report time_loop(const Mode& mode, Size size, Quality quality, const Path& data, Executor& executor) {
    using namespace std::chrono_literals;
    const Options options{.setup = {.mode = &mode},
                          .mode_given = true,
                          .seed_given = true,
                          .size = size,
                          .quality = quality,
                          .data_dir = data,
                          .autopilot = true};
    const int first_tick = busiest_tick(mode) - 5 * mode.ticks_per_second;
    App app{options, launch_for(options), executor};
    Settings settings = app.profile().settings();
    settings.vsync = false;
    app.profile().override_settings(settings);
    app.open_speaker();
    for (int call = 0; call < 200; ++call) {
        app.speaker().play({}); // Each makes one sound, as the first frames after a launch do.
    }

    // The game's clock is hurried on to that moment. The last of it is drawn, so that the shaders are
    // compiled.
    Time now = wall_time();
    for (int frames = 0; frames < 20;) {
        if (app.frontend().run().status().tick < first_tick - mode.ticks_per_second / 3) {
            app.frontend().update({}, now += 100ms);
        } else {
            app.frame(now += 16ms);
            ++frames;
        }
    }

    std::vector<double> times;
    const Time start = wall_time();
    for (Time last = start; last - start < 10s;) {
        app.frame(now + (last - start));
        const Time end = wall_time();
        times.push_back(seconds_in(end - std::exchange(last, end)));
    }
    const double seconds = seconds_in(wall_time() - start);
    return {{"mode", mode.name},
            {"window", SDL_GetCurrentVideoDriver()},
            {"fps", static_cast<double>(times.size()) / seconds},
            {"p99_wall_ms", 1000 * percentile(times, 0.99)}};
}

} // namespace

Report loop(Size size, Quality quality) {
    const Sandbox sandbox;
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 0); // It pulls from the mixer as a real device does.
    ThreadExecutor executor;
    Report report;
    for (const Mode& mode : catalogue()) {
        report["modes"].push_back(time_loop(mode, size, quality, sandbox.folder, executor));
    }
    return report;
}

} // namespace kw::bench
