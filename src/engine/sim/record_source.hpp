// What records.cpp and record.cpp share. Nothing else includes this, so no mode compiles the TOML library.
#pragma once

#include "engine/core/embedded.hpp"
#include "engine/core/hash.hpp"
#include "engine/data/fields.hpp"
#include "engine/sim/record.hpp"

#include <deque>
#include <set>

namespace kw {

/// One [KIND.NAME] table of a file.
struct RecordEntry {
    std::string kind;
    std::string name;
    int since;     ///< The first version of the rules that has it.
    bool released; ///< A released version of the rules has the record.

    /// Its [KIND.NAME.rules-N] tables with their N, the latest first, and then its own table with 0.
    std::vector<std::pair<int, const toml::table*>> layers;

    std::vector<const toml::table*> layers_under(int rules) const;
};

/// A name in a record that can be checked only when everything is loaded.
struct Mention {
    const toml::node* node;
    std::string name;
    bool is_sound = false;         ///< Otherwise it is a tuning key.
    std::optional<double> value{}; ///< The value that a twist gives that key.
};

/// The records of one mode. All names and words are views of what this holds.
struct Records {
    Sources files;
    std::deque<toml::table> tables{};
    std::vector<RecordEntry> entries{};
    std::deque<std::string> texts{}; ///< The keys and meanings of the records' constants.
    std::vector<Mention> mentions{};
    std::map<int, std::uint64_t> digests{}; ///< One for each version of the rules.
    std::shared_ptr<const Records> base{};  ///< Records that some of the entries point into.
};

/// All that a mode has read of its records under one version of its rules, while they are loaded.
struct RecordSurvey {
    Records& records;
    std::set<std::string_view> kinds{};
    std::map<const toml::table*, std::vector<std::string_view>> fields{}; ///< The fields asked of each table.
    std::vector<std::pair<Constant, const toml::node*>> constants{};
    Hasher digest{}; ///< Covers what affects play and cannot be carried by a replay.

    /// The first fault that a misspelt field might explain. It is thrown if no field is misspelt.
    std::string fault{};
};

inline const Records& records_of(const Tuning& tuning, std::string_view mode) {
    static const Records none{};
    const auto found = tuning.records().find(mode);
    return found == tuning.records().end() ? none : *found->second.get().records;
}

/// A record, or a table within one, while it is read.
struct RecordSource {
    const RecordReader& reader;
    const RecordEntry& entry;
    std::vector<const toml::table*> layers; ///< The first that has a field gives its value.
    bool affects_play;
};

/// Adds a value, with all that is within it, to a digest. Letter case does not count.
void add_to_digest(Hasher& digest, const toml::node& node);

/// Notes a constant in the survey, and returns its value. Any layer may give it as a table with its own
/// range, unit, meaning and key. Without a `usual` quantity, one must.
double read_constant(const RecordSource& source, std::string_view field, const Quantity* usual,
                     Constant::Kind kind);

} // namespace kw
