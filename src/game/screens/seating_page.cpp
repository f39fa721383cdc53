// What the seating page shows: a card for each seat, and under them the game's choices and Start.
#include "game/screens/match_screens.hpp"
#include "game/screens/seating_arenas.hpp"
#include "game/screens/seating_screen.hpp"
#include "modes/names_shown.hpp"
#include "modes/words.hpp"

#include <fmt/ranges.h>

namespace kw {
namespace {

/// The upper of the two rows of buttons under the cards.
Rect choices_row(const Rect& area) {
    return {area.min, {area.max.x, area.centre().y}};
}

} // namespace

std::string_view SeatingScreen::label_of(Role role, Scheme scheme) const {
    return services.prompts.label(services.settings().bindings.table[scheme][role], Device::keyboard);
}

std::string SeatingScreen::ways_to_join() const {
    // Translators: the first of a list of ways to join a game.
    std::vector<std::string> ways{tr("A button on a pad")};
    for (const SeatDevice half :
         {SeatDevice{SeatDevice::Kind::left_keys}, SeatDevice{SeatDevice::Kind::right_keys}}) {
        if (!lineup_.place_of(half) && !services.screen.for_fingers &&
            (half != host_ || lineup_.place_of({}))) {
            // Translators: a way to join a game, such as "Space on the keys".
            ways.push_back(tr("{key} on the keys", label_of(Role::fire, half.half_scheme())));
        }
    }
    if (services.look.finger > 0 && !lineup_.place_of({SeatDevice::Kind::touch})) {
        // Translators: a way to join a game.
        ways.emplace_back(tr("A tap here"));
    }
    return fmt::format("{}", fmt::join(ways, "\n"));
}

void SeatingScreen::describe_person(SeatCard& card) {
    const std::size_t place = card.player;
    const SeatDevice device = lineup_.device_at(place);
    const bool has_half = device.is_keys() && lineup_.scheme_at(place) != Scheme::solo;
    // Translators: what a player flies with. Left keys and Right keys are the halves of a keyboard.
    const std::array<std::string_view, 5> holders{tr("No device"), tr("Pad"), tr("Left keys"),
                                                  tr("Right keys"), tr_in("a touch screen", "Touch")};
    card.holder =
        device.is_keys() && !has_half ? tr("Keyboard") : holders.at(static_cast<std::size_t>(device.kind));
    card.button = {.label = tr("Leave"), .help = tr("Empty this seat."), .press = doing([this, place] {
                                                                             lineup_.remove(place);
                                                                         })};
    if (device == SeatDevice{}) {
        card.is_waiting = true;
        card.button.label = tr("Remove");
        card.words = ways_to_join();
        card.picture = {.label = tr("Join"),
                        .help = tr("This seat is kept for its pad. Any other device can take it."),
                        .press = doing([this] { join(presser_); })};
    } else if (device != host_ && device.kind != SeatDevice::Kind::touch) {
        card.button.label =
            tr("{key}: leave", device.is_keys() ? label_of(Role::grab, device.half_scheme())
                                                : services.prompts.label(PadButton::b, device.pad));
    }
    if (has_half) {
        card.arrows = {std::string{label_of(Role::left, device.half_scheme())},
                       std::string{label_of(Role::right, device.half_scheme())}};
    }
}

void SeatingScreen::describe_bot(SeatCard& card) {
    const std::size_t place = card.player;
    const Difficulty level = level_of(lineup_.places()[place].seat);
    card.holder = tr("Bot");
    card.button = bot_level_item(level, [this, place] { lineup_.raise_bot(place); });
}

SeatCard SeatingScreen::card_for(std::size_t place) {
    SeatCard card{.player = place};
    const std::size_t players = lineup_.places().size();
    if (place >= players) {
        card.words = place == players && !lineup_.place_of({}) ? ways_to_join() : "";
        card.picture = {.label = tr("Join"),
                        .help = tr("Each player joins with a press on their own device."),
                        .press = doing([this] { join(presser_); })};
        card.button = {.label = tr("Add a bot"),
                       .help = mode().versus
                                   ? tr("A bot has only a player's controls.")
                                   : tr("A run with a bot is practice: it has no score, and is not saved."),
                       .press = doing([this] { lineup_.add_bot(); })};
        return card;
    }
    card.ship = lineup_.places()[place].ship;
    if (const std::span<const ShipChoice> ships = unlocks_.ships(); !ships.empty()) {
        card.picture.label = translated(ships[*card.ship].title);
        card.words = filled_in(ships[*card.ship].text, setup_.rules_tuning());
    }
    if (std::ranges::count_if(unlocks_.ships(),
                              [this](const ShipChoice& ship) { return unlocks_.is_open(ship); }) < 2) {
        card.arrows = {};
    }
    if (lineup_.places()[place].is_assumed && is_bot(lineup_.places()[place].seat)) {
        card.words = tr("Whoever joins next takes this bot's seat.");
    }
    card.picture.help =
        mode().versus ? tr("Change this seat's ship.")
                      : tr("Change this seat's ship. Ships, on the page before, says how to open more.");
    card.picture.press = doing([this, place] {
        const Rect& area = menu()->focused().rect;
        turn_ship(place, pointed_at_ && pointed_at_->x < part(area, 0, 0.3f).max.x ? -1 : 1);
    });
    if (mode().versus && players > 2 && (match_.teams || match_.game == Goal::goals)) {
        card.detail = team_words(place, players);
    }
    is_bot(lineup_.places()[place].seat) ? describe_bot(card) : describe_person(card);
    return card;
}

/// The arena takes the left of `area`, which is left with the rest.
void SeatingScreen::add_match_choices(Rect& area, Page& page) {
    const bool narrow = is_narrow(page.size);
    const SharedStage arena = arena_for(match_, services.sessions);
    const Rect box = column(part(area, 0, 0.4f), 0, 1);
    const Vec2 size = stage_size * ((box.size().y - 12) / stage_size.y);
    const Rect picture{box.max - 6.0f - size, box.max - 6.0f};
    const float room = picture.min.x - box.min.x - 22;
    pictures_.draw(arena, picture, page.art);
    write_within(page.art, match_.arena ? shown_title(*arena) : tr_in("an arena", "Any"),
                 {box.min.x + 14, box.centre().y}, lettering(narrow ? 12 : 15, page.palette[Ink::ship]),
                 room);
    write_within(page.art, match_.arena ? "" : tr("Next: {arena}", shown_title(*arena)),
                 {box.min.x + 14, box.centre().y + 22},
                 lettering(narrow ? 9 : 10.5f, page.palette[Ink::faint]), room);
    page.items.push_back(
        {.rect = box,
         .label = tr("Arena"),
         .help = tr("Choose an arena, or play each in turn."),
         .size = narrow ? 9.0f : 10.0f,
         .drop = -22,
         .boxed = true,
         .press = opening(arena_picker, services, match_, lineup_.places().size(),
                          [this](SharedStage picked) { match_.arena = std::move(picked); })});

    area.min.x = box.max.x + 6;
    const bool is_goals = match_.game == Goal::goals;
    add_choice({.label = tr("Game"),
                .help = std::string{game_help(match_.game)},
                .press = doing([this, is_goals] {
                    match_ = {is_goals ? Goal::last_ship : Goal::goals, nullptr, match_.teams};
                })},
               game_title(*arena), column(choices_row(area), 0, 3), page);
    // With teams on, a press first puts two people on one side. In Goals it only ever changes their sides.
    const bool moves =
        lineup_.can_change_sides() && (is_goals || (match_.teams && is_bot(lineup_.places()[2].seat)));
    add_choice({.label = tr("Teams"),
                .help = moves ? tr("Swap seats 2 and 3, to play together or against each other.")
                              : std::string{teams_help(match_.game)},
                .press = doing([this, is_goals, moves] {
                    if (moves) {
                        lineup_.change_sides();
                    } else {
                        match_.teams = match_.teams != !is_goals;
                    }
                })},
               // Translators: players 1 and 3 against 2 and 4.
               is_goals || match_.teams ? tr("1+3 v 2+4") : tr_in("teams", "None"),
               column(choices_row(area), 1, 3), page);
}

void SeatingScreen::add_campaign_choices(const Rect& row, Page& page) {
    const Item difficulty =
        difficulty_item(game_.difficulty.value_or(services.sessions.difficulty()), [this](Difficulty chosen) {
            game_.difficulty.reset();
            services.sessions.choose(chosen);
        });
    add_choice({.label = difficulty.label,
                .help = tr("Each difficulty has its own scores."),
                .press = doing([adjust = difficulty.adjust] { adjust(1); })},
               difficulty.value, column(row, 0, 3), page);

    const Loadout chosen = loadout();
    const int open = chosen.ships.empty() ? 0 : unlocks_.danger_for(chosen.ships.front());
    add_choice(
        {.label = tr("Danger"),
         .help = open > 0 ? tr("Each level adds a rule, and multiplies the score.")
                          : tr("A win with the first player's ship opens danger."),
         .press = doing([this, next = chosen.danger < open ? chosen.danger + 1 : 0] { danger_ = next; })},
        chosen.danger > 0 ? std::to_string(chosen.danger) : tr_in("danger", "None"), column(row, 1, 3), page);
}

void SeatingScreen::add_start_button(const Rect& area, Page& page) {
    const bool narrow = is_narrow(page.size);
    const std::optional<std::string> refusal = why_no_start();
    Item item{.label = tr("Start"), .press = [this] { return start(); }};
    if (!refusal && mode().versus && !narrow) {
        const std::string hint{shown_hint(*arena_for(match_, services.sessions))};
        item.help = wrap(hint, page.help_area.size().x, help_style({})).size() == 1 ? hint : "";
    }
    add_start(std::move(item), refusal, area, page);
}

Page SeatingScreen::build() {
    lineup_.follow_pads(services.controls.devices());
    Page page = blank_page(services.look, untranslated("Players"));
    page.field_brightness = 0.3f;
    page.names_lost_pads = true;

    // From the bottom up: the prompts, the help and the choices. The cards have what is left.
    const bool narrow = is_narrow(page.size);
    const float side = narrow ? 10 : 44;
    const float foot = services.screen.for_fingers ? 2 : 28;
    page.help_area = {{side, page.size.y - foot - 22}, {page.size.x - side, page.size.y - foot}};
    const float height = 2 * std::max(narrow ? 44.0f : 58.0f, page.finger + 6);
    const Rect strip{page.help_area.min - Vec2{0, height + 6},
                     {page.help_area.max.x, page.help_area.min.y - 4}};
    const Rect cards{{side, narrow ? 0.0f : 56.0f}, {strip.max.x, strip.min.y}};
    if (!narrow) {
        draw_text(page.art, capitals(translated(mode().title)), {page.size.x / 2, 34},
                  {20, {page.palette[Ink::ship], 1.15f}, Align::centre, 1.7f});
    }
    for (std::size_t place = 0; place < lineup_.most(); ++place) {
        add_seat_card(card_for(place), column(cards, place, lineup_.most(), narrow ? 8 : 16), portraits_,
                      page);
    }

    draw_panel(page.art, strip, page.palette);
    Rect area = strip.grown({-4, -1});
    if (mode().versus) {
        add_match_choices(area, page);
    } else {
        add_campaign_choices(choices_row(area), page);
    }
    page.items.push_back(
        boxed(column(choices_row(area), 2, 3), narrow ? 12 : 14,
              {.label = tr_in("a button that leaves a page", "Back"), .press = close_screen}));
    add_start_button(column({{area.min.x, area.centre().y}, area.max}, 0, 1), page);
    return page;
}

/// The prompts are the host's, whoever pressed last.
void SeatingScreen::draw(Frame& frame) const {
    draw_menu(*menu(), frame);
    if (!host_ || host_->kind == SeatDevice::Kind::touch || services.screen.for_fingers) {
        return;
    }
    const Prompts& prompts = services.prompts;
    const bool has_pad = host_->kind == SeatDevice::Kind::pad;
    const std::string_view select =
        has_pad ? prompts.label(PadButton::a, host_->pad) : label_of(Role::fire, host_->half_scheme());
    const std::string_view back =
        has_pad ? prompts.label(PadButton::b, host_->pad) : prompts.label(Key::escape);
    const std::optional<std::size_t> place = lineup_.place_of(*host_);
    const Vec2 page = menu()->page().size;
    const bool has_half = place && host_->is_keys() && lineup_.scheme_at(*place) != Scheme::solo;
    const auto key_for = [&](Role role, std::string_view arrow) {
        return has_half ? label_of(role, host_->half_scheme()) : arrow;
    };
    const bool can_start = place && is_on_start();
    Label prompt = can_start ? Label{"{}      {}      {}",
                                     // Translators: two keys, which change the player's ship.
                                     tr_label("{left} {right}: your ship", key_for(Role::left, "←"),
                                              key_for(Role::right, "→")),
                                     tr_label("{key}: bots and choices", key_for(Role::thrust, "↑")),
                                     tr_label("{key}: start", select)}
                             : tr_label("{key}: select", select);
    prompt.append("      ");
    prompt.append(tr_label("{key}: back", back));
    draw_caption(frame.menu, prompt, {page.x / 2, page.y - 17},
                 services.look.palette[place ? ship_ink(*place) : Ink::faint] * 0.8f);
}

} // namespace kw
