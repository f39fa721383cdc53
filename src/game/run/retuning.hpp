#pragma once

#include "engine/sim/records.hpp"
#include "game/run/setup.hpp"

namespace kw {

/// A change, while the game is open, to the constants or records that it was started with.
struct Retuning {
    Tuning before;
    Tuning after;

    /// Whether a constant has a new value, or a new range.
    bool changes(std::string_view key) const {
        const std::optional<Constant> old = before.find(key);
        const std::optional<Constant> now = after.find(key);
        return now && (!old || old->value != now->value || old->most != now->most);
    }

    /// False for a run that has constants of its own, as one may that is continued, or races a ghost.
    bool changes_rules_of(const Setup& setup) const {
        const std::string_view mode = setup.content_mode().name;
        Setup launched = setup;
        launched.tuning = before;
        if (const std::string_view own = setup.mode->name; // Duel has its own, beside Crossing's.
            own != mode && launched.fingerprint() == setup.fingerprint() &&
            (record_files(before, own) != record_files(after, own) ||
             before.fingerprint(own) != after.fingerprint(own))) {
            return true;
        }
        return launched.fingerprint() == setup.fingerprint() &&
               (record_files(before, mode) != record_files(after, mode) ||
                launched.rules_tuning().fingerprint(mode) !=
                    after.under_rules(setup.content_rules()).fingerprint(mode));
    }
};

} // namespace kw
