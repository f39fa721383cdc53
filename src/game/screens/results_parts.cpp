#include "game/screens/results_parts.hpp"

#include "engine/core/language.hpp"
#include "engine/core/text.hpp"
#include "game/screens/route_art.hpp"
#include "modes/words.hpp"

#include <fmt/ranges.h>

namespace kw {
namespace {

std::vector<Results::Figure> usual_figures(const Run& run) {
    const Mode& mode = *run.setup().mode;
    const Tally& tally = run.tally();
    return {{std::string{capitals(translated(mode.level_title))}, fmt::format("{}", run.status().level)},
            {tr("ACCURACY"), tally.shots == 0 ? "-"
                                              : std::string{percent_words(
                                                    std::rint(100.0 * tally.hits / tally.shots) / 100)}},
            {tr("TIME"), clock_words(run.status().tick / mode.ticks_per_second)}};
}

/// A table with a row for each player, which begins with their name.
void show_players(std::span<const std::vector<Results::Figure>> players, const SeatNames& names,
                  Layout& layout) {
    const std::size_t columns = players.front().size() + 1;
    const auto cell = [&](const Rect& strip, std::size_t index) {
        return column(part(strip, 0.08f, 0.92f), index, columns).centre();
    };
    const Rect titles = layout.take(17);
    for (std::size_t i = 1; i < columns; ++i) {
        layout.write(players.front()[i - 1].title, cell(titles, i), 9.5f, Ink::faint, Align::centre,
                     0.84f * titles.size().x / static_cast<float>(columns) - 2);
    }
    for (std::size_t player = 0; player < players.size(); ++player) {
        const Rect strip = layout.take(18);
        layout.write(player_name(player, names), cell(strip, 0), 11.5f, ship_ink(player), Align::centre,
                     0.84f * strip.size().x / static_cast<float>(columns));
        for (std::size_t i = 1; i < columns; ++i) {
            layout.write(players[player][i - 1].value, cell(strip, i), 11.5f, ship_ink(player),
                         Align::centre);
        }
    }
    layout.take(6);
}

/// Such as "Fork x2 (your gun is gone)". A translation keeps its capitals, which its nouns may need.
std::string title_with_cost(const BuildPart& part) {
    const std::string cost = part.cost.substr(0, part.cost.find_last_not_of('.') + 1);
    const bool is_english = &language_in_use() == &english_language();
    return title_with_count(part) +
           (cost.empty() ? "" : fmt::format(" ({})", is_english ? lowered(cost) : cost));
}

} // namespace

std::string player_name(std::size_t player, const SeatNames& names) {
    return names.at(player).empty() ? tr("Player {number}", player + 1) : names.at(player);
}

void plot_score(const Run& run, Layout& layout, std::optional<Rect> area) {
    using Sample = ScoreHistory::Sample;
    const Status ending = run.status();
    std::vector<Sample> samples{run.tally().history.samples().begin(), run.tally().history.samples().end()};
    samples.push_back({ending.tick, ending.score});
    const std::int64_t highest = std::ranges::max(samples, {}, &Sample::score).score;
    if (highest == 0) {
        return;
    }
    const Rect box = (area ? *area : layout.take(76)).grown({-14, -8});
    const Palette& palette = layout.page.palette;
    Layer& art = layout.page.art;
    const auto at = [&](Sample sample) {
        const Vec2 share{static_cast<float>(sample.tick) / static_cast<float>(std::max(1, ending.tick)),
                         static_cast<float>(sample.score) / static_cast<float>(highest)};
        return Vec2{box.min.x, box.max.y} + share * box.size() * Vec2{1, -1};
    };
    art.line(at({}), box.max, {palette[Ink::faint] * 0.6f, 0.7f, 0});
    art.line(at({}), box.min, {palette[Ink::faint] * 0.6f, 0.7f, 0});
    layout.write(tr("SCORE"), box.min + Vec2{10, 5}, 9.5f, Ink::faint);
    for (std::size_t i = 1; i < samples.size(); ++i) {
        const Vec2 from = at(samples[i - 1]);
        const Vec2 to = at(samples[i]);
        art.fill({from, to, {to.x, box.max.y}, {from.x, box.max.y}}, palette[Ink::accent], 0.1f);
        art.line(from, to, {palette[Ink::accent], 1, 0.6f});
    }
    for (const int tick : run.tally().losses) {
        for (const Vec2 arm : {Vec2{4, 4}, Vec2{4, -4}}) {
            art.line(at({tick, 0}) - arm, at({tick, 0}) + arm, {palette[Ink::danger], 1.1f, 0});
        }
    }
}

void show_ships_and_route(const Run& run, const RouteMap& route, const Rect& area, Page& page) {
    // Three or four ships share the width of two and a half, so that the route keeps room for its names.
    const std::size_t players = run.setup().players;
    const float width = area.size().y * std::min(2.5f, static_cast<float>(players));
    const Rect ships{area.min, {area.min.x + width, area.max.y}};
    for (std::size_t player = 0; player < players; ++player) {
        run.simulation().draw_portrait(player, column(ships, player, players, 0), page.palette, page.art);
    }
    draw_route(route, {{ships.max.x, area.min.y}, area.max}, page.palette, page.art);
}

void show_figures(std::span<const Results::Figure> figures, Layout& layout) {
    const Rect strip = layout.take(56);
    for (std::size_t i = 0; i < figures.size(); ++i) {
        const Rect cell = column(strip, i, figures.size(), 12);
        layout.write(figures[i].value, cell.centre() - Vec2{0, 10}, 17, Ink::text, Align::centre,
                     cell.size().x);
        layout.write(figures[i].title, cell.centre() + Vec2{0, 12}, 10, Ink::faint, Align::centre,
                     cell.size().x);
    }
}

void show_run_figures(const Run& run, const Results& results, const SeatNames& names, Layout& layout) {
    show_figures(results.figures.empty() ? usual_figures(run) : results.figures, layout);
    if (!results.players.empty()) {
        show_players(results.players, names, layout);
    }
}

void list_build(const Run& run, const SeatNames& names, Layout& layout) {
    const std::vector<BuildPart> parts = run.simulation().build().value_or(std::vector<BuildPart>{});
    for (std::size_t player = 0; player < run.setup().players; ++player) {
        std::vector<std::string> titles;
        for (const BuildPart& each : parts) {
            if (each.player == player) {
                titles.push_back(title_with_cost(each));
            }
        }
        if (!titles.empty()) {
            const std::string owner = run.setup().players > 1 ? player_name(player, names) + ": " : "";
            layout.paragraph(fmt::format("{}{}", owner, fmt::join(titles, ", ")), ship_ink(player),
                             Align::centre, 10.5f);
            layout.take(4);
        }
    }
}

std::string title_with_count(const BuildPart& part) {
    // Translators: an upgrade that was taken several times, such as "Fork x2".
    return part.count > 1 ? tr("{upgrade} x{count}", part.title, part.count) : part.title;
}

} // namespace kw
