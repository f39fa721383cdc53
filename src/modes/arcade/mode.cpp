#include "modes/arcade/pilot/pilot.hpp"
#include "modes/arcade/view/draw.hpp"
#include "modes/world_simulation.hpp"

namespace kw::arcade {

Status status_of(const World& world) {
    return {world.tick, world.score, world.wave.number, world.lives, world.over()};
}

Torus field_of(const World& world) {
    return world.field();
}

ShipPose pose_of(const World& world, std::size_t player) {
    const Ship& ship = world.ships[player];
    return {ship.body, world.solid(ship).shape.outline, ship.alive,
            world.rules.flight.turn_rate / ticks_per_second};
}

Results results_of(const World& world, const Status& ending) {
    if (!ending.over) {
        return {};
    }
    if (world.lost_to == Cause::saucer_shot) {
        return {.story = tr("Lost to a saucer's shot in wave {wave}.", ending.level)};
    }
    return {.story = world.lost_to == Cause::saucer ? tr("Lost to a saucer in wave {wave}.", ending.level)
                                                    : tr("Lost to a rock in wave {wave}.", ending.level)};
}

Inspection inspection_of(const World& world, const Rect& /*view*/) {
    Inspection seen;
    for (const Ship& ship : world.ships) {
        if (ship.alive) {
            seen.add(Inspection::Side::player, world.solid(ship));
        }
    }
    if (world.saucer.flying()) {
        seen.add(Inspection::Side::hostile, world.saucer_solid());
    }
    seen.add_all("rocks", world.rocks);
    seen.add_all("shots", world.shots);
    return seen;
}

Trace trace_of(const World& world) {
    Trace trace;
    for (const Ship& ship : world.ships) {
        trace.add_ship(world.solid(ship), ship.alive, ship.safety > 0);
    }
    trace.add_all(world.rocks);
    trace.add_all(world.shots);
    if (world.saucer.flying()) {
        const TraceValue saucer =
            Trace::describe({{"size", Trace::whole(world.saucer.size())}}, world.saucer_solid());
        trace.own = {{"saucers", {TraceValue::List{saucer}}}};
    }
    return trace;
}

namespace {

std::vector<Exhibit> exhibits(const Tuning& tuning) {
    const Rules rules{tuning};
    std::vector<Exhibit> list;
    Rng rng{4};
    for (const int size : {large_rock, medium_rock, small_rock}) {
        const RockKind& kind = rules.kind(size);
        const Shape shape =
            rock_shape(rng, rules.whole<"rock_corners">(), kind.radius * rules.real<"corner_min">(),
                       kind.radius * rules.real<"corner_max">());
        list.push_back({shape.outline, Ink::rock, kind.points});
    }
    for (const SaucerKind& kind : {rules.large_saucer, rules.small_saucer}) {
        list.push_back({kind.shape.outline, Ink::enemy, kind.points});
    }
    return list;
}

// clang-format off
std::vector<Feat> feats() {
    using namespace event_kind;
    const auto small = [](const Event& event) { return event.player && event.size == 1; };
    const auto by_a_ship = [](const Event& event) { return event.player.has_value(); };
    return {
        // Translators: a feat's title, from advertisements for used cars.
        {.name = "one_ship", .title = marked("One careful owner"),
         .words = marked("Clear 4 waves with one ship."),
         .goal = 4, .counts = {{wave_cleared}}, .restarted_by = {{ship_lost}}},
        {.name = "saucer_hunter", .title = marked("Saucer hunter"),
         .words = marked("Shoot 3 small saucers with one ship."),
         .goal = 3, .counts = {{saucer_hit, "", small}}, .restarted_by = {{ship_lost}}},
        {.name = "live_and_let_live", .title = marked("Live and let live"),
         .words = marked("Let 3 saucers leave, and keep your ship."),
         .goal = 3, .counts = {{saucer_leave}}, .restarted_by = {{ship_lost}}},
        {.name = "head_on", .title = marked("Head on"),
         .words = marked("Ram a saucer."), .counts = {{saucer_crash, "", by_a_ship}}},
    };
}
// clang-format on

} // namespace

Mode describe() {
    return {
        .name = "arcade",
        .title = marked("Arcade"),
        .blurb = marked("Rocks that shove each other, saucers, {arcade.lives|1=one life|# lives}."),
        .help = marked(
            "Clear each wave. A rock that is hit breaks in two, and rocks bounce off each other. "
            "Whatever leaves by one edge comes in at the other.\n"
            "Every shot kicks the ship backward, so fire in short bursts, or along your course to brake.\n"
            "Saucers come when you linger, and the small ones aim. Hyperspace always lands clear of the "
            "rocks, and then has to recharge."
            "{arcade.extra_life_every|0=| Every # points earn another ship.}"),
        // Translators: it stands within a sentence, or in capitals.
        .level_title = marked("Wave"),
        .exhibits = exhibits,
        .ticks_per_second = ticks_per_second,
        .most_players = 2,
        // Translators: what a control does. A word in capitals is on a touch button: at most 8 letters.
        .actions = {{Action::thrust, marked("Thrust")},
                    {Action::fire, marked("Fire"), marked("FIRE")},
                    {Action::special, marked("Hyperspace"), marked("HYPER")}},
        .loudness = 1.6f,
        .stock_fingerprints = {0x7c3b9061c7f8b3dd},
        .medals = {{6'000, 24'000, 46'000}},
        .feats = feats(),
        .start =
            [](const StartOptions& options, Events& events) {
                return make_simulation(start(Rules{options.tuning}, options.seed, options.players, events));
            },
    };
}

} // namespace kw::arcade
