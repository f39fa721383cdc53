#pragma once

#include "engine/core/geometry.hpp"
#include "engine/core/time.hpp"
#include "engine/core/torus.hpp"
#include "engine/core/trig.hpp"
#include "engine/draw/image.hpp"
#include "engine/draw/look.hpp"

#include <glm/vec4.hpp>

#include <string>
#include <vector>

namespace kw {

struct Pen {
    Colour colour{1};
    float width = 1; ///< Factor on the beam's width.
    float glow = 1;  ///< Factor on the radius of the beam's halo.

    Pen faded(float share) const { return {colour * share, width, glow}; }
    bool operator==(const Pen&) const = default;
};

struct Segment {
    Vec2 a;
    Vec2 b;
    Pen pen;
};

/// One corner of a filled triangle, in the layout that the GPU takes.
struct FillVertex {
    Vec2 position;
    glm::vec4 colour; ///< The light that it adds, and the share of what is behind that it hides.
};

/// One piece of text in a layer.
struct Writing {
    Rect box;               ///< The box round its capitals.
    std::size_t first;      ///< Index of its first stroke among the layer's segments.
    std::size_t count;      ///< Count of its strokes.
    std::size_t first_byte; ///< Index of its text within the layer's `letters`.
    std::size_t bytes;      ///< Length of its text.
};

inline Outline outline_of(const Rect& rect) {
    return {rect.min, {rect.max.x, rect.min.y}, rect.max, {rect.min.x, rect.max.y}};
}

inline Rect bounds_of(const FillVertex& a, const FillVertex& b, const FillVertex& c) {
    return {glm::min(a.position, glm::min(b.position, c.position)),
            glm::max(a.position, glm::max(b.position, c.position))};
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
    /// The pieces of text, so that a page that scrolls can drop whole lines.
    std::vector<Writing> writings{};
    std::string letters{}; ///< The text of all the writings, one after another.

    /// Notes that the segments from `first` on are the strokes of `text`.
    void note_writing(std::string_view text, const Rect& box, std::size_t first);
    std::string_view text_of(const Writing& writing) const {
        return std::string_view{letters}.substr(writing.first_byte, writing.bytes);
    }

    void line(Vec2 a, Vec2 b, const Pen& pen);
    void outline(const Outline& corners, const Pen& pen);
    void box(const Rect& rect, const Pen& pen) { outline(outline_of(rect), pen); }
    void ring(Vec2 centre, float radius, const Pen& pen) { arc(centre, radius, 0, tau, pen); }
    void arc(Vec2 centre, float radius, float from, float turn, const Pen& pen);
    void dashes(Vec2 a, Vec2 b, float pitch, const Pen& pen);

    void triangle(const FillVertex& a, const FillVertex& b, const FillVertex& c);

    /// A pool of light that fades to nothing at `radius`.
    void light(Vec2 centre, float radius, Colour colour);

    /// The outline must be convex.
    void fill(const Outline& corners, Colour colour, float opacity);

    /// Darkens what lies behind a part of the HUD.
    void shade(const Rect& rect, float opacity) { fill(outline_of(rect), {}, opacity); }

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
    std::optional<Colour> paper{}; ///< Replaces `background` within the sky's view, at the sky's brightness.
    Image canvas; ///< A pixel picture that replaces the field if it is not empty, at the field's brightness.
    Layer sky;
    Layer floor;
    Layer field;
    Layer hud;
    Layer menu;    ///< A mode may put a banner here, which gives way to a menu.
    Layer touch;   ///< The controls for fingers. Its camera shows the whole screen.
    Layer overlay; ///< Notices, over everything.
};

} // namespace kw
