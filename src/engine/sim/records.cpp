#include "engine/sim/records.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/sim/more_records.hpp"
#include "engine/sim/names.hpp"
#include "engine/sim/record_source.hpp"

#include <fmt/ranges.h>

namespace kw {
namespace {

constexpr std::string_view layer_prefix = "rules-";
constexpr int highest_version = 1000;

RecordEntry read_entry(const RecordedMode& mode, std::string kind, std::string_view name,
                       const toml::node& node) {
    if (!node.is_table()) {
        refuse(node, fmt::format("a record begins with a heading such as [{}.my_name]", kind));
    }
    const toml::table& table = read_table(node);
    const toml::node* const since_node = field_of(table, "since");
    const int since =
        since_node != nullptr ? static_cast<int>(read_number(*since_node, 1, highest_version)) : next_rules;
    RecordEntry entry{
        std::move(kind), read_name(node, name), since, since <= mode.latest_rules, {{0, &table}}};
    for (const auto& [key, layer] : table) {
        if (lowered(key.str()).starts_with(layer_prefix)) {
            const auto rules = parse_unsigned(key.str().substr(layer_prefix.size())).value_or(0);
            if (rules < 2 || rules > highest_version) {
                refuse(layer, "the changes of a later version have a heading that ends like .rules-2");
            }
            entry.layers.emplace_back(static_cast<int>(rules), &read_table(layer));
        }
    }
    std::ranges::stable_sort(entry.layers, std::greater{}, [](const auto& layer) { return layer.first; });
    return entry;
}

void check_name_is_free(const Records& records, const RecordEntry& entry, const toml::node& node) {
    for (const RecordEntry& other : records.entries) {
        if (other.name == entry.name && other.kind == entry.kind) {
            const bool is_stock = entry.released && !other.released && !records.base;
            refuse(is_stock ? *other.layers.back().second : node,
                   fmt::format("{} has the {} {} already",
                               *(is_stock ? node : *other.layers.back().second).source().path, entry.kind,
                               quote(entry.name)));
        }
    }
}

/// Adds the entries of a file, in the order of their lines. With `kinds`, the file's other keys are passed
/// over.
void read_entries(Records& records, const RecordedMode& mode, toml::table file,
                  std::span<const std::string_view> kinds = {}) {
    const auto first = static_cast<std::ptrdiff_t>(records.entries.size());
    for (const auto& [kind, group] : read_table(records.tables.emplace_back(std::move(file)))) {
        if (!kinds.empty() && std::ranges::count(kinds, lowered(kind.str())) == 0) {
            continue;
        }
        if (!group.is_table()) {
            refuse(group, "a record begins with a heading such as [enemy.my_name]");
        }
        for (const auto& [name, node] : read_table(group)) {
            RecordEntry entry = read_entry(mode, lowered(kind.str()), name.str(), node);
            check_name_is_free(records, entry, node);
            records.entries.push_back(std::move(entry));
        }
    }
    std::stable_sort(records.entries.begin() + first, records.entries.end(),
                     [](const RecordEntry& a, const RecordEntry& b) {
                         return a.layers.back().second->source().begin.line <
                                b.layers.back().second->source().begin.line;
                     });
}

/// A field that its kind does not declare may be a constant of the record's own, which a behaviour reads.
void read_own_constants(const RecordSource& source, RecordSurvey& survey) {
    std::set<std::string> own;
    for (const toml::table* const layer : source.layers) {
        std::vector<std::string_view>& known = survey.fields[layer];
        for (const auto& [key, node] : *layer) {
            const std::string field = lowered(key.str());
            if (field == "since" || field.starts_with(layer_prefix)) {
                known.emplace_back(survey.records.texts.emplace_back(field));
            } else if (node.is_table() && field_of(*node.as_table(), "meaning") != nullptr &&
                       std::ranges::count(known, field) == 0) {
                own.insert(field);
            }
        }
    }
    for (const std::string& field : own) {
        read_constant(source, field, nullptr, Constant::Kind::real);
        const std::string_view kept = survey.records.texts.emplace_back(field);
        for (const toml::table* const layer : source.layers) {
            survey.fields[layer].push_back(kept);
        }
        const auto& [constant, node] = survey.constants.back();
        const std::string_view name = constant.key.substr(source.reader.mode().size() + 1);
        if (const auto used = names_in(source.reader.mode()); std::ranges::count(used, name) == 0) {
            refuse(*node, fmt::format("no code reads this: {}", no_such("use of the constant", name, used)));
        }
    }
}

void check_all_was_read(const RecordReader& reader, RecordSurvey& survey) {
    for (const RecordEntry& entry : survey.records.entries) {
        if (entry.since > reader.tuning().rules()) {
            continue;
        }
        if (!survey.kinds.contains(entry.kind)) {
            const std::vector<std::string_view> kinds{survey.kinds.begin(), survey.kinds.end()};
            refuse(*entry.layers.back().second, no_such("kind of record", entry.kind, kinds));
        }
        read_own_constants({reader, entry, entry.layers_under(reader.tuning().rules()), true}, survey);
    }
    for (const auto& [table, known] : survey.fields) {
        for (const auto& [key, node] : *table) {
            if (std::ranges::count(known, lowered(key.str())) == 0) {
                const std::set<std::string_view> once{known.begin(), known.end()};
                refuse(node, fmt::format("{} (in the table from line {})",
                                         no_such("field", key.str(),
                                                 std::vector<std::string_view>{once.begin(), once.end()}),
                                         table->source().begin.line));
            }
        }
    }
    if (!survey.fault.empty()) {
        throw Failure(survey.fault);
    }
}

/// A constant that the code reads by its key may be a divisor or a count, so its released range cannot widen.
void check_ranges(const RecordSurvey& survey, const RecordedMode& mode) {
    for (const auto& [constant, node] : survey.constants) {
        const std::optional<Constant> safe = mode.released->find(constant.key);
        if (node != nullptr && safe && (constant.least < safe->least || constant.most > safe->most) &&
            std::ranges::count(names_in(mode.name), constant.key.substr(mode.name.size() + 1)) > 0) {
            refuse(*node, fmt::format("the code is written for {} from {} to {}", safe->key, safe->least,
                                      safe->most));
        }
    }
}

/// Joins one version's constants to those of the versions before it, the last of which was `last_rules`.
void join_constants(const RecordSurvey& survey, int rules, int last_rules, std::vector<Constant>& constants) {
    std::unordered_map<std::string_view, std::size_t> places;
    for (std::size_t i = 0; i < constants.size(); ++i) {
        places.emplace(constants[i].key, i);
    }
    std::set<std::string_view> seen;
    for (auto [constant, node] : survey.constants) {
        const auto [place, is_new] = places.emplace(constant.key, constants.size());
        constant.of_record = true;
        constant.first_rules = rules;
        Constant& joined = is_new ? constants.emplace_back(constant) : constants[place->second];
        const bool changes = joined.value != constant.value;
        if (!seen.insert(constant.key).second || !joined.of_record ||
            (changes && joined.earlier.back().last_rules > 0)) {
            const std::string problem =
                fmt::format("the tuning key {} is taken, or has changed too often", constant.key);
            throw Failure(node != nullptr ? at_line_of(*node, problem) : problem);
        }
        constant.first_rules = joined.first_rules;
        constant.earlier = changes ? joined.with_earlier(joined.value, last_rules).earlier : joined.earlier;
        joined = constant;
    }
}

/// Checks the keys that words and twists name, and those that the code reads.
void check_keys(const Records& records, const RecordedMode& mode, const Tuning& tuning) {
    for (const Mention& mention : records.mentions) {
        try {
            if (!mention.is_sound) {
                Tuning{tuning}.set(mention.name, mention.value.value_or(tuning.at(mention.name).value));
            }
        } catch (const Failure& failure) {
            refuse(*mention.node, failure.what());
        }
    }
    for (const std::string_view name :
         mode.may_be_older ? std::span<const std::string_view>{} : names_in(mode.name)) {
        try {
            tuning.at(fmt::format("{}.{}", mode.name, name));
        } catch (const Failure& failure) {
            throw Failure(fmt::format("the code reads an {}", failure.what()));
        }
    }
}

} // namespace

std::vector<const toml::table*> RecordEntry::layers_under(int rules) const {
    std::vector<const toml::table*> found;
    for (const auto& [first_rules, table] : layers) {
        if (first_rules <= rules) {
            found.push_back(table);
        }
    }
    return found;
}

LoadedRecords load_records(const RecordedMode& mode, Sources files) {
    const auto records = std::make_shared<Records>(Records{std::move(files)});
    for (const auto& [path, bytes] : records->files) {
        read_entries(*records, mode, parse_typed_file(decode_file(bytes, path), path));
    }
    std::ranges::stable_sort(records->entries, {}, &RecordEntry::since);
    const bool has_additions = std::ranges::any_of(records->entries, [&](const RecordEntry& entry) {
        return !entry.released || entry.layers.front().first > mode.latest_rules;
    });

    const std::span<const Constant> rows = built_in_constants();
    std::vector<Constant> constants{rows.begin(), rows.end()};
    std::vector<std::pair<int, std::string_view>> written; // Each version, with each key that its files give.
    for (int version = 1; version <= mode.latest_rules + (has_additions ? 1 : 0); ++version) {
        const Tuning bare =
            Tuning{rows.first(0)}.under_rules(version > mode.latest_rules ? next_rules : version);
        RecordSurvey survey{*records};
        const RecordReader reader{bare, mode.name, survey};
        mode.read(reader);
        check_all_was_read(reader, survey);
        join_constants(survey, bare.rules(), version - 1, constants);
        if (mode.released != nullptr) {
            check_ranges(survey, mode);
        }
        records->digests[bare.rules()] = survey.digest.value();
        for (const auto& [constant, node] : survey.constants) {
            if (node != nullptr) {
                written.emplace_back(bare.rules(), constant.key);
            }
        }
    }
    // A key has one range in all versions, so a later version that changes it changes them all.
    ConstantTable table{std::span{constants}.subspan(rows.size())};
    for (const auto& [rules, key] : written) {
        const Constant& joined = *table.find(key);
        records->digests[rules] =
            Hasher{}.add(records->digests[rules], joined.kind, joined.least, joined.most).value();
    }
    check_keys(*records, mode, Tuning{constants});
    return {records, std::move(table)};
}

MoreRecords with_more_records(const Tuning& base, const RecordedMode& mode, toml::table file,
                              std::span<const std::string_view> kinds) {
    const auto records = std::make_shared<Records>();
    records->base = base.records().at(mode.name).get().records;
    std::ranges::copy_if(records->base->entries, std::back_inserter(records->entries),
                         [&](const RecordEntry& entry) { return entry.since <= base.rules(); });
    const std::size_t stock = records->entries.size();
    read_entries(*records, mode, std::move(file), kinds);
    Hasher digest;
    for (RecordEntry& entry : std::span{records->entries}.subspan(stock)) {
        entry.since = base.rules();
        add_to_digest(digest.add(std::string_view{entry.name}), *entry.layers.back().second);
    }

    const std::span<const Constant> rows = built_in_constants();
    std::vector<Constant> constants{rows.begin(), rows.end()};
    const Tuning bare = Tuning{rows.first(0)}.under_rules(base.rules());
    RecordSurvey survey{*records};
    const RecordReader reader{bare, mode.name, survey};
    mode.read(reader);
    check_all_was_read(reader, survey);
    join_constants(survey, base.rules(), 0, constants);
    check_keys(*records, mode, Tuning{constants});

    std::promise<LoadedRecords> loaded;
    loaded.set_value({records, ConstantTable{std::span{constants}.subspan(rows.size())}});
    return {Tuning{rows, {{mode.name, loaded.get_future().share()}}}.under_rules(base.rules()),
            digest.value()};
}

void check_sounds(const Tuning& tuning, std::span<const std::string> sounds) {
    for (const auto& [mode, loaded] : tuning.records()) {
        for (const Mention& mention : loaded.get().records->mentions) {
            if (mention.is_sound && std::ranges::count(sounds, mention.name) == 0) {
                refuse(*mention.node, no_such("sound", mention.name,
                                              std::vector<std::string_view>{sounds.begin(), sounds.end()}));
            }
        }
    }
}

std::uint64_t digest_of_records(const Tuning& tuning, std::string_view mode, int rules) {
    const std::map<int, std::uint64_t>& digests = records_of(tuning, mode).digests;
    return digests.empty() ? 0 : std::prev(digests.upper_bound(rules))->second;
}

const Sources& record_files(const Tuning& tuning, std::string_view mode) {
    return records_of(tuning, mode).files;
}

} // namespace kw
