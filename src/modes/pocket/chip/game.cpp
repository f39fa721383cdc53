#include "modes/pocket/chip/game.hpp"

#include "modes/pocket/chip/sine.hpp"

namespace kw::pocket {
namespace {

constexpr int largest_score = 2'000'000'000; // Still within 32 bits.

void move(Mover& mover) {
    mover.x = wrapped(mover.x + mover.vx, field_width);
    mover.y = wrapped(mover.y + mover.vy, field_height);
}

/// A difference along one axis, the short way round, in whole pixels.
int pixels_apart(int from, int to, int period) {
    return (wrapped(to - from + period / 2, period) - period / 2) / subpixels;
}

bool within(const Mover& a, const Mover& b, int radius) {
    const int dx = pixels_apart(a.x, b.x, field_width);
    const int dy = pixels_apart(a.y, b.y, field_height);
    return dx * dx + dy * dy <= radius * radius;
}

void reset_ship(Game& game) {
    game.ship = {{field_width / 2, field_height / 2, 0, 0}, 0, game.rules.safe_ticks, false};
}

void start_next_wave(Game& game) {
    const Rules& rules = game.rules;
    ++game.wave;
    game.ship.safe = rules.safe_ticks;
    for (int slot = 0;
         slot < game.wave + rules.wave_rocks_base && slot < rules.wave_rocks_max && slot < rules.rock_slots;
         ++slot) {
        Boulder& rock = game.rocks[slot];
        rock.size = 3;
        rock.x = game.rng.between(0, 40) * subpixels;
        rock.x += game.rng.coin() ? 260 * subpixels : 0;
        rock.y = game.rng.between(20, 180) * subpixels;
        rock.vx = game.rng.between(-rules.rock_speed, rules.rock_speed);
        rock.vy = game.rng.between(-rules.rock_speed, rules.rock_speed);
        if (rock.vx == 0) {
            rock.vx = 7;
        }
    }
}

/// Whole-number drag rounds to nothing at low speed, so a slow ship coasts for ever.
int dragged(int speed, const Rules& rules) {
    if (speed > rules.top_speed || speed < -rules.top_speed) {
        speed = speed > 0 ? rules.top_speed : -rules.top_speed;
    }
    return speed - speed / rules.drag_divisor;
}

void fly(Game& game, Buttons buttons, News& news) {
    const Rules& rules = game.rules;
    Ship& ship = game.ship;
    ship.angle =
        wrapped(ship.angle + (buttons.right ? rules.turn : 0) - (buttons.left ? rules.turn : 0), 360);
    if (buttons.hyperspace) {
        ship.x = game.rng.between(0, field_width - 1);
        ship.y = game.rng.between(0, field_height - 1);
        news.jumped = true;
    }
    ship.thrusting = buttons.thrust;
    if (buttons.thrust) {
        ship.vx += sine(ship.angle) / rules.thrust_divisor;
        ship.vy -= cosine(ship.angle) / rules.thrust_divisor;
    }
    ship.vx = dragged(ship.vx, rules);
    ship.vy = dragged(ship.vy, rules);
    move(ship);
    if (ship.safe > 0) {
        --ship.safe;
    }
}

bool fire(Game& game) {
    const Rules& rules = game.rules;
    const Ship& ship = game.ship;
    for (int slot = 0; slot < rules.shot_slots; ++slot) {
        if (game.shots[slot].life == 0) {
            const int across = sine(ship.angle);
            const int down = -cosine(ship.angle);
            game.shots[slot] = {{ship.x + across / 2, ship.y + down / 2,
                                 ship.vx + rules.shot_speed * across / 8,
                                 ship.vy + rules.shot_speed * down / 8},
                                rules.shot_life};
            return true;
        }
    }
    return false;
}

void move_shots(Game& game) {
    for (int slot = 0; slot < game.rules.shot_slots; ++slot) {
        if (Bullet& shot = game.shots[slot]; shot.life > 0) {
            --shot.life;
            move(shot);
        }
    }
}

void split(Game& game, Boulder& rock) {
    const int kick = game.rules.split_kick;
    for (int slot = 0; slot < game.rules.rock_slots; ++slot) {
        if (game.rocks[slot].size == 0) {
            game.rocks[slot] = {{rock.x, rock.y, -rock.vy - kick, rock.vx + kick}, rock.size};
            rock.vx = rock.vy + kick;
            return;
        }
    }
}

/// The radius is the one that the rock began its turn with, even after a hit has shrunk it.
void take_hits(Game& game, int rock_slot, int radius, News& news) {
    Boulder& rock = game.rocks[rock_slot];
    for (int slot = 0; slot < game.rules.shot_slots && rock.size > 0; ++slot) {
        if (Bullet& shot = game.shots[slot]; shot.life > 0 && within(rock, shot, radius)) {
            shot.life = 0;
            news.hits[news.hit_count++] = {shot, rock_slot, rock.size};
            game.score += game.score < largest_score ? game.rules.points[rock.size] : 0;
            if (--rock.size > 0) {
                split(game, rock);
            }
        }
    }
}

/// Gives how many there were. A twin in a later slot takes its turn in the tick of its birth.
int move_rocks(Game& game, bool in_play, News& news) {
    int count = 0;
    for (int slot = 0; slot < game.rules.rock_slots; ++slot) {
        Boulder& rock = game.rocks[slot];
        if (rock.size == 0) {
            continue;
        }
        ++count;
        move(rock);
        const int radius = game.rules.radius[rock.size];
        if (in_play) {
            take_hits(game, slot, radius, news);
        }
        if (game.lives > 0 && rock.size > 0 && game.ship.safe == 0 &&
            within(rock, game.ship, radius + game.rules.ship_radius)) {
            news.crashed = true;
            news.wreck = game.ship;
            --game.lives;
            reset_ship(game);
        }
    }
    return count;
}

} // namespace

Game new_game(const Rules& rules, std::uint64_t seed) {
    Game game{.rules = rules, .rng = Rng{seed}, .lives = rules.lives};
    reset_ship(game);
    start_next_wave(game);
    return game;
}

News play_tick(Game& game, Buttons buttons) {
    News news;
    const bool in_play = game.lives > 0;
    ++game.tick;
    if (in_play) {
        fly(game, buttons, news);
        news.fired = buttons.fire && fire(game);
    }
    move_shots(game);
    if (move_rocks(game, in_play, news) == 0) {
        start_next_wave(game);
        news.new_wave = true;
    }
    return news;
}

} // namespace kw::pocket
