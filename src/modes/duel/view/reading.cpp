#include "modes/duel/view/reading.hpp"

namespace kw::duel {
namespace {

Threat threat_from(const Round& round, const Ship& ship, const Body& body, float radius) {
    constexpr float notice = 1.1f;    // Seconds before its arrival at which it begins to matter.
    constexpr float most_bend = 0.4f; // How far aside it may yet curve, as a share of its distance.
    const Vec2 offset = round.world().offset(ship.body.position, body.position);
    const float reach = catch_reach(round, ship) + radius;
    const float gap = glm::length(offset) - reach;
    const Vec2 velocity = body.velocity - ship.body.velocity;
    const float seconds = gap / std::max(1.0f, -glm::dot(velocity, unit(offset)));
    const float wide = std::abs(cross(offset, unit(velocity))) - reach - most_bend * gap;
    const float urgency =
        std::clamp(1 - seconds / notice, 0.0f, 1.0f) * std::clamp(1 - wide / 40, 0.0f, 1.0f);
    return {offset, gap, glm::length(offset - body.moved + ship.body.moved) - reach, gap < 0 ? 1 : urgency};
}

} // namespace

Pool<Threat, 12> threats_to(const Round& round, const Ship& ship) {
    const World& world = round.world();
    Pool<Threat, 12> threats;
    if (round.decision || !ship.alive) {
        return threats;
    }
    for (const Ship& ram : world.ships) {
        if (ram.rig.rush > 0 && round.are_foes(ram.player, ship.player)) {
            threats.add(threat_from(round, ship, ram.body, ship_radius));
        }
    }
    for (const Rock& rock : world.rocks) {
        if (is_throw(rock) && round.are_foes(rock.heat.player, ship.player)) {
            threats.add(threat_from(round, ship, rock.body, world.radius(rock)));
        }
    }
    return threats;
}

Threat worst_threat_to(const Round& round, const Ship& ship) {
    const auto threats = threats_to(round, ship);
    return threats.empty() ? Threat{} : std::ranges::max(threats, {}, &Threat::urgency);
}

std::size_t owner_of(const World& world, const Rock& rock) {
    return world.is_ship(rock.holder) ? rock.holder - 1 : rock.heat.player;
}

const Rock* rally_rock(const World& world) {
    const Rock* best = nullptr;
    for (const Rock& rock : world.rocks) {
        if ((is_throw(rock) || (rock.present() && world.is_ship(rock.holder))) &&
            rock.returns > (best != nullptr ? best->returns : 0)) {
            best = &rock;
        }
    }
    return best;
}

std::size_t count_of_sides(const Round& round) {
    return round.teams ? 2 : round.world().ships.size();
}

bool has_match_point(const Match& match, std::size_t player) {
    return match.figures[player].wins + 1 == match.rules().whole<"wins">();
}

bool is_match_point(const Match& match) {
    return most_wins(match) + 1 >= match.rules().whole<"wins">();
}

float closing_clock(const Round& round, float alpha) {
    return round.decision ? static_cast<float>(round.decision->age)
                          : static_cast<float>(round.age() - 1) + alpha;
}

float seconds_closing(const Round& round) {
    return fraction(round.age() - closing_age(round), space.ticks_per_second);
}

} // namespace kw::duel
