#pragma once

#include "engine/core/time.hpp"
#include "game/online/messages.hpp"
#include "game/online/transport.hpp"

#include <deque>
#include <map>
#include <utility>

namespace kw {

struct Envelope {
    MemberId sender;
    Message message;
};

/// This machine's line to one room. It lets through only sound messages, and knows who has been heard.
///
/// A machine is silent only by as much as this machine's own Presence has since been to the relay and back.
/// So a machine that has lost the relay itself never takes the others for gone.
class Channel {
public:
    Channel(const RelayAddress& relay, const std::string& code, MemberId me, const Connector& connect,
            Time now);

    /// Call this first in each update, and then `next` until that gives nothing.
    void poll(Time now);

    /// The next sound message. Of this machine's own it gives only the proposals.
    std::optional<Envelope> next();

    void send(Message message);
    void send_to(MemberId member, Message message);

    /// Sends it with its count filled in.
    void send_presence(Presence presence);

    /// Ignores a machine from now on. To all that follows, it has left.
    void shut_out(MemberId member);

    MemberId me() const { return me_; }
    Time now() const { return now_; }
    Time ping() const { return ping_; }
    int presences_sent() const { return presences_sent_; }

    /// None of the Presences that it has sent has come back.
    bool has_had_no_echo() const { return std::ssize(sent_at_) == presences_sent_; }

    /// How many times it has connected. Messages may have been missed before each.
    int connections() const { return connections_; }

    /// Why it is not connected, if a try has failed.
    const std::optional<Disconnected>& failure() const { return failure_; }

    /// It is connected, and the relay has lately sent its Presence back.
    bool is_relay_answering() const;

    /// The time for which it is known to have been listening to the room, since `moment`.
    Time listened_since(Time moment) const { return heard_until_ - std::max(moment, listening_since_); }

    /// Whether a machine has left, or has been silent for longer than this.
    bool is_silent(MemberId member, Time longer_than) const;
    bool has_left(MemberId member) const;

    /// The relay has said that the machine's connection broke, and the relay itself is still there.
    bool is_cut_off(MemberId member) const;

    /// The latest Presence of a machine that has not left, or null.
    const Presence* presence_of(MemberId member) const;

    /// The other machines that have a Presence, in the order of their ids.
    std::vector<MemberId> others() const;

    /// The protocol of a machine that has just been heard for the first time, if it is not this one's.
    std::optional<int> take_other_protocol() { return std::exchange(other_protocol_, std::nullopt); }

private:
    struct Sender {
        Time heard_at{};
        double allowance = 0; ///< What its messages may still cost: see `cost_of`.
        std::optional<Presence> presence{};
        std::optional<Goodbye::Reason> goodbye{};
        bool is_shut_out = false;
    };

    std::optional<Envelope> open(std::string_view bytes);
    Sender* find_or_add(const MessageHead& head);
    void note_echo(int count);
    std::string topic(std::string_view name) const { return "kw/" + code_ + '/' + std::string{name}; }

    std::string code_;
    MemberId me_;
    Time now_;
    std::unique_ptr<Transport> transport_;
    std::deque<RelayEvent> unread_;
    std::map<MemberId, Sender> senders_;
    std::optional<Disconnected> failure_;
    std::optional<int> other_protocol_;
    int connections_ = 0;
    int presences_sent_ = 0;
    std::deque<Time> sent_at_; ///< When each of the last presences that have not come back was sent.
    Time ping_{};
    Time heard_until_;     ///< When the last Presence that has come back was sent.
    Time listening_since_; ///< When it last connected, or came out of a long stall.
};

} // namespace kw
