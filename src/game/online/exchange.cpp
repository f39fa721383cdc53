// Inputs, acknowledgements, repairs and hashes. exchange_roster.cpp has the drops and returns.
#include "game/online/exchange.hpp"

#include <cmath>

namespace kw {
namespace {

using namespace std::chrono_literals;

/// A little under one frame at 60 Hz, and under two. A change of buttons goes at the first. The rest can wait
/// for the second, since the others guess it nearly right, and most of the traffic is each packet's headers.
constexpr Time between_urgent_plays = 14ms;
constexpr Time between_plays = 30ms;

constexpr Time between_asks = 100ms;
constexpr Time ask_timeout = 1s;
constexpr Time quick_answer = 80ms; ///< Beyond the round trip.
constexpr Time longest_standstill = 60s;

/// No machine that keeps the rules gets this many ticks ahead of one that is flying.
constexpr int wildest_lead = 600;

constexpr std::size_t most_peers = 64;
constexpr std::size_t most_proposals = 8;

} // namespace

Exchange::Exchange(const Lobby& lobby, const Roster& roster, MemberId predecessor, const Channel& channel)
    : game_(lobby.game), last_tick_(lobby.last_tick), me_(channel.me()), predecessor_(predecessor),
      log_(roster), connections_(channel.connections()), progressed_at_(channel.now()),
      updated_at_(channel.now()) {
    for (std::size_t seat = 0; seat < roster.seats.size(); ++seat) {
        own_.at(seat) = roster.seats[seat].member == predecessor;
    }
    if (predecessor != me_) {
        unsure_until_ = channel.presences_sent() + 1;
    }
}

void Exchange::receive(const Envelope& envelope, Channel& channel) {
    const auto& [sender, message] = envelope;
    if (const auto found = peers_.find(sender);
        found == peers_.end() ? peers_.size() >= most_peers : found->second.has_parted) {
        return;
    }
    if (const auto* play = std::get_if<Play>(&message); play != nullptr && play->game == game_) {
        receive(sender, *play);
    } else if (const auto* presence = std::get_if<Presence>(&message);
               presence != nullptr && presence->status && presence->status->game == game_) {
        receive(sender, *presence->status, channel);
    } else if (const auto* ask = std::get_if<Ask>(&message); ask != nullptr && ask->game == game_) {
        send_answer(sender, *ask, channel);
    } else if (const auto* answer = std::get_if<Answer>(&message);
               answer != nullptr && answer->game == game_) {
        receive(sender, *answer, channel);
    } else if (const auto* proposal = std::get_if<Proposal>(&message);
               proposal != nullptr && proposal->game == game_ && proposals_.size() < most_proposals) {
        proposals_.push_back(envelope);
        follow_proposals(channel);
    }
    settle();
}

Exchange::Peer Exchange::peer_or_blank(MemberId member) const {
    const auto found = peers_.find(member);
    return found == peers_.end() ? Peer{} : found->second;
}

Exchange::Peer& Exchange::peer_under(MemberId member, int roster) {
    Peer& peer = peers_[member];
    if (std::exchange(peer.roster, roster) != roster) {
        peer.counts = {};
        peer.complete = peer.certain = 0;
    }
    return peer;
}

void Exchange::receive(MemberId sender, const GameStatus& status, Channel& channel) {
    Peer& peer = peer_under(sender, status.roster.number);
    if (status.roster.number > roster().number && log_.could_follow(status.roster, certain_)) {
        follow(status.roster);
    }
    if (status.roster.number >= roster().number && status.roster != roster()) {
        peer = {.has_parted = true};
        return;
    }
    peer.counts = status.counts;
    peer.complete = status.complete;
    peer.certain = status.certain;
    peer.heard =
        status.roster.seats.size() > first_own_seat() && status.roster.seats[first_own_seat()].member == me_
            ? status.heard.at(first_own_seat())
            : 0;
    if (!peer.hash || status.hashed_tick < peer.hash->first) {
        peer.hash = {status.hashed_tick, status.hash};
    }
    compare_hashes();
    follow_proposals(channel);
}

void Exchange::receive(MemberId sender, const Play& play) {
    Peer& peer = peer_under(sender, play.roster);
    peer.complete = play.complete;
    peer.clock = play.clock;
    if (is_flying()) {
        peer.lead += (std::clamp(clock_ - play.clock, -longest_guess, longest_guess) - peer.lead) / 16;
        peer.their_lead = (play.leads.at(first_own_seat()) - Play::no_lead) / 2.0;
    }
    for (const Stretch& stretch : play.stretches) {
        // What it sent before it was dropped is stale, though it may have come back since.
        const Holder holder = stretch.seat < roster().seats.size() ? roster().seats[stretch.seat] : Holder{};
        if (holder.member == sender && !holder.is_away() && play.roster >= holder.since) {
            log_.add(stretch, is_flying() ? own_ticks() + wildest_lead : last_tick_);
            peer.counts.at(stretch.seat) = stretch.end();
        }
    }
}

void Exchange::receive(MemberId sender, const Answer& answer, const Channel& channel) {
    const std::optional<Time> asked_at = std::exchange(peers_[sender].asked_at, std::nullopt);
    if (!asked_at) {
        return;
    }
    // An answer holds up the inputs of the machine that sends it, so over a slow line it must be small.
    const bool was_quick = channel.now() - *asked_at < 2 * one_way_ + quick_answer;
    changes_asked_ =
        std::clamp(was_quick ? changes_asked_ * 2 : changes_asked_ / 2, fewest_changes, most_changes);
    next_ask_ = sender == asked_ ? *asked_at + between_asks : next_ask_;
    for (const Stretch& stretch : answer.stretches) {
        if (answer.roster == roster().number && stretch.seat < roster().seats.size()) {
            const Holder& holder = roster().seats[stretch.seat];
            log_.add(stretch, holder.member == me_ ? holder.away_from : last_tick_);
        }
    }
}

void Exchange::send_answer(MemberId sender, const Ask& ask, Channel& channel) {
    Time& answers_from = peers_[sender].answers_from;
    if (channel.now() < answers_from) {
        return;
    }
    answers_from = channel.now() + between_asks / 4;
    Answer answer{game_, roster().number};
    for (std::size_t seat = 0; seat < roster().seats.size(); ++seat) {
        answer.stretches.push_back(log_.stretch(seat, ask.counts.at(seat), longest_stretch, ask.changes));
    }
    channel.send_to(sender, std::move(answer));
}

int Exchange::offered() const {
    return std::min(log_.complete(), offer_limit_);
}

void Exchange::settle() {
    int held_by_all = offered();
    for (const Holder& holder : roster().seats) {
        if (holder.member != me_ && !holder.is_away()) {
            const Peer peer = peer_or_blank(holder.member);
            held_by_all = std::min(held_by_all, peer.roster == roster().number ? peer.complete : 0);
        }
    }
    certain_ = std::max(certain_, held_by_all);
    for (const auto& [member, peer] : peers_) {
        if (peer.roster == roster().number) {
            certain_ = std::max(certain_, std::min(peer.certain, offered()));
        }
    }
}

void Exchange::note_hash(int tick, std::uint64_t hash) {
    hashes_[tick] = hash;
    compare_hashes();
}

/// A machine that is away answers for its own hashes: it stops itself, and no other.
void Exchange::compare_hashes() {
    for (auto& [member, peer] : peers_) {
        std::optional<std::pair<int, std::uint64_t>>& theirs = peer.hash;
        if (!theirs || theirs->first > (hashes_.empty() ? 0 : hashes_.rbegin()->first)) {
            continue;
        }
        const auto own = hashes_.find(theirs->first);
        if (own != hashes_.end() && own->second != theirs->second && roster().has(member)) {
            fail(out_of_step(own->first));
        }
        theirs.reset();
    }
}

void Exchange::update(Channel& channel, bool is_resting) {
    follow_proposals(channel);
    settle();
    if (!is_finished_) {
        watch_for_standstill(channel, is_resting);
        ask_for_missing(channel);
        propose(channel);
    }
    send_inputs(channel);

    int farthest = 0;
    for (const MemberId member : seated_others()) {
        const Presence* const presence = channel.presence_of(member);
        farthest = std::max(farthest, presence != nullptr ? presence->ping : 0);
    }
    one_way_ = seated_others().empty() ? Time{} : (channel.ping() + farthest * 1ms) / 2;
}

void Exchange::send_inputs(Channel& channel) {
    const std::pair offer{roster().number, offered()};
    if (!is_flying() || (sent_ticks_ == own_ticks() && offer == sent_offer_) ||
        (channel.now() - play_sent_at_ < (has_new_buttons_ ? between_urgent_plays : between_plays) &&
         !is_finished_)) {
        return;
    }
    Play play{game_, offer.first, clock_, offer.second};
    for (std::size_t seat = 0; seat < roster().seats.size(); ++seat) {
        const double lead = peer_or_blank(roster().seats[seat].member).lead;
        play.leads.at(seat) = Play::no_lead + static_cast<int>(std::lround(2 * lead));
        if (own_.at(seat)) {
            play.stretches.push_back(log_.stretch(seat, sent_ticks_, longest_play, longest_play));
        }
    }
    channel.send(std::move(play));
    sent_ticks_ = own_ticks();
    sent_offer_ = offer;
    play_sent_at_ = channel.now();
    has_new_buttons_ = false;
}

/// The relay keeps its order, so whatever another machine holds and this one does not has been missed.
void Exchange::ask_for_missing(Channel& channel) {
    if (channel.now() < next_ask_) {
        return;
    }
    const SeatNumbers counts = log_.counts();
    std::vector<MemberId> helpers;
    for (const auto& [member, peer] : peers_) {
        if (peer.roster == roster().number && !channel.is_silent(member, ask_timeout) &&
            !std::ranges::equal(peer.counts, counts, std::less_equal{})) {
            helpers.push_back(member);
        }
    }
    if (!helpers.empty()) {
        asked_ = helpers[(index_in(helpers, asked_) + 1) % helpers.size()]; // They take turns.
        channel.send_to(asked_, Ask{game_, counts, changes_asked_});
        peers_[asked_].asked_at = channel.now();
        next_ask_ = channel.now() + ask_timeout;
    }
}

void Exchange::watch_for_standstill(const Channel& channel, bool is_resting) {
    // A page that was out of sight has not been waiting.
    const Time passed = std::min<Time>(channel.now() - std::exchange(updated_at_, channel.now()), 250ms);
    stood_still_ += passed;
    if (const std::pair progress{roster().number, certain_};
        std::exchange(progress_, progress) != progress || is_resting) {
        progressed_at_ = channel.now();
        stood_still_ = {};
    }
    const std::vector<MemberId> others = seated_others();
    if (stood_still_ >= longest_standstill) {
        fail(timed_out(!channel.is_relay_answering()));
    } else if (!roster().has(me_) && stood_still_ > 2s &&
               std::ranges::all_of(others, [&](MemberId member) { return channel.has_left(member); })) {
        fail(left_behind());
    }
}

GameStatus Exchange::status(const Channel& channel) const {
    GameStatus status{.game = game_,
                      .roster = roster(),
                      .counts = log_.counts(),
                      .complete = offered(),
                      .certain = certain_,
                      .claims = asks_for_seats_ && !roster().has(me_) ? predecessor_ : 0,
                      .is_over = is_finished_};
    for (std::size_t seat = 0; seat < roster().seats.size(); ++seat) {
        const Presence* const presence = channel.presence_of(roster().seats[seat].member);
        status.heard.at(seat) = presence != nullptr ? presence->count : 0;
    }
    // After a difference it goes on giving that tick's hash, so that the others find it too.
    const bool differs = trouble_ && trouble_->kind == Trouble::Kind::out_of_step;
    if (!hashes_.empty()) {
        std::tie(status.hashed_tick, status.hash) =
            differs ? *hashes_.find(trouble_->tick) : *hashes_.rbegin();
    }
    return status;
}

bool Exchange::was_refused() const {
    return predecessor_ != me_ && trouble_ && trouble_->kind == Trouble::Kind::seat_taken;
}

bool Exchange::is_flying() const {
    const Holder& holder = roster().seats[first_own_seat()];
    return holder.member == me_ && own_ticks() >= holder.back_at;
}

int Exchange::own_ticks() const {
    return log_.count(first_own_seat());
}

void Exchange::add_own(const SeatInputs& inputs) {
    const int tick = own_ticks();
    const SeatInputs guessed = log_.guess(tick);
    for (std::size_t seat = 0; seat < roster().seats.size(); ++seat) {
        if (own_.at(seat)) {
            const Command given = inputs.at(seat).value_or(Command{});
            has_new_buttons_ |=
                given.pressed != Actions{} || given.held != guessed.at(seat).value_or(Command{}).held;
            log_.add({seat, tick, {inputs.at(seat)}});
        }
    }
    settle();
}

std::optional<int> Exchange::room_certain() const {
    std::optional<int> most;
    for (const auto& [member, peer] : peers_) {
        if (peer.roster == roster().number && peer.counts != SeatNumbers{}) {
            most = std::max({most.value_or(0), peer.certain, certain_});
        }
    }
    return most;
}

int Exchange::room_clock() const {
    int slowest = no_tick;
    for (const auto& [member, peer] : peers_) {
        slowest = roster().has(member) ? std::min(slowest, peer.clock) : slowest;
    }
    return slowest == no_tick ? 0 : slowest;
}

/// Two machines in step each seem ahead of the other by the delay between them. Half the difference of what
/// they see is the true lead.
double Exchange::pace() const {
    constexpr double change_per_tick = 0.008;
    constexpr double greatest_change = 0.05;
    double leads = 0;
    int count = 0;
    for (const auto& [member, peer] : peers_) {
        if (roster().has(member)) {
            leads += (peer.lead - peer.their_lead) / 2;
            ++count;
        }
    }
    return 1 - std::clamp(change_per_tick * leads / std::max(1, count), -greatest_change, greatest_change);
}

void Exchange::ask_for_seats(bool is_caught_up) {
    has_news_ |= std::exchange(asks_for_seats_, is_caught_up) != is_caught_up;
}

void Exchange::finish() {
    has_news_ |= !std::exchange(is_finished_, true);
    asks_for_seats_ = false;
}

void Exchange::fail(Trouble trouble) {
    if (!trouble_ && (!is_finished_ || trouble.kind == Trouble::Kind::out_of_step)) {
        trouble_ = std::move(trouble);
        finish();
    }
}

} // namespace kw
