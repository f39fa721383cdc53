#pragma once

#include "modes/expedition/pilot/pilot.hpp"
#include "modes/expedition/sim/steps.hpp"
#include "support/catch.hpp"
#include "support/stock.hpp"

#include <fmt/format.h>

#include <map>

namespace kw::test {

/// An expedition whose ship is alone in the middle of a sealed, empty, square chamber, facing +x.
class Cave {
public:
    using EnemyKind = expedition::EnemyKind;

    Cave() : Cave({"expedition.first_sector=1"}) {}
    Cave(std::initializer_list<std::string_view> overrides, int rules = 1)
        : world(expedition::start(
              expedition::read_rules(stock_tuning(overrides).under_rules("expedition", rules), rules), 1,
              events_)),
          heart(world.chamber().corner() + expedition::chunk_tiles / 2) {
        world.sector.chambers[0].heart = heart;
        world.sector.tiles = {};
        set_tiles({-14, -11}, {14, 11}, true);
        world.boulders.clear();
        world.hazards.clear();
        world.tick = 1200;
        world.ship.body = {.position = at({})};
        world.fight.on = true;
        // One that never arrives keeps the fight on.
        world.enemies.add(
            {.id = ++world.last_id, .body = {.position = at({-400, -300})}, .hull = 1, .timer = 1e9f});
    }

    Vec2 at(Vec2 offset) const { return expedition::centre_of(heart) + offset; }
    Vec2 ship() const { return world.ship.body.position - at({}); }

    void set_tiles(expedition::Cell first, expedition::Cell last, bool open) {
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                world.sector.tiles.set(heart + expedition::Cell{x, y}, open);
            }
        }
        world.dug = world.sector.tiles;
    }

    /// It attacks as soon as it can.
    EntityId add(EnemyKind kind, Vec2 offset) {
        world.enemies.add({.id = ++world.last_id,
                           .kind = kind,
                           .body = {.position = at(offset)},
                           .hull = world.rules.enemies[kind].hull,
                           .stance = expedition::Stance::resting});
        return world.last_id;
    }

    /// A turret that never attacks.
    EntityId add_dummy(Vec2 offset) {
        const EntityId id = add(EnemyKind::turret, offset);
        enemy(id).timer = 1e9f;
        return id;
    }

    expedition::Enemy& enemy(EntityId id) {
        expedition::Enemy* found = expedition::with_id(world.enemies, id);
        REQUIRE(found != nullptr);
        return *found;
    }

    float damage_to(EntityId id) { return world.row(enemy(id)).hull - enemy(id).hull; }

    void run(int ticks, const Commands& commands = {}) {
        for (int tick = 0; tick < ticks; ++tick) {
            events_.clear();
            expedition::step(world, commands, events_);
            for (const Event& event : events_) {
                ++seen[event.kind];
            }
        }
    }

    /// How many ticks it took, or -1.
    int run_until(EventKind kind, int most = 2400) {
        const int before = seen[kind];
        for (int tick = 1; tick <= most; ++tick) {
            run(1);
            if (seen[kind] > before) {
                return tick;
            }
        }
        return -1;
    }

private:
    Events events_;

public:
    expedition::World world;
    expedition::Cell heart;
    std::map<std::uint64_t, int> seen;
};

} // namespace kw::test
