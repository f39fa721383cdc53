#pragma once

#include "game/screens/local_players.hpp"
#include "game/screens/seating_lineup.hpp"
#include "game/ui/hint_tracker.hpp"

namespace kw {

/// Decides when a run shows its hints, and stores in the settings what a lone player has learned.
class PlayHints {
public:
    PlayHints(const Services& services, const Run& run, const LocalPlayers& local)
        : services_(services), run_(run), local_(local),
          tracker_(mode(), pilots(), services.settings().learned_controls),
          is_party_taught_(is_party() && services.party.taught.contains(&mode())) {}

    /// Call this after each tick, with the commands and the feedback from before it.
    void note(Commands commands, const Feedback& feedback) {
        for (const std::size_t player : local_.players()) {
            if (services_.settings().autofire) {
                commands[player].held.add(Action::fire); // Firing needs no hint under auto-fire.
            }
        }
        if (are_shown(feedback)) {
            tracker_.note(commands, feedback, run_.events());
        }
    }

    void store_learned() {
        if (is_party() && run_.status().over) {
            services_.party.taught.insert(&mode());
        }
        const std::vector<std::string>& learned = services_.settings().learned_controls;
        if (auto names = tracker_.newly_learned(learned, run_.stopped()); !names.empty() && are_wanted()) {
            names.insert(names.begin(), learned.begin(), learned.end());
            services_.profile.change_setting(&Settings::learned_controls, names);
        }
    }

    /// Hints that are turned off start afresh, so that turning them on again shows them all.
    void follow_settings() {
        if (!services_.settings().show_controls) {
            tracker_ = {mode(), pilots(), {}};
            is_party_taught_ = false;
        }
    }

    void draw(const Feedback& feedback, const Palette& palette, Layer& layer) const {
        if (are_shown(feedback)) {
            Pool<Actions, max_players> toggled;
            for (std::size_t local = 0; local < local_.players().size(); ++local) {
                toggled.add(local_.toggled(local, false));
            }
            tracker_.draw(feedback, toggled, services_.controls, services_.prompts,
                          services_.settings().bindings, palette, layer);
        }
    }

private:
    const Mode& mode() const { return *run_.setup().mode; }
    bool is_party() const { return services_.controls.seating().by_device; }

    Pool<HintTracker::Pilot, max_players> pilots() const {
        Pool<HintTracker::Pilot, max_players> all;
        for (std::size_t local = 0; local < local_.players().size(); ++local) {
            all.add({local_.players()[local], &local_.ship_controls(local)});
        }
        return all;
    }

    bool has_lone_player_learned() const {
        const std::vector<std::string>& learned = services_.settings().learned_controls;
        if (mode().lessons.empty() || local_.players().empty()) {
            return std::ranges::count(learned, mode().name) > 0;
        }
        return run_.setup().rules < mode().latest_rules() ||
               std::ranges::all_of(local_.ship_controls(0).lessons, [&](const Lesson& lesson) {
                   return is_stored_as_learned(mode(), lesson, learned);
               });
    }

    /// Lessons are for the latest rules only. Another player may be new, whatever the first has learned,
    /// until they have played a whole game together.
    bool are_wanted() const {
        return services_.settings().show_controls &&
               (local_.players().size() > 1 ? !is_party_taught_ : !has_lone_player_learned());
    }

    bool are_shown(const Feedback& feedback) const {
        return are_wanted() && !feedback.shows_text && !feedback.set_piece &&
               !(mode().twin_stick && local_.is_map_open());
    }

    const Services& services_;
    const Run& run_;
    const LocalPlayers& local_;
    HintTracker tracker_;
    bool is_party_taught_;
};

} // namespace kw
