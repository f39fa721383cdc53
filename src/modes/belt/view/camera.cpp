// Where Belt's camera looks. It leads the ship, and during a long chain it takes in the avalanche too.
#include "modes/belt/view/draw.hpp"

namespace kw::belt {
namespace {

constexpr Vec2 view_shape = page_size / page_size.y;

constexpr float links_of_an_avalanche = 20;
constexpr float tallest_view = 1400;  // In field units. In a larger view the ship is too small for a phone.
constexpr float avalanche_room = 300; // Field units that are shown round the hot pieces, both sides together.
constexpr float farthest_lean = 0.25f; // Share of the view by which the ship may leave its middle.

/// The box round the ship and every piece that still cuts, as offsets from the ship.
Rect avalanche_bounds(const World& world) {
    Rect bounds{};
    for (const EntityId id : world.fresh) {
        if (const Piece* piece = world.piece(id); piece != nullptr && piece->heat > 0 && !piece->shard) {
            const Vec2 offset = world.offset_to(world.swarm.disc(piece->rock).position);
            bounds = {glm::min(bounds.min, offset), glm::max(bounds.max, offset)};
        }
    }
    return bounds;
}

} // namespace

void follow_with_camera(const World& world, FollowCamera& camera) {
    const Body& ship = world.ship.body;
    const Vec2 lead = limited(ship.velocity * 0.55f, 230);
    const float usual_height = 700 + std::min(300.0f, 0.7f * glm::length(ship.velocity));

    const Vec2 view = camera.camera(1).extent;
    const Rect bounds = avalanche_bounds(world);
    const Vec2 lean = glm::clamp(bounds.centre(), -farthest_lean * view, farthest_lean * view);
    const Vec2 heights = (bounds.size() + avalanche_room) / view_shape;
    const float whole_height = std::clamp(std::max(heights.x, heights.y), usual_height, tallest_view);

    // The bounds jump with each cut, so the camera follows them more slowly than it does the ship. It pulls
    // back faster than it returns.
    const float share = std::min(1.0f, static_cast<float>(running_links(world)) / links_of_an_avalanche);
    const float height = blend(usual_height, whole_height, share);
    camera.follow(world.field().wrap(ship.position + blend(lead, lean, share)), blend(0.04f, 0.009f, share),
                  height, height > view.y ? blend(0.007f, 0.014f, share) : 0.005f);
}

} // namespace kw::belt
