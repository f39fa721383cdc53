#pragma once

#include "game/run/setup.hpp"

namespace kw {

/// A change, while the game is open, to the constants that it was started with.
struct Retuning {
    Tuning before;
    Tuning after;

    bool changes(std::string_view key) const { return after.has(key) && before.real(key) != after.real(key); }

    /// Never for a run that has constants of its own, as one may that is continued, or races a ghost.
    bool changes_rules_of(const Setup& setup) const {
        const std::string_view mode = setup.mode->name;
        const Setup launched{.mode = setup.mode, .tuning = before, .rules = setup.rules};
        return launched.fingerprint() == setup.fingerprint() &&
               before.under_rules(mode, setup.rules).fingerprint(mode) !=
                   after.under_rules(mode, setup.rules).fingerprint(mode);
    }
};

} // namespace kw
