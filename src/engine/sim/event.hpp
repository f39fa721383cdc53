#pragma once

#include "engine/core/enum_array.hpp"
#include "engine/core/geometry.hpp"

#include <cstdint>
#include <optional>
#include <string_view>

namespace kw {

/// Counts up through a game, so none is ever used twice.
using EntityId = std::uint32_t;

enum class EventKind : std::uint8_t {
    fire,
    rock_hit,   ///< By a shot.
    rock_crash, ///< Into a ship or a saucer.
    rock_bounce,
    ship_lost,
    ship_spawn,
    hyperspace_out,
    hyperspace_in,
    extra_life,
    wave,
    wave_cleared,
    saucer_warning,
    saucer_arrive,
    saucer_leave,
    saucer_fire,
    saucer_hit,   ///< By a shot.
    saucer_crash, ///< Into a ship or a rock.
    beat,
    game_over,
    enemy_marked,
    enemy_arrive,
    enemy_warning,
    enemy_fire,
    enemy_hit,
    enemy_down,
    ship_hurt,
    dash,
    parry,
    shot_parried,
    shot_stopped, ///< By a wall or a shield.
    blast,
    chamber_sealed,
    gun_swapped,
    item_taken,
    pickup,
    core_shielded,
    core_exposed,
    victory,
    chain_link, ///< A cut by a hot piece, a bomb or a shield.
    chain_ended,
    bomb_ready,
    last = bomb_ready
};

inline constexpr EnumArray<EventKind, std::string_view> event_names{
    {"fire",           "rock_hit",       "rock_crash",   "rock_bounce",   "ship_lost",    "ship_spawn",
     "hyperspace_out", "hyperspace_in",  "extra_life",   "wave",          "wave_cleared", "saucer_warning",
     "saucer_arrive",  "saucer_leave",   "saucer_fire",  "saucer_hit",    "saucer_crash", "beat",
     "game_over",      "enemy_marked",   "enemy_arrive", "enemy_warning", "enemy_fire",   "enemy_hit",
     "enemy_down",     "ship_hurt",      "dash",         "parry",         "shot_parried", "shot_stopped",
     "blast",          "chamber_sealed", "gun_swapped",  "item_taken",    "pickup",       "core_shielded",
     "core_exposed",   "victory",        "chain_link",   "chain_ended",   "bomb_ready"}};

/// What happened and where. Sound, particles and rumble hang on these; the rules never read them.
struct Event {
    EventKind kind = EventKind::fire;
    Vec2 position{};                      ///< For a hit, the point of impact.
    Vec2 velocity{};                      ///< Of the thing that it happened to.
    std::optional<std::uint8_t> player{}; ///< Who did it, or suffered it.
    std::optional<EntityId> rock{};
    int size = 0; ///< A rock's or a saucer's size; a wave's number; which of the two beats.
    int points = 0;
    int amount = 0; ///< Damage, hull restored, a blast's reach, a chain's links, or a new multiplier.
    std::string_view name{}; ///< Of the gun, enemy or item.
    Vec2 centre{};           ///< Where the thing that broke was,
    Outline outline{};       ///< and its corners, relative to that.
};

/// The events of one tick.
using Events = Pool<Event, 256>;

} // namespace kw
