// The lobby's row of choices, which the host changes and the guests see.
#include "game/screens/seating_arenas.hpp"
#include "game/screens/together/lobby_screen.hpp"
#include "game/session/arena_order.hpp"
#include "modes/names_shown.hpp"

namespace kw {
namespace {

/// The arena of the match, or with null each stock one of this game in turn.
void choose_arena(const Services& services, const SharedStage& arena, Goal goal) {
    if (room_of(services).phase() == Room::Phase::seated && room_of(services).setup().mode->versus) {
        Setup game = room_of(services).setup();
        game.choose(arena_for({goal, arena}, services.sessions));
        visit_of(services).choose_game(game, arena == nullptr);
    }
}

/// The last three players move round, which gives every way to pair them.
void change_sides(Room& room, std::size_t players) {
    room.swap_seats(players - 3, players - 2);
    room.swap_seats(players - 2, players - 1);
}

} // namespace

std::function<Transition()> LobbyScreen::changing(std::function<void(Setup&)> change) const {
    return doing([this, change = std::move(change)] {
        Setup game = room().setup();
        change(game);
        visit().choose_game(game, room().takes_any_arena());
    });
}

std::vector<LobbyScreen::Choice> LobbyScreen::match_choices() const {
    const Setup& game = room().setup();
    const SharedStage arena = game.played_stage();
    const std::vector<RoomSeat> seats = room().seats();
    const std::size_t players = index_in(seats, std::optional<Seat>{}, &RoomSeat::seat);
    const bool is_any = room().takes_any_arena();
    const Goal goal = arena->goal;
    const bool is_goals = goal == Goal::goals;
    const std::function<void(SharedStage)> pick = [&shared = services, goal](const SharedStage& picked) {
        choose_arena(shared, picked, goal);
    };
    std::vector<Choice> choices{
        {{.label = tr("Game"), .help = std::string{game_help(goal)}, .press = doing([this, is_goals] {
                                                                         choose_arena(services, nullptr,
                                                                                      is_goals
                                                                                          ? Goal::last_ship
                                                                                          : Goal::goals);
                                                                     })},
         std::string{game_title(*arena)}},
        {{.label = is_any ? tr("Next arena") : tr("Arena"),
          .help = is_any ? tr("Each match is in the next of the stock arenas.")
                         : tr("Every match is in this arena."),
          .press =
              opening(arena_picker, services, MatchChoice{goal, is_any ? nullptr : arena}, players, pick)},
         std::string{shown_title(*arena)}},
        {{.label = tr("Teams"),
          .help = std::string{teams_help(goal)},
          .press =
              is_goals ? nullptr : changing([](Setup& next) { next.choose_teams(!asks_for_teams(next)); })},
         is_goals || asks_for_teams(game) ? tr("1+3 v 2+4") : tr_in("teams", "None")}};
    if (game.has_teams() && players > 2 && is_in_charge()) {
        choices.push_back({{.label = tr("Sides"),
                            .help = tr("Move the players round, for other teams."),
                            .press = doing([this, players] { change_sides(room(), players); })},
                           // Translators: a verb, written under "Sides".
                           tr("Change")});
    }
    return choices;
}

std::vector<LobbyScreen::Choice> LobbyScreen::campaign_choices() {
    const Setup& game = room().setup();
    const Item difficulty =
        difficulty_item(game.difficulty().value_or(Difficulty::normal), [this](Difficulty chosen) {
            changing([chosen](Setup& next) { next.choose(chosen); })();
        });
    const std::vector<RoomSeat> seats = room().seats();
    const RoomSeat* const own = find_row(seats, std::optional{Seat::device}, &RoomSeat::seat);
    const Unlocks& unlocks = hangar().unlocks;
    const int open = own != nullptr && own->ship < unlocks.ships().size()
                         ? unlocks.danger_for(unlocks.ships()[own->ship].name)
                         : 0;
    const int danger = game.danger().value_or(0);
    return {{{.label = difficulty.label,
              .help = tr("Each difficulty has its own scores."),
              .press = doing([adjust = difficulty.adjust] { adjust(1); })},
             difficulty.value},
            {{.label = tr("Danger"),
              .help = open > 0 || !is_in_charge() ? tr("Each level adds a rule, and multiplies the score.")
                                                  : tr("A win with your ship opens danger."),
              .press = changing([=](Setup& next) { next.choose_danger(danger < open ? danger + 1 : 0); })},
             danger > 0 ? std::to_string(danger) : tr_in("danger", "None")}};
}

void LobbyScreen::add_choices(const Rect& row, Page& page) {
    const Mode& mode = *room().setup().mode;
    const bool tuned = is_tuned(room().setup());
    const auto change_mode = [this, &other = find_mode(mode.versus ? "crossing" : "duel")] {
        const Hosting usual = usual_hosting(services, other);
        visit().choose_game(usual.setup, usual.any_arena);
    };
    std::vector<Choice> choices = mode.versus ? match_choices() : campaign_choices();
    choices.insert(
        choices.begin(),
        {{.label = tr("Mode"),
          .help = tuned ? tr("The host has changed this game's constants, so it counts as tuned.")
                        : tr("In Duel you fight each other, and in Crossing you fly together."),
          .press = doing(change_mode)},
         tuned ? tr("{mode}, tuned", translated(mode.title)) : std::string{translated(mode.title)}});
    for (std::size_t i = 0; i < choices.size(); ++i) {
        if (!is_in_charge()) {
            choices[i].item.press = nullptr;
        }
        add_choice(choices[i].item, choices[i].value, column(row, i, choices.size()), page);
        page.items.back().boxed = is_in_charge();
    }
}

void LobbyScreen::show_arena(const Rect& area, Page& page) {
    if (const SharedStage arena = room().setup().played_stage(); !arena_ || arena_->text != arena->text) {
        arena_ = arena;
    }
    pictures_.draw(arena_, area, page.art);
}

} // namespace kw
