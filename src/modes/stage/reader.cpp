// From a file's bytes to a Stage. A message that quotes the file's keys or syntax stays English, and one that
// the editor or a sent stage can cause is translated.
#include "engine/audio/files/built_in.hpp"
#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"
#include "engine/core/unicode.hpp"
#include "engine/sim/more_records.hpp"
#include "modes/catalogue.hpp"
#include "modes/stage/chat_text.hpp"
#include "modes/stage/field_reader.hpp"

#include <fmt/format.h>

namespace kw {
namespace {

constexpr std::array<std::string_view, 2> record_kinds{"enemy", "ship"};
constexpr std::size_t most_own_records = 60;

std::string utf8_text_of(std::string bytes, std::string_view source) {
    std::string text = decode_file(std::move(bytes), source);
    const auto wrong = std::ranges::mismatch(text, repaired_utf8(text)).in1;
    if (wrong != text.end()) {
        throw Failure(fmt::format(untranslated("{}: line {}: this is not UTF-8 text; save the file as UTF-8"),
                                  source, 1 + std::count(text.begin(), wrong, '\n')));
    }
    return text;
}

/// Gives the version that the file names, or else `first`, which is the oldest that a stage can have.
int read_version(const toml::table& file, std::string_view key, int first, int latest) {
    const toml::node* const node = field_of(file, key);
    const std::int64_t version = node == nullptr ? first : node->value_exact<std::int64_t>().value_or(0);
    if (version > latest) {
        const std::string words =
            // Translators: {key} is "format" or "rules", as the stage's file has it.
            tr("the stage has {key} {version}, which needs a newer Kirkwood; this one has up to {latest}",
               key, version, latest);
        throw NewerStage(at_line_of(*node, words));
    }
    if (version < first) {
        refuse(*node, fmt::format(untranslated("{} needs a whole number from {}"), key, first));
    }
    return static_cast<int>(version);
}

/// `text` is parsed again, since the records keep their tables.
void read_own_records(const toml::table& file, Stage& stage, std::string_view source) {
    std::size_t count = 0;
    for (const std::string_view kind : record_kinds) {
        const toml::node* const node = field_of(file, kind);
        if (node != nullptr && !node->is_table()) {
            refuse(
                *node,
                kind == "ship"
                    ? untranslated(
                          "the ship goes in the start, as in start = { x = 200, y = 324, ship = \"crab\" }")
                    : untranslated(
                          "to place an enemy, write [[enemies]]; a record of one begins [enemy.my_name]"));
        }
        count += node != nullptr ? node->as_table()->size() : 0;
        if (count > most_own_records) {
            refuse(*node, fmt::format(untranslated("a stage may have at most {} records of its own"),
                                      most_own_records));
        }
    }
    if (count == 0) {
        return;
    }
    const Mode& crossing = find_mode("crossing");
    MoreRecords more =
        with_more_records(released_tuning().under_rules(stage.rules), recorded_mode(crossing, true),
                          parse_typed_file(stage.text, source, SIZE_MAX), record_kinds);
    static const std::vector<std::string> sounds = names_of(built_in_sounds());
    check_sounds(more.tuning, sounds);
    stage.own_records = std::move(more.tuning);
    stage.records_digest = more.digest;
}

void read_things(const toml::table& file, Stage& stage, FieldReader& reader) {
    int things = 0;
    int fixtures = 0;
    const auto add = [&](const toml::node& node, Sort sort) {
        const Thing& thing = stage.things.emplace_back(reader.read_thing(node, sort));
        fixtures += thing.is_fixture() ? 1 : 0;
        things += sort == Sort::start ? 0 : (thing.is_fixture() ? 1 : thing.count);
        if (things > most_things) {
            refuse(node, tr_n("a stage may have at most {most} thing, counting each member of a group",
                              "a stage may have at most {most} things, counting each member of a group",
                              most_things, most_things));
        }
        if (fixtures > most_fixtures) {
            // Translators: a fixture is a wall, bumper, gate, zone, well, portal or switch.
            refuse(node, tr_n("a stage may have at most {n} fixture", "a stage may have at most {n} fixtures",
                              most_fixtures));
        }
        if (sort == Sort::start && stage.things.size() > max_players) {
            refuse(node, tr_n("a stage may have at most {n} start", "a stage may have at most {n} starts",
                              max_players));
        }
    };
    for (const Sort sort : every<Sort>()) {
        if (const toml::node* const node = field_of(file, sort_keys[sort]);
            node != nullptr && node->is_array()) {
            std::ranges::for_each(*node->as_array(), [&](const toml::node& item) { add(item, sort); });
        } else if (node != nullptr) {
            add(*node, sort);
        }
        if (stage.things.empty()) {
            stage.things.push_back(default_thing(Sort::start));
        }
    }
}

MedalResults read_medals(const toml::node& node, const Stage& stage) {
    const Fields fields{node, "medals", untranslated("bronze silver gold")};
    MedalResults results{};
    for (std::size_t i = 0; i < results.size(); ++i) {
        results[i] = read_number(fields.need(medal_names.values[i + 1]), 0, 1e12);
        if (i > 0 && stage.beats(results[i - 1], results[i])) {
            refuse(node,
                   fmt::format(
                       untranslated("{} must be no easier than {}: in this stage's measure, {} is better"),
                       medal_names.values[i + 1], medal_names.values[i],
                       stage.measure() == Measure::score ? "more" : "less"));
        }
    }
    return results;
}

void read_constants(const toml::node& node, Stage& stage) {
    Tuning tuning = (stage.own_records ? *stage.own_records : released_tuning()).under_rules(stage.rules);
    for (const auto& [typed, value] : read_table(node)) {
        std::string name = lowered(typed.str());
        if (name == "crossing" && value.is_table()) {
            read_constants(value, stage); // The keys were written as --set has them.
            continue;
        }
        name.erase(0, name.starts_with("crossing.") ? name.find('.') + 1 : 0);
        const std::string key = "crossing." + name;
        const double number = read_number(value, -1e9, 1e9);
        try {
            tuning.set(key, number);
        } catch (const Failure& failure) {
            refuse(value, failure.what());
        }
        if (!tuning.has(key) || is_campaign_choice(key) || !stage.constants.emplace(name, number).second) {
            refuse(value,
                   fmt::format(
                       untranslated("a stage cannot set {} here: it is set already, or is not for a stage"),
                       key));
        }
    }
}

Script read_proof(const toml::node& node, const Stage& stage, std::string_view source) {
    Script proof{"",
                 fmt::format(untranslated("{}: the proof from line {}"), source, node.source().begin.line),
                 {stage.players(), stage_ticks_per_second}};
    for (std::string_view rest = read_text(node); !rest.empty();) {
        proof.add_line(take_line(rest));
    }
    if (proof.ticks() > longest_proof_ticks) {
        refuse(node, fmt::format(untranslated("a proof may last at most {} seconds"), longest_proof_seconds));
    }
    return proof;
}

} // namespace

Stage read_draft(std::string bytes, std::string_view source) {
    const auto check_size = [&](std::size_t size, std::size_t most) {
        if (size > most) {
            throw Failure(tr("{file} is larger than a stage's limit of {size} KiB", source,
                             largest_stage_bytes >> 10U));
        }
    };
    check_size(bytes.size(), largest_stage_file_bytes);
    Stage stage{.text = without_chat_marks(utf8_text_of(std::move(bytes), source))};
    if (stage.text.size() == largest_stage_bytes + 1 && !stage.text.ends_with("\n\n")) {
        stage.text.pop_back(); // The file was as large as can be, and its last line had no end.
    }
    check_size(stage.text.size(), largest_stage_bytes);
    const toml::table file = parse_typed_file(stage.text, source, SIZE_MAX);
    read_version(file, "format", 1, stage_format);
    stage.rules = read_version(file, "rules", stage.rules, find_mode("crossing").latest_rules());
    read_own_records(file, stage, source);

    std::vector<std::string_view> others{"format", "rules", "medals", "set", "proof"};
    others.insert(others.end(), sort_keys.values.begin(), sort_keys.values.end());
    others.insert(others.end(), record_kinds.begin(), record_kinds.end());
    FieldReader reader{stage};
    reader.read_top(file, stage, others);
    read_things(file, stage, reader);
    if (const toml::node* const node = field_of(file, "medals")) {
        stage.medals = read_medals(*node, stage);
    }
    if (const toml::node* const node = field_of(file, "set")) {
        read_constants(*node, stage);
    }
    if (const toml::node* const node = field_of(file, "proof")) {
        stage.proof = read_proof(*node, stage, source);
    }
    return stage;
}

SharedStage read_stage(std::string bytes, std::string_view source) {
    auto stage = std::make_shared<const Stage>(read_draft(std::move(bytes), source));
    if (const std::optional<Flaw> flaw = flaw_of(*stage)) {
        throw Failure(flaw->thing ? tr("{file}: line {line}: {flaw}", source,
                                       stage->things[*flaw->thing].line, flaw->words)
                                  : fmt::format("{}: {}", source, flaw->words));
    }
    return stage;
}

} // namespace kw
