// Start reading here. docs/architecture.md is the map.
#include "app/desktop/command_line.hpp"
#include "app/desktop/commands.hpp"
#include "app/desktop/watcher.hpp"
#include "app/output.hpp"
#include "engine/core/error.hpp"
#include "engine/core/thread_executor.hpp"
#include "engine/platform/console.hpp"
#include "game/replay/playback.hpp"

namespace {

enum ExitStatus : int { done = 0, failed = 1, wrong_usage = 2, does_not_verify = 3 };

void dispatch(const kw::Options& options) {
    kw::ThreadExecutor executor;
    switch (options.verb) {
    case kw::Options::Verb::play:
    case kw::Options::Verb::edit:
        return kw::play_command(options, executor);
    case kw::Options::Verb::run:
        return (options.is_online() ? kw::online_run_command : kw::run_command)(options, executor);
    case kw::Options::Verb::replay:
        return kw::replay_command(options, executor);
    case kw::Options::Verb::tuning:
        return kw::tuning_command(options);
    case kw::Options::Verb::list:
        return kw::list_command(options);
    case kw::Options::Verb::share:
        return kw::share_command(options);
    case kw::Options::Verb::export_data:
        return kw::export_command(options);
    case kw::Options::Verb::import_data:
        return kw::import_command(options);
    case kw::Options::Verb::print:
        return kw::write_output("-", options.text);
    }
}

} // namespace

int main(int argc, char** argv) {
    bool in_a_box = false;
    const auto report = [&](const std::exception& error, ExitStatus status) {
        kw::report(error.what());
        if (in_a_box || !kw::has_stderr()) {
            kw::show_message_box(error.what());
        }
        return status;
    };
    try {
        const std::vector<std::string> arguments = kw::open_console(argc, argv);
        const kw::Options options =
            kw::parse_command_line(arguments, std::ranges::count(arguments, "--watch") > 0
                                                  ? kw::watched_records(kw::find_source_tree())
                                                  : kw::catalogue_tuning());
        in_a_box = kw::needs_message_box(options);
        dispatch(options);
        std::ranges::for_each(options.warnings, kw::report); // Last, so that an error is the only line.
        return done;
    } catch (const kw::UsageError& error) {
        return report(error, wrong_usage);
    } catch (const kw::Mismatch& error) {
        return report(error, does_not_verify);
    } catch (const std::exception& error) {
        return report(error, failed);
    }
}
