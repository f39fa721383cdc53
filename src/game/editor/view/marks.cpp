// What the editor draws over the field. It is in units of the page, so it keeps its size at any zoom.
#include "engine/draw/stamp.hpp"
#include "game/editor/view/field_picture.hpp"
#include "game/ui/lettering.hpp"

namespace kw::editor {
namespace {

/// In a stage with more things than this, only the selected ones have arrows and times.
constexpr std::size_t most_marked_things = 150;

class Marks {
public:
    Marks(const Desk& desk, Layer& layer) : desk_(desk), layer_(layer) {}

    void draw(std::optional<Vec2> pointer) {
        layer_.box({at({}), at(stage_size)}, {palette_[Ink::faint] * 0.7f, 0.7f, 0});
        draw_paths();
        draw_links();
        const bool is_crowded = things_.size() > most_marked_things;
        for (std::size_t i = 0; i < things_.size(); ++i) {
            if (!is_crowded || (bench_.is_selected(i) && bench_.selection.size() <= most_marked_things)) {
                draw_motion_and_time(things_[i]);
            }
        }
        if (desk_.draft.stage().is_arena()) {
            draw_seats();
        }
        if (desk_.flaw && desk_.flaw->thing && !desk_.draft.is_changing()) {
            draw_halo(things_[*desk_.flaw->thing], 9, {palette_[Ink::danger], 1.2f, 1});
        }
        for (const std::size_t index : bench_.selection) {
            draw_halo(things_[index], 4, {palette_[Ink::accent] * 0.75f, 0.7f, 0});
        }
        for (const Knob& knob : knobs_of(bench_, reach_)) {
            draw_knob(knob);
        }
        if (desk_.field_drag) {
            draw_drag(*desk_.field_drag);
        } else if (pointer) {
            draw_hover(desk_.viewport.on_field(*pointer));
        }
    }

private:
    Vec2 at(Vec2 place) const { return desk_.viewport.on_page(place); }

    void caption(std::string_view words, Vec2 point, Colour colour) {
        draw_backed_text(layer_, words, point, {7, {colour, 0.65f, 0}, Align::centre});
    }

    void arrowhead(Vec2 tip, Vec2 heading, float size, const Pen& pen) {
        for (const float side : {-0.6f, 0.6f}) {
            layer_.line(tip, tip - (heading + perpendicular(heading) * side) * size, pen);
        }
    }

    void draw_halo(const Thing& thing, float margin, const Pen& pen) {
        if (is_line(thing)) {
            const Vec2 along = unit(thing.end - thing.place) * (margin + 2);
            const Vec2 side = perpendicular(along);
            layer_.outline({at(thing.place) - along + side, at(thing.end) + along + side,
                            at(thing.end) + along - side, at(thing.place) - along - side},
                           pen);
        }
        for (const Disc& disc : discs_of(thing, desk_.view)) {
            const float radius = disc.radius * desk_.viewport.scale() + margin;
            if (bench_.selection.size() > most_marked_things) {
                layer_.box(Rect{at(disc.centre), at(disc.centre)}.grown(Vec2{radius}), pen);
            } else {
                layer_.ring(at(disc.centre), radius, pen);
            }
        }
    }

    void draw_paths() {
        constexpr float places_a_second = stage_ticks_per_second / 4.0f;
        for (std::size_t player = 0; player < desk_.paths.size(); ++player) {
            const std::vector<Vec2>& path = desk_.paths[player];
            const Pen pen{palette_[ship_ink(player)] * 0.5f, 0.8f, 0};
            for (std::size_t i = 1; i < path.size(); ++i) {
                // A long step is over an edge or through a portal.
                if (const float step = glm::distance(path[i - 1], path[i]); step > 0 && step < 70) {
                    layer_.line(at(path[i - 1]), at(path[i]), pen);
                }
            }
            for (std::size_t i = 0; i < path.size(); i += static_cast<std::size_t>(places_a_second)) {
                layer_.line(at(path[i]), at(path[i]), {pen.colour, 2.6f, 0});
            }
            if (!path.empty()) {
                const auto now = static_cast<std::size_t>(bench_.playhead * places_a_second);
                layer_.ring(at(path[now > 0 ? std::min(now, path.size() - 1) : path.size() - 1]), 4,
                            {pen.colour * 1.8f, 0.9f, 0.5f});
            }
        }
    }

    /// The number of each start, and in Goals the seats that defend each zone.
    void draw_seats() {
        const Stage& arena = desk_.draft.stage();
        const float scale = desk_.viewport.scale();
        for (std::size_t player = 0; player < arena.players(); ++player) {
            draw_backed_text(layer_, Label{"{}", player + 1},
                             at(things_[player].place) - Vec2{0, 31 * scale + 12},
                             {11, {palette_[ship_ink(player)], 0.9f, 0.4f}, Align::centre});
        }
        std::size_t side = 0;
        for (const Thing& zone : things_) {
            if (arena.goal == Goal::goals && zone.sort == Sort::zone && side < 2) {
                const Colour colour = palette_[ship_ink(side)];
                const Vec2 below = at(zone.place) + Vec2{0, zone.radius * scale + 12};
                layer_.ring(at(zone.place), zone.radius * scale, {colour, 1.1f, 0.8f});
                caption(side == 0 ? tr("1 and 3") : tr("2 and 4"), below, colour);
                // Translators: it is written under "1 and 3", the seats that defend this goal.
                caption(tr("defend"), below + Vec2{0, 13}, colour);
                ++side;
            }
        }
    }

    void draw_links() {
        for (const Link& link : links_of(desk_.draft.stage(), most_marked_things)) {
            const Vec2 from = at(centre_of(things_[link.source]));
            const Vec2 to = at(centre_of(things_[link.target]));
            const bool is_lit = bench_.is_selected(link.source) || bench_.is_selected(link.target);
            const Pen pen{palette_[link.opens ? Ink::accent : Ink::repair] * (is_lit ? 0.9f : 0.45f), 0.7f,
                          0};
            layer_.dashes(from, to, 8, pen);
            arrowhead(blend(from, to, 0.7f), unit(to - from), 7, pen);
            if (is_lit && bench_.selection.size() == 1) {
                // Translators: on an arrow: this thing opens that door, or brings that thing in.
                caption(link.opens ? tr("opens") : tr("brings"), to + unit(to - from) * Vec2{26, 14},
                        pen.colour);
            }
        }
    }

    void draw_motion_and_time(const Thing& thing) {
        const Pen pen{palette_[Ink::ship] * 0.5f, 0.7f, 0};
        for (const Knob& knob :
             thing.velocity == Vec2{} ? std::vector<Knob>{} : knobs_of(thing, reach_.spacing())) {
            if (knob.grip == Grip::velocity) {
                layer_.line(at(knob.root), at(knob.place), pen);
                arrowhead(at(knob.place), unit(thing.velocity), 5, pen);
            }
        }
        if (thing.at > 0 || thing.after == "clear") {
            const std::vector<Disc> discs = discs_of(thing, desk_.view);
            const float below =
                10 + (discs.size() == 1 ? std::min(discs[0].radius, 50.0f) * desk_.viewport.scale() : 0);
            const Label time{"{}{}", thing.after.empty() ? "" : "+", tr_label("{time} s", Decimal{thing.at})};
            // Translators: the thing arrives when the field is empty.
            caption(thing.at > 0 ? std::string_view{time} : tr("when clear"),
                    at(centre_of(thing)) + Vec2{0, below}, palette_[Ink::text] * 0.7f);
        }
    }

    void draw_knob(const Knob& knob) {
        constexpr EnumArray<Grip, std::string_view> names{
            {marked_in("a knob to drag", "speed"), marked_in("a knob to drag", "turn"), "", "",
             marked_in("a knob to drag", "size"), marked_in("a knob to drag", "slide"),
             marked_in("a knob to drag", "link"), marked_in("a knob to drag", "turn")}};
        const bool is_vector = knob.grip == Grip::velocity || knob.grip == Grip::slide;
        const Pen pen{palette_[is_vector ? Ink::ship : Ink::accent], 0.9f, 0.5f};
        const Vec2 place = at(knob.place);
        const Vec2 heading = unit(knob.place - knob.root);
        const float size = desk_.regions.for_fingers ? 8 : 6;
        if (is_vector && !knob.is_at_rest) {
            layer_.line(at(knob.root), place - heading * size, pen);
        }
        layer_.light(place, 2 * size, pen.colour * 0.25f);
        layer_.ring(place, size, pen);
        if (is_vector) {
            arrowhead(place + heading * (0.45f * size), heading, 0.7f * size, {pen.colour, 0.8f, 0});
        } else {
            layer_.line(place, place, {pen.colour, 2, 0});
        }
        if (!desk_.field_drag && !names[knob.grip].empty()) {
            caption(translated_in("a knob to drag", names[knob.grip]),
                    place + Vec2{0, heading.y < -0.5f ? -size - 8 : size + 8}, pen.colour * 0.8f);
        }
    }

    void draw_link_to(Vec2 place) {
        const Pen pen{palette_[Ink::accent], 0.9f, 0.5f};
        layer_.dashes(at(centre_of(things_[bench_.selection.front()])), at(place), 8, pen);
        if (const std::optional<std::size_t> target = thing_at(bench_, place, reach_)) {
            draw_halo(things_[*target], 6, pen);
        }
    }

    void draw_drag(const FieldDrag& drag) {
        if (const std::optional<Rect> box = drag.box()) {
            const Outline corners = outline_of({at(box->min), at(box->max)});
            layer_.fill(corners, palette_[Ink::accent], 0.07f);
            layer_.outline(corners, {palette_[Ink::accent] * 0.7f, 0.7f, 0});
        } else if (drag.grip() == Grip::link) {
            draw_link_to(drag.place());
        }
    }

    /// Shows what a press here would do.
    void draw_hover(Vec2 place) {
        if (bench_.is_linking) {
            draw_link_to(place);
        } else if (const std::optional<Knob> knob = knob_at(bench_, place, reach_)) {
            layer_.ring(at(knob->place), 10, {palette_[Ink::text], 0.8f, 0.5f});
        } else if (const auto thing = bench_.is_pasting ? std::nullopt : thing_at(bench_, place, reach_)) {
            draw_halo(things_[*thing], 4, {palette_[Ink::text] * 0.5f, 0.7f, 0});
        } else if (place == within_field(place)) {
            const std::size_t next_seat = std::min(desk_.draft.stage().players(), max_players - 1);
            Layer ghost;
            for (Thing& held : bench_.in_hand()) {
                move_thing(held, snapped(place, bench_.grid()));
                desk_.view.draw(held, held.sort == Sort::start ? next_seat : 0, ghost);
            }
            stamp(ghost, {{}, at({}), 0, desk_.viewport.scale(), 0.4f, 0.7f}, layer_);
        }
    }

    const Desk& desk_;
    Layer& layer_;
    const Workbench& bench_ = desk_.bench;
    const std::vector<Thing>& things_ = desk_.draft.stage().things;
    const Palette& palette_ = desk_.services.look.palette;
    Reach reach_ = desk_.reach();
};

} // namespace

void draw_marks(const Desk& desk, std::optional<Vec2> pointer, Layer& layer) {
    Marks{desk, layer}.draw(pointer);
}

} // namespace kw::editor
