#include "app/desktop/desktop_loop.hpp"

#include "app/desktop/png.hpp"
#include "app/desktop/watcher.hpp"
#include "engine/core/frame_pacer.hpp"
#include "engine/platform/desktop/clipboard.hpp"
#include "engine/platform/desktop/file_manager.hpp"
#include "game/store/layout.hpp"
#include "game/store/safe_files.hpp"

namespace kw {
namespace {

void sleep_until(Time deadline, App& app) {
    const Time longest_nap = std::chrono::milliseconds{app.is_still() ? 20 : 4};
    for (Time left = deadline - wall_time(); left > Time{}; left = deadline - wall_time()) {
        app.poll_input();
        nap(std::min(left, longest_nap));
    }
}

void save_screenshot(DataFolder& folder, Image image) {
    folder.change([&folder, image = std::move(image), name = "kirkwood-" + time_stamp(utc_now())] {
        Path path = folder.path() / subfolder::screenshots / (name + ".png");
        for (int number = 2; std::filesystem::exists(path); ++number) {
            path.replace_filename(fmt::format("{}-{}.png", name, number));
        }
        make_folder(path.parent_path());
        replace_file(path, encode_png(image));
        folder.report("Saved " + name_of(path));
    });
}

} // namespace

FrameCount run_desktop_loop(App& app, const Options& options) {
    const std::optional<Time> limit = options.quit_after;
    app.frame(wall_time());
    if (limit == Time{}) {
        return {app.frames_drawn()};
    }
    app.open_speaker();
    std::optional<Watcher> watcher;
    if (options.watch) {
        watcher.emplace(app, options, find_source_tree());
    }

    const Time start = wall_time();
    FramePacer pacer{start};
    while (!app.is_done() && (!limit || wall_time() - start <= *limit)) {
        if (watcher) {
            watcher->poll(wall_time());
        }
        const PlatformTasks tasks = app.frame(wall_time());
        if (tasks.screenshot) {
            save_screenshot(app.profile().folder, app.picture());
        }
        if (tasks.open_folder) {
            open_in_file_manager(*tasks.open_folder);
        }
        if (tasks.copy) {
            set_clipboard_text(*tasks.copy);
        }
        if (tasks.paste) {
            app.add_event(PasteEvent{clipboard_text()});
        }
        sleep_until(pacer.next_deadline(wall_time(), app.frames_per_second()), app);
    }
    return {app.frames_drawn(), wall_time() - start};
}

} // namespace kw
