#include "app/commands.hpp"
#include "app/reports.hpp"
#include "core/frame_pacer.hpp"
#include "gl/renderer.hpp"
#include "platform/devices.hpp"
#include "platform/speaker.hpp"
#include "platform/window.hpp"
#include "play/seeds.hpp"
#include "store/output.hpp"
#include "store/png.hpp"
#include "ui/shell.hpp"

namespace kw {

void play_command(const Options& options) {
    using namespace std::chrono_literals;
    std::optional<Output> screenshot;
    if (options.screenshot) {
        screenshot.emplace(*options.screenshot);
    }
    Launch launch{options.setup, options.seed_given, options.mode_given || options.autopilot,
                  options.autopilot, options.fullscreen};
    if (!options.seed_given) {
        launch.setup.seed = random_seed();
    }

    Window window{options.size.value_or(default_picture_size)};
    const Quality quality = options.quality.value_or(window.driver().default_quality());
    gl::Renderer renderer;
    Speaker speaker;
    Devices devices;
    Frame frame;
    FrameCount count;
    const Time start = wall_time();
    FramePacer pacer{start};
    Shell shell{launch, start};

    for (Time deadline = start;
         !shell.done() && count.duration <= options.quit_after.value_or(Time::max());) {
        const bool was_still = shell.still();
        const auto events = devices.wait_until(deadline, was_still ? 20ms : 4ms);
        shell.update(events, wall_time());
        speaker.play(shell.take_sound());
        window.set_fullscreen(shell.fullscreen());
        if (!shell.hidden() && (!was_still || !events.empty())) {
            shell.draw(frame);
            renderer.draw(frame, quality, window.surface());
            window.present();
            ++count.frames;
        }
        count.duration = wall_time() - start;
        deadline = pacer.next_deadline(wall_time(), options.max_fps.value_or(window.refresh_rate() + 2));
    }

    if (screenshot) {
        screenshot->write(encode_png(renderer.picture(frame, quality, window.surface().size)));
        screenshot->finish();
    }
    if (options.quit_after) {
        write_output("-", summary_json(shell.summary(), count));
    }
}

} // namespace kw
