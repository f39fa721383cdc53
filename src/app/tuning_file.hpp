// Constants in a TOML file, as --tuning takes them:
//
//     [arcade]
//     lives = 5
#pragma once

#include "engine/sim/tuning.hpp"
#include "game/store/files.hpp"

#include <functional>

namespace kw {

/// The latest version of the rules that a constant may be from.
using RulesFor = std::function<int(const Constant&)>;

/// Gives `tuning` the file's values, but for those that it has been given already. Throws Failure if the file
/// cannot be read, and UsageError with the line if it is wrong, or has a key that is too new.
Tuning with_tuning_file(const Tuning& tuning, const Path& path, const RulesFor& rules_for);

/// The message for a constant that the rules which were asked for lack.
std::string rules_needed_by(const Constant& constant);

/// Such a file, with the range and meaning of each. Only those in `given` are not commented out.
std::string tuning_toml(std::span<const Constant> constants, std::span<const Constant> given);

} // namespace kw
