// All that machines say to each other. docs/online-protocol.md says when, and why.
#pragma once

#include "engine/core/translation.hpp"
#include "game/online/lobby.hpp"

#include <variant>

namespace kw {

/// Machines play together only if this is the same. It changes with the messages, and with how the bots fly.
inline constexpr int protocol_version = 1;

inline constexpr std::size_t longest_name_bytes = 48;
inline constexpr std::size_t most_removed = 8;
inline constexpr int longest_stretch = 24'000; ///< The most ticks of a seat's inputs in an Answer.
inline constexpr int longest_play = 240;       ///< The most ticks of a seat's inputs in a Play.

/// A change of input takes at most ten bytes, so four seats with this many fit in one message.
inline constexpr int most_changes = 2800;

/// All the chat that there is.
enum class Phrase : std::uint8_t {
    hello,
    ready,
    wait,
    well_played,
    close_one,
    again,
    goodbye,
    last = goodbye
};

/// A phrase travels as its number, so each player reads it in their own language.
inline constexpr EnumArray<Phrase, std::string_view> phrase_words{
    {marked("Hello!"), marked("Ready!"), marked("Wait for me."), marked("Well played!"),
     marked("That was close!"), marked("One more?"), marked("I have to go.")}};

/// How far a machine has got with a game.
struct GameStatus {
    std::uint64_t game = 0;
    Roster roster{};
    SeatNumbers counts{}; ///< Ticks of each seat's inputs that it holds.
    SeatNumbers heard{};  ///< The count of the last Presence that it had from each seat's machine.
    int complete = 0;     ///< Ticks for which it has every seat's input.
    int certain = 0;      ///< Ticks for which it knows that every machine has.
    int hashed_tick = 0;  ///< The tick that `hash` is of.
    std::uint64_t hash = 0;
    MemberId claims = 0; ///< It has caught up, and asks for the seats that this member is away from.
    bool is_over = false;

    bool operator==(const GameStatus&) const = default;
};

/// Each machine sends this four times a second. It comes back from the relay, which gives the ping.
struct Presence {
    int count = 0; ///< It goes up by one each time.
    std::string name{};
    std::vector<std::string> ships{}; ///< One for each person at the machine. An empty name is no wish.
    int ping = 0;                     ///< Milliseconds to the relay and back.
    LobbyVersion lobby{};
    bool is_resting = false; ///< Its game is out of sight, so a bot should take over now.
    bool wants_again = false;
    int phrases = 0; ///< How many it has said.
    Phrase phrase = Phrase::hello;
    std::optional<GameStatus> status{};

    bool operator==(const Presence&) const = default;
};

/// A machine's own inputs since its last, thirty to sixty times a second.
struct Play {
    std::uint64_t game = 0;
    int roster = 0;      ///< The number of its roster.
    int clock = 0;       ///< The tick that it is showing.
    int complete = 0;    ///< As in GameStatus.
    SeatNumbers leads{}; ///< Half ticks by which its clock seems ahead of each seat's, plus `no_lead`.
    std::vector<Stretch> stretches{};

    static constexpr int no_lead = 63;
    bool operator==(const Play&) const = default;
};

/// The next roster. Of those with one number, the first that the relay passes on stands.
struct Proposal {
    std::uint64_t game = 0;
    Roster roster{};

    bool operator==(const Proposal&) const = default;
};

/// Asks one machine for the inputs that follow these counts.
struct Ask {
    std::uint64_t game = 0;
    SeatNumbers counts{};
    int changes = most_changes; ///< The most changes of each seat's input that it wants at once.

    bool operator==(const Ask&) const = default;
};

/// The answer.
struct Answer {
    std::uint64_t game = 0;
    int roster = 0; ///< The number of the roster that the inputs hold under.
    std::vector<Stretch> stretches{};

    bool operator==(const Answer&) const = default;
};

struct Goodbye {
    enum class Reason : std::uint8_t {
        left,
        cut_off, ///< The relay says this for a machine whose connection has broken. It may come back.
        too_old, ///< It cannot play the host's game.
        last = too_old
    };
    Reason reason = Reason::left;

    bool operator==(const Goodbye&) const = default;
};

/// The index is the kind on the wire: add to the end.
using Message = std::variant<Presence, Lobby, Play, Proposal, Ask, Answer, Goodbye>;

/// The start of every message. It is the same in every version of the protocol.
struct MessageHead {
    int protocol = protocol_version;
    MemberId sender = 0;
};

std::string encode_message(MemberId sender, Message message);

/// Nothing if the bytes are not a message of any Kirkwood.
std::optional<MessageHead> read_message_head(std::string_view bytes);

/// Throws Failure for anything but a whole message of this protocol, within every limit.
Message decode_message(std::string_view bytes);

} // namespace kw
