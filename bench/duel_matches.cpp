#include "duel.hpp"

#include "engine/core/find.hpp"
#include "modes/crossing/sim/steps.hpp"
#include "modes/duel/field_rules.hpp"
#include "modes/stage/stock.hpp"

namespace kw::duel {
namespace {

/// Adds a tick's events to the series. `rally` is the longest of the round so far.
void log_tick(const Match& match, const Events& events, int& rally, Series& series) {
    for (const Event& event : events) {
        ++series.counts[event.kind.name];
        if (event.kind == event_kind::ship_lost || event.kind == event_kind::knockout) {
            ++series.counts[event.name];
        }
        rally = event.kind == event_kind::returned ? std::max(rally, event.returns) : rally;
    }
    if (match.phase == Phase::decided && match.phase_age == 0) {
        series.round_seconds.push_back(static_cast<double>(match.round.age()) / space.ticks_per_second);
        series.rallies += rally >= 2 ? 1 : 0;
    }
    rally = match.phase == Phase::playing ? rally : 0;
}

/// The rules take far longer to read than a match does to play, so each arena's and seating's are kept.
class Matchmaker {
public:
    Matchmaker(const Tuning& tuning, const std::vector<Entrant>& entrants)
        : tuning_(tuning), entrants_(entrants) {}

    const Entrant& in_seat(std::size_t seat, std::size_t shift) const {
        return entrants_[(seat + shift) % entrants_.size()];
    }

    Match make(std::string_view arena_name, std::size_t shift, std::uint64_t seed, Events& events) {
        const SharedStage arena = stock_stage(arena_name);
        Content content = content_;
        for (std::size_t seat = 0; seat < entrants_.size(); ++seat) {
            content.chosen_ships[seat] = in_seat(seat, shift).ship;
        }
        auto known = fields_.find({arena->constants, shift});
        if (known == fields_.end()) {
            known = fields_
                        .emplace(std::pair{arena->constants, shift},
                                 field_rules(tuning_for(*arena, tuning_.under_rules(arena->rules)), own_,
                                             content, *arena))
                        .first;
        }
        Match match = start(arena, known->second, rules_, content, seed, entrants_.size(), events);
        for (Ship& ship : match.round.world().ships) {
            if (const std::string_view card = in_seat(ship.player, shift).card; !card.empty()) {
                install(match.round.world(), ship,
                        static_cast<crossing::Upgrade>(index_in(content.cards, card, &Record::name)));
                launch(match.round, ship);
            }
        }
        return match;
    }

private:
    const Tuning& tuning_;
    const std::vector<Entrant>& entrants_;
    Tuning own_ = tuning_.under_rules(find_mode("duel").latest_rules());
    Content content_{RecordReader{own_, "duel"}};
    Rules rules_{own_};
    std::map<std::pair<std::map<std::string, double>, std::size_t>, crossing::Rules> fields_;
};

} // namespace

Player bot_player(const Skill& skill) {
    return
        [skill](const Match& match, std::size_t seat, Mind& mind) { return fly(match, seat, skill, mind); };
}

Series play_series(const bench::TrialOptions& options, const std::vector<Entrant>& entrants,
                   const std::vector<std::string_view>& arenas) {
    Series series{.matches = options.seeds};
    Matchmaker maker{options.tuning, entrants};
    const auto events = std::make_unique<Events>();
    for (std::size_t i = 0; i < static_cast<std::size_t>(options.seeds); ++i) {
        const std::size_t shift = i / arenas.size() % entrants.size();
        Match match = maker.make(arenas[i % arenas.size()], shift,
                                 static_cast<std::uint64_t>(options.first_seed) + i, *events);
        const auto minds = std::make_unique<Minds>();
        for (int rally = 0; match.phase != Phase::over;) {
            Commands commands{};
            for (std::size_t seat = 0; seat < entrants.size(); ++seat) {
                commands[seat] = maker.in_seat(seat, shift).player(match, seat, (*minds)[seat]);
            }
            events->clear();
            step(match, commands, *events);
            log_tick(match, *events, rally, series);
        }
        if (const std::optional<std::size_t> seat = match.winner) {
            ++series.seat_wins[*seat];
            ++series.wins[(*seat + shift) % entrants.size()];
            series.comebacks += match.figures[*seat].worst_gap > 0 ? 1 : 0;
        }
    }
    return series;
}

} // namespace kw::duel
