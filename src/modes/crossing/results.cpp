// The results of a run, and the build that it ended with.
#include "engine/core/find.hpp"
#include "engine/core/text.hpp"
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

/// The ways to tell of a loss to one kind of cause.
struct LossSentences {
    std::string_view cause;
    const char* alone;
    const char* in_the_belt;
    const char* beyond_jupiter;
};

// clang-format off
/// For the causes that are no enemy. They are by `Stats::lost_to`, which is hashed, and so never changes.
constexpr std::array<LossSentences, 5> losses_to_things{{
    // Translators: the player's last ship was destroyed. {region} is a name, such as Vesta after "in", or Chiron after "at".
    {"rock", marked("Lost to a rock."), marked("Lost to a rock in {region}."), marked("Lost to a rock at {region}.")},
    {untranslated("thrown rock"), marked("Lost to a thrown rock."),
     marked("Lost to a thrown rock in {region}."), marked("Lost to a thrown rock at {region}.")},
    {untranslated("volatile rock"), marked("Lost to a volatile rock."),
     marked("Lost to a volatile rock in {region}."), marked("Lost to a volatile rock at {region}.")},
    {"comet", marked("Lost to a comet."), marked("Lost to a comet in {region}."), marked("Lost to a comet at {region}.")},
    // Translators: a live wall is an electrified one.
    {untranslated("live wall"), marked("Lost to a live wall."),
     marked("Lost to a live wall in {region}."), marked("Lost to a live wall at {region}.")},
}};

// Translators: {boss} is a title, such as "The miner", with its capital. It may suit to put it after a colon.
constexpr LossSentences loss_to_boss{"", marked("Lost to {boss}."), marked("Lost to {boss} in {region}."), marked("Lost to {boss} at {region}.")};
// Translators: {enemy} is a bare name of any gender, so a form such as "Destroyed by: {enemy}." may suit.
constexpr LossSentences loss_to_a{"", marked("Lost to a {enemy}."), marked("Lost to a {enemy} in {region}."), marked("Lost to a {enemy} at {region}.")};
// Translators: translate these as those with "a {enemy}". They differ only in English.
constexpr LossSentences loss_to_an{"", marked("Lost to an {enemy}."), marked("Lost to an {enemy} in {region}."), marked("Lost to an {enemy} at {region}.")};
// clang-format on

/// One of a cause's sentences, translated. Whatever is not a thing or a boss is named as an enemy is.
std::string tell_loss(const World& world, std::string_view cause, const char* LossSentences::*form) {
    const std::string_view region = translated(looks_of(world).regions[world.wave.region].title);
    if (const LossSentences* const thing = find_row(losses_to_things, cause, &LossSentences::cause)) {
        return Wording{thing->*form}.as_string(fmt::make_format_args(region));
    }
    const auto& enemies = world.content().enemies;
    const EnemyType* const enemy = find_row(enemies, cause, &EnemyType::name);
    const EnemyType* const boss = enemy != nullptr ? boss_with(world, enemies.index_of(*enemy)) : nullptr;
    const std::string_view english =
        boss != nullptr ? looks_of(world).enemies[enemies.index_of(*boss)].title : cause;
    std::string name = name_in_sentence(english);
    std::ranges::replace(name, '_', ' ');
    const LossSentences& with_article =
        english.find_first_of(untranslated("aeiouAEIOU")) == 0 ? loss_to_an : loss_to_a;
    const bool has_article = lowered(english).starts_with(untranslated("the "));
    return Wording{(has_article ? loss_to_boss : with_article).*form}.as_string(
        fmt::make_format_args(name, region));
}

std::string story_of_landing(const World& world) {
    if (!is_beyond_jupiter(world)) {
        return tr_n("You reached Jupiter with {n} ship to spare.",
                    "You reached Jupiter with {n} ships to spare.", world.lives);
    }
    const Looks& looks = looks_of(world);
    // Translators: {boss} is "The centaur", with its capital, and {region} is Chiron.
    return tr_n("You went beyond Jupiter, and destroyed {boss} at {region}, with {n} ship to spare.",
                "You went beyond Jupiter, and destroyed {boss} at {region}, with {n} ships to spare.",
                world.lives, name_in_sentence(looks.enemies[current_region(world).boss].title),
                translated(looks.regions[world.wave.region].title));
}

std::string story_of(const World& world) {
    if (world.ended || world.wave.phase == Phase::ending) {
        return story_of_landing(world);
    }
    std::string story;
    if (world.won) {
        const bool went_on = world.wave.number > waves_in_a_crossing(world);
        story = went_on ? tr("You reached Jupiter, and carried on.") : tr("You reached Jupiter.");
        story += ' ';
    }
    if (world.lives == 0) {
        // Of several, the one that was lost last has waited least.
        const Ship& last = *std::ranges::max_element(world.ships, {}, &Ship::respawn);
        story += tell_loss(world, last.stats.lost_to,
                           is_beyond_jupiter(world) ? &LossSentences::beyond_jupiter
                                                    : &LossSentences::in_the_belt);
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

std::string pair_words(const World& world, std::size_t pair) {
    const Looks& looks = looks_of(world);
    const std::vector<Upgrade>& halves = world.content().pairs[pair].halves;
    // Translators: the titles of two upgrades, and the sentence that says what they do together.
    return tr("{first} and {second}: {effect}", translated(looks.upgrades[halves[0]].title),
              name_in_sentence(looks.upgrades[halves[1]].title),
              filled_in(name_in_sentence(looks.pairs[pair].text), world.rules.tuning()));
}

} // namespace

std::string loss_words(const World& world, std::string_view cause) {
    return tell_loss(world, cause, &LossSentences::alone);
}

std::vector<BuildPart> build_of(const World& world) {
    const Looks& looks = looks_of(world);
    std::vector<BuildPart> parts;
    for (const Ship& ship : world.ships) {
        for (const UpgradeLook& look : looks.upgrades) {
            if (const Upgrade upgrade = looks.upgrades.index_of(look); ship.build[upgrade] > 0) {
                parts.push_back(
                    {ship.player, look.name, ship.build[upgrade], std::string{translated(look.title)},
                     std::string{std::string_view{words_for(world.rules, upgrade, ship.build[upgrade])}},
                     filled_in(look.cost, world.rules.tuning())});
            }
        }
        for (std::size_t i = 0; i < looks.pairs.size(); ++i) {
            if (world.content().pairs[i].is_in(ship.build)) {
                parts.push_back({ship.player, "", 1, std::string{translated(looks.pairs[i].title)},
                                 pair_words(world, i)});
            }
        }
    }
    return parts;
}

Results results_of(const World& world, const Status& ending) {
    Results results{.figures = {{tr("WAVE"), fmt::format("{}", ending.level)},
                                {tr("TIME"), clock_words(ending.tick / space.ticks_per_second)}},
                    .story = story_of(world),
                    .route = route_of(world)};
    for (const Ship& ship : world.ships) {
        const Stats& stats = ship.stats;
        const std::vector<Results::Figure> own{{tr("THROWS"), fmt::format("{}", stats.throws)},
                                               {tr("BEST CHAIN"), fmt::format("{}", stats.best_chain)},
                                               {tr("KILLS"), fmt::format("{}", stats.kills)}};
        if (world.ships.size() == 1) {
            results.figures.insert(results.figures.end(), own.begin(), own.end());
        } else {
            results.players.push_back(own);
            results.players.back().push_back(
                {tr("POINTS"), fmt::format("{}", Thousands{points_of(world, ship)})});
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
