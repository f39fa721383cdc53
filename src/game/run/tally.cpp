#include "game/run/tally.hpp"

namespace kw {

void ScoreHistory::note(const Status& status) {
    if (status.tick > 0 && status.tick % stride_ == 0) {
        samples_.add({status.tick, status.score});
    }
    if (samples_.full()) {
        stride_ *= 2;
        samples_.remove_if([this](const Sample& sample) { return sample.tick % stride_ != 0; });
    }
}

void Tally::note(const Mode& mode, const Events& events, const Status& status) {
    history.note(status);
    for (const Event& event : events) {
        shots += event.kind == event_kind::fire ? 1 : 0;
        hits += event.kind.traits.counts_as_hit && event.player ? 1 : 0;
        if (event.kind == event_kind::ship_lost) {
            losses.add(status.tick);
        }
        const bool is_strange = event.player && strangers.at(*event.player);
        for (std::size_t i = 0; i < mode.feats.size() && !is_strange; ++i) {
            attempts.at(i).follow(mode.feats[i], event);
        }
    }
}

} // namespace kw
