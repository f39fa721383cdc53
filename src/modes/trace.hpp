#pragma once

#include "engine/physics/rocks.hpp"
#include "engine/physics/shots.hpp"

#include <functional>
#include <string>
#include <vector>

namespace kw {

/// The things on the field after one tick, as a trace lists them.
struct Trace {
    struct Thing {
        Vec2 position{};
        Vec2 velocity{};
    };
    struct Ship : Thing {
        float angle = 0;
        bool alive = false;
        bool safe = false;
        Outline outline{};
    };
    struct Rock : Thing {
        EntityId id = 0;
        int size = 0;
        Outline outline{};
    };
    struct Shot : Thing {
        EntityId id = 0;
        bool hostile = false;
        std::optional<int> life{};
    };
    struct Saucer : Thing {
        int size = 0;
        Outline outline{};
    };

    struct Enemy : Thing {
        EntityId id = 0;
        std::string_view role{};
        float hull = 0;
        bool arrived = false;
    };

    struct Map {
        std::vector<std::string> rows{}; ///< '#' is a solid tile.
        glm::ivec2 start{};
        glm::ivec2 exit{};
    };

    /// Something that only this mode has, such as the ship's hull.
    struct Gauge {
        std::string_view name;
        float value;
    };

    std::vector<Ship> ships;
    std::vector<Rock> rocks;
    std::vector<Shot> shots;
    std::vector<Saucer> saucers;
    std::optional<std::vector<Enemy>> enemies;
    std::function<Map()> map; ///< It is large, so it is made only if wanted. Call it before the next tick.
    std::vector<Gauge> gauges;

    void add_ship(Solid ship, bool alive, bool safe) {
        ships.push_back({thing(ship.body), ship.body.angle, alive, safe, turned(ship)});
    }
    void add(const kw::Rock& rock) {
        rocks.push_back({thing(rock.body), rock.id, rock.size, turned(rock.solid())});
    }
    void add(const kw::Shot& shot) { shots.push_back({thing(shot.body), shot.id, shot.hostile()}); }
    template <class Things>
    void add_all(const Things& things) {
        for (const auto& each : things) {
            add(each);
        }
    }
    void add_saucer(Solid saucer, int size) { saucers.push_back({thing(saucer.body), size, turned(saucer)}); }

private:
    static Thing thing(const Body& body) { return {body.position, body.velocity}; }
    static Outline turned(Solid solid) { return placed(solid.shape.outline, {}, solid.body.angle); }
};

} // namespace kw
