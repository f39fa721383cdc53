// Drops and returns. A machine proposes the next roster through the relay, and follows its own proposal only
// when that comes back. So all follow the same one: the first that the relay passed on.
#include "game/online/exchange.hpp"

namespace kw {
namespace {

using namespace std::chrono_literals;

/// With the proposal's own round trip, a silent machine holds the others up for under 3 s.
constexpr Time longest_silence = 2s;

/// A machine that is heard, but holds the game up for this long, is dropped too.
constexpr Time longest_holdup = 5s;

/// After a new connection, the machines that have not answered by this time are taken to be gone. A machine
/// that hears nobody at all goes on waiting, since the others may have played on without it.
constexpr Time longest_doubt = 10s;

constexpr Time between_proposals = 500ms;

/// A machine that comes back flies again this many ticks after it is let in, which is time for it to hear.
constexpr int return_lead = 72;

} // namespace

std::vector<MemberId> Exchange::seated_others() const {
    std::vector<MemberId> members;
    for (const Holder& holder : roster().seats) {
        if (holder.member != me_ && !holder.is_away() && std::ranges::count(members, holder.member) == 0) {
            members.push_back(holder.member);
        }
    }
    return members;
}

void Exchange::follow(const Roster& next) {
    const Holder before = roster().seats[first_own_seat()];
    // A machine that only one other has shut out would be dropped and let back in without end.
    for (std::size_t seat = 0; seat < next.seats.size(); ++seat) {
        const Holder& old = roster().seats[seat];
        const auto peer = peers_.find(old.member);
        if (peer != peers_.end() && !old.is_away() && next.seats[seat].is_away() &&
            next.seats[seat].away_from < old.back_at) {
            peer->second.returns_from = updated_at_ + 1s * peer->second.false_returns++;
        }
    }
    log_.follow(next, certain_);
    own_proposal_.reset();
    offer_limit_ = no_tick;
    has_news_ = true;

    const Holder& own = next.seats[first_own_seat()];
    if (own.member == me_) {
        predecessor_ = me_;
        sent_ticks_ = own == before ? sent_ticks_ : own.back_at;
    } else if (own.member != predecessor_) {
        fail(seat_taken());
    }
}

/// Whether it has missed no proposal. After a new connection it knows that once the others have answered.
bool Exchange::is_sure(const Channel& channel) {
    if (std::exchange(connections_, channel.connections()) != channel.connections()) {
        unsure_until_ = channel.presences_sent() + 1;
    }
    if (unsure_until_) {
        const auto has_answered = [this, count = *unsure_until_](MemberId member) {
            return peer_or_blank(member).heard >= count;
        };
        const auto is_heard = [&](MemberId member) { return !channel.is_silent(member, longest_silence); };
        const std::vector<MemberId> others = seated_others();
        if (std::ranges::all_of(
                others, [&](MemberId each) { return has_answered(each) || channel.has_left(each); }) ||
            (std::ranges::any_of(channel.others(), is_heard) &&
             channel.listened_since(Time::min()) > longest_doubt)) {
            unsure_until_.reset();
        }
    }
    return !unsure_until_;
}

void Exchange::follow_proposals(const Channel& channel) {
    const bool may_follow = is_sure(channel);
    for (const Envelope& envelope : proposals_) {
        const Roster& next = std::get<Proposal>(envelope.message).roster;
        if (may_follow && next.number == roster().number + 1 && roster().has(envelope.sender) &&
            log_.could_follow(next, certain_)) {
            follow(next);
        }
    }
    std::erase_if(proposals_, [&](const Envelope& envelope) {
        return std::get<Proposal>(envelope.message).roster.number <= roster().number + (may_follow ? 1 : 0);
    });
}

void Exchange::propose(Channel& channel) {
    // One that has come back must first hold all that was confirmed without it.
    const bool holds_the_past = log_.complete() >= roster().seats[first_own_seat()].back_at - return_lead;
    if (!is_flying() || !holds_the_past || !is_sure(channel) || !channel.is_relay_answering()) {
        return;
    }
    if (!own_proposal_) {
        own_proposal_ = with_a_drop(channel);
        own_proposal_ = own_proposal_ ? own_proposal_ : with_a_return(channel);
        offer_limit_ = own_proposal_ ? log_.complete() : no_tick;
        next_proposal_ = channel.now();
    }
    if (own_proposal_ && channel.now() >= next_proposal_) {
        channel.send(Proposal{game_, *own_proposal_});
        next_proposal_ = channel.now() + between_proposals;
    }
}

bool Exchange::must_go(MemberId member, const Channel& channel) const {
    const Presence* const presence = channel.presence_of(member);
    const bool is_in_game = presence != nullptr && presence->status && presence->status->game == game_;
    const Peer peer = peer_or_blank(member);
    // A machine that is still setting the game up sends nothing meanwhile.
    if (channel.is_cut_off(member) ||
        channel.is_silent(member, certain_ > 0 ? longest_silence : longest_holdup) ||
        (is_in_game && presence->is_resting)) {
        return true;
    }
    // One that has stopped may have found a difference, so its last hash is compared first.
    if (is_in_game && presence->status->is_over && !peer.hash) {
        return true;
    }
    if (channel.listened_since(progressed_at_) < longest_holdup) {
        return false;
    }
    if (log_.complete() > certain_) {
        return peer.roster != roster().number || peer.complete <= certain_;
    }
    return own_ticks() > certain_ &&
           log_.known(index_in(roster().seats, member, &Holder::member)) == certain_;
}

std::optional<Roster> Exchange::with_a_drop(const Channel& channel) const {
    const int cut = log_.complete();
    Roster next = roster();
    ++next.number;
    bool drops = false;
    for (Holder& holder : next.seats) {
        if (holder.is_away()) {
            holder.away_from =
                std::min(holder.away_from, cut); // Its last inputs may have left with the others.
        } else if (holder.member != me_ && must_go(holder.member, channel)) {
            holder.away_from = cut;
            holder.back_at = no_tick;
            drops = true;
        }
    }
    return drops ? std::optional{next} : std::nullopt;
}

std::optional<Roster> Exchange::with_a_return(const Channel& channel) const {
    for (const MemberId member : channel.others()) {
        const Presence& presence = *channel.presence_of(member);
        const GameStatus status = presence.status.value_or(GameStatus{});
        const auto hash = hashes_.find(status.hashed_tick);
        if (status.game != game_ || status.claims == 0 || status.roster != roster() || roster().has(member) ||
            presence.is_resting || channel.now() < peer_or_blank(member).returns_from ||
            channel.is_cut_off(member) || channel.is_silent(member, longest_silence / 4) ||
            (hash != hashes_.end() && hash->second != status.hash)) {
            continue;
        }
        Roster next = roster();
        ++next.number;
        for (Holder& holder : next.seats) {
            if (holder.member == status.claims && holder.is_away()) {
                holder = {member, next.number, holder.away_from,
                          std::max(holder.away_from, own_ticks()) + return_lead};
            }
        }
        if (next.has(member)) {
            return next;
        }
    }
    return std::nullopt;
}

} // namespace kw
