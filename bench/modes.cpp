// How fast each mode simulates, verifies and draws.
#include "bench.hpp"
#include "engine/audio/files/built_in.hpp"
#include "engine/audio/mixer.hpp"
#include "engine/gl/renderer.hpp"
#include "engine/platform/window.hpp"
#include "game/replay/playback.hpp"
#include "game/replay/recorder.hpp"
#include "modes/catalogue.hpp"

namespace kw::bench {

namespace {

/// Ten minutes of play by the autopilot, over as many games as that takes.
void time_simulation(Setup setup, Report& row) {
    const Mode& mode = *setup.mode;
    constexpr int seconds = 600;
    Cost piloted;
    Cost verified;
    for (int ticks = 0; ticks < seconds * mode.ticks_per_second; ++setup.seed) {
        Run run{setup};
        Recorder recorder{{.setup = setup}};
        piloted += cost_of([&] {
            for (; ticks < seconds * mode.ticks_per_second && !run.stopped(); ++ticks) {
                const Commands taken = run.autopilot();
                run.step(taken);
                recorder.record(run, taken);
            }
        });
        verified += cost_of([&] { verify(recorder.replay(run)); });
    }
    row["autopilot_x_real_time"] = seconds / piloted.wall;
    row["verify_x_real_time"] = seconds / verified.wall;
}

/// Ten seconds of frames round the busiest moment, each with its ticks and its sound.
void time_drawing(const Setup& setup, Size size, Quality quality, Report& row) {
    const Mode& mode = *setup.mode;
    constexpr int frames = 600;
    gl::Renderer renderer;
    const gl::Target target{size};
    Run run{setup};
    run.start_presenting(mode.look(catalogue_tuning()));
    Soundtrack& sound = run.presentation().sound;
    const auto mixer = std::make_unique<Mixer>(built_in_sounds());
    std::array<PcmSample, sample_rate / 60> samples{};
    for (int tick = busiest_tick(setup); tick > 5 * mode.ticks_per_second; --tick) {
        run.step(run.autopilot());
        run.present();
        sound.forget_started();
    }
    for (int call = 0; call < 200; ++call) {
        mixer->play({}); // Each makes one sound, as the first frames after a launch do.
    }
    Frame frame;
    std::vector<double> times;
    double total = 0;
    for (int i = 0, ticks = 0; i <= frames; ++i) {
        const Cost cost = cost_of([&] {
            for (; ticks * 60 < i * mode.ticks_per_second; ++ticks) {
                run.step(run.autopilot());
                run.present();
            }
            mixer->play(sound);
            sound.forget_started();
            mixer->render(samples);
            run.draw(frame, 1);
            renderer.draw(frame, quality, target.surface());
            glFinish();
        });
        if (i > 0) { // The first compiles the shaders.
            times.push_back(cost.wall);
            total += cost.wall;
        }
    }
    row["fps"] = frames / total;
    row["p99_wall_ms"] = 1000 * percentile(times, 0.99);
}

} // namespace

std::vector<Setup> timed_setups() {
    std::vector<Setup> setups;
    for (const Mode& mode : catalogue()) {
        setups.push_back({.mode = &mode, .players = mode.least_players, .rules = mode.latest_rules()});
        if (mode.most_players == max_players) {
            setups.push_back({.mode = &mode, .players = max_players, .rules = mode.latest_rules()});
        }
    }
    return setups;
}

int busiest_tick(const Setup& setup) {
    const Mode& mode = *setup.mode;
    Run run{setup};
    run.start_presenting(mode.look(catalogue_tuning()));
    Frame frame;
    std::pair<std::size_t, int> busiest;
    while (!run.stopped() && run.status().tick < 1800 * mode.ticks_per_second) {
        run.step(run.autopilot());
        run.present();
        if (run.status().tick % 30 == 0) {
            run.draw(frame, 1);
            const std::size_t shapes =
                frame.field.segments.size() + frame.floor.segments.size() + frame.field.fills.size() / 3;
            const bool is_play = !frame.hud.segments.empty(); // An ending has no HUD.
            busiest = std::max(busiest, {is_play ? shapes : 0, run.status().tick});
        }
    }
    const int margin = 5 * mode.ticks_per_second;
    return std::max(margin, std::min(busiest.second, run.status().tick - margin));
}

Report modes(Size size, Quality quality) {
    const Window context;
    Report report{{"renderer", context.driver().renderer}};
    for (const Setup& setup : timed_setups()) {
        Report row{{"mode", setup.mode->name}, {"players", setup.players}};
        time_simulation(setup, row);
        time_drawing(setup, size, quality, row);
        report["modes"].push_back(row);
    }
    return report;
}

} // namespace kw::bench
