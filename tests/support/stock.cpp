#include "support/stock.hpp"

#include "engine/core/text.hpp"
#include "game/run/seeds.hpp"
#include "support/sample_stages.hpp"

#include <fmt/format.h>

namespace kw::test {

Path fixture(std::string_view name) {
    return path_of(KIRKWOOD_TESTS_DIR) / "fixtures" / name;
}

std::string contents(const Path& path) {
    return read_file(path, std::size_t{1} << 30U);
}

std::vector<std::string> stock_assignments() {
    const std::string text = contents(fixture("stock-tuning.txt"));
    const std::vector<std::string_view> lines = split(text, "\r\n");
    return {lines.begin(), lines.end()};
}

Tuning stock_tuning(std::initializer_list<std::string_view> overrides) {
    static const Tuning stock = [] {
        const bool edited = std::ranges::any_of(catalogue(), [](const Mode& mode) {
            return has_edited_records({.mode = &mode, .rules = mode.latest_rules()});
        });
        Tuning tuning = edited ? released_tuning() : catalogue_tuning();
        for (const std::string& assignment : stock_assignments()) {
            tuning.assign(assignment);
        }
        return Tuning{tuning.constants(),
                      tuning.records()}; // No longer as overrides, so that earlier rules keep their own.
    }();
    Tuning tuning = stock;
    for (const std::string_view assignment : overrides) {
        tuning.assign(assignment);
    }
    return tuning;
}

Setup stock_setup(std::string_view mode, std::uint64_t seed,
                  std::initializer_list<std::string_view> overrides) {
    Setup setup{.mode = &find_mode(mode), .seed = seed, .tuning = stock_tuning(overrides)};
    setup.players = setup.mode->least_players;
    if (setup.mode->has_trials()) {
        setup.choose(busy_stage());
    }
    return setup;
}

Setup latest_setup(std::string_view mode, std::uint64_t seed,
                   std::initializer_list<std::string_view> overrides) {
    Setup setup = stock_setup(mode, seed, overrides);
    setup.rules = setup.mode->latest_rules();
    return setup;
}

std::vector<Setup> every_setup(std::uint64_t seed, std::initializer_list<std::string_view> overrides) {
    std::vector<Setup> setups;
    for (const Mode& mode : catalogue()) {
        for (int rules = 1; rules <= mode.latest_rules(); ++rules) {
            setups.emplace_back(stock_setup(mode.name, seed, overrides)).rules = rules;
        }
    }
    return setups;
}

std::vector<const Mode*> scored_modes() {
    std::vector<const Mode*> modes;
    for (const Mode& mode : catalogue()) {
        if (mode.has_scores()) {
            modes.push_back(&mode);
        }
    }
    return modes;
}

Commands holding(std::initializer_list<Action> actions) {
    Commands commands{};
    for (const Action action : actions) {
        commands[0].held.add(action);
    }
    return commands;
}

Commands tapped(Action action) {
    Commands commands{};
    commands[0].tap(action);
    return commands;
}

Time counting_clock() {
    static Time now{};
    return now += std::chrono::microseconds{2};
}

// MinGW's std::filesystem::copy takes any two things on one drive for the same, and refuses.
void copy_folder(const Path& from, const Path& to) {
    make_folder(to);
    for (const auto& entry : std::filesystem::directory_iterator{from}) {
        const Path target = to / entry.path().filename();
        if (entry.is_directory()) {
            copy_folder(entry.path(), target);
        } else {
            std::filesystem::remove(target);
            std::filesystem::copy_file(entry.path(), target);
        }
    }
}

Scratch::Scratch()
    : path_(std::filesystem::temp_directory_path() /
            path_of(fmt::format("kirkwood Zoë Юлия {}", random_seed()))) {
    make_folder(path_);
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

} // namespace kw::test
