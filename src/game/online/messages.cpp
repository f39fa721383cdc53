// All text here stays English: a message that cannot be read is dropped, and nobody is shown why.
// Each message lists its fields once, in `transfer`, for both a MessageWriter and a MessageReader.
#include "game/online/messages.hpp"

#include "engine/core/error.hpp"
#include "engine/core/unicode.hpp"
#include "game/online/transport.hpp"
#include "game/replay/tape.hpp"

namespace kw {
namespace {

constexpr std::string_view message_mark = "KW";
constexpr std::size_t head_bytes = 11; ///< The mark, a byte for the protocol, and eight for the sender.
constexpr int highest_count = 1 << 30;

struct MessageWriter {
    std::string out;

    template <class Number>
    void number(const Number& value, Number most) {
        put_varint(out, static_cast<std::uint64_t>(std::min(value, most)));
    }
    void bits(std::uint64_t value, std::size_t bytes = 8) { put_fixed(out, value, bytes); }
    void bytes(const std::string& text) { put_text(out, text); }
    void name(const std::string& text) {
        put_text(out, std::string_view{text}.substr(0, longest_name_bytes));
    }

    /// A record for each run of ticks in which nothing changes: its length, whether a bot flies, and if not
    /// the command.
    void inputs(const std::vector<SeatInput>& all, int /*most*/) {
        put_varint(out, all.size());
        for (std::size_t first = 0, end = 0; first < all.size(); first = end) {
            const SeatInput& input = all[first];
            for (end = first + 1; end < all.size() && all[end] == continued(input);) {
                ++end;
            }
            put_varint(out, (end - first - 1) * 2 + (input ? 1 : 0));
            if (input) {
                put_command(out, *input);
            }
        }
    }
};

struct MessageReader {
    ByteReader in;

    template <class Number>
    void number(Number& value, Number most) {
        value = static_cast<Number>(in.varint(static_cast<std::uint64_t>(most), "a number"));
    }
    void bits(std::uint64_t& value, std::size_t bytes = 8) { value = in.fixed(bytes); }
    void bytes(std::string& text) { text = in.text(); }

    /// A name may go to a terminal, so it loses any control characters.
    void name(std::string& text) {
        for (std::string_view rest = in.take(in.varint(longest_name_bytes, "a name")); !rest.empty();) {
            if (const char32_t character = take_character(rest);
                character >= 0xa0 || (character >= 0x20 && character < 0x7f)) {
                append_character(text, character == replacement_character ? U'?' : character);
            }
        }
    }

    void inputs(std::vector<SeatInput>& all, int most) {
        const std::uint64_t count = in.varint(static_cast<std::uint64_t>(most), "a count of ticks");
        while (all.size() < count) {
            const std::uint64_t head = in.varint((count - all.size()) * 2 - 1, "a run of ticks");
            const SeatInput input = head % 2 == 1 ? SeatInput{read_command(in)} : std::nullopt;
            all.push_back(input);
            all.insert(all.end(), static_cast<std::size_t>(head / 2), continued(input));
        }
    }
};

void transfer_list(auto& io, auto& list, std::size_t most, auto transfer_each) {
    std::size_t count = list.size();
    io.number(count, most);
    list.resize(count);
    std::ranges::for_each(list, transfer_each);
}

template <class Value>
void transfer_optional(auto& io, std::optional<Value>& value, auto transfer_value) {
    bool is_there = value.has_value();
    io.number(is_there, true);
    if (is_there) {
        transfer_value(value ? *value : value.emplace());
    }
}

void transfer_game(auto& io, std::uint64_t& game) {
    io.bits(game, 4);
}

void transfer(auto& io, SeatNumbers& numbers, int most) {
    for (int& number : numbers) {
        io.number(number, most);
    }
}

void transfer(auto& io, Roster& roster) {
    io.number(roster.number, highest_count);
    std::vector<Holder> seats{roster.seats.begin(), roster.seats.end()};
    roster.seats.clear();
    transfer_list(io, seats, max_players, [&](Holder& holder) {
        io.bits(holder.member);
        io.number(holder.since, highest_count);
        io.number(holder.away_from, longest_online_ticks);
        io.number(holder.back_at, no_tick);
        roster.seats.add(holder);
    });
}

void transfer(auto& io, std::vector<Stretch>& stretches, int most_ticks) {
    transfer_list(io, stretches, max_players, [&](Stretch& stretch) {
        io.number(stretch.seat, max_players - 1);
        io.number(stretch.first, no_tick);
        io.inputs(stretch.inputs, most_ticks);
    });
}

void transfer(auto& io, LobbyVersion& version) {
    io.number(version.epoch, highest_count);
    io.bits(version.host);
    io.number(version.revision, highest_count);
}

void transfer(auto& io, GameStatus& status) {
    transfer_game(io, status.game);
    transfer(io, status.roster);
    transfer(io, status.counts, no_tick);
    transfer(io, status.heard, highest_count);
    io.number(status.complete, no_tick);
    io.number(status.certain, no_tick);
    io.number(status.hashed_tick, no_tick);
    io.bits(status.hash);
    io.bits(status.claims);
    io.number(status.is_over, true);
}

void transfer(auto& io, Presence& presence) {
    io.number(presence.count, highest_count);
    io.name(presence.name);
    transfer_list(io, presence.ships, max_players, [&](std::string& ship) { io.name(ship); });
    io.number(presence.ping, 9999);
    transfer(io, presence.lobby);
    io.number(presence.is_resting, true);
    io.number(presence.wants_again, true);
    io.number(presence.phrases, highest_count);
    io.number(presence.phrase, Phrase::last);
    transfer_optional(io, presence.status, [&](GameStatus& status) { transfer(io, status); });
}

void transfer(auto& io, Lobby& lobby) {
    transfer(io, lobby.version);
    transfer_list(io, lobby.places, max_players, [&](Place& place) {
        io.bits(place.member);
        io.number(place.person, max_players - 1);
        io.name(place.name);
        transfer_optional(io, place.bot, [&](Difficulty& level) { io.number(level, Difficulty::hard); });
        check_intact(place.member == 0 || !place.bot, "a seat has both a player and a bot");
    });
    io.bytes(lobby.terms);
    io.number(lobby.any_arena, true);
    transfer_game(io, lobby.game);
    io.number(lobby.last_tick, longest_online_ticks);
    transfer_list(io, lobby.removed, most_removed, [&](MemberId& member) { io.bits(member); });
}

void transfer(auto& io, Play& play) {
    transfer_game(io, play.game);
    io.number(play.roster, highest_count);
    io.number(play.clock, no_tick);
    io.number(play.complete, no_tick);
    transfer(io, play.leads, 2 * Play::no_lead);
    transfer(io, play.stretches, longest_play);
}

void transfer(auto& io, Proposal& proposal) {
    transfer_game(io, proposal.game);
    transfer(io, proposal.roster);
}

void transfer(auto& io, Ask& ask) {
    transfer_game(io, ask.game);
    transfer(io, ask.counts, no_tick);
    io.number(ask.changes, most_changes);
}

void transfer(auto& io, Answer& answer) {
    transfer_game(io, answer.game);
    io.number(answer.roster, highest_count);
    transfer(io, answer.stretches, longest_stretch);
}

void transfer(auto& io, Goodbye& goodbye) {
    io.number(goodbye.reason, Goodbye::Reason::last);
}

/// A blank message of the kind that has this index.
template <std::size_t... Kinds>
Message message_of_kind(std::uint64_t kind, std::index_sequence<Kinds...> /*kinds*/) {
    Message message;
    ((kind == Kinds ? static_cast<void>(message.emplace<Kinds>()) : void()), ...);
    return message;
}

} // namespace

std::string encode_message(MemberId sender, Message message) {
    MessageWriter writer{std::string{message_mark}};
    writer.bits(protocol_version, 1);
    writer.bits(sender);
    put_varint(writer.out, message.index());
    std::visit([&](auto& body) { transfer(writer, body); }, message);
    return std::move(writer.out);
}

std::optional<MessageHead> read_message_head(std::string_view bytes) {
    if (bytes.size() < head_bytes || !bytes.starts_with(message_mark)) {
        return std::nullopt;
    }
    ByteReader in{bytes.substr(message_mark.size())};
    const MessageHead head{static_cast<int>(in.fixed(1)), in.fixed(8)};
    return head.sender == 0 ? std::nullopt : std::optional{head};
}

Message decode_message(std::string_view bytes) {
    const std::optional<MessageHead> head = read_message_head(bytes);
    check_intact(head && head->protocol == protocol_version, "it is no message of this protocol");
    check_intact(bytes.size() <= largest_message_bytes, "it is too large");
    MessageReader reader{{bytes.substr(head_bytes)}};
    constexpr std::size_t kinds = std::variant_size_v<Message>;
    Message message =
        message_of_kind(reader.in.varint(kinds - 1, "its kind"), std::make_index_sequence<kinds>{});
    std::visit([&](auto& body) { transfer(reader, body); }, message);
    check_intact(reader.in.rest.empty(), "something follows its end");
    return message;
}

} // namespace kw
