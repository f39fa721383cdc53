#pragma once

#include "engine/physics/rocks.hpp"
#include "engine/physics/shots.hpp"

#include <string_view>
#include <vector>

namespace kw {

/// A world as its rules see it, for the inspector.
struct Inspection {
    enum class Side : std::uint8_t { player, hostile, neutral, pickup };

    /// An outline, a circle or both. With neither it is a point.
    struct Collider {
        Side side;
        Body body;
        Outline outline{};
        float radius = 0;
    };

    /// A wall, or a beam.
    struct Edge {
        Side side;
        Vec2 a;
        Vec2 b;
    };

    struct Store {
        std::string_view name;
        std::size_t used;
        std::size_t room;
    };

    std::vector<Collider> colliders{};
    std::vector<Edge> edges{};
    std::vector<Store> pools{};

    void add(Side side, Solid solid) { colliders.push_back({side, solid.body, solid.shape.outline}); }
    void add(Side side, const Body& body, float radius = 0) { colliders.push_back({side, body, {}, radius}); }
    void add(const Shot& shot) { add(shot.hostile() ? Side::hostile : Side::player, shot.body); }

    /// It is hit on its outline, and bounces as its circle.
    void add(const Rock& rock) {
        colliders.push_back({Side::neutral, rock.body, rock.shape.outline, rock.radius});
    }

    template <class Things>
    void count(std::string_view name, const Things& pool) {
        pools.push_back({name, pool.size(), Things::capacity});
    }

    template <class Things>
    void add_all(std::string_view name, const Things& pool) {
        count(name, pool);
        for (const auto& each : pool) {
            add(each);
        }
    }
};

} // namespace kw
