#pragma once

#include "engine/core/geometry.hpp"

#include <cstdint>
#include <optional>
#include <string_view>

namespace kw {

/// Counts up through a game, so none is ever used twice.
using EntityId = std::uint32_t;

/// What code that knows no mode needs to know about a kind of event.
struct EventTraits {
    float rumble = 0;           ///< Strength of the rumble on the pad of the event's player, from 0 to 1.
    float rumble_per_size = 0;  ///< Rumble that each step of the event's `size` adds.
    bool counts_as_hit = false; ///< The event counts toward its player's accuracy.
    bool is_decisive = false; ///< The event ends a round or the game, so online it is never shown on a guess.
};

/// A kind of event. To have one of its own, a mode declares a constant, and registers it nowhere:
///
///     inline constexpr EventKind saucer_hit{"saucer_hit", {.rumble = 0.55f}};
///
/// It converts to a hash of its name, so it can be compared and switched on.
struct EventKind {
    consteval explicit EventKind(std::string_view trace_name, EventTraits kind_traits = {})
        : name(trace_name), traits(kind_traits) {
        for (const char letter : name) {
            id = id * 131 + static_cast<unsigned char>(letter);
        }
    }

    constexpr operator std::uint64_t() const { return id; }
    constexpr bool operator==(const EventKind& other) const { return id == other.id; }

    std::string_view name;
    EventTraits traits;
    std::uint64_t id = 0;
};

/// The kinds that most modes have.
namespace event_kind {
inline constexpr EventKind fire{"fire"};
inline constexpr EventKind rock_hit{"rock_hit", {0.1f, 0.08f, true}}; ///< By a shot.
inline constexpr EventKind rock_bounce{"rock_bounce"};
inline constexpr EventKind ship_spawn{"ship_spawn"};
inline constexpr EventKind ship_hurt{"ship_hurt", {.rumble = 0.55f}};
inline constexpr EventKind ship_lost{"ship_lost", {.rumble = 1}};
inline constexpr EventKind hyperspace_out{"hyperspace_out"};
inline constexpr EventKind hyperspace_in{"hyperspace_in", {.rumble = 0.4f}};
inline constexpr EventKind blast{"blast", {.rumble = 0.4f}};
inline constexpr EventKind pickup{"pickup"};
inline constexpr EventKind extra_life{"extra_life"};
inline constexpr EventKind wave{"wave"};
inline constexpr EventKind wave_cleared{"wave_cleared"};
inline constexpr EventKind beat{"beat"};
inline constexpr EventKind game_over{"game_over", {.is_decisive = true}};
} // namespace event_kind

/// What happened and where. Sound, particles and rumble hang on events; the rules never read them. A field
/// that does not apply to the event's kind is 0 or empty.
struct Event {
    EventKind kind = event_kind::fire;
    Vec2 position{};                      ///< Where it happened. For a hit, this is the point of impact.
    Vec2 velocity{};                      ///< Velocity of the thing that it happened to.
    std::optional<std::uint8_t> player{}; ///< The player who did it, or suffered it.
    std::optional<EntityId> rock{};       ///< The rock that it happened to.
    EntityId enemy = 0;                   ///< The enemy that it happened to.
    int size = 0;                         ///< Size of the rock or saucer, from 1 for the smallest.
    int variant = 0;      ///< The thing's type, as an index. The mode's events.hpp says of what.
    int points = 0;       ///< Points that it scored.
    int chain_points = 0; ///< Points that the links of a finished chain have scored.

    // An event has at most one of these figures, which a trace calls its amount.
    int links = 0;      ///< Length of the chain, counting this hit.
    int damage = 0;     ///< Hull that was lost.
    int repair = 0;     ///< Hull that was regained.
    int radius = 0;     ///< Radius of a blast or an attack, in field units.
    int scrap = 0;      ///< Scrap that was picked up.
    int multiplier = 0; ///< The score's new multiplier.
    int returns = 0;    ///< Times that the rock has been caught in flight.
    int vein = 0;       ///< Number of a new gold vein, from 1.
    int gold = 0;       ///< Gold that was left in a vein when it went, in links.

    std::string_view name{}; ///< Name of the gun, enemy or item.
    bool unintended = false; ///< The player did not choose to fire this shot. Set only where a feat asks.
    bool by_bot = false;     ///< A bot did it, so it counts toward no feat. Set only in a match.
    Vec2 centre{};           ///< Centre of the thing that broke.
    Outline outline{};       ///< Corners of the thing that broke, relative to `centre`.

    int amount() const {
        return links + damage + repair + radius + scrap + multiplier + returns + vein + gold;
    }
};

/// The events of one tick.
using Events = Pool<Event, 256>;

} // namespace kw
