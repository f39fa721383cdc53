// All text here stays English, since the inspector is a programmer's tool.
#include "game/ui/inspector.hpp"

#include "engine/draw/inset.hpp"
#include "game/ui/layout.hpp"
#include "modes/inspection.hpp"

namespace kw {
namespace {

/// How bright the game's own picture stays.
constexpr float picture_share = 0.3f;

/// An arrow reaches where its body would be after this long.
constexpr float arrow_seconds = 0.25f;

constexpr EnumArray<FramePart, std::string_view> frame_part_names{
    {"input", "ticks", "drawing", "renderer", "display", "sound"}};

/// A canvas is placed by the window's pixels, so it is redrawn in the field's units, where colliders can meet
/// it.
void put_canvas_on_field(const Torus& field, Frame& frame) {
    frame.sky.camera = frame.field.camera = {field.size};
    frame.field.wraps = true;
    draw_canvas(frame.canvas, {{}, field.size}, frame.field);
    frame.canvas.pixels.clear();
    frame.paper = Colour{};
}

void dim_picture(Frame& frame) {
    frame.sky.brightness *= picture_share;
    frame.floor.brightness *= picture_share;
    for (Segment& segment : frame.field.segments) {
        segment.pen.colour *= picture_share;
    }
    for (FillVertex& vertex : frame.field.fills) {
        vertex.colour *= glm::vec4{Colour{picture_share}, 1};
    }
}

Pen pen_of_side(Inspection::Side side, const Palette& palette) {
    constexpr std::array inks{Ink::ship, Ink::danger, Ink::text, Ink::ore};
    return {palette[inks[static_cast<std::size_t>(side)]], 0.7f, 0};
}

void draw_collider(const Inspection::Collider& collider, const Palette& palette, Layer& layer) {
    const Body& body = collider.body;
    const Pen pen = pen_of_side(collider.side, palette);
    const float dot = 2.5f * layer.camera.extent.y / page_size.y;
    for (const float alpha : {0.0f, 1.0f}) {
        const Pen then = pen.faded(0.3f + 0.7f * alpha);
        layer.outline(placed(collider.outline, body.position_at(alpha), body.angle_at(alpha)), then);
        if (collider.outline.empty()) {
            layer.ring(body.position_at(alpha), collider.radius > 0 ? collider.radius : dot, then);
        }
    }
    if (!collider.outline.empty() && collider.radius > 0) {
        layer.ring(body.position, collider.radius, pen.faded(0.3f));
    }
    layer.line(body.position_at(0), body.position, {palette[Ink::flame], 1.6f, 0});

    if (const Vec2 reach = body.velocity * arrow_seconds; glm::length(reach) > dot) {
        const Pen arrow{palette[Ink::accent] * 0.6f, 0.6f, 0};
        const Vec2 tip = body.position + reach;
        layer.line(body.position, tip, arrow);
        for (const float side : {-0.5f, 0.5f}) {
            layer.line(tip, tip - rotated(unit(reach), {1, side}) * dot, arrow);
        }
    }
}

/// A table of names, figures and bars, at the left of the page below the HUD. Large text leaves it little
/// room, so it does not grow with that.
class Readout {
public:
    Readout(Layer& layer, const Palette& palette)
        : layer_(layer), palette_(palette),
          scale_(layer.camera.extent.y / page_size.y), box_{{22 * scale_, 110}, {202 * scale_, 110}} {}

    void row(std::string_view name, std::string_view figure, std::optional<float> share = {}) {
        write(name, {box_.min.x, box_.max.y}, palette_[Ink::text] * 0.75f, Align::left);
        write(figure, box_.max, palette_[share >= 1 ? Ink::danger : Ink::text], Align::right);
        if (share > 0) {
            const Vec2 left{box_.min.x, box_.max.y + 7 * scale_};
            layer_.line(left, left + Vec2{box_.size().x * std::min(1.0f, *share), 0},
                        {palette_[Ink::accent] * 0.8f, 0.7f, 0});
        }
        box_.max.y += 14 * scale_;
    }

    void gap() { box_.max.y += 5 * scale_; }
    void end_column() {
        layer_.shade({box_.min - 10 * scale_, box_.max + Vec2{10, -4} * scale_}, 0.8f);
        box_ = Rect{box_.min, {box_.max.x, box_.min.y}}.moved({200 * scale_, 0});
    }

private:
    void write(std::string_view text, Vec2 anchor, Colour colour, Align align) {
        draw_text(layer_, text, anchor, lettering(8 * scale_, colour, align));
    }

    Layer& layer_;
    const Palette& palette_;
    float scale_;
    Rect box_;
};

} // namespace

void Inspector::note(FramePart part, Time spent) {
    milliseconds_[part] = blend(milliseconds_[part], static_cast<float>(seconds_in(spent) * 1000), 0.05f);
}

void Inspector::draw(const Simulation& simulation, const Look& look, Frame& frame) const {
    if (!frame.canvas.pixels.empty()) {
        put_canvas_on_field(simulation.field(), frame);
    }
    dim_picture(frame);
    const Inspection seen = simulation.inspect(frame.field.camera.view());
    for (const Inspection::Edge& edge : seen.edges) {
        frame.field.line(edge.a, edge.b, pen_of_side(edge.side, look.palette));
    }
    for (const Inspection::Collider& collider : seen.colliders) {
        draw_collider(collider, look.palette, frame.field);
    }

    Readout readout{frame.overlay, look.palette};
    readout.row("tick", Label{"{}", simulation.status().tick});
    readout.gap();
    for (const Inspection::Store& pool : seen.pools) {
        readout.row(pool.name, Label{"{} / {}", pool.used, pool.room},
                    static_cast<float>(pool.used) / static_cast<float>(std::max(pool.room, std::size_t{1})));
    }
    if (is_narrow(look.page())) {
        readout.end_column();
    } else {
        readout.gap();
    }
    for (const FramePart part : every<FramePart>()) {
        readout.row(frame_part_names[part], Label{"{:.2f} ms", milliseconds_[part]},
                    milliseconds_[part] * 60 / 1000);
    }
    readout.gap();
    readout.row("F4 step   F5 run   F3 close", "");
    readout.end_column();
}

} // namespace kw
