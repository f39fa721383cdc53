#include "game/screens/seating_art.hpp"

#include "engine/core/text.hpp"
#include "game/screens/menu_screen.hpp"

namespace kw {
namespace {

constexpr float card_margin = 5;

void draw_card_heading(const SeatCard& card, const Rect& strip, Colour colour, Page& page) {
    const float size = 0.55f * strip.size().y;
    const float y = strip.centre().y + 2;
    draw_text(page.art, std::to_string(card.player + 1), {strip.min.x + 14, y}, {size, {colour, 1.5f, 1}});
    const float room = strip.size().x - size - 30;
    const float rise = card.detail.empty() ? 0 : 7.5f;
    write_within(page.art, card.holder, {strip.max.x - 10, y - rise},
                 lettering(is_narrow(page.size) ? 10.5f : 12,
                           card.is_waiting ? page.palette[Ink::accent] : colour, Align::right),
                 room);
    write_within(page.art, card.detail, {strip.max.x - 10, y + rise + 2},
                 lettering(9, page.palette[Ink::text] * 0.8f, Align::right), room);
}

/// A dashed ring, with a plus in it where the next to join would go.
void draw_vacancy(const Rect& area, bool is_next, Colour colour, Layer& layer) {
    constexpr int dashes = 14;
    const float radius = 0.33f * std::min(area.size().x, area.size().y);
    for (int dash = 0; dash < dashes; ++dash) {
        layer.arc(area.centre(), radius, tau * static_cast<float>(dash) / dashes, 0.55f * tau / dashes,
                  {colour, 0.8f, 0});
    }
    for (const Vec2 arm : {Vec2{0.3f * radius, 0}, Vec2{0, 0.3f * radius}}) {
        layer.line(area.centre() - arm, area.centre() + arm, {colour, is_next ? 1.3f : 0.8f, 0});
    }
}

} // namespace

void write_block(std::string_view text, const Rect& area, TextStyle style, Layer& layer) {
    constexpr float pitch = 1.62f;
    const auto broken = [&] {
        std::vector<std::string> lines;
        for (const std::string_view paragraph : split(text, "\n")) {
            std::ranges::move(wrap(paragraph, area.size().x, style), std::back_inserter(lines));
        }
        return lines;
    };
    while (style.size > 7 && static_cast<float>(broken().size()) * pitch * style.size > area.size().y) {
        style.size -= 0.5f;
    }
    Vec2 anchor{area.centre().x, area.min.y + pitch * style.size / 2};
    for (const std::string& line : broken()) {
        draw_text(layer, line, anchor, style);
        anchor.y += pitch * style.size;
    }
}

void Portraits::draw(std::size_t ship, std::size_t player, const Rect& area, Page& page) {
    std::unique_ptr<const Run>& run = runs_[ship];
    if (!run) {
        for (std::size_t each = 0; each < setup_.players; ++each) {
            setup_.choose_ship(ship, each);
        }
        run = std::make_unique<const Run>(setup_);
    }
    run->simulation().draw_portrait(std::min(player, setup_.players - 1), area, page.palette, page.art);
}

void add_seat_card(SeatCard card, const Rect& area, Portraits& portraits, Page& page) {
    const bool narrow = is_narrow(page.size);
    const bool is_lit = card.ship && !card.is_waiting;
    const Colour own = page.palette[ship_ink(card.player)];
    const Outline edge = cut_box(area, 14);
    page.art.fill(edge, Colour{0.006f, 0.012f, 0.03f} + own * (is_lit ? 0.035f : 0), 0.9f);
    page.art.outline(edge, {own * (is_lit ? 0.85f : 0.3f), is_lit ? 1.1f : 0.7f, is_lit ? 0.9f : 0});

    // From the bottom up: the button, the words and the ship's name. The picture has what is left.
    const Rect inside = area.grown(-Vec2{card_margin});
    const Rect heading{area.min, {area.max.x, area.min.y + (narrow ? 34.0f : 50.0f)}};
    const Rect button{{inside.min.x, inside.max.y - std::max(narrow ? 28.0f : 34.0f, page.finger)},
                      inside.max};
    const Rect words{{inside.min.x + 4, button.min.y - (narrow ? 60.0f : 76.0f)},
                     {inside.max.x - 4, button.min.y - 2}};
    const Rect choice{{inside.min.x, heading.max.y}, {inside.max.x, words.min.y - 2}};
    const float name_y = choice.max.y - (narrow ? 13.0f : 18.0f);
    const Rect picture{choice.min + Vec2{0, card.badge.empty() ? 0 : 14}, {choice.max.x, name_y - 14}};

    draw_card_heading(card, heading, own * (card.ship ? 1 : 0.55f), page);
    write_within(page.art, card.badge, {choice.centre().x, choice.min.y + 7},
                 lettering(narrow ? 9 : 10.5f, page.palette[Ink::accent], Align::centre), choice.size().x);
    if (is_lit) {
        page.art.light(picture.centre(), 0.56f * std::min(picture.size().x, picture.size().y), own * 0.13f);
        portraits.draw(card.ship.value_or(0), card.player,
                       picture.grown(-0.03f * picture.size()).moved({0, -4}), page);
        const TextStyle style = lettering(narrow ? 12 : 14, own * 0.9f, Align::centre);
        write_within(page.art, card.arrows[0], {choice.min.x + 20, name_y}, style, 30);
        write_within(page.art, card.arrows[1], {choice.max.x - 20, name_y}, style, 30);
    } else {
        draw_vacancy(picture, !card.words.empty(), own * (card.words.empty() ? 0.3f : 0.8f), page.art);
    }
    write_block(card.words, words,
                lettering(narrow ? 9.5f : 11,
                          is_lit ? page.palette[Ink::text] * 0.7f : page.palette[Ink::accent], Align::centre),
                page.art);

    card.picture.rect = choice;
    card.picture.align = Align::centre;
    card.picture.size = narrow ? 13 : 17;
    card.picture.drop = name_y - choice.centre().y;
    page.items.push_back(std::move(card.picture));
    if (!card.button.label.empty()) {
        page.items.push_back(boxed(button, narrow ? 11 : 12.5f, std::move(card.button)));
    }
}

void add_choice(Item item, std::string_view value, const Rect& area, Page& page) {
    const bool narrow = is_narrow(page.size);
    const float rise = narrow ? 9 : 11;
    item.drop = -rise;
    page.items.push_back(boxed(area, narrow ? 9 : 10, std::move(item)));
    write_within(page.art, value, area.centre() + Vec2{0, rise - 2},
                 lettering(narrow ? 12 : 14, page.palette[Ink::ship], Align::centre), area.size().x - 16);
}

void add_start(Item item, const std::optional<std::string>& refusal, const Rect& area, Page& page, Ink ink) {
    item.marked = !refusal;
    if (refusal) {
        item.drop = -10;
        write_within(page.art, *refusal, area.centre() + Vec2{0, 10},
                     lettering(is_narrow(page.size) ? 10 : 11.5f, page.palette[ink], Align::centre),
                     area.size().x - 16);
    }
    page.first_focus = page.items.size();
    page.items.push_back(boxed(area, refusal ? 12 : 19, std::move(item)));
}

Item bot_level_item(Difficulty level, std::function<void()> raise) {
    const EnumArray<Difficulty, std::string_view> titles{{tr("Easy bot"), tr("Normal bot"), tr("Hard bot")}};
    return {.label = std::string{titles[level]},
            .help = level == Difficulty::hard ? tr("Take this bot away.")
                                              : tr("Make this bot harder. After hard, it leaves."),
            .press = doing(std::move(raise))};
}

std::string team_words(std::size_t player, std::size_t players) {
    const std::size_t mate = (player + 2) % max_players;
    return mate < players ? tr("With player {number}", mate + 1) : tr_in("with no teammate", "Alone");
}

} // namespace kw
