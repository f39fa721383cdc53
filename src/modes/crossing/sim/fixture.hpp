// The walls, bumpers, gates and so on that a stage fixes on the field. Timers are in ticks.
#pragma once

#include "engine/physics/body.hpp"
#include "modes/crossing/sim/rock_kind.hpp"

#include <optional>

namespace kw::crossing {

/// Those up to `gate` are lines, and the rest are round.
// clang-format off
enum class FixtureKind : std::uint8_t {
    wall, fence, net, live_wall, gate, bumper, zone, well, portal, door_switch, last = door_switch
};
// clang-format on
inline constexpr EnumArray<FixtureKind, std::string_view> fixture_names{
    {"wall", "fence", "net", "live_wall", "gate", "bumper", "zone", "well", "portal", "switch"}};

/// What must go through a gate.
enum class Passer : std::uint8_t { ship, rock, load, last = load };

inline constexpr float wall_radius = 3; ///< Half of a wall's thickness, in field units.

/// What a fixture is. It never changes in a game.
struct FixtureType {
    FixtureKind kind = FixtureKind::wall;
    Vec2 home{};                ///< Its centre, before it slides.
    Vec2 half{};                ///< From the centre of a line to one end, before it spins.
    float radius = wall_radius; ///< Radius of a round fixture, or half of a line's thickness.
    Vec2 slide{};               ///< How far it slides from its home.
    int period = 1;             ///< Ticks to slide there and back.
    float spin = 0;             ///< Radians a second.
    float strength = 0;         ///< A bumper's least speed in units a second, or a well's pull in u/s^2.
    bool rocks_only = false;    ///< A well leaves all but rocks alone.
    Vec2 exit{};                ///< From a portal's first mouth to its second.
    float turn = 0;             ///< How far a portal turns what goes from its first mouth, in radians.
    Passer passer = Passer::ship;
    std::optional<RockKind> takes{}; ///< The only kind of rock that a zone takes.
    int needs = 1;                   ///< Touches that finish a gate, a zone or a switch.
    int stays = 0;                   ///< Ticks for which a switch stays on; 0 for good.
    int number = 0;                  ///< Its place among the ordered gates, or among the portals, from 1.
    bool is_door = false;            ///< A trigger takes it away.

    bool is_line() const { return kind <= FixtureKind::gate; }
    bool operator==(const FixtureType&) const = default;
};

struct Fixture {
    static constexpr int long_ago = 10'000; ///< Where the counts of ticks since something stop.

    const FixtureType* type = nullptr; ///< The director keeps this alive.
    Body body{};                       ///< Its angle is how far it has spun.
    Vec2 half{};                       ///< From the centre of a line to one end, as it has spun.
    bool present = true;
    bool armed = true;           ///< A gate's turn has come.
    int touches = 0;             ///< Times that a gate has been passed, a zone fed or a switch set.
    int since_touch = long_ago;  ///< Ticks since it was last touched or bounced from.
    int since_change = long_ago; ///< Ticks since it came or went.

    bool is_done() const { return touches >= type->needs; }
    bool operator==(const Fixture&) const = default;
};

/// A stage's 200, and the four walls of a walled field.
using Fixtures = Pool<Fixture, 204>;

inline void hash_into(Hasher& hasher, const Fixture& it) {
    hasher.add(it.body, it.half, it.present, it.armed, it.touches, it.since_touch, it.since_change);
}

} // namespace kw::crossing
