// How the machines of one game agree on its inputs. It simulates nothing.
//
// Each machine sends its own inputs, and says for how many ticks it has everyone's. A tick is certain once
// every seated machine has said so. Any of them can therefore drop another at its own count, and take back no
// tick that anyone has confirmed. docs/online-protocol.md has the whole argument.
#pragma once

#include "engine/core/find.hpp"
#include "game/online/channel.hpp"
#include "game/online/input_log.hpp"
#include "game/online/trouble.hpp"

namespace kw {

/// Ticks that a machine shows beyond those for which it has every input. It is 250 ms.
inline constexpr int longest_guess = 30;

class Exchange {
public:
    /// This machine flies the seats that `predecessor` has in `roster`. That is this machine itself, unless
    /// it has joined a game in progress.
    Exchange(const Lobby& lobby, const Roster& roster, MemberId predecessor, const Channel& channel);

    // For the room.

    std::uint64_t game() const { return game_; }
    void receive(const Envelope& envelope, Channel& channel);
    void update(Channel& channel, bool is_resting);
    GameStatus status(const Channel& channel) const;

    /// Whether its status has changed in a way that the others are waiting for.
    bool take_news() { return std::exchange(has_news_, false); }

    /// The room has closed, or gone on to another game.
    void abandon() { fail(left_behind()); }

    /// It came to take over seats, and another machine got them first.
    bool was_refused() const;

    // For the game.

    const InputLog& log() const { return log_; }
    int last_tick() const { return last_tick_; }
    bool is_own(std::size_t seat) const { return own_.at(seat); }

    /// It is seated, and has its seats' inputs up to the tick from which it flies them.
    bool is_flying() const;

    /// Ticks of its own inputs that it holds.
    int own_ticks() const;

    /// Adds the inputs of its own seats for the tick `own_ticks`. It must be flying.
    void add_own(const SeatInputs& inputs);

    /// Ticks whose inputs will never change.
    int certain() const { return certain_; }

    /// The most ticks that any machine has said are certain. Empty until one has.
    std::optional<int> room_certain() const;

    /// The tick that the slowest of the others is showing, or else 0.
    int room_clock() const;

    /// The factor on real time that brings this machine's clock toward the others'.
    double pace() const;

    /// How long an input takes to the farthest machine.
    Time one_way() const { return one_way_; }

    void note_clock(int tick) { clock_ = tick; }

    /// Call this after each whole second of confirmed ticks.
    void note_hash(int tick, std::uint64_t hash);

    /// While it is away, says whether it has caught up, and so could fly again.
    void ask_for_seats(bool is_caught_up);

    /// The game has ended at this machine. It goes on answering those who have not got there yet.
    void finish();
    bool is_finished() const { return is_finished_; }

    /// Why the game cannot go on.
    const std::optional<Trouble>& trouble() const { return trouble_; }

private:
    static constexpr int fewest_changes = 175; ///< The smallest answer that it asks for: see Ask.

    /// What another machine last said. Its counts hold only under the roster that it had.
    struct Peer {
        int roster = -1;
        SeatNumbers counts{};
        int complete = 0;
        int certain = 0;
        int clock = 0;
        double lead = 0;       ///< Ticks by which this machine's clock seems ahead of it, smoothed.
        double their_lead = 0; ///< The same, as it sees this machine.
        int heard = 0;         ///< The count of this machine's last Presence that it had.
        std::optional<std::pair<int, std::uint64_t>> hash{}; ///< A tick and its hash, to compare in time.
        std::optional<Time> asked_at{}; ///< When this machine sent it an Ask that it has not answered.
        Time answers_from{};            ///< It gets no Answer before this.
        int false_returns = 0;          ///< Times that it was dropped again before it had flown.
        Time returns_from{};            ///< It is not let back in before this.
        bool has_parted = false;        ///< Its game has gone another way, so nothing that it says counts.
    };

    // exchange.cpp
    void receive(MemberId sender, const GameStatus& status, Channel& channel);
    void receive(MemberId sender, const Play& play);
    void receive(MemberId sender, const Answer& answer, const Channel& channel);
    void send_answer(MemberId sender, const Ask& ask, Channel& channel);
    Peer peer_or_blank(MemberId member) const;
    Peer& peer_under(MemberId member, int roster);
    void settle();
    void compare_hashes();
    void send_inputs(Channel& channel);
    void ask_for_missing(Channel& channel);
    void watch_for_standstill(const Channel& channel, bool is_resting);
    void fail(Trouble trouble);
    int offered() const;

    // exchange_roster.cpp
    void follow(const Roster& next);
    void follow_proposals(const Channel& channel);
    void propose(Channel& channel);
    bool is_sure(const Channel& channel);
    bool must_go(MemberId member, const Channel& channel) const;
    std::optional<Roster> with_a_drop(const Channel& channel) const;
    std::optional<Roster> with_a_return(const Channel& channel) const;
    std::vector<MemberId> seated_others() const;

    const Roster& roster() const { return log_.roster(); }
    std::size_t first_own_seat() const { return index_in(own_, true); }

    std::uint64_t game_;
    int last_tick_;
    MemberId me_;
    MemberId predecessor_;
    std::array<bool, max_players> own_{};
    InputLog log_;
    std::map<MemberId, Peer> peers_;
    std::map<int, std::uint64_t> hashes_; ///< By tick.
    int certain_ = 0;
    int clock_ = 0;
    Time one_way_{};

    int sent_ticks_ = 0;
    std::pair<int, int> sent_offer_{}; ///< The roster's number and the complete ticks in the last Play.
    Time play_sent_at_{};
    bool has_new_buttons_ = false; ///< A button has gone down or up since the last Play.
    int changes_asked_ = 2 * fewest_changes;
    Time next_ask_{};
    MemberId asked_ = 0;

    std::vector<Envelope> proposals_; ///< Those that have not been followed yet, in the relay's order.
    std::optional<Roster> own_proposal_;
    int offer_limit_ =
        no_tick; ///< While it has a proposal out, it owns up to no more complete ticks than this.
    Time next_proposal_{};
    int connections_;
    std::optional<int>
        unsure_until_; ///< It may have missed a proposal from before its Presence of this count.

    std::pair<int, int> progress_{}; ///< The roster's number and the certain ticks, as last seen.
    Time progressed_at_;
    Time updated_at_;
    Time stood_still_{};
    bool asks_for_seats_ = false;
    bool has_news_ = true;
    bool is_finished_ = false;
    std::optional<Trouble> trouble_;
};

} // namespace kw
