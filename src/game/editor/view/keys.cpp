// What is being typed, and keys for a finger or a pad to type it with. A number takes the place of the panel,
// so that the field shows what it does. Words need the room of the field.
#include "engine/core/text.hpp"
#include "game/editor/view/widgets.hpp"

namespace kw::editor {
namespace {

Button key_for(char letter, Typing& typing) {
    const std::string label = typing.is_shifted ? uppered({&letter, 1}) : std::string{letter};
    return {label, {}, staying([&typing, typed = label[0]] { typing.type(static_cast<char32_t>(typed)); })};
}

std::vector<std::vector<Button>> key_rows(Desk& desk, Typing& typing) {
    const bool needs_keys = desk.device() == Device::touch || desk.device() == Device::pad;
    const std::string_view letters = typing.is_number()
                                         ? "789 456 123 -0."
                                         : untranslated("1234567890- qwertyuiop! asdfghjkl'? zxcvbnm,.");
    std::vector<std::vector<Button>> rows;
    for (const std::string_view row : split(needs_keys ? letters : "")) {
        rows.emplace_back();
        for (const char letter : row) {
            rows.back().push_back(key_for(letter, typing));
        }
    }
    Button erase{tr("Erase"), {}, staying([&typing] { typing.erase(); })};
    std::vector<Button> last{{tr("Cancel"), {}, staying([&desk] { desk.cancel(); })}};
    if (needs_keys && typing.is_number()) {
        last.push_back(std::move(erase));
    } else if (needs_keys) {
        rows.back().insert(rows.back().begin(),
                           {tr_in("a key on the screen", "Shift"),
                            {},
                            staying([&typing] { typing.is_shifted = !typing.is_shifted; }),
                            {},
                            typing.is_shifted});
        rows.back().push_back(std::move(erase));
        last.push_back(
            {tr_in("a key on the screen", "Space"), {}, staying([&typing] { typing.type(U' '); })});
    }
    last.push_back({tr_in("a key on the screen", "Done"),
                    {},
                    staying([&desk] { desk.end_typing(); }),
                    {},
                    false,
                    Ink::repair});
    rows.push_back(std::move(last));
    return rows;
}

void draw_typed(Page& page, const Typing& typing, const Rect& area) {
    write_within(page.art, typing.label, area.min + Vec2{8, 11},
                 lettering(8, page.palette[Ink::text] * 0.62f), area.size().x - 16);
    const TextStyle style = lettering(14, page.palette[Ink::accent]);
    std::string_view shown = typing.text();
    while (text_width(shown, style) > area.size().x - 26) {
        take_character(shown);
    }
    const Vec2 start = area.min + Vec2{8, 31};
    const Vec2 end = start + Vec2{text_width(shown, style) + 4, 0};
    if (typing.is_to_be_replaced) {
        page.art.fill(outline_of({start - Vec2{3, 11}, end + Vec2{0, 11}}), style.pen.colour, 0.2f);
    }
    draw_text(page.art, shown, start, style);
    page.art.line(end - Vec2{0, 10}, end + Vec2{0, 10}, {page.palette[Ink::text], 0.9f, 0.4f});
}

} // namespace

void add_keys(Page& page, Desk& desk, Typing& typing) {
    constexpr float text_height = 48;
    std::vector<std::vector<Button>> rows = key_rows(desk, typing);
    Rect area = (typing.is_number() ? desk.regions.panel : desk.regions.field).grown(Vec2{-3, -1});
    const auto count = static_cast<float>(rows.size());
    const float height = std::min(std::max(36.0f, desk.regions.row), (area.size().y - text_height) / count);
    if (!typing.is_number()) {
        const Vec2 half{std::min(area.size().x, 600.0f) / 2, (text_height + count * height) / 2};
        area = Rect{area.centre(), area.centre()}.grown(half);
        draw_ground(page.art, area.grown(Vec2{2}));
        page.art.box(area.grown(Vec2{2}), {page.palette[Ink::faint] * 0.6f, 0.7f, 0.4f});
    }
    draw_typed(page, typing, area);
    Rect strip{area.min + Vec2{0, text_height}, {area.max.x, area.min.y + text_height + height}};
    for (std::vector<Button>& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            add_button(page, desk, column(strip, i, row.size(), 0), std::move(row[i]));
        }
        strip = strip.moved({0, height});
    }
    page.panel = {area.min, {area.max.x, strip.min.y}};
}

} // namespace kw::editor
