#include "modes/crossing/exhibits.hpp"

#include "modes/crossing/sim/steps.hpp"
#include "modes/crossing/view/looks.hpp"

namespace kw::crossing {
namespace {

constexpr float exhibit_scale = 0.8f;

bool is_met_in(const Region& region, EnemyKind kind) {
    const auto has_it = [&](const WaveType& wave) {
        return std::ranges::any_of(wave.groups, [&](const Group& group) { return group.enemy == kind; });
    };
    return region.boss == kind || std::ranges::any_of(region.waves, [&](const std::vector<WaveType>& waves) {
               return std::ranges::any_of(waves, has_it);
           });
}

/// The earliest step of the route that has this enemy. One that no region has comes after them all.
int first_step_of(const Content& content, EnemyKind kind) {
    int first = route_steps + 2;
    for (const Region& region : content.regions) {
        first = is_met_in(region, kind) ? std::min(first, region.step) : first;
    }
    return first;
}

Exhibit exhibit_of(const Content& content, const EnemyType& type, const EnemyLook& look) {
    Exhibit exhibit{.outline = scaled(type.shape.outline, exhibit_scale),
                    .ink = look.ink,
                    .points = type.points,
                    .name = type.name,
                    .does = look.does,
                    .boss = type.boss};
    for (const Outline& limb : limbs_at_rest(content, type)) {
        exhibit.limbs.push_back(scaled(limb, exhibit_scale));
    }
    return exhibit;
}

} // namespace

Pool<Outline, most_limbs> limbs_at_rest(const Content& content, const EnemyType& boss) {
    Pool<Body, most_limbs> bodies;
    Pool<Outline, most_limbs> outlines;
    for (const Limb& limb : boss.limbs) {
        const Body carrier = limb.carrier_slot == 0
                                 ? Body{}
                                 : bodies[static_cast<std::size_t>(limb.carrier_slot - first_limb_slot)];
        const float angle = carrier.angle + limb.angle;
        const Vec2 place =
            carrier.position + rotated(limb.joint, direction(carrier.angle)) + direction(angle) * limb.arm;
        bodies.add({.position = place, .angle = angle});
        Outline outline = content.enemies[limb.part].shape.outline;
        for (Vec2& corner : outline) {
            corner.y *= limb.flipped ? -1 : 1;
        }
        outlines.add(placed(outline, place, angle));
    }
    return outlines;
}

std::vector<Exhibit> exhibits(const Tuning& tuning) {
    const Rules rules = read_rules(tuning);
    const Content& content = *rules.content;
    std::vector<EnemyKind> kinds;
    for (const EnemyType& type : content.enemies) {
        if (const EnemyKind kind = content.enemies.index_of(type); !rules.looks->enemies[kind].does.empty()) {
            kinds.push_back(kind);
        }
    }
    std::ranges::stable_sort(kinds, {}, [&](EnemyKind kind) {
        return std::pair{content.enemies[kind].boss, first_step_of(content, kind)};
    });
    std::vector<Exhibit> list;
    list.reserve(kinds.size());
    for (const EnemyKind kind : kinds) {
        list.push_back(exhibit_of(content, content.enemies[kind], rules.looks->enemies[kind]));
    }
    return list;
}

} // namespace kw::crossing
