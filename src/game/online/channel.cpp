#include "game/online/channel.hpp"

#include "engine/core/error.hpp"

#include <fmt/format.h>

namespace kw {
namespace {

using namespace std::chrono_literals;

/// What a machine's messages may cost in a second, and in one burst. Play costs about 60 a second.
constexpr double allowance_per_second = 500;
constexpr double largest_allowance = 5000;

constexpr std::size_t most_senders = 32;
constexpr Time forgotten_after = 30s;

/// A Presence that takes this long to come back shows a stall, in which the others' may be held up still.
constexpr Time long_stall = 1500ms;

/// Roughly the work that a message makes, where a small one is 1.
double cost_of(const Message& message, std::size_t bytes) {
    const bool is_heavy = std::holds_alternative<Lobby>(message) || std::holds_alternative<Ask>(message);
    if (const auto* answer = std::get_if<Answer>(&message)) {
        for (const Stretch& stretch : answer->stretches) {
            bytes += 2 * stretch.inputs.size();
        }
    }
    return (is_heavy ? 15 : 1) + static_cast<double>(bytes) / 8192;
}

std::string mailbox_of(MemberId member) {
    return fmt::format("{:x}", member);
}

} // namespace

Channel::Channel(const RelayAddress& relay, const std::string& code, MemberId me, const Connector& connect,
                 Time now)
    : code_(code), me_(me), now_(now),
      transport_(connect({.relay = relay,
                          .client = "kw" + mailbox_of(me),
                          .user = code,
                          .subscriptions = {{topic("all"), true}, {topic("p")}, {topic(mailbox_of(me))}},
                          .will_topic = topic("all"),
                          .will = encode_message(me, Goodbye{Goodbye::Reason::cut_off})})),
      heard_until_(now), listening_since_(now) {}

void Channel::poll(Time now) {
    const double earned = allowance_per_second * seconds_in(now - std::exchange(now_, now));
    for (auto& [member, sender] : senders_) {
        sender.allowance = std::min(largest_allowance, sender.allowance) + earned;
    }
    std::erase_if(senders_, [this](const auto& each) {
        return senders_.size() > most_senders / 2 && listened_since(each.second.heard_at) > forgotten_after;
    });
    std::ranges::move(transport_->take_events(), std::back_inserter(unread_));
}

std::optional<Envelope> Channel::next() {
    std::optional<Envelope> envelope;
    for (; !envelope && !unread_.empty(); unread_.pop_front()) {
        if (const auto* bytes = std::get_if<std::string>(&unread_.front())) {
            envelope = open(*bytes);
        } else if (const auto* failure = std::get_if<Disconnected>(&unread_.front())) {
            failure_ = *failure;
        } else {
            failure_.reset();
            ++connections_;
            listening_since_ = now_;
        }
    }
    return envelope;
}

std::optional<Envelope> Channel::open(std::string_view bytes) {
    const std::optional<MessageHead> head = read_message_head(bytes);
    Sender* const sender = head ? find_or_add(*head) : nullptr;
    if (!head || sender == nullptr) {
        return std::nullopt;
    }
    sender->heard_at = now_;
    if (sender->is_shut_out) {
        return std::nullopt;
    }
    try {
        Envelope envelope{head->sender, decode_message(bytes)};
        const auto* const presence = std::get_if<Presence>(&envelope.message);
        if (head->sender == me_) {
            note_echo(presence != nullptr ? presence->count : 0);
            return std::holds_alternative<Proposal>(envelope.message) ? std::optional{envelope}
                                                                      : std::nullopt;
        }
        sender->allowance -= cost_of(envelope.message, bytes.size());
        if (sender->allowance >= 0) {
            const auto* const goodbye = std::get_if<Goodbye>(&envelope.message);
            if (!has_left(head->sender)) { // Its will may follow its own goodbye.
                sender->goodbye = goodbye != nullptr ? std::optional{goodbye->reason} : std::nullopt;
            }
            if (presence != nullptr) {
                sender->presence = *presence;
            }
            return envelope;
        }
    } catch (const Failure&) {
        // A bad message is treated as one too many is.
    }
    shut_out(head->sender);
    return std::nullopt;
}

/// Null if there is no room for another.
Channel::Sender* Channel::find_or_add(const MessageHead& head) {
    if (!senders_.contains(head.sender)) {
        if (senders_.size() >= most_senders && head.sender != me_) {
            return nullptr;
        }
        const bool is_foreign = head.protocol != protocol_version && head.sender != me_;
        other_protocol_ = is_foreign ? head.protocol : other_protocol_;
        senders_[head.sender] = {.allowance = largest_allowance, .is_shut_out = is_foreign};
    }
    return &senders_[head.sender];
}

void Channel::note_echo(int count) {
    const int sent_since = presences_sent_ - count;
    if (count == 0 || sent_since < 0 || sent_since >= std::ssize(sent_at_)) {
        return;
    }
    sent_at_.erase(sent_at_.begin(), sent_at_.end() - sent_since - 1);
    heard_until_ = sent_at_.front();
    sent_at_.pop_front();
    const Time took = now_ - heard_until_;
    if (took > long_stall) {
        listening_since_ = now_;
    } else {
        ping_ = ping_ == Time{} ? took : ping_ + (took - ping_) / 6;
    }
}

void Channel::send(Message message) {
    const std::string to = topic(std::holds_alternative<Play>(message) ? "p" : "all");
    transport_->publish(to, encode_message(me_, std::move(message)));
}

void Channel::send_to(MemberId member, Message message) {
    transport_->publish(topic(mailbox_of(member)), encode_message(me_, std::move(message)));
}

void Channel::send_presence(Presence presence) {
    constexpr std::size_t most_awaited = 256;
    presence.count = ++presences_sent_;
    sent_at_.push_back(now_);
    if (sent_at_.size() > most_awaited) {
        sent_at_.pop_front();
    }
    send(std::move(presence));
}

void Channel::shut_out(MemberId member) {
    if (const auto found = senders_.find(member); found != senders_.end() && member != me_) {
        found->second.is_shut_out = true;
    }
}

bool Channel::is_relay_answering() const {
    return connections_ > 0 && !failure_ && now_ - heard_until_ < long_stall;
}

bool Channel::is_silent(MemberId member, Time longer_than) const {
    const auto found = senders_.find(member);
    return member != me_ &&
           (has_left(member) ||
            listened_since(found == senders_.end() ? Time::min() : found->second.heard_at) > longer_than);
}

bool Channel::has_left(MemberId member) const {
    const auto found = senders_.find(member);
    return found != senders_.end() &&
           (found->second.is_shut_out ||
            found->second.goodbye.value_or(Goodbye::Reason::cut_off) != Goodbye::Reason::cut_off);
}

bool Channel::is_cut_off(MemberId member) const {
    const auto found = senders_.find(member);
    return found != senders_.end() && found->second.goodbye && is_silent(member, Time{});
}

const Presence* Channel::presence_of(MemberId member) const {
    const auto found = senders_.find(member);
    if (found == senders_.end() || has_left(member)) {
        return nullptr;
    }
    const std::optional<Presence>& presence = found->second.presence;
    return presence ? &*presence : nullptr;
}

std::vector<MemberId> Channel::others() const {
    std::vector<MemberId> members;
    for (const auto& [member, sender] : senders_) {
        if (presence_of(member) != nullptr) {
            members.push_back(member);
        }
    }
    return members;
}

} // namespace kw
