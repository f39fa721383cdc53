// Crossing's balance: how the autopilot fares with each ship, at each danger, and along the route.
#include "crossing.hpp"

#include "engine/core/error.hpp"
#include "engine/core/typos.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <numeric>

namespace kw::crossing {
namespace {

double median_of(const std::vector<double>& values) {
    return values.empty() ? 0 : bench::percentile(values, 0.5);
}

/// For each two wins, the share of the first's upgrades that the second has too.
std::vector<double> shared_upgrades(const Series& series) {
    std::vector<double> shares;
    for (const Game& a : series.games) {
        for (const Game& b : series.games) {
            int both = 0;
            int own = 0;
            for (std::size_t i = 0; i < a.build.size(); ++i) {
                const auto upgrade = static_cast<Upgrade>(i);
                both += a.build[upgrade] > 0 && b.build[upgrade] > 0 ? 1 : 0;
                own += a.build[upgrade] > 0 ? 1 : 0;
            }
            if (&a != &b && a.won && b.won) {
                shares.push_back(static_cast<double>(both) / own);
            }
        }
    }
    return shares;
}

Report ship_row(std::string_view name, const Series& series) {
    double dead = 0;
    double fighting = 0;
    for (const Game& game : series.games) {
        dead += game.dead_ticks;
        fighting += game.fighting_ticks;
    }
    const std::vector<double> shares = shared_upgrades(series);
    return {{"ship", name},
            {"wins", series.wins()},
            {"stalls", std::ranges::count_if(series.games, &Game::stalled)},
            {"wave", series.median(&Game::wave)},
            {"score", series.median(&Game::score)},
            {"minutes_to_win", series.median([](const Game& game) { return game.won ? game.minutes : -1; })},
            {"dead_time", dead / fighting},
            {"shared", shares.empty() ? Report{}
                                      : Report(std::accumulate(shares.begin(), shares.end(), 0.0) /
                                               static_cast<double>(shares.size()))},
            {"style_at_8",
             series.median([](const Game& game) { return game.early_style > 0 ? game.early_style : -1; })}};
}

/// The figures of the waves for which `is_in` is true: a step of the route, or a region.
Report stretch_row(Report row, const Series& all, const std::function<bool(const WaveLog&)>& is_in) {
    int entered = 0;
    int losses = 0;
    int endings = 0;
    std::array<std::vector<double>, 2> seconds; // Of the other waves, and of the boss.
    std::vector<double> boss_pay;
    for (const Game& game : all.games) {
        entered += std::ranges::any_of(game.waves, is_in) ? 1 : 0;
        endings += !game.won && is_in(game.waves.back()) ? 1 : 0;
        double best_other = 0;
        for (const WaveLog& wave : game.waves) {
            losses += is_in(wave) ? wave.losses : 0;
            if (!is_in(wave) || wave.seconds == 0) {
                continue;
            }
            seconds.at(static_cast<std::size_t>(wave.has_boss)).push_back(wave.seconds);
            if (wave.has_boss && best_other > 0) {
                boss_pay.push_back(wave.points / best_other);
            }
            best_other = std::max(best_other, wave.points);
        }
    }
    row.update({{"entered", entered},
                {"ships_lost", losses},
                {"lost_per_run", static_cast<double>(losses) / std::max(1, entered)},
                {"runs_ended", endings},
                {"wave_s", median_of(seconds[0])},
                {"boss_s", median_of(seconds[1])},
                {"boss_pay", median_of(boss_pay)}});
    return row;
}

Report crew_row(int players, const Series& series) {
    double lost = 0;
    double fighting = 0;
    for (const Game& game : series.games) {
        lost += game.wreck_ticks;
        fighting += game.fighting_ticks;
    }
    const Report waves = stretch_row({}, series, [](const WaveLog& /*wave*/) { return true; });
    return {{"players", players},
            {"wins", series.wins()},
            {"stalls", std::ranges::count_if(series.games, &Game::stalled)},
            {"wave", series.median(&Game::wave)},
            {"score", series.median(&Game::score)},
            {"minutes_to_win", series.median([](const Game& game) { return game.won ? game.minutes : -1; })},
            {"lost_per_run", waves["lost_per_run"]},
            {"time_out", lost / (fighting * players)},
            {"wave_s", waves["wave_s"]},
            {"boss_s", waves["boss_s"]}};
}

class Balance {
public:
    explicit Balance(const CrossingOptions& options)
        : trial_{options}, content_{RecordReader{options.tuning, "crossing"}} {
        std::vector<std::string_view> names;
        for (const ShipType& ship : content_.ships) {
            if (options.ships.empty() || std::ranges::count(options.ships, ship.name) > 0) {
                ships_.push_back(names.size());
            }
            names.push_back(ship.name);
        }
        for (const std::string& name : options.ships) {
            if (std::ranges::count(names, name) == 0) {
                throw UsageError(
                    fmt::format("there is no ship {}; there are {}", quote(name), fmt::join(names, ", ")));
            }
        }
    }

    Report measure() {
        const CrossingOptions& options = trial_.options;
        const auto wants = [&](std::string_view part) {
            return options.only.empty() ? part != "upgrades" : std::ranges::count(options.only, part) > 0;
        };
        report_ = {
            {"seeds", options.seeds}, {"first_seed", options.first_seed}, {"reaction_ms", options.reaction}};
        if (wants("ships")) {
            report_ships();
        }
        if (wants("route")) {
            report_route();
        }
        if (wants("difficulty")) {
            report_variants("difficulty", {{"easy", "difficulty=1"}, {"hard", "difficulty=3"}});
        }
        if (wants("players")) {
            report_players();
        }
        if (wants("danger")) {
            report_danger();
        }
        if (wants("keystones")) {
            report_keystones();
        }
        if (wants("cheats")) {
            report_cheats(trial_, ships_[0], normal(ships_[0]), content_.ships[ships_[0]].name, report_);
        }
        if (wants("stalling")) {
            report_stalling(trial_, ships_[0], report_);
        }
        if (wants("cost")) {
            report_tick_cost(options, ships_, report_);
        }
        if (wants("upgrades")) {
            report_upgrades();
        }
        return report_;
    }

private:
    /// A ship's runs with nothing changed. Several parts use them, so they are played once.
    const Series& normal(std::size_t ship) {
        if (!normal_.contains(ship)) {
            normal_[ship] = trial_.play(flyer_of(trial_.skill()), {ship_setting(ship)});
        }
        return normal_[ship];
    }

    void report_ships() {
        for (const std::size_t ship : ships_) {
            report_["ships"].push_back(ship_row(content_.ships[ship].name, normal(ship)));
        }
    }

    void report_route() {
        Series all;
        for (const std::size_t ship : ships_) {
            all.games.insert(all.games.end(), normal(ship).games.begin(), normal(ship).games.end());
        }
        for (int step = 1; step <= route_steps; ++step) {
            report_["steps"].push_back(
                stretch_row({{"step", step}}, all, [&](const WaveLog& wave) { return wave.step == step; }));
        }
        for (std::size_t i = 0; i < content_.regions.size(); ++i) {
            const Report row = stretch_row({{"region", content_.regions[i].name}}, all,
                                           [&](const WaveLog& wave) { return wave.region == i; });
            if (row["entered"] != 0) {
                report_["regions"].push_back(row);
            }
        }
    }

    /// The first ship's runs with each of these settings, by their names.
    void report_variants(const std::string& table,
                         const std::vector<std::pair<std::string, std::string>>& variants) {
        const double par_score = normal(ships_[0]).median(&Game::score);
        for (const auto& [name, setting] : variants) {
            report_[table].push_back(trial_.play(flyer_of(trial_.skill()), {ship_setting(ships_[0]), setting})
                                         .row(name, par_score));
        }
    }

    /// Crews in which every player flies the first ship.
    void report_players() {
        for (const int players : trial_.options.players) {
            const Series series = Trial{trial_.options, static_cast<std::size_t>(players)}.play(
                flyer_of(trial_.skill()), {ship_setting(ships_[0])});
            report_["players"].push_back(crew_row(players, series));
        }
    }

    void report_danger() {
        const double par_score = normal(ships_[0]).median(&Game::score);
        const auto add_row = [&](int level, const Skill& skill, std::string_view note) {
            const Series series =
                trial_.play(flyer_of(skill), {ship_setting(ships_[0]), fmt::format("danger={}", level)});
            Report row = series.row(fmt::format("danger {}{}", level, note), par_score);
            row["ninth_boss"] = std::ranges::count_if(series.games, &Game::beat_beyond);
            report_["danger"].push_back(row);
        };
        for (const int level : trial_.options.dangers) {
            add_row(level, trial_.skill(), "");
        }
        add_row(static_cast<int>(content_.dangers.size()), {0.08f, radians(1)}, ", 80 ms and 1 degree");
    }

    /// Adds a row for the games among these whose build has the keystone.
    void add_keystone_row(std::string_view ship, const UpgradeType& type, Series series) {
        std::erase_if(series.games,
                      [&](const Game& game) { return game.build[content_.upgrades.index_of(type)] == 0; });
        const auto taken = static_cast<double>(series.games.size());
        report_["keystones"].push_back(
            {{"ship", ship},
             {"boss", type.keystone},
             {"keystone", type.name},
             {"taken", series.games.size()},
             {"wins", series.wins()},
             {"win_rate", taken > 0 ? Report(static_cast<double>(series.wins()) / taken) : Report{}}});
    }

    /// Each keystone is taken whenever it is offered. Those that any ship can have are tried with the first.
    void report_keystones() {
        for (const std::size_t ship : ships_) {
            for (const UpgradeType& type : content_.upgrades) {
                if (type.keystone > 0 && type.ship.value_or(ships_[0]) == ship) {
                    Skill skill = trial_.skill();
                    skill.keystone = type.name;
                    add_keystone_row(content_.ships[ship].name, type,
                                     trial_.play(flyer_of(skill), {ship_setting(ship)}));
                }
            }
        }
    }

    void report_upgrades() {
        std::vector<std::pair<std::string, std::string>> variants;
        for (const UpgradeType& type : content_.upgrades) {
            if (type.keystone == 0) {
                variants.emplace_back(type.name, fmt::format("{}_start=1", type.name));
            }
        }
        report_variants("first_upgrade", variants);
    }

    Trial trial_;
    Content content_;
    std::vector<std::size_t> ships_; ///< Those that are tried. A part that tries only one takes the first.
    std::map<std::size_t, Series> normal_;
    Report report_;
};

} // namespace
} // namespace kw::crossing

kw::bench::Report kw::bench::crossing_balance(const CrossingOptions& options) {
    return crossing::Balance{options}.measure();
}
