#pragma once

#include "modes/duel/sim/match.hpp"
#include "modes/mode.hpp"

namespace kw::duel {

/// Crossing's rules as a duel has them: with Duel's ships, its cards, and its constants in place of those of
/// the same name. `field` is under Crossing's version of the rules, and `own` under Duel's.
crossing::Rules field_rules(Tuning field, const Tuning& own, const Content& content, const Stage& arena);

/// Throws Failure if the stage is no arena, or has too few starts.
Match new_match(const StartOptions& options, Events& events);

} // namespace kw::duel
