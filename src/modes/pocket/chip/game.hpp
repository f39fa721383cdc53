// Pocket's rules. Positions are in sixteenths of a pixel; angles are degrees, clockwise from up.
#pragma once

#include "engine/core/rng.hpp"
#include "modes/pocket/chip/array.hpp"

namespace kw::pocket {

inline constexpr int canvas_width = 320;
inline constexpr int canvas_height = 200;
inline constexpr int subpixels = 16;
inline constexpr int field_width = canvas_width * subpixels;
inline constexpr int field_height = canvas_height * subpixels;
inline constexpr int most_rocks = 32;
inline constexpr int most_shots = 16;

/// Pocket's part of config.hpp, which explains each value.
struct Rules {
    int lives = 0;
    int turn = 0;
    int thrust_divisor = 1;
    int top_speed = 0;
    int drag_divisor = 1;
    int safe_ticks = 0;
    int ship_radius = 0;
    int shot_slots = 0;
    int shot_life = 0;
    int shot_speed = 0;
    int rock_slots = 0;
    int wave_rocks_base = 0;
    int wave_rocks_max = 0;
    int rock_speed = 0;
    int split_kick = 0;
    Array<int, 4> radius{}; ///< By size, in pixels.
    Array<int, 4> points{};
};

struct Mover {
    int x = 0;
    int y = 0;
    int vx = 0;
    int vy = 0;
};

struct Ship : Mover {
    int angle = 0;
    int safe = 0;
    bool thrusting = false;
};

struct Bullet : Mover {
    int life = 0; ///< 0 for a free slot.
};

struct Boulder : Mover {
    int size = 0; ///< Likewise.
};

struct Game {
    Rules rules{};
    Rng rng{};
    int tick = 0;
    int score = 0;
    int lives = 0;
    int wave = 0;
    Ship ship{};
    Array<Bullet, most_shots> shots{};
    Array<Boulder, most_rocks> rocks{};
};

/// The last two are fresh presses.
struct Buttons {
    bool left = false;
    bool right = false;
    bool thrust = false;
    bool fire = false;
    bool hyperspace = false;
};

/// What happened in one tick, for the speaker.
struct News {
    struct Hit {
        Mover shot{};
        int slot = 0;
        int size = 0;
    };

    bool fired = false;
    bool jumped = false;
    bool crashed = false;
    bool new_wave = false;
    Mover wreck{};
    int hit_count = 0;
    Array<Hit, most_shots> hits{};
};

Game new_game(const Rules& rules, std::uint64_t seed);

/// After game over the rocks drift on, and nothing else happens.
News play_tick(Game& game, Buttons buttons);

} // namespace kw::pocket
