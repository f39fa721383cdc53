// The results of a run, and the build that it ended with.
#include "engine/core/find.hpp"
#include "engine/core/translation.hpp"
#include "modes/crossing/reports.hpp"
#include "modes/crossing/view/craft.hpp"
#include "modes/crossing/view/overlays.hpp"
#include "modes/words.hpp"

namespace kw::crossing {
namespace {

/// The boss that an enemy is, or is a part of. It is null for one that also flies by itself.
const EnemyType* boss_with(const World& world, EnemyKind kind) {
    if (world.type(kind).boss) {
        return &world.type(kind);
    }
    for (const EnemyType& type : world.content().enemies) {
        const bool has_it = type.part == kind || std::ranges::count(type.limbs, kind, &Limb::part) > 0;
        if (type.boss && has_it && looks_of(world).enemies[kind].does.empty()) {
            return &type;
        }
    }
    return nullptr;
}

std::string story_of(const World& world) {
    const std::string_view region = looks_of(world).regions[world.wave.region].title;
    if (world.ended || world.wave.phase == Phase::ending) {
        const std::string spare = tr_n("{n} ship", "{n} ships", world.lives);
        return is_beyond_jupiter(world)
                   ? fmt::format("You went beyond Jupiter, and destroyed {} at {}, with {} to spare.",
                                 cause_words(world, world.type(current_region(world).boss).name), region,
                                 spare)
                   : fmt::format("You reached Jupiter with {} to spare.", spare);
    }
    std::string story;
    if (world.won) {
        const bool went_on = world.wave.number > waves_in_a_crossing(world);
        story = fmt::format("You reached Jupiter{}. ", went_on ? ", and carried on" : "");
    }
    if (world.lives == 0) {
        // Of several, the one that was lost last has waited least.
        const Ship& last = *std::ranges::max_element(world.ships, {}, &Ship::respawn);
        story += fmt::format("Lost to {} {} {}.", cause_words(world, last.stats.lost_to),
                             is_beyond_jupiter(world) ? "at" : "in", region);
    }
    return story;
}

/// Share of the last region of the route that is behind the ships. A wave that is being fought counts half.
float share_cleared(const World& world) {
    const float of_this_wave = world.wave.phase == Phase::fighting ? 0.5f : 1;
    if (is_beyond_jupiter(world)) {
        return of_this_wave;
    }
    return world.won ? 1
                     : (static_cast<float>((world.wave.number - 1) % waves_in_a_region) + of_this_wave) /
                           waves_in_a_region;
}

/// The region beyond Jupiter is on the map only for a run that has gone there.
RouteMap route_of(const World& world) {
    RouteMap map{.last_level = waves_in_a_crossing(world)};
    if (!world.rules.routes) {
        return map;
    }
    const Route& route = world.wave.route;
    for (std::size_t i = 0; i < world.content().regions.size(); ++i) {
        const RegionLook& look = looks_of(world).regions[i];
        if (const int step = world.content().regions[i].step;
            step <= route_steps || std::ranges::count(route, i) > 0) {
            map.stops.push_back({look.name, look.title, step - 1, look.theme.floor});
        }
    }
    for (const std::uint8_t region : route) {
        map.taken.push_back(index_in(map.stops, world.content().regions[region].name, &RouteMap::Stop::name));
    }
    map.cleared = share_cleared(world);
    return map;
}

/// A player's own points, and an equal share of the time bonuses, which belong to no one ship.
std::int64_t points_of(const World& world, const Ship& ship) {
    std::int64_t bonuses = world.score;
    for (const Ship& each : world.ships) {
        bonuses -= each.stats.points;
    }
    const auto players = static_cast<std::int64_t>(world.ships.size());
    return ship.stats.points + bonuses / players + (ship.player < bonuses % players ? 1 : 0);
}

} // namespace

std::string cause_words(const World& world, std::string_view cause) {
    const auto& enemies = world.content().enemies;
    const EnemyType* const enemy = find_row(enemies, cause, &EnemyType::name);
    const EnemyType* const boss = enemy != nullptr ? boss_with(world, enemies.index_of(*enemy)) : nullptr;
    std::string words = boss != nullptr ? lowered(looks_of(world).enemies[enemies.index_of(*boss)].title)
                                        : std::string{cause};
    std::ranges::replace(words, '_', ' ');
    if (boss != nullptr) {
        return words.starts_with("the ") ? words : "the " + words;
    }
    return (words.find_first_of("aeiou") == 0 ? "an " : "a ") + words;
}

std::vector<BuildPart> build_of(const World& world) {
    const Looks& looks = looks_of(world);
    std::vector<BuildPart> parts;
    for (const Ship& ship : world.ships) {
        for (const UpgradeLook& look : looks.upgrades) {
            if (const Upgrade upgrade = looks.upgrades.index_of(look); ship.build[upgrade] > 0) {
                parts.push_back(
                    {ship.player, look.name, ship.build[upgrade], std::string{look.title},
                     std::string{std::string_view{words_for(world.rules, upgrade, ship.build[upgrade])}},
                     filled_in(look.cost, world.rules.tuning())});
            }
        }
        for (std::size_t i = 0; i < looks.pairs.size(); ++i) {
            if (const PairType& pair = world.content().pairs[i]; pair.is_in(ship.build)) {
                parts.push_back({ship.player, "", 1, std::string{looks.pairs[i].title},
                                 fmt::format("{} and {}: {}", looks.upgrades[pair.halves[0]].title,
                                             lowered(looks.upgrades[pair.halves[1]].title),
                                             lowered(filled_in(looks.pairs[i].text, world.rules.tuning())))});
            }
        }
    }
    return parts;
}

Results results_of(const World& world, const Status& ending) {
    Results results{.figures = {{"WAVE", fmt::format("{}", ending.level)},
                                {"TIME", clock_words(ending.tick / space.ticks_per_second)}},
                    .story = story_of(world),
                    .route = route_of(world)};
    for (const Ship& ship : world.ships) {
        const Stats& stats = ship.stats;
        const std::vector<Results::Figure> own{{"THROWS", fmt::format("{}", stats.throws)},
                                               {"BEST CHAIN", fmt::format("{}", stats.best_chain)},
                                               {"KILLS", fmt::format("{}", stats.kills)}};
        if (world.ships.size() == 1) {
            results.figures.insert(results.figures.end(), own.begin(), own.end());
        } else {
            results.players.push_back(own);
            results.players.back().push_back(
                {"POINTS", fmt::format("{}", Thousands{points_of(world, ship)})});
        }
    }
    return results;
}

void draw_portrait_of(const World& world, std::size_t player, const Rect& area, const Palette& palette,
                      Layer& layer) {
    const Ship& ship = world.ships[player];
    // A ship with no upgrades is about half the size of a full-grown one, unless it may have a seat's tail.
    const bool is_bare = std::ranges::count(ship.build, 0) == std::ssize(ship.build);
    const float bare = world.ships.size() > 1 ? 0.72f : 0.55f;
    const float reach = (is_bare ? bare : 0.85f) * craft_reach;
    draw_craft(layer, palette, world, ship,
               {.centre = area.centre(), .scale = std::min(area.size().x, area.size().y) / 2 / reach});
}

} // namespace kw::crossing
