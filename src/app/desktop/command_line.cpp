#include "app/desktop/command_line.hpp"

#include "app/option_checks.hpp"
#include "app/option_values.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/sim/script.hpp"
#include "game/share/link.hpp"
#include "game/store/parcel_files.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace kw {
namespace {

constexpr const char* examples = R"(Examples:
  kirkwood                                   play
  kirkwood --mode arcade --set arcade.lives=5
  kirkwood --mode duel --bot 2=hard
  kirkwood --host --relay mqtt://192.168.1.5:1883
  kirkwood run --autopilot --seed 7 --screenshot last.png
  echo "60 thrust fire" | kirkwood run --input - --trace trace.jsonl
  kirkwood run --autopilot --record best.kwr && kirkwood replay best.kwr --verify

'kirkwood COMMAND --help' lists a command's options.
Exit status: 0 done, 1 could not do it, 2 wrong usage,
3 a replay does not verify, or the machines of an online game disagree.)";

using Reader = std::function<void(const std::string&)>;

/// An option whose value goes to `read`, each time that it is given.
CLI::Option* add(CLI::App& command, const std::string& name, const char* value, const char* help,
                 const Reader& read) {
    const auto read_all = [name, read](const CLI::results_t& texts) {
        try {
            std::ranges::for_each(texts, read);
        } catch (const Failure& failure) {
            throw UsageError(fmt::format("{}: {}", name, failure.what()));
        }
        return true;
    };
    return command.add_option(name, read_all, help)->type_name(value)->take_all();
}

/// A reader that stores what `parse` makes of the text. `limits` are passed on to `parse`.
template <class Value>
Reader into(std::optional<Value>& field, auto parse, auto... limits) {
    return [=, &field](const std::string& text) { field = parse(text, limits...); };
}

void add_setup_option(CLI::App& command, Options& options, const std::string& name, const char* value,
                      const char* help) {
    add(command, "--" + name, value, help,
        [&options, name](const std::string& text) { read_setup_option(name, text, options); });
}

void add_tuning_options(CLI::App& command, Options& options) {
    add_setup_option(command, options, "rules", "N", "The version of the rules, or 'latest' (the default)");
    add_setup_option(command, options, "set", "KEY=VALUE",
                     "Override a constant; repeatable. See 'kirkwood tuning'");
    add(command, "--tuning", "FILE", "Constants from a TOML file; --set wins over it",
        into(options.tuning_file, read_path))
        ->multi_option_policy(CLI::MultiOptionPolicy::Throw);
}

void add_setup_options(CLI::App& command, Options& options) {
    add_setup_option(command, options, "mode", "M", "The mode; in a window, go straight into it");
    add_setup_option(command, options, "stage", "S",
                     "In Trials and Duel: a stock stage's name, a file, a code or a link");
    add_setup_option(command, options, "seed", "N", "A whole number, or 'daily'");
    add_setup_option(command, options, "players", "N",
                     "Up to 4 in Crossing and in Duel, where the default is 2");
    command.add_flag("--teams", options.teams, "In Duel, odd seats against even ones");
    add_setup_option(command, options, "bot", "SEAT=LEVEL",
                     "A bot in that seat, such as 2=hard: easy, normal or hard; repeatable");
    add_setup_option(command, options, "difficulty", "D", "easy, normal or hard, in Crossing and Expedition");
    add_setup_option(command, options, "danger", "N", "From 0 to 10, in Crossing. See 'kirkwood list'");
    add_setup_option(command, options, "ship", "NAME",
                     "The ship; repeat it for each player. See 'kirkwood list'");
    add_setup_option(command, options, "upgrade", "NAME",
                     "Start with this upgrade, as a tuned run; repeatable");
    command.add_flag("--autopilot", options.autopilot,
                     "Let the built-in pilot, or a trial's proof, fly each seat that has no bot");
    add_tuning_options(command, options);
}

void add_online_options(CLI::App& command, Options& options) {
    add_setup_option(command, options, "relay", "URL",
                     "The relay for online play: mqtt://HOST:PORT, or mqtts:// for TLS");
    command.add_flag_callback(
        "--host", [&options] { options.host = true; }, "Open a room; with no --mode, for a Duel");
    add_setup_option(command, options, "room", "CODE",
                     "Join a room, by its code or its link; with --host, open it with that code");
}

void add_picture_options(CLI::App& command, Options& options) {
    add(command, "--screenshot", "FILE", "Write the last frame as a PNG",
        into(options.screenshot, read_path));
    add(command, "--size", "WxH", "Of the window or the pictures (1280x720)", into(options.size, read_size));
    add(command, "--quality", "Q", "plain, glow or full", into(options.quality, read_quality));
}

void add_headless_options(CLI::App& command, Options& options) {
    constexpr int most = longest_run_ticks(120);
    add(command, "--ticks", "N", "Stop after N ticks, or earlier at game over",
        into(options.ticks, read_whole, 0, most));
    add(command, "--trace", "FILE", "Write one line of JSON per tick", into(options.trace, read_path));
    add(command, "--trace-every", "N", "Trace only every Nth tick",
        [&](const std::string& text) { options.trace_every = read_whole(text, 1, most); });
    add(command, "--frames", "DIR", "Write PNGs at 60 frames a second", into(options.frames, read_path));
    add(command, "--audio", "FILE", "Write the sound and music as a WAV", into(options.audio, read_path));
}

void add_window_options(CLI::App& command, Options& options) {
    command.add_flag("--fullscreen", options.fullscreen, "Fill the screen");
    add(command, "--language", "CODE", "Such as en, de, es, pt_BR or ru; the default is the system's",
        into(options.language, read_language_code));
    add(command, "--data-dir", "DIR", "Keep settings, scores and replays here",
        into(options.data_dir, read_path));
    add(command, "--max-fps", "N", "Draw at most N frames a second",
        into(options.max_fps, read_whole, 5, 10000));
    add(command, "--quit-after", "SECONDS", "Leave after this long, and print the summary",
        [&](const std::string& text) { options.quit_after = time_of(read_real(text, 0, 1e7)); });
}

CLI::App& add_command(CLI::App& program, const char* name, const char* help, Options::Verb verb,
                      Options& options) {
    CLI::App& command = *program.add_subcommand(name, help);
    command.footer("");
    command.callback([&options, verb] { options.verb = verb; });
    return command;
}

void add_archive_options(CLI::App& command, Options& options) {
    add(command, "FILE", "", "A .kwdata file",
        [&](const std::string& text) { options.archive = read_path(text); })
        ->required()
        ->multi_option_policy(CLI::MultiOptionPolicy::Throw);
    add(command, "--data-dir", "DIR", "The folder of settings, scores and replays",
        into(options.data_dir, read_path));
}

void describe(CLI::App& program, Options& options) {
    using Verb = Options::Verb;
    program.set_version_flag("--version", "kirkwood " KIRKWOOD_VERSION);
    program.require_subcommand(1);
    program.allow_extras();

    CLI::App& play = add_command(program, "play", "Open the game (the default)", Verb::play, options);
    add_setup_options(play, options);
    add_online_options(play, options);
    play.add_flag("--watch", options.watch,
                  "Reload the --tuning file, and the source tree's records, shaders, sounds, music and "
                  "languages, when saved");
    add_picture_options(play, options);
    add_window_options(play, options);

    CLI::App& run = add_command(program, "run", "Simulate at full speed, with no window, and print a summary",
                                Verb::run, options);
    add_setup_options(run, options);
    add_online_options(run, options);
    add(run, "--input", "FILE", "An input script; - is standard input", into(options.input, read_path));
    run.add_flag("--step", options.step,
                 "For bots: answer each script line on standard input with a line of JSON");
    add(run, "--record", "FILE", "Write a replay", into(options.record, read_path));
    add_headless_options(run, options);
    add_picture_options(run, options);

    CLI::App& replay = add_command(
        program, "replay",
        "Watch a replay; with --verify, --trace, --screenshot, --frames or --audio, play it headless",
        Verb::replay, options);
    add(replay, "FILE", "", "A .kwr file", into(options.replay, read_path))
        ->required()
        ->multi_option_policy(CLI::MultiOptionPolicy::Throw);
    replay.add_flag("--verify", options.verify,
                    "Simulate it again, and print the summary; exit with 3 if it differs");
    add_headless_options(replay, options);
    add_picture_options(replay, options);
    add_window_options(replay, options);

    CLI::App& tuning = add_command(program, "tuning", "List every key for --set", Verb::tuning, options);
    tuning.add_flag("--toml", options.toml, "As a file for --tuning")
        ->excludes(tuning.add_flag("--json", options.json, "As JSON"));
    add_tuning_options(tuning, options);

    CLI::App& list =
        add_command(program, "list", "Name a mode's ships, enemies, upgrades and so on", Verb::list, options);
    add_setup_option(list, options, "mode", "M", "The mode");
    add_setup_option(list, options, "rules", "N", "The version of the rules, or 'latest' (the default)");
    list.add_flag("--json", options.json, "As JSON");

    CLI::App& edit = add_command(program, "edit", "Make or change a stage", Verb::edit, options);
    add(edit, "FILE", "", "The stage's file, which need not exist yet", into(options.stage_file, read_path))
        ->multi_option_policy(CLI::MultiOptionPolicy::Throw);
    add_picture_options(edit, options);
    add_window_options(edit, options);

    CLI::App& share = add_command(program, "share", "Print a stage's code", Verb::share, options);
    add(share, "S", "", "A stock stage's name, a file, a code or a link",
        [&](const std::string& text) { options.stage = text; })
        ->required()
        ->multi_option_policy(CLI::MultiOptionPolicy::Throw);

    add_archive_options(
        add_command(program, "export", "Put all of your data in one file", Verb::export_data, options),
        options);
    add_archive_options(
        add_command(program, "import", "Merge such a file with your data", Verb::import_data, options),
        options);

    program.footer(examples);
}

/// Options with no command before them are for `play`.
void supply_command(std::vector<std::string>& arguments, const CLI::App& program) {
    const std::string first = arguments.empty() ? "-" : arguments.front();
    if (first == "--help" || first == "-h" || first == "--version") {
        return;
    }
    if (first.starts_with('-')) {
        arguments.insert(arguments.begin(), "play");
    } else if (lowered(first).ends_with(".kwr")) {
        arguments.insert(arguments.begin(), "replay"); // As when a file manager opens one.
    } else if (looks_like_room_link(first)) {
        arguments.insert(arguments.begin(), {"play", "--room"});
    } else if (is_parcel_name(path_of(first)) || looks_like_link(first)) {
        arguments.insert(arguments.begin(), {"play", "--stage"});
    } else if (program.get_subcommands([&](const CLI::App* each) { return each->check_name(first); })
                   .empty()) {
        throw UsageError(fmt::format("unknown command {}; see 'kirkwood --help'", quote(first)));
    }
}

std::vector<std::string> options_given(const CLI::App& program) {
    std::vector<std::string> names;
    for (const CLI::Option* option : program.get_subcommands().front()->get_options()) {
        if (option->count() > 0) {
            names.push_back(option->get_name());
        }
    }
    return names;
}

} // namespace

Options parse_command_line(std::vector<std::string> arguments, const Tuning& tuning) {
    Options options;
    options.setup.tuning = tuning;
    options.arguments = arguments;
    CLI::App program{"Kirkwood: asteroids in glowing lines.", "kirkwood"};
    describe(program, options);
    supply_command(arguments, program);
    const std::string command = arguments.front();
    try {
        program.parse(std::vector<std::string>{arguments.rbegin(), arguments.rend()});
    } catch (const CLI::CallForVersion& version) {
        return {.verb = Options::Verb::print, .text = version.what() + std::string{"\n"}};
    } catch (const CLI::CallForHelp&) {
        return {.verb = Options::Verb::print, .text = program.help()};
    } catch (const CLI::ParseError& error) {
        throw UsageError(error.what());
    }
    if (const std::vector<std::string> extras = program.remaining(true); !extras.empty()) {
        throw UsageError(fmt::format("{} has no {} {}; see 'kirkwood {} --help'", command,
                                     extras.front().starts_with('-') ? "option" : "use for",
                                     quote(extras.front()), command));
    }
    if (options.relay) {
        options.relay = for_desktops(*options.relay);
    }
    check_together(options, options_given(program));
    return options;
}

} // namespace kw
