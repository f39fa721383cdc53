#include "game/screens/stage_shelf.hpp"

#include "engine/core/unicode.hpp"
#include "game/screens/match_screens.hpp"
#include "game/screens/trial_screens.hpp"
#include "game/session/trial_sets.hpp"
#include "game/ui/padlock_art.hpp"

namespace kw {
namespace {

constexpr float tile_words_height = 42; ///< Under a tile's picture, for its title and its best.
constexpr float tile_margin = 5;

/// As much of the text as fits, and dots for the rest.
std::string cut_to_fit(std::string_view text, float width, float size) {
    if (text_width(text, {size}) <= width) {
        return std::string{text};
    }
    std::string kept;
    while (!text.empty() && text_width(kept + untranslated("W..."), {size}) <= width) {
        append_character(kept, take_character(text));
    }
    return kept + "...";
}

/// The line under a tile's title: its note, its best or its game, and how many it is for.
void write_foot(const Tile& tile, const TrialBests& bests, Rect line, Page& page) {
    const Palette& palette = page.palette;
    if (tile.stage && tile.stage->players() > 1) {
        const std::size_t most = tile.stage->players();
        const bool is_range = tile.stage->is_arena() && most > 2;
        // Translators: how many players an arena is for. There is little room.
        const std::string players =
            is_range ? tr("2 to {most}", most) : tr_n("{n} player", "{n} players", most);
        const TextStyle style = lettering(10, palette[Ink::ship_two], Align::right);
        draw_text(page.art, players, line.max, style);
        line.max.x -= text_width(players, style) + 6;
    }
    const auto write = [&](std::string_view words, float indent, Ink ink) {
        write_within(page.art, words, line.min + Vec2{indent, 0}, lettering(10.5f, palette[ink]),
                     line.size().x - indent);
    };
    if (!tile.stage || !tile.note.empty()) {
        write(tile.note, 9, Ink::danger);
    } else if (tile.stage->is_arena()) {
        write(game_title(*tile.stage), 9, Ink::ship);
    } else {
        const SharedTry best = bests.overall(*tile.stage);
        draw_badge(page.art, line.min + Vec2{12, 0}, 8.5f, medal_of(*tile.stage, best), best != nullptr,
                   palette);
        write(best ? stored_result_words(*tile.stage, *best) : "", 28, Ink::ship);
    }
}

} // namespace

Transition StageShelf::update() {
    if (pictures_.work()) {
        refresh();
    }
    return MenuScreen::update();
}

void StageShelf::add_tile(Tile tile, const Rect& area, Page& page) {
    const Palette& palette = page.palette;
    const Rect inside = area.grown(-Vec2{tile_margin});
    const Rect picture{inside.min, inside.max - Vec2{0, tile_words_height}};
    pictures_.draw(tile.locked ? nullptr : tile.stage, picture, page.art);
    if (tile.locked) {
        draw_padlock(page.art, picture.centre(), 1.5f, palette);
    }

    const float y = inside.max.y - 9;
    write_foot(tile, services.profile.bests, {{inside.min.x, y}, {inside.max.x - 4, y}}, page);

    tile.item.rect = area;
    tile.item.size = is_narrow(page.size) ? 11 : 13;
    if (!tile.stage || tile.stage->name.empty()) { // A stock stage's title is short enough to shrink.
        tile.item.label = cut_to_fit(tile.item.label, area.size().x - 24, 0.85f * tile.item.size);
    }
    if (!tile.locked) {                                          // The rest is on the stage's card.
        const float lines = is_narrow(page.size) ? 1.3f : 1.95f; // A single line shrinks to fit.
        tile.item.help = cut_to_fit(tile.item.help, lines * page.help_area.size().x, help_style({}).size);
    }
    tile.item.drop = picture.max.y + 13 - area.centre().y;
    page.items.push_back(std::move(tile.item));
}

Page StageShelf::shelf_page(std::string name, std::string_view remark, std::vector<Item> buttons,
                            std::vector<Tile> tiles) {
    Page page = blank_page(services.look, std::move(name));
    const bool narrow = is_narrow(page.size);
    const float side = narrow ? 12 : 40;
    const float top = narrow ? 6 : 22;
    const float foot = services.by_touch() ? 4 : 28; // For the prompts.
    const Rect heading{{side, top}, {page.size.x - side, top + (narrow ? 26.0f : 42.0f)}};
    const Rect row{{side, heading.max.y},
                   {heading.max.x, heading.max.y + std::max(narrow ? 32.0f : 42.0f, page.finger + 6)}};
    page.help_area = {{side, page.size.y - foot - (narrow ? 20.0f : 44.0f)},
                      {heading.max.x, page.size.y - foot}};
    page.panel = Rect{heading.min, page.help_area.max}.grown({narrow ? 8 : 20, narrow ? 2 : 6});
    page.panel.max.y = page.help_area.max.y;

    const TextStyle style{narrow ? 14.0f : 20.0f, {page.palette[Ink::ship], 1.15f}, Align::left, 1.7f};
    const Label title = capitals(page.name);
    draw_text(page.art, title, {heading.min.x + 4, heading.centre().y}, style);
    write_within(page.art, remark, {heading.max.x - 4, heading.centre().y},
                 lettering(narrow ? 11 : 13, page.palette[Ink::text], Align::right),
                 heading.size().x - text_width(title, style) - 30);
    for (std::size_t i = 0; i < buttons.size(); ++i) {
        page.items.push_back(boxed(column(row, i, buttons.size()), narrow ? 11 : 12, std::move(buttons[i])));
    }

    // The pictures keep the field's shape, and are as large as the width or the height allows.
    const Rect shelf{{side, row.max.y + (narrow ? 0.0f : 6.0f)}, {heading.max.x, page.help_area.min.y}};
    const Vec2 cell = shelf.size() / Vec2{tiles_across, 2};
    const Vec2 round_picture = Vec2{0, tile_words_height} + 2 * tile_margin + 2.0f;
    const Vec2 fit = (cell - round_picture) / stage_size;
    const Vec2 size = stage_size * std::min(fit.x, fit.y) + round_picture - 2.0f;
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        const std::size_t rank = i / tiles_across;
        const Vec2 centre = shelf.min + cell * (Vec2{i % tiles_across, rank} + 0.5f);
        add_tile(std::move(tiles[i]), Rect{centre, centre}.grown(size / 2.0f), page);
    }
    page.first_focus = tiles.empty() ? 0 : buttons.size();
    return page;
}

} // namespace kw
