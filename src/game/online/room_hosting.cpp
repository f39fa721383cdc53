// What a room's host does: it seats the machines that it hears, chooses the game, and starts it.
#include "engine/core/translation.hpp"
#include "game/online/room.hpp"
#include "game/replay/format.hpp"

namespace kw {
namespace {

using namespace std::chrono_literals;

/// A silent machine keeps its seat, and a silent host its role, for this long. A phone is silent while its
/// owner sends the link to a friend.
constexpr Time longest_absence = 10s;

/// After this silence a machine gives its seat up to one that has none.
constexpr Time short_absence = 1500ms;

/// The terms leave this much of a message for the rest of the lobby, in bytes.
constexpr std::size_t lobby_bytes = 1000;

/// The run before its first tick, as a replay.
Replay blank_terms(const Setup& setup, std::chrono::sys_seconds date = {}) {
    Recorder recorder{{.setup = setup, .started = date}};
    return recorder.replay(Run{setup});
}

/// Between games the terms have the fewest players, since the seats come and go.
Setup between_games(Setup setup) {
    setup.players = setup.mode->least_players;
    setup.seed = 1;
    setup.choose(Seats{});
    return setup;
}

} // namespace

std::optional<std::string> why_not_online(const Setup& setup) {
    if (!plays_online(*setup.mode)) {
        return tr("{mode} is not played online. Crossing and Duel are.", translated(setup.mode->title));
    }
    if (has_edited_records(setup)) {
        // Translators: records are the data files that define ships, enemies and so on.
        return tr("Records have been added or changed here, and those cannot be sent to other players.");
    }
    const SharedStage stage = setup.played_stage();
    if (stage && stage->text.size() > largest_message_bytes / 2 &&
        encode_replay(blank_terms(between_games(setup))).size() > largest_message_bytes - lobby_bytes) {
        return tr("That arena is too large to be sent to other players.");
    }
    return std::nullopt;
}

void Room::open(const Hosting& hosting) {
    lobby_ = {.version = {1, channel_->me()},
              .places = std::vector<Place>(std::clamp<std::size_t>(hosting.seats, 1, max_players)),
              .last_tick = std::min(hosting.last_tick, longest_online_ticks)};
    for (std::size_t seat = 0; seat < hosting.bots.size(); ++seat) {
        if (is_bot(hosting.bots[seat])) {
            set_bot(seat, level_of(hosting.bots[seat]));
        }
    }
    seat_people_of(channel_->me(), lobby_.places);
    choose(hosting.setup, hosting.any_arena);
}

/// The role passes to the first machine in the seats that is still there, or failing that to any.
void Room::take_over_if_host_is_gone() {
    if (!channel_->is_silent(lobby_.version.host, longest_absence)) {
        return;
    }
    std::vector<MemberId> heirs;
    for (std::size_t seat = 0; seat < lobby_.places.size(); ++seat) {
        heirs.push_back(member_at(seat));
    }
    heirs.push_back(channel_->me());
    std::erase_if(
        heirs, [this](MemberId member) { return member == 0 || channel_->is_silent(member, short_absence); });
    if (heirs.front() == channel_->me()) {
        lobby_.version = {lobby_.version.epoch + 1, channel_->me()};
        revise();
    }
}

void Room::keep_lobby() {
    if (!is_host() || !channel_->is_relay_answering()) {
        return;
    }
    std::vector<MemberId> here = channel_->others();
    std::erase_if(here, [this](MemberId member) {
        return channel_->is_silent(member, short_absence) || channel_->is_cut_off(member) ||
               std::ranges::count(lobby_.removed, member) > 0;
    });
    here.insert(here.begin(), channel_->me());

    // A game is on while it has not reached some machine yet, or not ended at one that is watching it.
    const auto is_playing = [this](MemberId member) {
        const Presence presence = presence_of(member);
        return (is_in_game(member) && (!presence.is_resting || member == channel_->me())) ||
               (lobby_.seats(member) && presence.status.value_or(GameStatus{}).game != lobby_.game);
    };
    if (is_game_on() && std::ranges::any_of(here, is_playing)) {
        return;
    }

    std::vector<Place> places = lobby_.places;
    const bool is_seat_wanted =
        std::ranges::none_of(places, &Place::is_empty) &&
        std::ranges::any_of(here, [this](MemberId member) { return !lobby_.seats(member); });
    for (std::size_t seat = 0; seat < places.size(); ++seat) {
        const MemberId member = places[seat].member = member_at(seat);
        if (member != 0 && std::ranges::count(here, member) == 0 &&
            (is_seat_wanted || channel_->is_silent(member, longest_absence))) {
            places[seat] = {};
        }
    }
    for (const MemberId member : here) {
        seat_people_of(member, places);
    }
    if (places != lobby_.places || is_game_on()) {
        lobby_.places = places;
        lobby_.game = 0;
        revise();
    }
}

/// Gives a machine one seat for each of its people, as far as there are seats.
void Room::seat_people_of(MemberId member, std::vector<Place>& places) const {
    const Presence presence = presence_of(member);
    std::size_t seated = 0;
    for (Place& place : places) {
        if (place.member == member) {
            place =
                place.person < presence.ships.size() ? Place{member, place.person, presence.name} : Place{};
            seated += place.is_empty() ? 0U : 1U;
        }
    }
    const bool bots_give_way = !request_.hosting || request_.hosting->bots_give_way;
    for (; seated < presence.ships.size(); ++seated) {
        const auto empty = std::ranges::find_if(places, &Place::is_empty);
        const auto bot = std::find_if(places.rbegin(), places.rend(),
                                      [](const Place& place) { return place.bot.has_value(); });
        if (empty == places.end() && (bot == places.rend() || !bots_give_way)) {
            return;
        }
        (empty != places.end() ? *empty : *bot) = {member, seated, presence.name};
    }
}

/// The host plays by the terms as the guests read them.
void Room::set_terms(const Replay& terms) {
    lobby_.terms = encode_replay(terms);
    use_terms(decode_replay(lobby_.terms));
    revise();
}

void Room::revise() {
    ++lobby_.version.revision;
    is_revised_ = has_news_ = true;
}

void Room::choose(const Setup& setup, bool any_arena) {
    if (const std::optional<std::string> refusal = why_not_online(setup)) {
        throw Failure(*refusal);
    }
    if (may_change()) {
        lobby_.any_arena = any_arena;
        set_terms(blank_terms(between_games(setup)));
    }
}

void Room::set_bot(std::size_t seat, std::optional<Difficulty> level) {
    if (may_change() && seat < lobby_.places.size() && lobby_.places[seat].member == 0) {
        lobby_.places[seat].bot = level;
        revise();
    }
}

void Room::swap_seats(std::size_t one, std::size_t other) {
    if (may_change() && std::max(one, other) < lobby_.places.size()) {
        std::swap(lobby_.places[one], lobby_.places[other]);
        revise();
    }
}

void Room::remove(std::size_t seat) {
    const MemberId member = seat < lobby_.places.size() ? lobby_.places[seat].member : 0;
    if (!may_change() || member == 0 || member == channel_->me()) {
        return;
    }
    std::ranges::replace_if(
        lobby_.places, [member](const Place& place) { return place.member == member; }, Place{});
    if (lobby_.removed.size() == most_removed) {
        lobby_.removed.erase(lobby_.removed.begin());
    }
    lobby_.removed.push_back(member);
    revise();
}

bool Room::is_full_and_agreed() const {
    return is_host() && std::ranges::all_of(lobby_.places, [this](const Place& place) {
               return place.bot ||
                      (place.member != 0 && presence_of(place.member).lobby.host == channel_->me());
           });
}

std::optional<std::string> Room::why_no_start() const {
    if (!is_host()) {
        return tr("The host starts the game.");
    }
    if (is_reconnecting()) {
        return tr("The relay is not answering.");
    }
    if (is_game_on()) {
        return tr("Somebody is still in the last game.");
    }
    const Setup& game = setup();
    if (lobby_.players() < std::max<std::size_t>(2, game.mode->least_players)) {
        return tr("It takes two to play. Wait for a friend, or add a bot.");
    }
    if (lobby_.players() > game.mode->most_players_in(game.rules)) {
        return tr_n("These rules are for {n} player at most.", "These rules are for {n} players at most.",
                    game.mode->most_players_in(game.rules));
    }
    if (game.mode->versus && lobby_.players() > game.played_stage()->players()) {
        return tr_n("This arena is for {n} player at most.", "This arena is for {n} players at most.",
                    game.played_stage()->players());
    }
    const std::vector<RoomSeat> all = seats();
    if (const std::size_t seat = index_in(all, true, &RoomSeat::is_missing); seat < all.size()) {
        return tr("Player {number} is away. Wait, or free that seat.", seat + 1);
    }
    return std::nullopt;
}

void Room::start(std::uint64_t seed, std::chrono::sys_seconds date) {
    if (why_no_start()) {
        return;
    }
    Setup game = setup();
    game.seed = seed;
    game.players = lobby_.players();
    Loadout loadout{.danger = game.danger().value_or(0)};
    Seats bots;
    for (std::size_t seat = 0; seat < lobby_.places.size(); ++seat) {
        if (const Place& place = lobby_.places[seat]; !place.is_empty()) {
            loadout.ships.emplace_back(ships_.empty() ? "" : ships_.at(ship_at(seat)).name);
            bots.add(place.bot ? bot_seat(*place.bot) : Seat::device);
        }
    }
    game.choose(loadout);
    game.choose(bots);
    std::stable_partition(lobby_.places.begin(), lobby_.places.end(), std::not_fn(&Place::is_empty));
    lobby_.game = (Hasher{}.add(channel_->me(), lobby_.version.revision).value() & UINT32_MAX) | 1U;
    ++lobby_.version.epoch;
    set_terms(blank_terms(game, date));
    enter_game();
}

} // namespace kw
