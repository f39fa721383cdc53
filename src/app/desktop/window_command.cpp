#include "app/desktop/commands.hpp"
#include "app/desktop/desktop_loop.hpp"
#include "app/desktop/network.hpp"
#include "app/desktop/png.hpp"
#include "app/output.hpp"
#include "engine/core/language.hpp"
#include "engine/draw/font.hpp"
#include "engine/platform/console.hpp"
#include "engine/sim/records.hpp"
#include "modes/catalogue.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <future>

namespace kw {
namespace {

/// Reads the font and the records of the title's game on another core, while the window opens.
std::future<void> read_ahead(const Tuning& tuning) {
    return std::async(std::launch::async, [tuning, mode = modes_in_menu_order().front()->name] {
        record_files(tuning, mode);
        can_draw("K");
    });
}

} // namespace

void play_in_window(const Options& options, Launch launch, Executor& executor) {
    const std::future<void> reading = read_ahead(launch.setup.tuning);
    const Network network;
    launch.connect = network.connector();
    std::optional<Output> screenshot;
    if (options.screenshot) {
        screenshot.emplace(*options.screenshot);
    }
    std::optional<App> app{std::in_place, options, launch, executor};
    const FrameCount count = run_desktop_loop(*app, options);
    const std::string summary = app->frontend().describe_run(
        [&](const Run& run) { return summary_json(run, count, app->frontend().online_figures()); });
    const Image picture = screenshot ? app->picture() : Image{};
    const std::vector<std::string> notices = app->close();
    app.reset();
    use_language(english_language());

    std::ranges::for_each(notices, report);
    if (screenshot) {
        screenshot->write(encode_png(picture));
        screenshot->finish();
    }
    if (options.quit_after) {
        write_summary(options, summary);
    }
    if (!notices.empty() && needs_message_box(options)) {
        show_message_box(fmt::format("{}", fmt::join(notices, " ")));
    }
}

void play_command(const Options& options, Executor& executor) {
    play_in_window(options, launch_for(options), executor);
}

} // namespace kw
