#pragma once

#include "engine/core/geometry.hpp"
#include "engine/core/time.hpp"
#include "engine/core/torus.hpp"
#include "engine/draw/image.hpp"
#include "engine/draw/look.hpp"

#include <glm/vec4.hpp>

#include <vector>

namespace kw {

struct Pen {
    Colour colour{1};
    float width = 1; ///< Times the beam's width.
    float glow = 1;  ///< Times the beam's halo.

    Pen faded(float share) const { return {colour * share, width, glow}; }
    bool operator==(const Pen&) const = default;
};

struct Segment {
    Vec2 a;
    Vec2 b;
    Pen pen;
};

/// It goes to the GPU as it is.
struct FillVertex {
    Vec2 position;
    glm::vec4 colour; ///< The light that it adds, and the share of what is behind that it hides.
};

/// One piece of text in a layer: the box round its capitals, and which of the segments are its strokes.
struct Writing {
    Rect box;
    std::size_t first;
    std::size_t count;
};

inline Outline outline_of(const Rect& rect) {
    return {rect.min, {rect.max.x, rect.min.y}, rect.max, {rect.min.x, rect.max.y}};
}

/// Translucent triangles and, over them, lines, as seen through one camera.
struct Layer {
    Camera camera{};
    float brightness = 1; ///< Dimming a layer costs nothing, unlike a fill over the whole picture.
    bool wraps = false;   ///< What leaves by one edge of the view comes in at the other.
    /// A wrapping field larger than the view. Shapes go to their nearest copy, and unseen ones are dropped.
    std::optional<Torus> scrolls{};
    std::vector<FillVertex> fills{};
    std::vector<Segment> segments{};
    std::vector<Writing> writings{}; ///< So that a page that scrolls can leave out whole lines.

    void line(Vec2 a, Vec2 b, const Pen& pen);
    void outline(const Outline& corners, const Pen& pen);
    void box(const Rect& rect, const Pen& pen);
    void ring(Vec2 centre, float radius, const Pen& pen);
    void arc(Vec2 centre, float radius, float from, float turn, const Pen& pen);
    void dashes(Vec2 a, Vec2 b, float pitch, const Pen& pen);

    void triangle(const FillVertex& a, const FillVertex& b, const FillVertex& c);

    /// A pool of light that fades to nothing at `radius`.
    void light(Vec2 centre, float radius, Colour colour);

    /// The outline must be convex.
    void fill(const Outline& corners, Colour colour, float opacity);

    /// Darkens what lies behind a part of the HUD.
    void shade(const Rect& rect, float opacity);

    /// Back to a blank page. The memory stays, so that steady play allocates nothing.
    void clear();

private:
    /// Calls `add(shift)` for each copy that shows of a shape with these bounds.
    template <class Add>
    void for_each_copy(Vec2 least, Vec2 most, Add add) const;
};

/// One picture, as plain data. Views fill it in, and the renderer draws it.
struct Frame {
    Frame();

    void clear();

    Time time{}; ///< Trails fade by how much this has grown since the last frame.
    Beam beam{};
    Colour background{};
    std::optional<Colour>
        paper{};  ///< In place of that, within the sky's view. It takes that layer's brightness.
    Image canvas; ///< If it has pixels, it stands in for the field, and takes that layer's brightness.
    Layer sky;
    Layer floor;
    Layer field;
    Layer hud;
    Layer menu;    ///< A mode may put a banner here, which gives way to a menu.
    Layer touch;   ///< The controls for fingers. Its camera shows the whole screen.
    Layer overlay; ///< Notices, over everything.
};

} // namespace kw
