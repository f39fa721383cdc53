#include "game/editor/view/widgets.hpp"

#include "engine/draw/stamp.hpp"

namespace kw::editor {
namespace {

/// Makes it one of a size that shows well when it is small.
void pose_for_thumbnail(Thing& thing) {
    thing.place = stage_size / 2.0f;
    thing.slide = {};
    thing.count = 1;
    thing.angle = thing.sort == Sort::start ? -90 : 0;
    thing.end = thing.place + (thing.sort == Sort::gate ? Vec2{84, 0} : Vec2{46, -26});
    thing.radius = thing.sort == Sort::well ? 34 : std::min(thing.radius, 22.0f);
}

/// The word under a button's picture. A long one closes up its letters before it shrinks.
void draw_button_caption(Layer& layer, std::string_view word, const Rect& button, Colour colour) {
    const float room = button.size().x - 6;
    TextStyle style = lettering(7, colour, Align::centre);
    style.pen.width = 0.65f;
    style.spacing = text_width(word, style) > room ? 0.65f : 1;
    write_within(layer, word, {button.centre().x, button.max.y - 8.5f}, style, room);
}

/// The ground is drawn round the field, out to the edges of the screen.
void draw_surround(Page& page, const Regions& regions) {
    const Rect screen = regions.camera.view();
    const Rect& field = regions.field;
    draw_ground(page.art, {screen.min, {screen.max.x, field.min.y}});
    draw_ground(page.art, {{screen.min.x, field.max.y}, screen.max});
    draw_ground(page.art, {{screen.min.x, field.min.y}, {field.min.x, field.max.y}});
    draw_ground(page.art, {{field.max.x, field.min.y}, {screen.max.x, field.max.y}});
    page.art.box(field, {page.palette[Ink::faint] * 0.4f, 0.6f, 0});
}

} // namespace

std::string_view title_of(Sort sort) {
    constexpr EnumArray<Sort, std::string_view> titles{{
        marked_in("a thing, up to 9 letters", "Ship"),
        marked_in("a thing, up to 9 letters", "Rock"),
        marked_in("a thing, up to 9 letters", "Enemy"),
        marked_in("a thing, up to 9 letters", "Ore"),
        marked_in("a thing, up to 9 letters", "Wall"),
        // Translators: as in pinball.
        marked_in("a thing, up to 9 letters", "Bumper"),
        marked_in("a thing, up to 9 letters", "Gate"),
        marked_in("a thing, up to 9 letters", "Zone"),
        // Translators: a gravity well.
        marked_in("a thing, up to 9 letters", "Well"),
        marked_in("a thing, up to 9 letters", "Portal"),
        // Translators: a thrown rock sets it, and it opens a door.
        marked_in("a thing, up to 9 letters", "Switch"),
    }};
    return translated_in("a thing, up to 9 letters", titles[sort]);
}

std::string with_keys(const Desk& desk, std::string_view help, std::string_view keys) {
    const bool has_keys = desk.device() == Device::keyboard || desk.device() == Device::mouse;
    return has_keys ? fmt::format("{} {}", help, keys) : std::string{help};
}

std::string with_key(const Desk& desk, std::string_view help, char key) {
    // Translators: a key of the keyboard, such as Z or 1.
    return with_keys(desk, help, tr("Key: {key}.", key));
}

void draw_ground(Layer& layer, const Rect& area) {
    layer.fill(outline_of(area), {0.014f, 0.022f, 0.05f}, 1);
}

void draw_thumbnail(Layer& layer, const StageView& view, Thing thing, const Rect& area, float light) {
    pose_for_thumbnail(thing);
    Layer picture;
    view.draw(thing, 0, picture);
    // A faint aura, such as a magnet's, would leave no room for the thing itself.
    if (!thing.is_fixture()) {
        std::erase_if(picture.segments, [&,
                                         reach = view.discs_of(thing).front().radius](const Segment& line) {
            return glm::length(line.pen.colour) < 0.6f && glm::distance(line.a, thing.place) > 1.5f * reach;
        });
    }
    Rect bounds{thing.place, thing.place};
    for (const Segment& line : picture.segments) {
        bounds = {glm::min(bounds.min, glm::min(line.a, line.b)),
                  glm::max(bounds.max, glm::max(line.a, line.b))};
    }
    const Vec2 fit = area.size() / glm::max(bounds.size(), 1.0f);
    const float most = thing.sort == Sort::rock && thing.size == 1 ? 0.55f : 1.1f;
    stamp(picture, {bounds.centre(), area.centre(), 0, std::min({fit.x, fit.y, most}), light, 0.65f}, layer);
}

void add_button(Page& page, const Desk& desk, const Rect& rect, Button button) {
    const Colour colour =
        page.palette[button.is_on ? Ink::accent : button.ink] * (button.press ? 0.9f : 0.28f);
    const bool has_picture = !std::holds_alternative<std::monostate>(button.picture);
    const Outline box = cut_box(rect.grown(Vec2{-1.5f}), 6);
    if (button.is_on || button.ink != Ink::text) {
        page.art.fill(box, colour, 0.13f);
        page.art.outline(box, {colour * 0.8f, 0.7f, 0.4f});
    } else if (!has_picture) {
        page.art.outline(box, {page.palette[Ink::faint] * 0.45f, 0.6f, 0});
    }
    const Rect above{rect.min + Vec2{7, 4}, rect.max - Vec2{7, 15}};
    if (const auto* const icon = std::get_if<Icon>(&button.picture)) {
        draw_icon(page.art, *icon, above.centre(), {colour, 0.8f, 0.3f});
    } else if (const auto* const thing = std::get_if<Thing>(&button.picture)) {
        draw_thumbnail(page.art, desk.view, *thing, above);
    }
    if (has_picture) {
        draw_button_caption(page.art, button.label, rect, colour);
    } else {
        draw_fitted_text(page.art, button.label, rect.centre(), lettering(11, colour, Align::centre),
                         rect.size() - 10.0f);
    }
    page.items.push_back({.rect = rect,
                          .label = std::move(button.label),
                          .help = std::move(button.help),
                          .marked = button.is_on,
                          .press = std::move(button.press)});
}

Page editor_page(Desk& desk) {
    Page page = blank_page(desk.services.look, untranslated("Editor"));
    page.takes_any_press = true; // The editor draws the focus itself.
    draw_surround(page, desk.regions);
    add_bar(page, desk);
    add_rail(page, desk);
    add_timeline(page, desk);
    if (!desk.typing || !desk.typing->is_number()) {
        add_panel(page, desk);
    }
    if (desk.typing) {
        page.items.clear();
        page.type = [&typing = *desk.typing](char32_t character) { typing.type(character); };
        add_keys(page, desk, *desk.typing);
    }
    for (Item& item : page.items) {
        item.is_in_art = true;
    }
    return page;
}

} // namespace kw::editor
