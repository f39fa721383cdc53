// Records from a file that is not in assets/, such as a stage. This is apart from records.hpp, since it needs
// the TOML library.
#pragma once

#include "engine/data/fields.hpp"
#include "engine/sim/records.hpp"

namespace kw {

struct MoreRecords {
    Tuning tuning;        ///< It has only the one mode's records.
    std::uint64_t digest; ///< Covers every field of the records that were added.
};

/// Adds the records of these `kinds` in a file to the version of the mode's records that `base` is under.
/// Throws Failure, with the line, if one is wrong.
MoreRecords with_more_records(const Tuning& base, const RecordedMode& mode, toml::table file,
                              std::span<const std::string_view> kinds);

} // namespace kw
