// Leading a foe, and banking a throw off a wall.
#include "modes/duel/pilot/cockpit.hpp"

namespace kw::duel {
namespace {

/// Where on its way to a place a rock would bounce from this wall, as an offset from where it starts.
std::optional<Vec2> bounce_point(const World& world, const crossing::Fixture& wall, Vec2 from, Vec2 span,
                                 float radius) {
    const Vec2 start = world.offset(wall.body.position, from);
    const Vec2 along = unit(wall.half);
    const Vec2 normal = perpendicular(along) * (cross(along, start) > 0 ? 1.0f : -1.0f);
    const float gap = radius + wall.type->radius;
    const float height = glm::dot(start, normal) - gap;
    const float end_height = glm::dot(start + span, normal) - gap;
    if (height < 3 * radius || end_height <= 0) {
        return std::nullopt;
    }
    const float across = glm::dot(span, along) * height / (height + end_height);
    return std::abs(glm::dot(start, along) + across) < glm::length(wall.half) - 5
               ? std::optional{along * across - normal * height}
               : std::nullopt;
}

std::optional<Vec2> bank_at(const Cockpit& bot, Vec2 from, Vec2 span, float radius, float range) {
    const World& world = bot.world;
    std::optional<Vec2> best;
    float shortest = range;
    for (const crossing::Fixture& wall : world.fixtures) {
        const crossing::FixtureKind kind = wall.type->kind;
        const bool is_steady = wall.present && wall.type->spin == 0 &&
                               (kind == crossing::FixtureKind::wall || kind == crossing::FixtureKind::net);
        const std::optional<Vec2> point =
            is_steady ? bounce_point(world, wall, from, span, radius) : std::nullopt;
        if (!point) {
            continue;
        }
        const float length = glm::length(*point) + glm::distance(*point, span);
        if (length < shortest && is_way_clear(world, from, *point, radius - 2) &&
            is_way_clear(world, space.field.wrap(from + *point), span - *point, radius / 2)) {
            shortest = length;
            best = unit(*point);
        }
    }
    return best;
}

/// The nearest of a few places that would do, but for those that the bot is at already.
std::optional<Vec2> find_station(Cockpit& bot, Vec2 mark, float distance) {
    const World& world = bot.world;
    const Vec2 margin{world.walled ? 3 * crossing::nose : 0};
    std::optional<Vec2> best;
    float least = 1e9f;
    for (int i = 0; i < 10; ++i) {
        const Vec2 dir = direction(bot.mind.rng.uniform(0, tau));
        const Vec2 wanted = mark + dir * (distance * bot.mind.rng.uniform(0.7f, 1.2f));
        const Vec2 place =
            world.walled ? glm::clamp(wanted, margin, space.field.size - margin) : space.field.wrap(wanted);
        const Vec2 way = bot.offset_to(place);
        const Vec2 view = world.offset(place, mark);
        const float cost =
            glm::length(way) +
            (is_way_clear(world, bot.ship.body.position, way, 0, crossing::Flier::ship) ? 0.0f : 300.0f);
        if (cost > 120 && cost < least && glm::length(view) > distance / 2 && !bot.will_burn(place, 3) &&
            is_way_clear(world, place, {}, 2.5f * crossing::nose, crossing::Flier::ship) &&
            is_way_clear(world, place, view - limited(view, 2 * crossing::nose), crossing::nose)) {
            least = cost;
            best = place;
        }
    }
    return best;
}

} // namespace

void go_to_station(Cockpit& bot, Vec2 mark, float distance) {
    std::optional<Vec2>& station = bot.plan.station;
    if ((!station || bot.distance_to(*station) < 3 * ship_radius) && bot.plan.age % 16 == 0) {
        station = find_station(bot, mark, distance);
    }
    bot.go_to(station.value_or(mark));
}

std::optional<Vec2> aim_at(const Cockpit& bot, Vec2 from, Vec2 place, float radius, float range) {
    const Vec2 span = bot.world.offset(from, place);
    const Vec2 short_of_it = span - limited(span, radius + ship_radius); // The mark may be beside a wall.
    const bool is_open = glm::length(span) < range && is_way_clear(bot.world, from, short_of_it, radius);
    const bool can_bank = bot.skill.banks > 0 && (bot.plan.banks || !is_open);
    const std::optional<Vec2> banked = can_bank ? bank_at(bot, from, span, radius, range) : std::nullopt;
    if (banked || !is_open) {
        return banked;
    }
    return unit(bot.offset_to(place));
}

Vec2 lead_on(const Cockpit& bot, const Sighting& foe, float speed) {
    // A ship seldom keeps its course for long, and the throw's curve makes up some of the rest.
    const float seconds = std::min(0.8f, 0.7f * bot.distance_to(foe.position) / speed);
    const Vec2 ahead = foe.velocity * (seconds * bot.skill.lead);
    return is_way_clear(bot.world, foe.position, ahead, 0, crossing::Flier::ship)
               ? space.field.wrap(foe.position + ahead)
               : foe.position;
}

} // namespace kw::duel
