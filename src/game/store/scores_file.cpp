#include "game/store/scores_file.hpp"

#include "engine/core/text.hpp"

#include <fmt/format.h>

#include <cmath>

namespace kw {
namespace {

/// Reads the fields of one entry, and remembers the first that is wrong.
struct EntryReader {
    const toml::table& table;
    std::string_view bad{};

    template <class Value>
    Value get(std::string_view key, const Value& otherwise, bool needed = false) {
        const toml::node* node = find_key(table, key);
        const std::optional<Value> value = node == nullptr ? std::nullopt : node->value<Value>();
        if (!value && (node != nullptr || needed) && bad.empty()) {
            bad = key;
        }
        return value.value_or(otherwise);
    }

    std::int64_t whole(std::string_view key, std::int64_t least, std::int64_t most, bool needed = false) {
        const toml::node* node = find_key(table, key);
        const double value =
            number_in(node).value_or(node == nullptr && !needed ? static_cast<double>(least) : -1);
        if (value >= static_cast<double>(least) && value <= static_cast<double>(most) &&
            value == std::floor(value)) {
            return static_cast<std::int64_t>(value);
        }
        bad = bad.empty() ? key : bad;
        return least;
    }

    Difficulty difficulty() {
        const std::string name = lowered(trimmed(get("difficulty", std::string{"normal"})));
        if (const auto found = named(difficulty_names, name)) {
            return *found;
        }
        bad = bad.empty() ? "difficulty" : bad;
        return Difficulty::normal;
    }
};

struct Entry {
    std::optional<Score> score;
    std::string_view bad_field;
};

Entry read_entry(const toml::node& node) {
    if (!node.is_table()) {
        return {std::nullopt, "form"};
    }
    EntryReader fields{*node.as_table()};
    const toml::date date = fields.get("date", toml::date{1970, 1, 1});
    const Score score{
        .run = fields.get("run", std::string{}),
        .mode = lowered(fields.get("mode", std::string{}, true)),
        .players = static_cast<std::size_t>(fields.whole("players", 1, 2)),
        .name = fields.get("name", std::string{}),
        .points = fields.whole("score", 0, std::int64_t{1} << 53U, true),
        .level = static_cast<int>(fields.whole("wave", 0, INT32_MAX)),
        .date = std::chrono::year{date.year} / date.month / date.day,
        .daily = fields.get("daily", false),
        .assists = {fields.get("autofire", false), fields.get("slowed", false), fields.get("tuned", false)},
        .rules = static_cast<int>(fields.whole("rules", 1, INT32_MAX)),
        .difficulty = fields.difficulty(),
        .won = fields.get("won", false),
    };
    const bool usable = !score.mode.empty() && fields.bad != "score";
    return {usable ? std::optional{score} : std::nullopt, fields.bad};
}

toml::table table_of(const Score& score) {
    toml::table table{{"run", score.run},
                      {"mode", score.mode},
                      {"players", static_cast<std::int64_t>(score.players)},
                      {"name", score.name},
                      {"score", score.points},
                      {"wave", score.level},
                      {"date", toml::date{int{score.date.year()}, unsigned{score.date.month()},
                                          unsigned{score.date.day()}}}};
    if (score.rules > 1) {
        table.insert("rules", score.rules);
    }
    if (score.difficulty != Difficulty::normal) {
        table.insert("difficulty", difficulty_names[score.difficulty]);
    }
    for (const auto& [key, set] : {std::pair{"daily", score.daily},
                                   {"autofire", score.assists.autofire},
                                   {"slowed", score.assists.slowed},
                                   {"tuned", score.assists.tuned},
                                   {"won", score.won}}) {
        if (set) {
            table.insert(key, true);
        }
    }
    return table;
}

} // namespace

std::vector<Score> read_scores(const Document& document, Warnings& warnings) {
    constexpr std::array<std::string_view, 2> file_keys{"scores", "version"};
    constexpr std::array<std::string_view, 14> entry_keys{
        "run",   "mode",     "players", "name",  "score", "wave",       "date",
        "daily", "autofire", "slowed",  "tuned", "rules", "difficulty", "won"};
    warn_of_misspelling(document, document.table, file_keys, warnings);
    std::vector<Score> scores;
    const toml::node* list = find_key(document.table, "scores");
    if (list != nullptr && list->is_array()) {
        for (const toml::node& node : *list->as_array()) {
            const auto [score, bad_field] = read_entry(node);
            if (score) {
                scores.push_back(*score);
            }
            if (node.is_table()) {
                warn_of_misspelling(document, *node.as_table(), entry_keys, warnings);
            }
            if (!bad_field.empty()) {
                warnings.push_back(fmt::format("{}this entry's {} makes no sense. {}",
                                               place_of(document, node), bad_field,
                                               score ? "Using the default." : "It is not shown."));
            }
        }
    } else if (list != nullptr) {
        warnings.push_back(place_of(document, *list) + "scores must be a list of [[scores]] entries.");
    }
    return scores;
}

void write_score(Document& document, const Score& score, ScoreSource source) {
    Warnings already_given;
    std::vector<Score> kept = read_scores(document, already_given);
    const bool known = std::ranges::any_of(kept, [&](const Score& each) { return same_entry(each, score); });
    enter(kept, score, source);
    const auto entered =
        std::ranges::find_if(kept, [&](const Score& each) { return same_entry(each, score); });

    toml::array entries;
    if (const toml::node* old = find_key(document.table, "scores"); old != nullptr && old->is_array()) {
        entries = *old->as_array();
    } else if (old != nullptr) {
        entries.push_back(*old);
    }
    if (!known) {
        entries.push_back(table_of(score));
    }
    for (auto node = entries.begin(); node != entries.end();) {
        std::optional<Score> entry = read_entry(*node).score;
        if (entry && entered != kept.end() && same_entry(*entry, score)) {
            entry = *entered;
            const toml::table fields = table_of(*entered);
            for (const auto& [key, value] : fields) {
                put_key(*node->as_table(), key.str(), value);
            }
        }
        node = entry && std::ranges::count(kept, *entry) == 0 ? entries.erase(node) : node + 1;
    }
    put_key(document.table, "scores", std::move(entries));
}

} // namespace kw
