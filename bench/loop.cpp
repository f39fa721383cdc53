// Each mode's busiest ten seconds in the loop that a player runs: a window, the front end and a speaker, with
// nothing held back for the display.
#include "app/app.hpp"
#include "bench.hpp"
#include "engine/core/thread_executor.hpp"
#include "sandbox.hpp"

namespace kw::bench {

namespace {

Report time_loop(const Setup& setup, Size size, std::optional<Quality> quality, const Path& data,
                 Executor& executor) {
    using namespace std::chrono_literals;
    const Mode& mode = *setup.mode;
    const Options options{.setup = setup,
                          .mode_given = true,
                          .seed_given = true,
                          .size = size,
                          .quality = quality,
                          .data_dir = data,
                          .autopilot = true};
    const int first_tick = busiest_tick(setup) - 5 * mode.ticks_per_second;
    App app{options, launch_for(options), executor};
    Settings settings = app.profile().settings();
    settings.vsync = false;
    app.profile().override_settings(settings);
    app.open_speaker();
    for (int call = 0; call < 200; ++call) {
        app.speaker().play({}); // Each makes one sound, as the first frames after a launch do.
    }

    // The game's clock is hurried on to that moment. The last three seconds are drawn, so that the shaders
    // are compiled and the automatic quality has settled.
    Time now = wall_time();
    while (app.frontend().run().status().tick < first_tick - 3 * mode.ticks_per_second) {
        app.frontend().update({}, now += 100ms);
    }
    for (int frame = 0; frame < 180; ++frame) {
        app.frame(now += 16ms);
    }

    std::vector<double> times;
    double glowing = 0;
    double coarse = 0;
    const Time start = wall_time();
    for (Time last = start; last - start < 10s;) {
        app.frame(now + (last - start));
        const Time end = wall_time();
        glowing += app.quality() != Quality::plain ? 1 : 0;
        coarse += app.sharpness() == Sharpness::coarse ? 1 : 0;
        times.push_back(seconds_in(end - std::exchange(last, end)));
    }
    const double seconds = seconds_in(wall_time() - start);
    const auto frames = static_cast<double>(times.size());
    return {{"mode", mode.name},
            {"players", setup.players},
            {"window", SDL_GetCurrentVideoDriver()},
            {"glow_share", glowing / frames},
            {"coarse_share", coarse / frames},
            {"fps", frames / seconds},
            {"p99_wall_ms", 1000 * percentile(times, 0.99)}};
}

} // namespace

Report loop(Size size, std::optional<Quality> quality, std::span<const std::string> only) {
    const Sandbox sandbox;
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 0); // It pulls from the mixer as a real device does.
    ThreadExecutor executor;
    Report report;
    for (const Setup& setup : timed_setups()) {
        if (only.empty() || std::ranges::find(only, setup.mode->name) != only.end()) {
            report["modes"].push_back(time_loop(setup, size, quality, sandbox.folder, executor));
        }
    }
    return report;
}

} // namespace kw::bench
