#include "app/content_options.hpp"

#include "app/option_values.hpp"
#include "engine/core/error.hpp"
#include "engine/core/find.hpp"
#include "engine/core/text.hpp"
#include "modes/words.hpp"

#include <fmt/ranges.h>

#include <functional>

namespace kw {
namespace {

/// No mode's ship can hold more upgrades than this.
constexpr std::size_t most_starting_upgrades = 24;

/// The names in one of a mode's lists, such as "ships".
std::vector<std::string_view> names_listed(const Setup& setup, std::string_view kind) {
    std::vector<std::string_view> names;
    for (const Listed& each : content_of(setup)) {
        if (each.kind == kind) {
            names.push_back(each.name);
        }
    }
    return names;
}

/// Such as "0 (none), 1 (Veterans), 2 (Spite)". Empty if the rules have no danger.
std::string danger_levels(const Setup& setup) {
    std::string levels = setup.danger() ? "0 (none)" : "";
    int number = 0;
    for (const DangerLevel& level : setup.dangers()) {
        levels += fmt::format(", {} ({})", ++number, level.title);
    }
    return levels;
}

/// What the latest rules of each mode have to choose from, for an option that the chosen game cannot take.
/// `choices` lists one game's, or gives nothing.
std::string choices_elsewhere(const std::function<std::string(const Setup&)>& choices) {
    std::string words;
    for (const Mode* mode : modes_in_menu_order()) {
        if (const std::string listed = choices({.mode = mode, .rules = mode->latest_rules()});
            !listed.empty()) {
            words += fmt::format("; {} has, in rules {}: {}", mode->name, mode->latest_rules(), listed);
        }
    }
    return words;
}

/// The name of the upgrade whose card has this title, if that differs from its name.
std::optional<std::string_view> name_of_title(const Setup& setup, std::string_view typed) {
    std::string title = std::string{typed} + ':';
    std::ranges::replace(title, '_', ' ');
    for (const Listed& each : content_of(setup)) {
        if (each.kind == "upgrades" && lowered(each.words).starts_with(title)) {
            return each.name;
        }
    }
    return std::nullopt;
}

/// The place of a name in one of the mode's lists. `what` is "ship" or "upgrade".
std::size_t place_of(const Options& options, std::string_view what, std::string_view name) {
    const std::string kind = fmt::format("{}s", what);
    const auto listed = [&](const Setup& setup) {
        return fmt::format("{}", fmt::join(names_listed(setup, kind), ", "));
    };
    const Setup& setup = options.setup;
    if (!options.mode_given) {
        throw UsageError(
            fmt::format("--{} needs --mode, since each mode has its own{}", what, choices_elsewhere(listed)));
    }
    const std::vector<std::string_view> names = names_listed(setup, kind);
    if (names.empty()) {
        throw UsageError(fmt::format("--{}: {} has no {} to choose from{}", what, setup.mode->name, kind,
                                     choices_elsewhere(listed)));
    }
    if (const std::size_t place = index_in(names, name); place < names.size()) {
        return place;
    }
    Setup latest = setup;
    latest.rules = setup.mode->latest_rules();
    std::string hint;
    if (std::ranges::count(names_listed(latest, kind), name) > 0) {
        hint = fmt::format("that needs rules {}. Here ", latest.rules);
    } else if (const auto titled = what == "upgrade" ? name_of_title(setup, name) : std::nullopt) {
        hint = fmt::format("that card is named {}. In all ", *titled);
    } else if (const auto guess = closest(name, names)) {
        hint = fmt::format("did you mean {}? In all ", *guess);
    }
    throw UsageError(fmt::format("--{}: {} has no {} {} in rules {}; {}it has {}", what, setup.mode->name,
                                 what, quote(name), setup.rules, hint, listed(setup)));
}

} // namespace

std::vector<Listed> content_of(const Setup& setup) {
    const Tuning tuning = setup.rules_tuning();
    std::vector<Listed> content = setup.mode->list(tuning);
    for (const ShipChoice& ship : setup.ships()) {
        content.push_back({"ships", ship.name, filled_in(ship.text, tuning)});
    }
    int number = 0;
    for (const DangerLevel& level : setup.dangers()) {
        content.push_back({"dangers", level.name,
                           fmt::format("{}, {}: {} Score x{:.3g}.", ++number, level.title, level.words,
                                       level.score_factor)});
    }
    return content;
}

void choose_ships_and_upgrades(Options& options) {
    Setup& setup = options.setup;
    for (std::size_t player = 0; player < options.ships.size(); ++player) {
        const std::size_t ship = place_of(options, "ship", options.ships[player]);
        if (player == setup.players) {
            throw UsageError(fmt::format("--ship: there are {} ships for {}", options.ships.size(),
                                         count_words(setup.players, "player")));
        }
        setup.choose_ship(ship, player);
    }
    if (options.upgrades.size() > most_starting_upgrades) {
        throw UsageError(
            fmt::format("--upgrade: a ship can have at most {} upgrades", most_starting_upgrades));
    }
    for (const std::string& name : options.upgrades) {
        place_of(options, "upgrade", name);
        const Tuning tuning = setup.rules_tuning();
        const int most =
            tuning.has(setup.key(name + "_copies")) ? tuning.whole(setup.key(name + "_copies")) : 1;
        const auto copies = std::ranges::count(options.upgrades, name);
        if (copies > most) {
            throw UsageError(fmt::format("--upgrade: a ship can have at most {} of {}", most, name));
        }
        setup.tuning.set(setup.key(name + "_start"), static_cast<double>(copies));
    }
}

void choose_danger(Options& options) {
    Setup& setup = options.setup;
    if (!options.danger) {
        return;
    }
    if (!options.mode_given) {
        throw UsageError("--danger needs --mode" + choices_elsewhere(danger_levels));
    }
    if (!setup.danger()) {
        throw UsageError(fmt::format("--danger: {} has no danger in rules {}{}", setup.mode->name,
                                     setup.rules, choices_elsewhere(danger_levels)));
    }
    const std::optional<std::uint64_t> level = parse_unsigned(*options.danger);
    if (!level || *level > static_cast<std::uint64_t>(setup.highest_danger())) {
        throw UsageError(
            fmt::format("--danger: expected a whole number from 0 to {}, not {}; the levels are {}",
                        setup.highest_danger(), quote(*options.danger), danger_levels(setup)));
    }
    setup.choose_danger(static_cast<int>(*level));
}

} // namespace kw
