#include "modes/common/gunner.hpp"
#include "modes/endless/view/draw.hpp"
#include "modes/world_simulation.hpp"

namespace kw::endless {

Status status_of(const World& world) {
    // There is always one more ship.
    return {.tick = world.tick, .score = world.score, .level = world.level, .lives = 1, .best = world.best};
}

Torus field_of(const World& /*world*/) {
    return space.field;
}

ShipPose pose_of(const World& world, std::size_t /*player*/) {
    return {world.ship, world.rules.ship.outline, world.alive,
            world.rules.flight.turn_rate * space.tick_seconds()};
}

Inspection inspection_of(const World& world, const Rect& /*view*/) {
    Inspection seen;
    if (world.alive) {
        seen.add(Inspection::Side::player, world.ship_solid());
    }
    for (const Rock& rock : world.rocks) {
        seen.add(Inspection::Side::neutral, rock.solid()); // They do not bounce.
    }
    seen.count("rocks", world.rocks);
    seen.add_all("shots", world.shots);
    return seen;
}

Trace trace_of(const World& world) {
    Trace trace;
    trace.add_ship(world.ship_solid(), world.alive, false);
    trace.add_all(world.rocks);
    trace.add_all(world.shots);
    return trace;
}

Command autopilot(const World& world, std::size_t /*player*/) {
    Gunner gunner{space, world.ship_solid(), world.rules.flight, world.rules.gun, world.shots};
    for (const Rock& rock : world.rocks) {
        gunner.see_target(rock.solid());
    }
    return world.alive ? gunner.decide() : Command{};
}

namespace {

std::vector<Exhibit> exhibits(const Tuning& tuning) {
    const Rules rules{tuning};
    std::vector<Exhibit> list;
    Rng rng{4};
    for (const int size : {large_rock, medium_rock, small_rock}) {
        const RockKind& kind = rules.kind(size);
        list.push_back(
            {scaled(rock_shape(rng, kind.corners, kind.nearest, kind.farthest).outline, page_size.y),
             Ink::text, kind.points});
    }
    return list;
}

// clang-format off
std::vector<Feat> feats() {
    using namespace event_kind;
    const auto large = [](const Event& event) { return event.size == large_rock; };
    const auto smaller = [](const Event& event) { return event.size < large_rock; };
    return {
        {.name = "long_life", .title = marked("Long life"),
         .words = marked("Clear 4 levels with one ship."),
         .goal = 4, .counts = {{wave_cleared}}, .restarted_by = {{ship_lost}}},
        {.name = "big_ones_first", .title = marked("Big ones first"),
         .words = marked("Hit 5 large rocks in a row, and no other."),
         .goal = 5, .counts = {{rock_hit, "", large}}, .restarted_by = {{rock_hit, "", smaller}, {ship_lost}}},
    };
}
// clang-format on

} // namespace

Mode describe() {
    return {
        .name = "endless",
        .title = marked("Endless"),
        .blurb = marked("No last life. Every death {endless.score_kept|0.5=halves|leaves # of} your score."),
        .help = marked(
            "Clear the square, and a level with {endless.more_rocks|0=as many rocks|1=one more rock|# "
            "more rocks} begins, with a bonus for the one you cleared.\n"
            "The ship glides a long way, and nothing protects it. When it is lost, "
            "{endless.score_kept|0.5=your score is halved|you keep # of your score} and the level starts "
            "over.\n"
            "The game never ends: leave when you like. The table keeps the best score that you reached."),
        // Translators: it stands within a sentence, or in capitals.
        .level_title = marked("Level"),
        .exhibits = exhibits,
        .look = look,
        .ticks_per_second = space.ticks_per_second,
        .actions = {{Action::thrust, marked("Thrust")}, {Action::fire, marked("Fire"), marked("FIRE")}},
        .loudness = 1.8f,
        .stock_fingerprints = {0x33c3550166b8e0e7},
        .medals = {{1'000, 4'600, 9'000}},
        .feats = feats(),
        .start =
            [](const StartOptions& options, Events& events) {
                return make_simulation(start(Rules{options.tuning}, options.seed, events));
            },
    };
}

} // namespace kw::endless
