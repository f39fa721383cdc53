#include "modes/stage/sim/layout.hpp"

#include "engine/core/find.hpp"
#include "modes/crossing/sim/bouncing.hpp"
#include "modes/crossing/sim/steps.hpp"

namespace kw::staging {
namespace {

using crossing::border_inset;
using crossing::FixtureKind;
using crossing::space;

Body member_of(const Thing& group, int index, int count, float radius, Rng& rng) {
    Body body{group.place, group.velocity, wrap_angle(radians(group.angle)), radians(group.spin)};
    const float from_middle = static_cast<float>(index) - static_cast<float>(count - 1) / 2;
    switch (count == 1 ? Spread::stream : group.formation) {
    case Spread::cluster:
        body.position += rotated(crossing::in_pack(index, 1.55f * radius), direction(body.angle));
        break;
    case Spread::stream:
        body.position += direction(body.angle) * (2.7f * radius * from_middle);
        break;
    case Spread::ring: {
        const Vec2 out = direction(body.angle + tau * fraction(index, count));
        body.position += out * group.radius;
        body.velocity = rotated(body.velocity, out);
        break;
    }
    case Spread::scatter: {
        const Vec2 out = direction(rng.uniform(0, tau));
        body.position += out * (group.radius * std::sqrt(rng.uniform(0, 1)));
        break;
    }
    }
    body.position = space.field.wrap(body.position);
    return body;
}

FixtureKind fixture_kind_of(const Thing& thing) {
    if (thing.sort == Sort::wall) {
        const std::array<std::string_view, 4> kinds{"solid", "fence", "net", "live"};
        return static_cast<FixtureKind>(index_in(kinds, thing.kind));
    }
    constexpr std::array kinds{FixtureKind::bumper, FixtureKind::gate,   FixtureKind::zone,
                               FixtureKind::well,   FixtureKind::portal, FixtureKind::door_switch};
    return kinds.at(static_cast<std::size_t>(thing.sort) - static_cast<std::size_t>(Sort::bumper));
}

/// Gives each name a trigger, and each name that waits for an empty field another.
class Triggers {
public:
    explicit Triggers(Layout& layout) : layout_(layout) {}

    /// For one placement or fixture of the thing.
    Timing timing_of(const Thing& thing) {
        const Timing timing{space.ticks(thing.at),
                            thing.after == "clear" ? find(waves_, thing.name) : named(thing.after),
                            named(thing.until), named(thing.name)};
        if (timing.name) {
            ++layout_.trigger_sizes[*timing.name];
        }
        return timing;
    }

    void list_waves() {
        for (const auto& [name, trigger] : waves_) {
            layout_.waves.push_back(trigger);
        }
    }

private:
    using Places = std::map<std::string_view, std::size_t>;

    Trigger named(std::string_view name) { return name.empty() ? Trigger{} : find(names_, name); }
    Trigger find(Places& places, std::string_view name) {
        const auto [found, is_new] = places.emplace(name, layout_.trigger_sizes.size());
        if (is_new) {
            layout_.trigger_sizes.push_back(0);
        }
        return found->second;
    }

    Layout& layout_;
    Places names_;
    Places waves_;
};

void add_border(std::vector<PlacedFixture>& fixtures) {
    const Vec2 middle = space.field.centre();
    const Vec2 half = middle - border_inset;
    for (const float side : {-1.0f, 1.0f}) {
        fixtures.push_back({{.home = middle + Vec2{0, side * half.y}, .half = {half.x, 0}}});
        fixtures.push_back({{.home = middle + Vec2{side * half.x, 0}, .half = {0, half.y}}});
    }
}

} // namespace

std::vector<Placement> placements_of(const Thing& thing, const crossing::Rules& rules) {
    Placement placement{.sort = thing.sort, .size = thing.size, .role = thing.role};
    float radius = 9;
    int together = 1;
    if (thing.sort == Sort::rock) {
        placement.rock = named(crossing::rock_names, thing.kind).value_or(crossing::RockKind::stone);
        radius = rules.rock_radii.at(static_cast<std::size_t>(thing.size - 1));
    } else if (thing.sort == Sort::enemy) {
        const auto& enemies = rules.content->enemies;
        const crossing::EnemyType& type = enemies.at(index_in(enemies, thing.kind, &Record::name));
        placement.enemy = enemies.index_of(type);
        radius = type.shape.reach + 8;
        together = type.group_size;
    }
    Rng rng{Hasher{}.add(thing.count, thing.radius, thing.angle).value()};
    std::vector<Placement> members;
    for (int i = 0; i < thing.count; ++i) {
        const Body body = member_of(thing, i, thing.count, radius, rng);
        for (int twin = 0; twin < together; ++twin) {
            placement.body = body;
            placement.body.position =
                space.field.wrap(body.position + Vec2{240 * twin - 120 * (together - 1), 0});
            members.push_back(placement);
        }
    }
    return members;
}

crossing::FixtureType fixture_type_of(const Thing& thing) {
    crossing::FixtureType type{.kind = fixture_kind_of(thing),
                               .home = thing.place,
                               .slide = thing.slide,
                               .period = space.ticks(thing.period),
                               .strength = thing.strength,
                               .rocks_only = thing.kind == "rocks",
                               .needs = thing.count,
                               .stays = space.ticks(thing.stays),
                               .is_door = !thing.until.empty()};
    if (type.is_line()) {
        type.half = (thing.end - thing.place) / 2.0f;
        type.home += type.half;
        type.spin = radians(thing.spin);
    } else {
        type.radius = thing.radius;
    }
    if (thing.sort == Sort::gate) {
        const std::array<std::string_view, 3> passers{"ship", "rock", "load"};
        type.passer = static_cast<crossing::Passer>(index_in(passers, thing.kind));
    } else if (thing.sort == Sort::zone) {
        type.takes = named(crossing::rock_names, thing.kind);
    } else if (thing.sort == Sort::portal) {
        type.exit = thing.end - thing.place;
        type.turn = radians(thing.angle);
    }
    return type;
}

Layout::Layout(const Stage& stage, const crossing::Rules& rules) {
    Triggers triggers{*this};
    EnumArray<Sort, int> counts;
    for (const Thing& thing : stage.things) {
        if (thing.is_fixture()) {
            const bool is_numbered =
                thing.sort == Sort::portal ||
                (thing.sort == Sort::gate && stage.goal == Goal::gates && !stage.any_order);
            fixtures.push_back({fixture_type_of(thing), triggers.timing_of(thing)});
            fixtures.back().type.number = is_numbered ? ++counts[thing.sort] : 0;
        } else if (thing.sort != Sort::start) {
            for (Placement& member : placements_of(thing, rules)) {
                member.timing = triggers.timing_of(thing);
                placements.push_back(member);
            }
        }
    }
    triggers.list_waves();
    if (stage.walled) {
        // Between the walls, and not on the far side of the edge, is where a member of a group belongs.
        for (Placement& each : placements) {
            each.body.position =
                glm::clamp(each.body.position, Vec2{4 * border_inset}, stage_size - 4 * border_inset);
        }
        add_border(fixtures);
    }
}

} // namespace kw::staging
