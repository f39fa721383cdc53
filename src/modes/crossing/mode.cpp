#include "engine/core/find.hpp"
#include "engine/core/text.hpp"
#include "modes/common/record_lists.hpp"
#include "modes/crossing/controls.hpp"
#include "modes/crossing/exhibits.hpp"
#include "modes/crossing/goals.hpp"
#include "modes/crossing/pilot/pilot.hpp"
#include "modes/crossing/reports.hpp"
#include "modes/crossing/view/overlays.hpp"
#include "modes/world_simulation.hpp"

namespace kw::crossing {
namespace {

std::vector<Listed> list_content(const Tuning& tuning) {
    const Rules rules = read_rules(tuning);
    std::vector<Listed> list = list_records(rules);
    for (Listed& each : list) {
        const UpgradeLook* const look = find_row(rules.looks->upgrades, each.name, &UpgradeLook::name);
        if (each.kind != "upgrades" || look == nullptr) {
            continue;
        }
        if (lowered(look->title) != each.name) {
            each.words = fmt::format("{}: {}", look->title, each.words);
        }
        if (!look->cost.empty()) {
            each.words += untranslated(" Its cost: ") + filled_in(look->cost, tuning);
        }
    }
    return list;
}

std::vector<DangerLevel> list_dangers(const Tuning& tuning) {
    const RecordReader reader{tuning, "crossing"};
    const std::vector<CardLook> looks = reader.looks<CardLook>("danger");
    std::vector<DangerLevel> levels;
    float factor = 1;
    for (const Danger& danger : reader.all<Danger>("danger")) {
        const CardLook& look = looks[levels.size()];
        factor += danger.score;
        levels.push_back({look.name, look.title, filled_in(look.text, tuning), factor});
    }
    return levels;
}

} // namespace

Status status_of(const World& world) {
    return {.tick = world.tick,
            .score = world.score,
            .level = world.wave.number,
            .lives = world.lives,
            .over = world.over(),
            .won = world.won};
}

Torus field_of(const World& /*world*/) {
    return space.field;
}

ShipPose pose_of(const World& world, std::size_t player) {
    const Ship& ship = world.ships[player];
    return {ship.body, world.solid(ship).shape.outline, ship.alive,
            flight_of(world, ship).turn_rate * space.tick_seconds()};
}

std::optional<PendingChoice> choice_of(const World& world) {
    if (!world.wave.shows_cards() || world.wave.phase == Phase::ending) {
        return {};
    }
    return PendingChoice{world.wave.age, has_shared_choice(world)};
}

void visit_bodies_of(World& world, const BodyVisitor& visit) {
    for (Ship& ship : world.ships) {
        visit(ship.player + 1U, ship.body);
    }
    for (Rock& rock : world.rocks) {
        visit(rock.id, rock.body);
    }
    for (Enemy& enemy : world.enemies) {
        visit(enemy.id, enemy.body);
    }
}

Mode describe() {
    return {
        .name = "crossing",
        // Translators: a mode, named for the voyage across the asteroid belt.
        .title = marked("Crossing"),
        .blurb = marked("Mars to Jupiter, where the rocks are your weapon."),
        .help = marked(
            "Hold the tractor to catch the marked rock, and let go to throw it. It hits "
            "{crossing.throw_damage|1=just|# times} as hard as a shot, through any armour, and starts a "
            "chain that scores more with each link.\n"
            "Ore raises the multiplier, and a hit halves it. Your shield takes one hit, and recharges. "
            "After each wave, take a card: they lean to your style, and some pair up. Bosses offer "
            "keystones, which have a cost, and a choice of route. Feats open ships, and wins open levels of "
            "danger."),
        .level_title = marked("Wave"),
        .exhibits = exhibits,
        .snapshot_bytes = [](const Tuning& /*tuning*/) { return sizeof(World); },
        .ticks_per_second = space.ticks_per_second,
        .most_players = max_players,
        .most_players_were = {2},
        .actions = {{Action::thrust, marked("Thrust")},
                    {Action::fire, marked("Fire"), marked("FIRE")},
                    // Translators: the tractor beam. In capitals it is a touch button, with room for about 8
                    // letters.
                    {Action::grab, marked("Tractor"), marked("TRACTOR")}},
        .loudness = 2.75f,
        .stock_fingerprints = {0x99b76201d7688a32, 0xdf8c6f6924b9c42a},
        .menu_order = 1,
        .showcase = {{"first_wave", 6}, {"head_start", 8}},
        .medals = {{32'000, 650'000, 1'300'000}, {170'000, 520'000, 4'500'000}},
        .feats = feats(),
        .read_records = read_all_records<Content, Looks>,
        .list = list_content,
        .lessons = lessons(),
        .fit_controls = fit_controls,
        .dangers = list_dangers,
        .start =
            [](const StartOptions& options, Events& events) {
                return make_simulation(
                    start(read_rules(options.tuning), campaign, options.seed, options.players, events));
            },
    };
}

} // namespace kw::crossing
