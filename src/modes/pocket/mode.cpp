#include "modes/pocket/host.hpp"

namespace kw::pocket {

namespace {

Trace::Thing thing_of(const Mover& mover) {
    return {{mover.x, mover.y}, {mover.vx, mover.vy}};
}

std::vector<Exhibit> exhibits(const Tuning& tuning) {
    const Rules rules = read_rules(tuning);
    std::vector<Exhibit> list;
    Rng rng;
    for (const int size : {3, 2, 1}) {
        const float radius = 2.4f * static_cast<float>(rules.radius[size]);
        list.push_back({rock_shape(rng, 16, radius, radius).outline, Ink::text, rules.points[size]});
    }
    return list;
}

// clang-format off
std::vector<Feat> feats() {
    using namespace event_kind;
    return {
        {.name = "mint_condition", .title = marked("Mint condition"),
         .words = marked("Reach wave 4 with your first ship."),
         .goal = 4, .counts = {{wave}}, .spoiled_by = {{ship_lost}}},
        {.name = "leap_of_faith", .title = marked("Leap of faith"),
         .words = marked("Jump 10 times in one wave with one ship."),
         .goal = 10, .counts = {{hyperspace_in}}, .restarted_by = {{ship_lost}, {wave}}},
    };
}
// clang-format on

} // namespace

ShipPose pose_of(const Game& game, std::size_t /*player*/) {
    const Ship& ship = game.ship;
    return {{.position = {ship.x, ship.y}, .angle = radians(static_cast<float>(ship.angle - 90))},
            scaled({{9, 0}, {-6, 6}, {-3, 0}, {-6, -6}}, subpixels),
            game.lives > 0,
            radians(static_cast<float>(game.rules.turn))};
}

Results results_of(const Game& /*game*/, const Status& ending) {
    return {.story = ending.over ? tr("Lost to a rock in wave {wave}.", ending.level) : ""};
}

Inspection inspection_of(const Game& game, const Rect& /*view*/) {
    Inspection seen{.pools = {{"rocks", 0, static_cast<std::size_t>(game.rules.rock_slots)},
                              {"shots", 0, static_cast<std::size_t>(game.rules.shot_slots)}}};
    const auto add = [&](Inspection::Side side, const Mover& mover, int pixels) {
        seen.add(side, body_of(mover), static_cast<float>(pixels * subpixels));
    };
    if (game.lives > 0) {
        add(Inspection::Side::player, game.ship, game.rules.ship_radius);
    }
    for (const Boulder& rock : game.rocks) {
        if (rock.size > 0) {
            add(Inspection::Side::neutral, rock, game.rules.radius[rock.size]);
            ++seen.pools[0].used;
        }
    }
    for (const Bullet& shot : game.shots) {
        if (shot.life > 0) {
            add(Inspection::Side::player, shot, 0);
            ++seen.pools[1].used;
        }
    }
    return seen;
}

Trace trace_of(const Game& game) {
    Trace trace;
    trace.ships.push_back(
        {thing_of(game.ship), static_cast<float>(game.ship.angle), game.lives > 0, game.ship.safe > 0});
    for (int slot = 0; slot < most_rocks; ++slot) {
        if (const Boulder& rock = game.rocks[slot]; rock.size > 0) {
            trace.rocks.push_back({thing_of(rock), static_cast<EntityId>(slot), rock.size});
        }
    }
    for (int slot = 0; slot < most_shots; ++slot) {
        if (const Bullet& shot = game.shots[slot]; shot.life > 0) {
            trace.shots.push_back({thing_of(shot), static_cast<EntityId>(slot), false, shot.life});
        }
    }
    return trace;
}

Mode describe() {
    return {
        .name = "pocket",
        .title = marked("Pocket"),
        .blurb = marked("320 x 200 pixels, as a microcontroller plays it."),
        .help = marked("The game of a tiny handheld: clear each wave of rocks, with "
                       "{pocket.lives|1=one ship|# ships}.\n"
                       "Each press fires one shot, and {pocket.shot_slots|1=only one|#} can fly at once: "
                       "holding the button does nothing. A slow ship coasts for ever.\n"
                       "Hyperspace is always ready, and may put you anywhere, even inside a rock."),
        .level_title = marked("Wave"),
        .exhibits = exhibits,
        .ticks_per_second = ticks_per_second,
        .actions = {{Action::thrust, marked("Thrust")},
                    // Translators: press the key once for each shot. It need not be a touch screen.
                    {Action::fire, marked("Tap to fire"), marked("FIRE")},
                    // Translators: JUMP is a jump through hyperspace, on a touch button: at most 8 letters.
                    {Action::special, marked("Hyperspace"), marked("JUMP")}},
        .loudness = 1.5f,
        .stock_fingerprints = {0x35480e7c8f549cd3},
        .medals = {{9'500, 40'000, 67'000}},
        .feats = feats(),
        .start =
            [](const StartOptions& options, Events& events) {
                const Game game = new_game(read_rules(options.tuning), options.seed);
                events.add({.kind = event_kind::wave, .position = field_of(game).centre()});
                return make_simulation(game);
            },
    };
}

} // namespace kw::pocket
