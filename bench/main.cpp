// How fast each mode simulates, verifies and draws, as multiples of what real time needs.
#include "gl/renderer.hpp"
#include "platform/window.hpp"
#include "replay/player.hpp"
#include "replay/recorder.hpp"

#include <fmt/core.h>

namespace {

using namespace kw;

template <class Work>
double seconds_for(Work work) {
    const Time start = wall_time();
    work();
    return seconds_in(wall_time() - start);
}

/// An hour of play by the autopilot, over as many games as that takes.
void time_simulation(const ModeInfo& mode) {
    const int hour = 3600 * mode.ticks_per_second;
    double piloted = 0;
    double verified = 0;
    Setup setup{.mode = &mode};
    for (int ticks = 0; ticks < hour; ++setup.seed) {
        Run run{setup};
        Recorder recorder{{.setup = setup}};
        piloted += seconds_for([&] {
            for (; ticks < hour && !run.stopped(); ++ticks) {
                recorder.step(run, run.pilot());
            }
        });
        verified += seconds_for([&] { verify(recorder.replay(run)); });
    }
    fmt::print("{:<10}{:>10.0f}{:>10.0f}", mode.name, 3600 / piloted, 3600 / verified);
}

/// Five seconds of frames, from ten minutes into a game.
void time_drawing(const ModeInfo& mode, gl::Renderer& renderer, Quality quality) {
    constexpr int frames = 300;
    const gl::Target target{{1280, 720}};
    Run run{{.mode = &mode}};
    for (int tick = 0; tick < 600 * mode.ticks_per_second && run.status().lives != 1; ++tick) {
        run.step(run.pilot());
    }
    run.watch(mode.look({}));
    Frame frame;
    const double seconds = seconds_for([&] {
        for (int i = 0, ticks = 0; i < frames; ++i) {
            for (; ticks * 60 < i * mode.ticks_per_second; ++ticks) {
                run.step(run.pilot());
            }
            run.draw(frame, 1);
            renderer.draw(frame, quality, target.surface());
            glFinish();
        }
    });
    fmt::print("{:>10.1f}", frames / seconds / 60);
}

} // namespace

int main() {
    try {
        const Window context;
        gl::Renderer renderer;
        fmt::print("Times real time; pictures are 1280x720 at 60 frames a second, on {}\n",
                   context.driver().renderer);
        fmt::print("{:<10}{:>10}{:>10}{:>10}{:>10}{:>10}\n", "mode", "autopilot", "verify", "plain", "glow",
                   "full");
        for (const ModeInfo& mode : catalogue()) {
            time_simulation(mode);
            for (const Quality quality : every<Quality>()) {
                time_drawing(mode, renderer, quality);
            }
            fmt::print("\n");
        }
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "kirkwood-bench: %s\n", error.what());
        return 1;
    }
}
