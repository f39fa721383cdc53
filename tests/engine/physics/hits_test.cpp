// The reference here shares no method with the game: it steps through the tick in small slices, turns
// outlines with the C library along true arcs, tries all nine copies of the field, and winds angles.
#include "engine/physics/rocks.hpp"
#include "engine/physics/shots.hpp"
#include "support/catch.hpp"

using namespace kw;

namespace {

const Torus field{{1024, 576}};
constexpr int slices = 100;

struct Point {
    double x;
    double y;
};
using Polygon = std::vector<Point>;

Polygon pose(Solid solid, double time, Point shift = {0, 0}) {
    const double angle = solid.body.angle - solid.body.turned * (1 - time);
    const double cosine = std::cos(angle);
    const double sine = std::sin(angle);
    Polygon polygon;
    for (const Vec2 corner : solid.shape.outline) {
        polygon.push_back({shift.x + solid.body.position.x - solid.body.moved.x * (1 - time) +
                               corner.x * cosine - corner.y * sine,
                           shift.y + solid.body.position.y - solid.body.moved.y * (1 - time) +
                               corner.x * sine + corner.y * cosine});
    }
    return polygon;
}

/// How far `point` is outside the polygon; negative inside.
double signed_distance(Point point, const Polygon& polygon) {
    double nearest = 1e9;
    double winding = 0;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Point& next = polygon[(i + 1) % polygon.size()];
        const Point a{polygon[i].x - point.x, polygon[i].y - point.y};
        const Point b{next.x - point.x, next.y - point.y};
        const Point edge{b.x - a.x, b.y - a.y};
        const double along = -(a.x * edge.x + a.y * edge.y) / (edge.x * edge.x + edge.y * edge.y + 1e-30);
        const double share = along < 0 ? 0 : std::fmin(along, 1);
        nearest = std::fmin(nearest, std::hypot(a.x + edge.x * share, a.y + edge.y * share));
        winding += std::atan2(a.x * b.y - a.y * b.x, a.x * b.x + a.y * b.y);
    }
    return std::abs(winding) > 3 ? -nearest : nearest;
}

/// The least signed distance of any corner of one from the other, at a moment of the tick.
double gap(Solid a, Solid b, double time) {
    double least = 1e9;
    for (const double x : {-1024.0, 0.0, 1024.0}) {
        for (const double y : {-576.0, 0.0, 576.0}) {
            if (std::hypot(b.body.position.x + x - a.body.position.x,
                           b.body.position.y + y - a.body.position.y) > 250) {
                continue;
            }
            const Polygon first = pose(a, time);
            const Polygon second = pose(b, time, {x, y});
            for (const Point corner : first) {
                least = std::fmin(least, signed_distance(corner, second));
            }
            for (std::size_t i = 0; first.size() > 1 && i < second.size(); ++i) {
                least = std::fmin(least, signed_distance(second[i], first));
            }
        }
    }
    return least;
}

/// A body that has just made one tick's move to `position`.
Body random_body(Rng& rng, Vec2 position, float fastest, float spin) {
    return {.position = field.wrap(position),
            .angle = rng.uniform(0, tau),
            .moved = Vec2{rng.within(fastest), rng.within(fastest)} / 120.0f,
            .turned = rng.within(spin) / 120};
}

/// A quarter of these are by a corner, half by an edge, and the rest anywhere.
Vec2 random_place(Rng& rng) {
    return {rng.coin() ? rng.within(20) : rng.uniform(0, 1024),
            rng.coin() ? rng.within(20) : rng.uniform(0, 576)};
}

struct Counts {
    int swept_hits = 0;
    int misses = 0;
    int over_an_edge = 0;
};

void compare_with_brute_force(Solid mover, Solid rock, Counts& tally) {
    constexpr double tolerance = 0.01;
    const auto contact = first_contact(field, mover, rock);

    // Nothing overlaps before the reported moment, or at all if none is reported,
    const double until = contact ? contact->time : 1;
    double least = 1e9;
    for (int slice = 0; slice <= slices && until > 0; ++slice) {
        const double now = gap(mover, rock, until * slice / slices);
        least = std::fmin(least, now);
        slice += static_cast<int>(std::fmax(now, 0) * slices / 30); // Nothing closes 30 units in a tick.
    }
    REQUIRE(least > -tolerance);
    if (!contact) {
        ++tally.misses;
        return;
    }

    // and at that moment the outlines touch, at the reported point.
    if (contact->time > 0) {
        const Body mark{.position = contact->point};
        REQUIRE(gap(mover, rock, contact->time) == about(0, tolerance));
        REQUIRE(gap({mark, point_shape}, rock, contact->time) == about(0, tolerance));
        ++tally.swept_hits;
    } else if (mover.shape.outline.size() == 1) {
        REQUIRE(gap(mover, rock, 0) < tolerance);
    }
    tally.over_an_edge += glm::distance(mover.body.position, rock.body.position) > 200 ? 1 : 0;
}

Counts compare_many(const Shape& shape, float fastest, int cases) {
    Rng rng{shape.outline.size()};
    Counts tally;
    for (int i = 0; i < cases; ++i) {
        INFO("case " << i);
        const float radius = std::array{14.0f, 26.0f, 46.0f}[rng.next() % 3];
        const Shape outline = rock_shape(rng, 12, 0.72f * radius, 1.08f * radius);
        const Body rock = random_body(rng, random_place(rng), 150, 1.6f);
        const Vec2 way = direction(rng.uniform(0, tau));
        const Vec2 place = rock.position + way * (radius * 0.9f + shape.reach * 0.7f + rng.within(8));
        const Body mover = random_body(rng, place, fastest, 3.6f);
        compare_with_brute_force({mover, shape}, {rock, outline}, tally);
    }
    return tally;
}

} // namespace

TEST_CASE("Shots hit exactly where brute force says, over edges and corners too") {
    const Counts tally = compare_many(point_shape, 1500, 6000);
    CHECK(tally.swept_hits > 500);
    CHECK(tally.misses > 500);
    CHECK(tally.over_an_edge > 200);
}

TEST_CASE("Ships hit exactly where brute force says, over edges and corners too") {
    const Shape ship{{{15, 0}, {-11, 9}, {-6.5f, 3.5f}, {-6.5f, -3.5f}, {-11, -9}}};
    const Counts tally = compare_many(ship, 900, 2000);
    CHECK(tally.swept_hits > 150);
    CHECK(tally.misses > 150);
    CHECK(tally.over_an_edge > 100);
}

TEST_CASE("Outlines touch when one is inside the other, or only their edges cross") {
    const Outline wide{{-9, -1}, {9, -1}, {9, 1}, {-9, 1}};
    CHECK(overlap(wide, placed(wide, {}, pi / 2)));
    CHECK(overlap(wide, scaled(wide, 0.1f)));
    CHECK(overlap(scaled(wide, 0.1f), wide));
    CHECK_FALSE(overlap(wide, placed(wide, {0, 2.1f}, 0)));
}

TEST_CASE("A shot hits in its last partial tick only as far as it gets") {
    const Shape square{{{-5, -5}, {5, -5}, {5, 5}, {-5, 5}}};
    const Body target{.position = {100, 100}};
    Shot shot{.body = {.position = {130, 100}, .moved = {50, 0}}}; // Right through it, entering at 0.3.
    shot.life = 0.31f;
    CHECK(shot_contact(field, shot, {target, square}).value().point == Vec2{95, 100});
    shot.life = 0.29f;
    CHECK_FALSE(shot_contact(field, shot, {target, square}));
}
