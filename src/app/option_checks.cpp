#include "app/option_checks.hpp"

#include "engine/core/error.hpp"
#include "engine/sim/script.hpp"
#include "game/store/output.hpp"

#include <fmt/format.h>

#include <utility>

namespace kw {
namespace {

bool same_file(const Path& a, const Path& b) {
    std::error_code ignored;
    if (exists(a, ignored)) {
        return is_regular_file(a, ignored) &&
               equivalent(a, b, ignored); // Not /dev/null, which all may share.
    }
    const auto resolved = [&](const Path& path) {
        return weakly_canonical(absolute(follow_links(path), ignored), ignored);
    };
    return !resolved(a).empty() && resolved(a) == resolved(b);
}

void check_files(const Options& options) {
    std::vector<Path> files;
    for (const std::optional<Path>& input : {options.input, options.replay}) {
        if (input) {
            files.push_back(*input == "-" ? "/dev/stdin" : *input);
        }
    }
    bool standard_output_taken = false;
    for (const std::optional<Path>& output : {options.trace, options.screenshot, options.record}) {
        if (!output) {
            continue;
        }
        if (is_standard_output(*output) && std::exchange(standard_output_taken, true)) {
            throw UsageError("two outputs cannot both go to standard output");
        }
        const Path path = *output == "-" ? "/dev/stdout" : *output;
        if (std::ranges::any_of(files, [&](const Path& earlier) { return same_file(path, earlier); })) {
            throw UsageError(
                fmt::format("{} is named twice, and one use would overwrite the other", name_of(path)));
        }
        files.push_back(path);
    }
}

void warn_of_idle_constants(Options& options) {
    const std::span<const Constant> stock = built_in_constants();
    for (std::size_t i = 0; i < stock.size() && options.verb == Options::Verb::run; ++i) {
        const std::string_view group = stock[i].key.substr(0, stock[i].key.find('.'));
        if (options.setup.tuning.constants()[i].value != stock[i].value &&
            group != options.setup.mode->name && std::ranges::count(catalogue(), group, &Mode::name) > 0) {
            options.warnings.push_back(fmt::format("--set {} does nothing in {}; it needs --mode {}",
                                                   stock[i].key, options.setup.mode->name, group));
        }
    }
}

/// Why the option does nothing beside the others. Empty if it does something.
std::string_view reason_to_be_idle(const Options& options, std::string_view name) {
    if (name == "--trace-every" && !options.trace) {
        return "without --trace";
    }
    if (options.opens_window()) {
        return "";
    }
    if ((name == "--size" || name == "--quality") && !options.screenshot && !options.frames) {
        return "without --screenshot or --frames";
    }
    return name == "--fullscreen" || name == "--max-fps" || name == "--quit-after" ? "without a window" : "";
}

} // namespace

void check_together(Options& options, std::span<const std::string> given) {
    const Mode& mode = *options.setup.mode;
    if (options.setup.players > mode.most_players) {
        throw UsageError(fmt::format("--players: {} is for one player only", mode.name));
    }
    if (const int most = longest_run_ticks(mode.ticks_per_second); options.ticks > most) {
        throw UsageError(
            fmt::format("--ticks: the limit is {} hours of play, {} ticks", longest_run_hours, most));
    }
    if (options.autopilot && options.input) {
        throw UsageError("--autopilot and --input cannot both fly the ship");
    }
    check_files(options);

    warn_of_idle_constants(options);
    for (const std::string& name : given) {
        if (const std::string_view reason = reason_to_be_idle(options, name); !reason.empty()) {
            options.warnings.push_back(fmt::format("{} does nothing {}", name, reason));
        }
    }
}

} // namespace kw
