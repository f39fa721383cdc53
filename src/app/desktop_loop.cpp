#include "app/desktop_loop.hpp"

#include "engine/core/frame_pacer.hpp"

namespace kw {
namespace {

void sleep_until(Time deadline, App& app) {
    const Time longest_nap = std::chrono::milliseconds{app.is_still() ? 20 : 4};
    for (Time left = deadline - wall_time(); left > Time{}; left = deadline - wall_time()) {
        app.poll_input();
        nap(std::min(left, longest_nap));
    }
}

} // namespace

FrameCount run_desktop_loop(App& app, std::optional<Time> limit) {
    app.frame(wall_time());
    if (limit == Time{}) {
        return {app.frames_drawn()};
    }
    app.open_speaker();

    const Time start = wall_time();
    FramePacer pacer{start};
    while (!app.is_done() && (!limit || wall_time() - start <= *limit)) {
        app.frame(wall_time());
        sleep_until(pacer.next_deadline(wall_time(), app.frames_per_second()), app);
    }
    return {app.frames_drawn(), wall_time() - start};
}

} // namespace kw
