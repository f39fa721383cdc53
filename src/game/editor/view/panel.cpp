// The panel: the selection's fields, the kinds that a brush offers, or the stage's own fields.
#include "engine/core/find.hpp"
#include "game/editor/view/widgets.hpp"

#include <utility>

namespace kw::editor {
namespace {

/// The room in a row for a label or a value that is too long for one line.
constexpr float two_lines_height = 18;

/// Lays out the panel's contents from the top down, as if it were as tall as they are.
class PanelLayout {
public:
    explicit PanelLayout(Desk& desk)
        : page(blank_page(desk.services.look, {})), desk_(desk), area_(desk.regions.panel.grown({-8, 0})),
          y_(area_.min.y + 2) {}

    float height() const { return y_ + 4 - area_.min.y; }

    void heading(std::string_view words) {
        const Rect strip = take(24);
        draw_fitted_text(page.art, words, {strip.min.x + 3, strip.centre().y},
                         lettering(11, page.palette[Ink::ship]), strip.size() - Vec2{6, 4});
    }

    void note(std::string_view words, Ink ink) {
        const TextStyle style = lettering(8.5f, page.palette[ink] * 0.9f);
        take(4);
        for (const std::string& line : wrap(words, area_.size().x - 6, style)) {
            draw_text(page.art, line, {area_.min.x + 3, take(15).centre().y}, style);
        }
        take(3);
    }

    void buttons(std::vector<Button> all, std::size_t across, float height) {
        Rect strip{};
        for (std::size_t i = 0; i < all.size(); ++i) {
            strip = i % across == 0 ? take(height) : strip;
            add_button(page, desk_, column(strip, i % across, across, 0), std::move(all[i]));
        }
        take(4);
    }

    /// Choosing one closes the list that they are in, if `closes`.
    void options(const std::vector<Option>& all, bool closes) {
        std::vector<Button> cells;
        for (const Option& option : all) {
            Button& cell = cells.emplace_back(
                Button{.label = option.name, .help = std::string{option.help}, .is_on = option.is_on});
            cell.press = staying([&desk = desk_, choose = option.choose, help = option.help, closes] {
                choose();
                desk.say(std::string{help});
                if (closes) {
                    desk.close_list();
                }
            });
            if (option.picture) {
                cell.picture = *option.picture;
            }
        }
        const bool has_pictures = !all.empty() && all.front().picture;
        buttons(std::move(cells), has_pictures ? 3 : 2,
                has_pictures ? 56 : std::max(30.0f, desk_.regions.row));
    }

    void rows(std::span<const Property> properties) {
        for (const Property& property : properties) {
            const Rect rect = take(desk_.regions.row);
            draw_row(property, rect);
            page.items.push_back({.rect = rect,
                                  .label = property.label,
                                  .value = property.value,
                                  .help = property.help,
                                  .press = press_of(property),
                                  .adjust = property.step});
        }
    }

    /// If one of these has its list open, this lays that out and gives true.
    bool open_list(const std::vector<Property>& properties) {
        const Property* const open = find_row(properties, std::string_view{desk_.open_list}, &Property::key);
        if (open == nullptr || !open->options) {
            desk_.open_list.clear();
            return false;
        }
        heading(open->label);
        buttons({{tr_in("a key on the screen", "Done"),
                  {},
                  staying([&desk = desk_] { desk.close_list(); }),
                  open->help,
                  false,
                  Ink::ship}},
                1, std::max(30.0f, desk_.regions.row));
        options(open->options(), !open->takes_several);
        return true;
    }

    Page page;

private:
    Rect take(float height) {
        y_ += height;
        return {{area_.min.x, y_ - height}, {area_.max.x, y_}};
    }

    std::function<Transition()> press_of(const Property& property) const {
        return staying([&desk = desk_, property] {
            if (property.typable) {
                desk.typing.emplace(property, *property.typable);
            } else if (property.options) {
                desk.open_list = property.key;
                desk.scroll_behind_list = std::exchange(desk.scroll, 0);
            } else {
                property.step(1);
            }
        });
    }

    /// A list or the author's own text may be of any length, so it is cut short. A press shows all of it.
    void draw_value(const Property& property, Vec2 centre, const TextStyle& style, float room) {
        if (property.takes_several || (property.typable && !property.typable->is_number)) {
            std::string_view rest = property.value;
            const std::string_view start = take_wrapped_line(rest, 1.4f * room, style);
            write_within(page.art, fmt::format("{}{}", start, rest.empty() ? "" : "..."), centre, style,
                         room);
        } else {
            draw_fitted_text(page.art, property.value, centre, style, {room, two_lines_height});
        }
    }

    /// For a finger, the label is above the value, which leaves room for an arrow at each end.
    void draw_row(const Property& property, const Rect& rect) {
        const Regions& regions = desk_.regions;
        const Rect value = regions.value_of(rect);
        const float ends = property.step ? regions.stepper() : 3;
        const float room = value.size().x - 2 * ends;
        const Vec2 lift{0, regions.for_fingers ? 9 : 0};
        const Colour faint = page.palette[Ink::text] * 0.62f;
        if (regions.for_fingers) {
            write_within(page.art, property.label, rect.centre() - lift, lettering(8, faint, Align::centre),
                         room);
        } else {
            draw_fitted_text(page.art, property.label, {rect.min.x + 3, rect.centre().y},
                             lettering(8.5f, faint), {value.min.x - rect.min.x - 5, two_lines_height});
        }
        const TextStyle style =
            lettering(regions.for_fingers ? 11 : 9.5f,
                      page.palette[property.is_plain ? Ink::text : Ink::accent] * 0.92f, Align::centre);
        draw_value(property, value.centre() + lift * 0.9f, style, room);
        for (const float side : {-1.0f, 1.0f}) {
            const Vec2 tip = value.centre() + Vec2{side * (value.size().x / 2 - ends / 2 + 2), 0};
            for (const float wing : property.step ? std::vector{-4.5f, 4.5f} : std::vector<float>{}) {
                page.art.line(tip, tip + Vec2{-4.5f * side, wing},
                              {page.palette[Ink::ship] * 0.65f, 0.8f, 0});
            }
        }
        page.art.line({rect.min.x, rect.max.y}, rect.max, {page.palette[Ink::faint] * 0.22f, 0.5f, 0});
    }

    Desk& desk_;
    Rect area_;
    float y_;
};

std::vector<Button> selection_buttons(Desk& desk) {
    Workbench& bench = desk.bench;
    const auto working = [&desk](std::function<void(Workbench&)> command) {
        return staying([&desk, command = std::move(command)] { desk.work(command); });
    };
    const bool can_link = std::ranges::any_of(
        bench.selection, [&](std::size_t index) { return can_trigger(bench.draft.thing(index)); });
    return {
        {tr_in("button, up to 9 letters", "Delete"), Icon::remove, working(&Workbench::remove),
         with_keys(desk, tr("Take it away."), tr("Key: Delete."))},
        {tr_in("button, up to 9 letters", "Clone"), Icon::clone, working(&Workbench::clone),
         with_key(desk, tr("Put a copy beside it."), 'D')},
        {tr_in("button, up to 9 letters", "Copy"), Icon::copy, staying([&bench] {
             bench.copy();
             bench.is_pasting = !bench.is_pasting;
         }),
         with_keys(desk, tr("Copy it, to put down wherever you press."), tr("Keys: C, and V to paste.")),
         bench.is_pasting},
        // Translators: select several things.
        {tr_in("button, up to 9 letters", "Several"), Icon::several,
         staying([&bench] { bench.selects_several = !bench.selects_several; }),
         tr("Add to the selection, or take from it. Shift does the same."), bench.selects_several},
        // Translators: a verb: connect a switch to a door.
        {tr_in("button, up to 9 letters", "Link"), Icon::link,
         can_link ? staying([&desk] { desk.begin_link(); }) : nullptr,
         with_key(desk, tr("Make this open a door, or bring something in, when it is done with."), 'L'),
         bench.is_linking},
        {tr_in("button, up to 9 letters", "Flip"), Icon::flip, working(&Workbench::flip),
         with_key(desk, tr("Swap its left and right, where it is."), 'F')},
        // Translators: Mirror adds a thing's image to the left or right, and Reflect above or below.
        {tr_in("button, up to 9 letters", "Mirror"), Icon::mirror_across,
         working([](Workbench& it) { it.mirror(0); }),
         with_key(desk, tr("Add its mirror image, on the other side of the field."), 'M')},
        {tr_in("button, up to 9 letters", "Reflect"), Icon::mirror_down,
         working([](Workbench& it) { it.mirror(1); }),
         with_keys(desk, tr("Add its mirror image, above or below."), tr("Keys: Shift and M."))},
    };
}

void lay_out_selection(PanelLayout& layout, Desk& desk) {
    const Selection& selection = desk.bench.selection;
    const std::vector<Property> properties = selection_properties(desk.bench);
    if (!layout.open_list(properties)) {
        layout.heading(selection.size() == 1 ? std::string{title_of(desk.draft.thing(selection.front()).sort)}
                                             : tr_n("{n} thing", "{n} things", selection.size()));
        layout.buttons(selection_buttons(desk), 4, desk.regions.button.y);
        layout.rows(properties);
    }
}

void lay_out_brush(PanelLayout& layout, Desk& desk, Sort sort) {
    std::vector<Property> properties = brush_properties(desk.bench, sort);
    if (layout.open_list(properties)) {
        return;
    }
    layout.heading(title_of(sort));
    const std::vector<Option> kinds = !properties.empty() && properties.front().options
                                          ? properties.front().options()
                                          : std::vector<Option>{};
    if (!kinds.empty() && kinds.front().picture) {
        layout.options(kinds, false);
        properties.erase(properties.begin());
    }
    layout.rows(properties);
    layout.note(tr("Once it is on the field, all its fields show here."), Ink::faint);
}

void lay_out_stage(PanelLayout& layout, Desk& desk) {
    const Stage& stage = desk.draft.stage();
    const std::vector<Property> properties = stage_properties(desk.draft);
    if (layout.open_list(properties)) {
        return;
    }
    layout.heading(goal_words(stage));
    if (stage.is_arena()) {
        layout.note(tr("An arena for Duel."), Ink::faint);
        layout.rows(properties);
        return;
    }
    const std::optional<double> proved = desk.prover.result();
    if (proved) {
        layout.note(tr("Proved: {result}", result_words(stage, *proved)), Ink::repair);
    } else if (desk.prover.is_checking()) {
        layout.note(tr("Checking its proof."), Ink::faint);
    } else {
        layout.note(stage.proof ? tr("Its proof does not finish it.") : tr("Not proved yet."), Ink::faint);
    }
    // The medals are in the measure, so they follow it.
    const std::size_t above =
        std::min(index_in(properties, "measure", &Property::key) + 1, properties.size());
    layout.rows(std::span{properties}.first(above));
    layout.rows(medal_properties(desk.draft));
    if (proved && stage.medals != suggested_medals(stage, *proved)) {
        const auto suggest = [&desk, medals = suggested_medals(stage, *proved)] {
            desk.draft.change().medals = medals;
        };
        layout.buttons({{tr("Suggest medals"),
                         {},
                         staying(suggest),
                         tr("Set the medals from the proof, with room over it.")}},
                       1, std::max(30.0f, desk.regions.row));
    }
    layout.rows(std::span{properties}.subspan(above));
}

/// Copies what lies between two heights, after moving it by `shift`.
void copy_between(const Layer& from, float shift, float top, float bottom, Layer& to) {
    const auto kept = [&](Vec2 point) { return Vec2{point.x, std::clamp(point.y + shift, top, bottom)}; };
    for (const FillVertex& corner : from.fills) {
        to.fills.push_back({kept(corner.position), corner.colour});
    }
    for (const Writing& writing : from.writings) {
        if (const Rect box = writing.box.moved({0, shift}); box.min.y >= top && box.max.y <= bottom) {
            to.note_writing(from.text_of(writing), box, to.segments.size()); // Its strokes are copied below.
        }
    }
    for (const Segment& line : from.segments) {
        const Vec2 a = line.a;
        const Vec2 b = line.b;
        const Pen& pen = line.pen;
        const auto cut = [&](Vec2 end) {
            const float y = kept(end).y;
            return Vec2{a.y == b.y ? end.x : glm::mix(a.x, b.x, (y - shift - a.y) / (b.y - a.y)), y};
        };
        if (std::max(a.y, b.y) + shift > top && std::min(a.y, b.y) + shift < bottom) {
            const bool is_whole = std::min(a.y, b.y) + shift >= top && std::max(a.y, b.y) + shift <= bottom;
            to.line(is_whole ? kept(a) : cut(a), is_whole ? kept(b) : cut(b), pen);
        }
    }
}

} // namespace

void add_panel(Page& page, Desk& desk) {
    PanelLayout layout{desk};
    if (!desk.bench.selection.empty()) {
        lay_out_selection(layout, desk);
    } else if (desk.bench.brush) {
        lay_out_brush(layout, desk, *desk.bench.brush);
    } else {
        lay_out_stage(layout, desk);
    }

    const Rect& panel = desk.regions.panel;
    desk.most_scroll = std::max(0.0f, layout.height() - panel.size().y);
    desk.scroll = std::clamp(desk.scroll, 0.0f, desk.most_scroll);
    copy_between(layout.page.art, -desk.scroll, panel.min.y + 1, panel.max.y, page.art);
    for (Item& item : layout.page.items) {
        const Rect whole = item.rect.moved({0, -desk.scroll});
        item.rect = {glm::max(whole.min, panel.min), glm::min(whole.max, panel.max)};
        if (item.rect.size().y > whole.size().y / 2) {
            page.items.push_back(std::move(item));
        }
    }
    if (desk.most_scroll > 0) {
        const auto at = [&](float y) {
            return Vec2{panel.max.x - 3, panel.min.y + 4 + (panel.size().y - 8) * y / layout.height()};
        };
        page.art.line(at(desk.scroll), at(desk.scroll + panel.size().y),
                      {page.palette[Ink::ship] * 0.6f, 1.5f, 0});
    }
}

} // namespace kw::editor
