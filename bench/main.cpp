// kirkwood-bench: the game's own code, timed beside its peers. docs/performance.md explains each figure.
#include "app/option_values.hpp"
#include "bench.hpp"

#include "engine/core/thread_executor.hpp"
#include "modes/stage/stock.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <hwy/targets.h>

namespace {

using namespace kw;
using bench::Report;

std::string words_for(const Report& value) {
    if (value.is_number_float()) {
        const double number = value;
        return number < 100 ? fmt::format("{:.3g}", number) : fmt::format("{:.0f}", number);
    }
    if (value.is_null()) {
        return "-";
    }
    return value.is_string() ? value.get<std::string>() : value.dump();
}

void print_rows(const Report& rows) {
    const auto print_line = [&](const Report& row, bool heading) {
        for (const auto& cell : row.items()) {
            std::size_t width = std::max<std::size_t>(12, cell.key().size());
            for (const Report& other : rows) {
                width = std::max(width, words_for(other.value(cell.key(), Report{})).size());
            }
            fmt::print("{:<{}}", heading ? cell.key() : words_for(cell.value()), width + 2);
        }
        fmt::print("\n");
    };
    fmt::print("\n");
    print_line(rows.front(), true);
    for (const Report& row : rows) {
        print_line(row, false);
    }
}

void print_table(const Report& report) {
    for (const auto& item : report.items()) {
        if (item.value().is_array()) {
            print_rows(item.value());
        } else {
            fmt::print("{:<22}{}\n", item.key(), words_for(item.value()));
        }
    }
}

CLI::App* add_trial(CLI::App& app, const std::string& name, const std::string& about,
                    bench::TrialOptions& options) {
    CLI::App* const trial = app.add_subcommand(name, about);
    trial->add_option("--seeds", options.seeds, "Runs of each")
        ->check(CLI::Range(1, 10000))
        ->capture_default_str();
    trial->add_option("--first-seed", options.first_seed)
        ->check(CLI::Range(1, 1'000'000))
        ->capture_default_str();
    trial->add_option("--set", "KEY=VALUE, as for the game")
        ->take_all()
        ->each([&options](const std::string& text) { options.tuning.assign(text); });
    return trial;
}

CLI::App* add_duel_trial(CLI::App& app, bench::DuelOptions& options) {
    options.seeds = 200;
    CLI::App* const trial =
        add_trial(app, "duel", "How Duel's bots, ships, cards and arenas fare against each other", options);
    trial->add_option("--only", options.only, "The parts to run, with commas between; by default all")
        ->delimiter(',')
        ->check(CLI::IsMember({"levels", "goals", "arenas", "catching", "tactics", "ships", "cards"}));
    trial->add_option("--arena", options.arenas, "The arenas to play in")
        ->delimiter(',')
        ->check(CLI::IsMember(stock_arena_names()));
    trial->add_option("--level", "The bots that try the ships, the cards and the arenas; normal by default")
        ->check(CLI::IsMember(difficulty_names.values))
        ->each([&options](const std::string& name) {
            options.level = named(difficulty_names, name).value_or(options.level);
        });
    trial->add_option("--players", options.players, "The bots in each match of the part arenas")
        ->check(CLI::Range(2, 4))
        ->capture_default_str();
    return trial;
}

int run(int count, char** arguments) {
    CLI::App app{"Times Kirkwood's own code beside its peers, interleaved in one run.", "kirkwood-bench"};
    app.require_subcommand(1)->fallthrough();
    bool json = false;
    std::string size = "1280x720";
    std::string quality = "glow";
    int rocks = 10'000;
    unsigned threads = 0;
    bool plain = false;
    Report report;
    app.add_flag("--json", json, "Print JSON in place of a table");
    const auto with_picture = [&](CLI::App* command) {
        command->add_option("--size", size, "WxH, in pixels")->capture_default_str();
        command->add_option("--quality", quality, "plain, glow or full")->capture_default_str();
        return command;
    };
    with_picture(app.add_subcommand("modes", "How fast each mode simulates, verifies and draws"))
        ->callback([&] { report = bench::modes(read_size(size), read_quality(quality)); });
    CLI::App* const loop = with_picture(
        app.add_subcommand("loop", "Each mode's busiest ten seconds, in the loop that a player runs"));
    loop->get_option("--quality")->description("automatic, plain, glow or full")->default_str("automatic");
    std::vector<std::string> only;
    loop->add_option("--only", only, "The modes to time, with commas between; by default all")
        ->delimiter(',')
        ->each([](const std::string& name) { find_mode(name); });
    loop->callback([&] {
        const bool automatic = loop->count("--quality") == 0 || quality == "automatic";
        report = bench::loop(read_size(size), automatic ? std::nullopt : std::optional{read_quality(quality)},
                             only);
    });
    with_picture(app.add_subcommand("menus", "How fast the title, each preview and a change of page draw"))
        ->callback([&] { report = bench::menus(read_size(size), read_quality(quality)); });
    with_picture(app.add_subcommand("retry", "From the press that tries a stage again to its first picture"))
        ->callback([&] { report = bench::retry(read_size(size), read_quality(quality)); });
    bench::CrossingOptions crossing;
    CLI::App* const trial =
        add_trial(app, "crossing", "How the autopilot, and ways to cheat, fare in Crossing", crossing);
    trial->add_option("--reaction", crossing.reaction, "The pilot's, in ms")
        ->check(CLI::Range(0, 2000))
        ->capture_default_str();
    trial->add_option("--aim-error", crossing.aim_error, "The pilot's, in degrees")
        ->check(CLI::Range(0, 90))
        ->capture_default_str();
    trial
        ->add_option("--only", crossing.only,
                     "The parts to run, with commas between; by default all but upgrades")
        ->delimiter(',')
        ->check(CLI::IsMember({"ships", "route", "difficulty", "players", "danger", "keystones", "cheats",
                               "stalling", "cost", "upgrades"}));
    trial
        ->add_option("--ship", crossing.ships,
                     "The ships to try; a part that tries one takes the first in kirkwood list")
        ->delimiter(',');
    trial->add_option("--danger", crossing.dangers, "The levels that the part danger tries")
        ->delimiter(',')
        ->check(CLI::Range(0, 10))
        ->capture_default_str();
    trial->add_option("--players", crossing.players, "The crews that the part players tries")
        ->delimiter(',')
        ->check(CLI::Range(1, 4))
        ->capture_default_str();
    trial->callback([&] { report = bench::crossing_balance(crossing); });
    bench::DuelOptions duel;
    add_duel_trial(app, duel)->callback([&] { report = bench::duel_balance(duel); });
    bench::TrialOptions options;
    add_trial(app, "belt", "Chosen cuts against blind ones, in Belt", options)->callback([&] {
        report = bench::belt_balance(options);
    });
    add_trial(app, "medals", "The autopilot's scores at three skills, beside the medals", options)
        ->callback([&] { report = bench::medals(options); });
    std::vector<std::string> parts;
    add_trial(app, "online", "Online play through a relay in memory, with made-up delay", options)
        ->callback([&] { report = bench::online(options, parts); })
        ->add_option("--only", parts, "The parts to run, with commas between; by default all")
        ->delimiter(',')
        ->check(CLI::IsMember({"matches", "feel", "rollback", "return"}));
    bool each_start = false;
    add_trial(app, "expedition", "How the autopilot fares in Expedition", options)
        ->callback([&] { report = bench::expedition_balance(options, each_start); })
        ->add_flag("--starts", each_start, "Also with each ship and gun");
    with_picture(app.add_subcommand("frame", "A busy frame, beside smooth lines in a compatibility context"))
        ->callback([&] { report = bench::frame(read_size(size), read_quality(quality)); });
    CLI::App* const physics =
        app.add_subcommand("physics", "Belt's tick, beside Box2D and beside moving the rocks alone");
    physics->add_option("--rocks", rocks)->check(CLI::Range(1, 1'000'000))->capture_default_str();
    physics->add_option("--threads", threads, "By default, as many as the game would use")
        ->check(CLI::Range(1, 64));
    physics->add_flag("--plain", plain, "Use no AVX2, but vectors of 128 bits");
    physics->callback([&] {
        ThreadExecutor executor;
        const auto best = belt::SwarmOptions::best_for(static_cast<std::size_t>(rocks), executor);
        if (plain) {
            hwy::DisableTargets(HWY_AVX2 | (HWY_AVX2 - 1)); // The wider a target, the lower its bit.
        }
        report = bench::physics(rocks, {threads > 0 ? threads : best.threads, &executor});
    });
    app.add_subcommand("launch", "From launch to the first frame, beside a bare SDL and GL triangle")
        ->callback([&] { report = bench::launch(); });
    app.add_subcommand("sound", "The mixer, with every layer of each track and a fight's effects")
        ->callback([&] { report = bench::sound(); });
    try {
        app.parse(count, arguments);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    if (json) {
        fmt::print("{}\n", report.dump());
    } else {
        print_table(report);
    }
    return 0;
}

} // namespace

int main(int count, char** arguments) {
    try {
        return run(count, arguments);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "kirkwood-bench: %s\n", error.what());
        return 1;
    }
}
