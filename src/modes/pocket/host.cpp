#include "modes/pocket/host.hpp"

#include "modes/pocket/chip/raster.hpp"

namespace kw::pocket {
namespace {

constexpr int autofire_interval = 6; // Ticks.

Trace::Thing thing_of(const Mover& mover) {
    return {{mover.x, mover.y}, {mover.vx, mover.vy}};
}

Event event_at(EventKind kind, const Mover& mover) {
    return {.kind = kind, .position = {mover.x, mover.y}, .player = 0};
}

/// The chip has buttons only, so a stick counts as one from half way.
Buttons buttons_for(const Command& command, int tick) {
    constexpr int half = Command::stick_full / 2;
    return {.left = command.active(Action::left) || command.stick_x < -half,
            .right = command.active(Action::right) || command.stick_x > half,
            .thrust = command.active(Action::thrust),
            .fire = command.pressed.has(Action::fire) ||
                    (command.held.has(Action::autofire) && tick % autofire_interval == 0),
            .hyperspace = command.pressed.has(Action::special)};
}

void hash_mover(Hasher& hasher, const Mover& mover, int state) {
    hasher.add(mover.x, mover.y, mover.vx, mover.vy, state);
}

} // namespace

void step(Game& game, const Commands& commands, Events& events) {
    const News news = play_tick(game, buttons_for(commands[0], game.tick));
    const Mover& ship = news.crashed ? news.wreck : game.ship;
    if (news.jumped) {
        events.add(event_at(event_kind::hyperspace_in, ship));
    }
    if (news.fired) {
        events.add(event_at(event_kind::fire, ship));
    }
    for (int i = 0; i < news.hit_count; ++i) {
        Event event = event_at(event_kind::rock_hit, news.hits[i].shot);
        event.rock = news.hits[i].slot;
        event.size = news.hits[i].size;
        event.points = game.rules.points[event.size];
        events.add(event);
    }
    if (news.crashed) {
        events.add(event_at(event_kind::ship_lost, ship));
    }
    if (news.crashed && game.lives == 0) {
        events.add(event_at(event_kind::game_over, ship));
    }
    if (news.new_wave) {
        events.add({.kind = event_kind::wave, .position = field_of(game).centre()});
    }
}

Status status_of(const Game& game) {
    return {game.tick, game.score, game.wave, game.lives, game.lives == 0};
}

Torus field_of(const Game& /*game*/) {
    return {{field_width, field_height}};
}

ShipPose pose_of(const Game& game, std::size_t /*player*/) {
    const Ship& ship = game.ship;
    return {{.position = {ship.x, ship.y}, .angle = radians(static_cast<float>(ship.angle - 90))},
            scaled({{9, 0}, {-6, 6}, {-3, 0}, {-6, -6}}, subpixels),
            game.lives > 0,
            radians(static_cast<float>(game.rules.turn))};
}

Results results_of(const Game& /*game*/, const Status& ending) {
    return {.story = ending.over ? fmt::format("Lost to a rock in wave {}.", ending.level) : ""};
}

std::uint64_t hash_of(const Game& game) {
    Hasher hasher;
    hasher.add(game.rng, game.tick, game.score, game.lives, game.wave, game.ship.safe, game.ship.thrusting);
    hash_mover(hasher, game.ship, game.ship.angle);
    for (const Bullet& shot : game.shots) {
        hash_mover(hasher, shot, shot.life);
    }
    for (const Boulder& rock : game.rocks) {
        hash_mover(hasher, rock, rock.size);
    }
    return hasher.value();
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

Inspection inspection_of(const Game& game, const Rect& /*view*/) {
    Inspection seen{.pools = {{"rocks", 0, static_cast<std::size_t>(game.rules.rock_slots)},
                              {"shots", 0, static_cast<std::size_t>(game.rules.shot_slots)}}};
    const auto add = [&](Inspection::Side side, const Mover& mover, int pixels) {
        const Vec2 step{mover.vx, mover.vy};
        seen.add(
            side,
            Body{.position = {mover.x, mover.y}, .velocity = step * float{ticks_per_second}, .moved = step},
            static_cast<float>(pixels * subpixels));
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

void present(const Game& /*game*/, const Events& events, Presentation& presentation) {
    constexpr std::array<std::string_view, 3> notes{"note_50", "note_56", "note_62"};
    for (const Event& event : events) {
        if (event.kind == event_kind::fire) {
            presentation.sound.play({"beep"});
        } else if (event.kind == event_kind::rock_hit) {
            presentation.sound.play({notes[static_cast<std::size_t>(event.size - 1)]});
        } else if (event.kind == event_kind::ship_lost) {
            presentation.sound.play({"note_30"});
        }
    }
}

void draw(const Game& game, const View& view, Frame& frame) {
    Bitmap screen;
    paint_game(game, screen);
    frame.canvas.size = {canvas_width, canvas_height};
    for (const Paint paint : screen.pixels) {
        const std::uint32_t rgb = paint_colours[static_cast<int>(paint)];
        frame.canvas.pixels.push_back({static_cast<std::uint8_t>(rgb >> 16U),
                                       static_cast<std::uint8_t>(rgb >> 8U), static_cast<std::uint8_t>(rgb)});
    }
    frame.beam = view.effects.look.beam;                              // For the menus.
    frame.background = view.effects.look.palette[Ink::faint] * 0.12f; // A bezel shows where the field wraps.
}

} // namespace kw::pocket
