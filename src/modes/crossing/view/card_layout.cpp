#include "modes/crossing/view/card_layout.hpp"

#include "modes/common/cards.hpp"
#include "modes/crossing/sim/campaign/campaign.hpp"

namespace kw::crossing {
namespace {

// Across, a card is in the same part of the picture at any size of text. These are for the full page.
constexpr float card_pitch = 288;
constexpr float card_width = 272;
constexpr float button_width = 92;

/// The middle of the row of cards, across the full page. The row moves aside if it can have a button.
float row_middle(const World& world) {
    const bool first_keystones =
        world.wave.number == waves_in_a_region && holds_keystones(world, world.ships[0].hand);
    const bool has_room =
        world.rules.styled_deals && !world.rivals && world.wave.phase == Phase::choosing && !first_keystones;
    const float for_numbers = world.ships.size() > 1 ? 9 : 0;
    return page_size.x / 2 - (has_room ? (button_width + card_pitch - card_width) / 2 - for_numbers : 0);
}

float card_middle(const World& world, std::size_t index, std::size_t count) {
    return row_middle(world) + card_pitch * (static_cast<float>(index) - static_cast<float>(count - 1) / 2);
}

/// The heights of the rows, in units of the page.
struct Rows {
    float top;     ///< The top of the first row's cards.
    float pitch;   ///< From one row to the next.
    float card;    ///< The height of a card, or of a tab.
    float plate;   ///< The height of the plate below the tabs.
    float gap;     ///< From the tabs to their plate.
    float prompt;  ///< From the foot of the cards, or of the plate, to the middle of the prompt.
    float heading; ///< From the middle of the heading to the first row.
};

Rows rows_of(const World& world, Vec2 page) {
    // For one to four hands. With tabs, `top` is from the middle of the page, which is at least 384 high.
    constexpr std::array<Rows, max_players> cards{{{136, 0, 330, 0, 0, 33, 32},
                                                   {106, 226, 184, 0, 0, 20, 32},
                                                   {106, 156, 124, 0, 0, 16, 32},
                                                   {40, 134, 108, 0, 0, 13, 22}}};
    constexpr std::array<Rows, max_players> tabs{{{-124, 0, 44, 176, 8, 26, 32},
                                                  {-162, 172, 44, 90, 8, 13, 17},
                                                  {-162, 117, 40, 50, 7, 9, 17},
                                                  {-171, 91, 34, 33, 6, 7, 13}}};
    const std::size_t place = std::max<std::size_t>(1, count_hands(world)) - 1;
    if (page.x >= page_size.x) {
        return cards.at(place);
    }
    Rows rows = tabs.at(place);
    rows.top += page.y / 2;
    return rows;
}

float top_of_row(const World& world, const Ship& ship, const Rows& rows) {
    const auto above = std::ranges::count_if(world.ships, [&](const Ship& other) {
        return other.player < ship.player && !other.hand.cards.empty();
    });
    return rows.top + rows.pitch * static_cast<float>(above);
}

} // namespace

std::size_t count_hands(const World& world) {
    return static_cast<std::size_t>(
        std::ranges::count_if(world.ships, [](const Ship& ship) { return !ship.hand.cards.empty(); }));
}

Rect card_area(const World& world, const Ship& ship, std::size_t index, Vec2 page) {
    const float scale = page.x / page_size.x;
    const Rows rows = rows_of(world, page);
    return hanging_from(
        {scale * card_middle(world, index, ship.hand.cards.size()), top_of_row(world, ship, rows)},
        {card_width * scale, rows.card});
}

Rect plate_area(const World& world, const Ship& ship, Vec2 page) {
    const Rows rows = rows_of(world, page);
    return hanging_from({page.x / 2, top_of_row(world, ship, rows) + rows.card + rows.gap},
                        {page.x - 44, rows.plate});
}

float prompt_height(const World& world, const Ship& ship, Vec2 page) {
    return plate_area(world, ship, page).max.y + rows_of(world, page).prompt;
}

float heading_height(const World& world, Vec2 page) {
    const Rows rows = rows_of(world, page);
    return rows.top - rows.heading;
}

Rect button_area(const World& world, const Ship& ship, Vec2 page) {
    const float scale = page.x / page_size.x;
    const Rect last = card_area(world, ship, ship.hand.cards.size() - 1, page);
    const float height = std::min(100.0f, last.size().y);
    const Vec2 corner{last.max.x + (card_pitch - card_width) * scale,
                      last.min.y + 0.3f * (last.size().y - height)};
    return {corner, corner + Vec2{button_width * scale, height}};
}

Rect chart_area(Vec2 page) {
    return page.x < page_size.x ? hanging_from({page.x / 2, page.y / 2 - 156}, {page.x - 60, 130})
                                : hanging_from({page.x / 2, 126}, {848, 196});
}

Rect choice_area(const World& world, std::size_t index, Vec2 page) {
    const float scale = page.x / page_size.x;
    const auto count = static_cast<std::size_t>(shared_choices(world));
    // Two cards have room to keep their width when the page shrinks.
    const float width = count == 2 ? 1 : scale;
    const float x = page.x / 2 + width * (card_middle(world, index, count) - page_size.x / 2);
    return hanging_from({x, chart_area(page).max.y + (scale < 1 ? 10.0f : 18.0f)}, {card_width * width, 160});
}

// From the middle of the page, the aim at the top row's button would be too near to that at its last card.
Vec2 pointer_origin(const World& world) {
    return {row_middle(world), page_size.y / 4 + Hand::pointer_distance * card_pitch};
}

CardPlaces card_places(const World& world, Vec2 page) {
    CardPlaces places;
    const auto add = [&](const Rect& drawn, const Ship& ship, std::size_t index) {
        constexpr float finger = 44; // The height that a finger needs on a phone.
        const Rect area = drawn.grown({0, std::max(0.0f, finger - drawn.size().y) / 2});
        const float text_size = page_size.x / page.x;
        places.add({{area.min * text_size, area.max * text_size},
                    ship.player,
                    static_cast<int>(index) == ship.hand.cursor});
    };
    // What the players share is listed for each. A pointer finds the first that is its own player's.
    for (const Ship& ship : world.ships) {
        if (world.wave.phase == Phase::ending) {
            add({{}, page}, ship, 0); // A click or a second tap anywhere skips it.
        }
        for (int i = 0; has_shared_choice(world) && i < shared_choices(world); ++i) {
            add(choice_area(world, static_cast<std::size_t>(i), page), ship, static_cast<std::size_t>(i));
        }
        for (std::size_t i = 0; !ship.hand.taken && i < ship.hand.cards.size(); ++i) {
            add(card_area(world, ship, i, page), ship, i);
        }
    }
    for (const Ship& ship : world.ships) {
        if (button_of(world, ship.hand) != HandButton::none) {
            add(button_area(world, ship, page), ship, ship.hand.cards.size());
        }
    }
    return places;
}

} // namespace kw::crossing
