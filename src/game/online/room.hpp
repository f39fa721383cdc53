// This machine's stay in one room, from connecting to leaving. In each frame:
//
//     room.receive(now);
//     if (std::optional<Ticket> ticket = room.take_ticket()) { game.emplace(*ticket, shown_run, now); }
//     game->play_until(now, calls);
//     room.send();
#pragma once

#include "game/online/online_game.hpp"
#include "game/run/seeds.hpp"

namespace kw {

inline bool plays_online(const Mode& mode) {
    return mode.most_players > 2;
}

/// Why a game cannot be hosted, as a sentence, if it cannot.
std::optional<std::string> why_not_online(const Setup& setup);

/// What the machine that opens a room starts it with.
struct Hosting {
    Setup setup;                     ///< Its seed, its players and its bots count for nothing.
    std::size_t seats = max_players; ///< How many the room has.
    Seats bots{};                    ///< The seats that start with a bot.
    bool bots_give_way = true;       ///< In a room with no empty seat, a newcomer takes the last bot's.
    bool any_arena = false;          ///< It is only passed on: whoever starts a match chooses the next arena.
    int last_tick = longest_online_ticks;

    /// The code was chosen, and not drawn, so it listens first. If the room is open already, it joins.
    bool may_be_open = false;
};

struct RoomRequest {
    RelayAddress relay;
    std::string code;
    std::string name{};
    std::vector<std::string> ships{""}; ///< One for each person here. An empty name leaves it to the host.
    std::optional<Hosting> hosting{};
};

/// One seat, as the lobby and the game show it.
struct RoomSeat {
    std::optional<Seat> seat{}; ///< Empty if nobody has it. A `device` is someone at this machine.
    std::size_t person = 0;     ///< Which of the people at their machine it is, from 0.
    std::string name{};         ///< It is another player's text, and may be empty.
    std::size_t ship = 0;       ///< Its place among the mode's ships.
    int ping = 0;               ///< Milliseconds from their machine to the relay and back.
    bool is_host = false;
    bool is_missing = false; ///< Their machine is not answering, or has the game out of sight.
    bool is_busy = false;    ///< Their machine is in a game that has not ended there.
    bool wants_again = false;
    MemberId member = 0; ///< Their machine. It is 0 for a bot.

    bool operator==(const RoomSeat&) const = default;
};

/// Something to tell the players.
struct RoomNews {
    enum class Kind : std::uint8_t { phrase, older_knocked, newer_knocked };

    Kind kind = Kind::phrase;
    std::size_t seat = 0; ///< The first seat of the machine that said the phrase.
    Phrase phrase = Phrase::hello;
};

class Room {
public:
    enum class Phase : std::uint8_t {
        connecting,
        looking, ///< It has reached the relay, and has no seat yet. After a while it has a trouble too.
        waiting, ///< A game is on that it is not in. It will have a seat in the next.
        seated,  ///< In the lobby, or in a game.
        closed,  ///< For good, with a trouble. It has no connection any more.
    };

    /// Throws Failure if it is to host a game that `why_not_online` refuses.
    Room(RoomRequest request, const Connector& connect, Time now, MemberId me = random_seed() + 1);
    Room(Room&&) = delete;
    ~Room();

    void receive(Time now);
    void send();

    Phase phase() const;
    const std::optional<Trouble>& trouble() const { return trouble_; }

    /// It has had the relay, and lost it for now.
    bool is_reconnecting() const {
        return channel_ && channel_->connections() > 0 && !channel_->is_relay_answering();
    }

    const RelayAddress& relay() const { return request_.relay; }
    const std::string& code() const { return request_.code; }

    /// The game that the host has chosen, or that is on. It needs a phase of `waiting` or `seated`.
    const Setup& setup() const { return terms_.setup; }
    bool takes_any_arena() const { return lobby_.any_arena; }

    /// The room's seats, empty ones too. In a game, a seat's index is its player's.
    std::vector<RoomSeat> seats() const;

    bool is_host() const { return channel_ && lobby_.version.host == channel_->me(); }

    /// A game has started, and has not ended at every machine. Until it has, the host can change nothing.
    bool is_game_on() const { return lobby_.game != 0; }

    /// Gives a ticket once for each game that this machine is in, or comes back to.
    std::optional<Ticket> take_ticket() { return std::exchange(ticket_, std::nullopt); }
    std::vector<RoomNews> take_news() { return std::exchange(news_, {}); }

    // What this machine says of itself.

    const std::vector<std::string>& people() const { return request_.ships; }
    void set_people(std::vector<std::string> ships);
    void set_name(std::string name);
    void say(Phrase phrase);

    /// It lasts until the next game starts.
    void want_again();

    /// While it rests, a bot flies its ships, and nobody waits for it. Call `send` before a page is frozen.
    void set_resting(bool is_resting);

    // What a host may do between games. For anyone else, and at any other time, they do nothing.

    /// Throws Failure if `why_not_online` refuses it.
    void choose(const Setup& setup, bool any_arena);

    /// Puts a bot in a seat that no person has, or with no level empties it.
    void set_bot(std::size_t seat, std::optional<Difficulty> level);
    void swap_seats(std::size_t one, std::size_t other);

    /// Sends away the machine that has this seat.
    void remove(std::size_t seat);

    /// Every seat is taken, and each machine has said that it follows this host. A start that no person
    /// chooses must wait for that, since two machines may have opened the room at once.
    bool is_full_and_agreed() const;

    /// Why a game cannot start now, as a sentence, if it cannot. Empty seats are left out of a game.
    std::optional<std::string> why_no_start() const;
    void start(std::uint64_t seed, std::chrono::sys_seconds date);

private:
    static constexpr Time between_presences = std::chrono::milliseconds{250};

    /// The lobby shows a machine as missing after this silence.
    static constexpr Time short_silence = std::chrono::milliseconds{1200};

    // room.cpp
    void receive(const Envelope& envelope);
    void follow(const Lobby& lobby, MemberId sender);
    void use_terms(const Replay& terms);
    void pass_on_lobby();
    void close(Trouble trouble, Goodbye::Reason reason = Goodbye::Reason::left);
    void leave(Goodbye::Reason reason);
    Presence presence() const;
    Presence presence_of(MemberId member) const;
    bool is_in_game(MemberId member) const;
    MemberId member_at(std::size_t seat) const;
    std::optional<std::size_t> first_seat_of(MemberId member) const;
    std::size_t ship_at(std::size_t seat) const;

    // room_joining.cpp
    void check_admission();
    std::optional<Disconnected> lack_of_relay() const;
    void enter_game();
    std::optional<std::pair<Roster, MemberId>> seats_to_take_over() const;

    // room_hosting.cpp
    void open(const Hosting& hosting);
    void take_over_if_host_is_gone();
    void keep_lobby();
    void seat_people_of(MemberId member, std::vector<Place>& places) const;
    void set_terms(const Replay& terms);
    bool may_change() const { return is_host() && !is_game_on(); }
    void revise();

    RoomRequest request_;
    std::unique_ptr<Channel> channel_; ///< Null once it has closed.
    Lobby lobby_;
    Replay terms_;                  ///< The lobby's, decoded.
    std::vector<ShipChoice> ships_; ///< The ships that those terms have.
    std::array<std::size_t, max_players>
        usual_ships_{}; ///< For each seat, the ship of a player who has no wish.
    std::shared_ptr<Exchange> exchange_;
    std::optional<Ticket> ticket_;
    std::optional<Trouble> trouble_;
    std::optional<Trouble> other_version_; ///< What to say if the only machines here have another protocol.
    std::vector<RoomNews> news_;
    std::map<MemberId, std::pair<int, Time>> phrases_heard_; ///< Each one's count, and when the next is due.

    Presence own_; ///< The parts of it that the request does not have.
    Time opened_at_;
    Time unseated_since_; ///< When it last had a seat, or a reason to wait for one.
    Time presence_sent_at_{};
    Time lobby_sent_at_{};
    Time next_phrase_{};
    bool has_news_ = true;    ///< Its Presence has changed.
    bool is_urgent_ = false;  ///< There may be no later frame to send its Presence in.
    bool is_revised_ = false; ///< As host, it has changed the lobby.
};

} // namespace kw
