#include "app/option_checks.hpp"

#include "app/content_options.hpp"
#include "app/online_options.hpp"
#include "app/output.hpp"
#include "app/seat_options.hpp"
#include "app/stage_option.hpp"
#include "app/tuning_file.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/sim/script.hpp"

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

void check_standard_input(const Options& options) {
    if (options.stage_file == "-" && (options.input == "-" || options.tuning_file == "-" || options.step)) {
        throw UsageError("--stage cannot share standard input with another option");
    }
    if (options.input == "-" && options.tuning_file == "-") {
        throw UsageError("--input and --tuning cannot both be standard input");
    }
    if (std::error_code ignored; options.watch && options.tuning_file &&
                                 (*options.tuning_file == "-" || is_other(*options.tuning_file, ignored))) {
        throw UsageError("--watch needs --tuning to be a plain file, which it can read again");
    }
}

void check_files(const Options& options) {
    check_standard_input(options);
    std::vector<Path> files;
    for (const std::optional<Path>& input :
         {options.input, options.replay, options.tuning_file, options.stage_file}) {
        if (input) {
            files.push_back(*input == "-" ? "/dev/stdin" : *input);
        }
    }
    bool standard_output_taken = options.step;
    for (const std::optional<Path>& output :
         {options.trace, options.screenshot, options.record, options.audio}) {
        if (!output) {
            continue;
        }
        if (is_standard_output(*output) && std::exchange(standard_output_taken, true)) {
            throw UsageError(options.step ? "--step needs standard output to itself"
                                          : "two outputs cannot both go to standard output");
        }
        const Path path = *output == "-" ? "/dev/stdout" : *output;
        if (std::ranges::any_of(files, [&](const Path& earlier) { return same_file(path, earlier); })) {
            throw UsageError(
                fmt::format("{} is named twice, and one use would overwrite the other", name_of(path)));
        }
        files.push_back(path);
    }
}

/// --step has standard input and standard output to itself, and does not know how long the run will be.
void check_step(const Options& options) {
    if (options.autopilot || options.input) {
        throw UsageError(
            fmt::format("--step and {} cannot both fly the ship", options.input ? "--input" : "--autopilot"));
    }
    if (options.tuning_file == "-" || options.tuning_file == "/dev/stdin") {
        throw UsageError("--step and --tuning cannot both use standard input");
    }
    if (options.audio) {
        throw UsageError("--step cannot go with --audio; use --record, and then 'kirkwood replay --audio'");
    }
}

/// The version of the rules that a constant must be in. A stage plays with the constants of another mode,
/// whose versions `--rules` does not count.
int rules_for(const Constant& constant, const Options& options) {
    const Mode& content = options.setup.content_mode();
    const bool is_borrowed = &content != options.setup.mode && constant.group() == content.name;
    return is_borrowed ? std::max(options.rules, content.latest_rules()) : options.rules;
}

/// `play` with no mode, and `tuning`, are about every mode, and give each the nearest version that it has.
void choose_rules(Options& options) {
    const bool one_mode = options.verb == Options::Verb::run || options.mode_given;
    const Mode& mode = *options.setup.mode;
    const int asked = options.rules;
    const int highest =
        (one_mode ? mode : std::ranges::max(catalogue(), {}, &Mode::latest_rules)).latest_rules();
    if (asked != latest_rules && asked > highest) {
        throw UsageError(fmt::format("--rules: {} no version {}; the latest is {}",
                                     one_mode ? fmt::format("{} has", mode.name) : "there is", asked,
                                     highest));
    }
    options.setup.rules = std::min(asked, mode.latest_rules());
    options.setup.takes_additions = asked == latest_rules;
    for (const Constant& constant : options.setup.tuning.overrides()) {
        if (constant.first_rules > rules_for(constant, options)) {
            throw UsageError("--set: " + rules_needed_by(constant));
        }
    }
}

/// `play` with no mode takes any difficulty, for whichever modes have them.
void choose_difficulty(Options& options) {
    Setup& setup = options.setup;
    if (!options.difficulty) {
        for (const Constant& constant : setup.tuning.overrides()) {
            if (constant.key.ends_with(".difficulty")) {
                options.difficulty = static_cast<Difficulty>(setup.tuning.whole(constant.key) - 1);
            }
        }
    } else if (setup.mode->versus) {
        throw UsageError(fmt::format("--difficulty: in {} each bot has its own level, as in --bot 2={}",
                                     setup.mode->name, difficulty_names[*options.difficulty]));
    } else if (!setup.difficulty() && (options.verb == Options::Verb::run || options.mode_given)) {
        throw UsageError(fmt::format("--difficulty: {} has only one", setup.mode->name));
    } else {
        setup.choose(*options.difficulty);
    }
}

void warn_of_idle_constants(Options& options) {
    const Tuning& stock = catalogue_tuning();
    const Setup& setup = options.setup;
    for (const Constant& constant : setup.tuning.overrides()) {
        const std::string_view group = constant.group();
        if (options.verb != Options::Verb::run || group == setup.mode->name ||
            std::ranges::count(catalogue(), group, &Mode::name) == 0 || !stock.has(constant.key) ||
            static_cast<float>(constant.value) == stock.real(constant.key)) {
            continue;
        }
        if (group != setup.content_mode().name) {
            options.warnings.push_back(fmt::format("--set {} does nothing in {}; it needs --mode {}",
                                                   constant.key, setup.mode->name, group));
        } else if (const std::string own = setup.key(constant.key.substr(group.size() + 1)); stock.has(own)) {
            options.warnings.push_back(fmt::format("--set {} does nothing in {}, which has {} in its place",
                                                   constant.key, setup.mode->name, own));
        }
    }
}

/// Why the option does nothing beside the others. Empty if it does something.
std::string_view reason_to_be_idle(const Options& options, std::string_view name) {
    if (name == "--trace-every" && !options.trace) {
        return "without --trace";
    }
    if (options.room && !options.host && is_the_hosts_choice(options, name)) {
        return "for a guest, since the host chooses that";
    }
    if (name == "--relay" && options.verb == Options::Verb::run && !options.is_online()) {
        return "without --host or --room";
    }
    if (options.opens_window()) {
        return "";
    }
    if ((name == "--size" || name == "--quality") && !options.screenshot && !options.frames) {
        return "without --screenshot or --frames";
    }
    return name == "--fullscreen" || name == "--max-fps" || name == "--quit-after" ? "without a window" : "";
}

void warn_of_idle_options(Options& options, std::span<const std::string> given) {
    if (const std::string type = options.audio ? lowered(name_of(options.audio->extension())) : "";
        !type.empty() && type != ".wav") {
        options.warnings.push_back(fmt::format("--audio writes a WAV, whatever {} says", quote(type)));
    }
    if (options.frames == "-") {
        options.warnings.emplace_back("--frames cannot go to standard output, so it made a folder named -");
    }
    for (const std::string& name : given) {
        if (const std::string_view reason = reason_to_be_idle(options, name); !reason.empty()) {
            options.warnings.push_back(fmt::format("{} does nothing {}", name, reason));
        }
    }
}

} // namespace

void check_together(Options& options, std::span<const std::string> given) {
    choose_stage(options);
    if (options.is_online()) {
        choose_online_game(options);
    }
    const Mode& mode = *options.setup.mode;
    if (const int most = longest_run_ticks(mode.ticks_per_second); options.ticks > most) {
        throw UsageError(
            fmt::format("--ticks: the limit is {} hours of play, {} ticks", longest_run_hours, most));
    }
    if (options.autopilot && options.input) {
        throw UsageError("--autopilot and --input cannot both fly the ship");
    }
    if (options.step) {
        check_step(options);
    }
    check_files(options);
    choose_rules(options);
    warn_of_idle_constants(options); // Not of a file's, which may well be for several modes.
    if (options.tuning_file) {
        options.setup.tuning =
            with_tuning_file(options.setup.tuning, *options.tuning_file,
                             [&](const Constant& constant) { return rules_for(constant, options); });
    }
    choose_seats(options);
    choose_difficulty(options);
    choose_ships_and_upgrades(options);
    choose_danger(options);
    if (options.verb == Options::Verb::list && !options.mode_given) {
        throw UsageError("list needs --mode, such as --mode crossing");
    }
    if (options.verb == Options::Verb::run && has_edited_records(options.setup)) {
        const std::string cause =
            fmt::format("records of {} have been added or changed, so this run is practice",
                        mode.versus ? "duel or crossing" : options.setup.content_mode().name);
        if (options.record) {
            throw UsageError(fmt::format("--record: {}, which a replay cannot hold", cause));
        }
        options.warnings.push_back(cause);
    }
    if (options.daily && options.verb == Options::Verb::run) {
        options.setup.choose_daily_twist();
    }
    if (options.is_online()) {
        check_online(options);
    }
    warn_of_idle_options(options, given);
}

} // namespace kw
