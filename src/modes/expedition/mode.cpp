#include "modes/common/record_lists.hpp"
#include "modes/expedition/goals.hpp"
#include "modes/expedition/pilot/pilot.hpp"
#include "modes/expedition/reports.hpp"
#include "modes/expedition/view/draw.hpp"
#include "modes/world_simulation.hpp"

#include <map>

namespace kw::expedition {

namespace {

std::vector<Exhibit> enemy_exhibits(const Tuning& tuning) {
    const Rules rules = read_rules(tuning);
    std::multimap<std::pair<bool, int>, Exhibit> in_order;
    for (const EnemyLook& look : rules.looks->enemies) {
        const EnemyType& type = rules.content->enemies[rules.looks->enemies.index_of(look)];
        if (const float size = 0.85f * type.radius / type.scale; !look.does.empty()) {
            in_order.insert({{type.boss, look.help_order},
                             {scaled(look.sprite.body, size), look.ink, 0, look.name,
                              scaled(look.sprite.marking, size), look.does, type.boss}});
        }
    }
    std::vector<Exhibit> list;
    std::ranges::transform(in_order, std::back_inserter(list), [](const auto& each) { return each.second; });
    return list;
}

std::vector<Listed> list_content(const Tuning& tuning) {
    const Rules rules = read_rules(tuning);
    std::vector<Listed> list = list_records(rules);
    for (const GunLook& look : rules.looks->guns) {
        list.push_back({"guns", look.name, filled_in(look.text, tuning)});
    }
    return list;
}

} // namespace

Status status_of(const World& world) {
    return {.tick = world.tick,
            .score = world.score,
            .level = world.level,
            .lives = world.ship.alive() ? 1 : 0,
            .over = world.over(),
            .won = world.won};
}

Torus field_of(const World& /*world*/) {
    return space.field;
}

ShipPose pose_of(const World& world, std::size_t /*player*/) {
    return {.body = world.ship.body,
            .outline = scaled(ship_sprite(world).body, ship_radius),
            .alive = world.ship.alive(),
            .place = world.level};
}

Mode describe() {
    return {
        .name = "expedition",
        .title = marked("Expedition"),
        .blurb = marked("One life, six places, and a core to destroy."),
        .help = marked(
            "Fly one way and aim another. A chamber seals behind you until its fight is won. Each enemy "
            "changes colour before it attacks, and all in that colour can hurt you.\n"
            "A dash takes you through shots and beams. A parry sends back the shots in front of you.\n"
            "Kills give back energy, and drop scrap for each sector's shop. Off the main path are a cache "
            "and a trial. Hazards hurt enemies too. A ring marks an elite."),
        // Translators: it stands within a sentence, or in capitals.
        .level_title = marked("Sector"),
        .exhibits = enemy_exhibits,
        .snapshot_bytes = [](const Tuning& /*tuning*/) { return sizeof(World); },
        .ticks_per_second = space.ticks_per_second,
        .actions =
            {{Action::fire, marked("Fire"), marked("FIRE")},
             // Translators: a short burst of speed. DASH is on a touch button and in the HUD: at most 8
             // letters.
             {Action::dash, marked("Dash"), marked("DASH")},
             // Translators: to send shots back. PARRY is on a touch button and in the HUD: at most 8 letters.
             {Action::parry, marked("Parry"), marked("PARRY")},
             {Action::swap, marked("Swap guns"), marked("SWAP")},
             // Translators: to pick up a gun or an upgrade. TAKE is on a touch button: at most 8 letters.
             {Action::take, marked("Take"), marked("TAKE")}},
        .loudness = 2.35f,
        .twin_stick = true,
        .scrolls = true,
        .stock_fingerprints = {0x181a795976c3bef1, 0x436f1296654ef1fa, 0xcbc4604e4baa5778},
        .menu_order = 4,
        .showcase = {{"first_sector", 3}, {"head_start", 9}},
        .medals = {{3'800, 94'000, 110'000}, {4'600, 33'000, 160'000}, {4'600, 38'000, 180'000}},
        .feats = feats(),
        .read_records = read_all_records<Content, Looks>,
        .list = list_content,
        .lessons = lessons(),
        .start =
            [](const StartOptions& options, Events& events) {
                return make_simulation(start(read_rules(options.tuning), options.seed, events));
            },
    };
}

} // namespace kw::expedition
