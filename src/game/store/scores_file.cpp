// All text here stays English, since it quotes a file's keys and syntax for someone who is editing it.
#include "game/store/scores_file.hpp"

#include "engine/sim/command.hpp"
#include "game/store/forgotten_file.hpp"
#include "game/store/loadout_file.hpp"

#include <list>

namespace kw {
namespace {

/// Nothing for an entry that lacks a mode or a score. Any other field that is wrong gets its default.
std::optional<Score> read_entry(const Document& document, const toml::node& node, Warnings* warnings) {
    static const toml::table empty;
    TableReader in{document, warnings, node.is_table() ? *node.as_table() : empty};
    const Score score{
        .run = in.text("run").value_or(""),
        .mode = lowered(in.text("mode").value_or("")),
        .players = static_cast<std::size_t>(in.whole("players", 1, max_players).value_or(1)),
        .name = in.text("name").value_or(""),
        .points = in.whole("score").value_or(-1),
        .level = static_cast<int>(in.whole("wave", 0, INT32_MAX).value_or(0)),
        .date = in.date("date").value_or(std::chrono::sys_days{}),
        .daily = in.flag("daily"),
        .assists = {in.flag("autofire"), in.flag("slowed"), in.flag("tuned")},
        .rules = static_cast<int>(in.whole("rules", 1, INT32_MAX).value_or(1)),
        .difficulty = in.choice("difficulty", difficulty_names).value_or(Difficulty::normal),
        .won = in.flag("won"),
        .played_after = in.date("played_after"),
        .recovered = in.flag("recovered"),
        .loadout = read_loadout(in),
    };
    in.warn_of_typos();
    if (score.mode.empty() || score.points < 0) {
        in.warn(node, "this entry needs a mode and a score. It is not shown");
        return std::nullopt;
    }
    return score;
}

/// The fields that an entry has only if they differ from the defaults.
toml::table optional_fields(const Score& score) {
    return toml::table{{"daily", score.daily},
                       {"autofire", score.assists.autofire},
                       {"slowed", score.assists.slowed},
                       {"tuned", score.assists.tuned},
                       {"rules", score.rules},
                       {"difficulty", difficulty_names[score.difficulty]},
                       {"won", score.won},
                       {"recovered", score.recovered}};
}

toml::table table_of(const Score& score) {
    toml::table table{{"run", score.run},
                      {"mode", score.mode},
                      {"players", static_cast<std::int64_t>(score.players)},
                      {"name", score.name},
                      {"score", score.points},
                      {"wave", score.level},
                      {"date", toml_date(score.date)}};
    if (score.played_after) {
        table.insert("played_after", toml_date(*score.played_after));
    }
    write_changes(table, optional_fields({}), optional_fields(score));
    write_changes(table, loadout_table({}), loadout_table(score.loadout));
    return table;
}

} // namespace

Scoreboard read_scores(const Document& document, Warnings* warnings) {
    TableReader in{.document = document, .warnings = warnings, .keys = {"version"}};
    Scoreboard board{.forgotten = read_forgotten(in)};
    for (const toml::node& node : in.list("scores", "a list of [[scores]] entries")) {
        if (std::optional<Score> score = read_entry(document, node, warnings)) {
            board.scores.push_back(std::move(*score));
        }
    }
    in.warn_of_typos();
    return board;
}

void write_scores(Document& document, const Scoreboard& before, const Scoreboard& after) {
    write_forgotten(document, before.forgotten, after.forgotten);
    std::list<Score> unwritten{after.scores.begin(), after.scores.end()};
    toml::array& entries = list_at(document.table, "scores");
    for (auto node = entries.begin(); node != entries.end();) {
        const std::optional<Score> old = read_entry(document, *node, nullptr);
        if (!old) {
            ++node;
        } else if (const auto same = std::ranges::find(unwritten, old->key(), &Score::key);
                   same != unwritten.end()) {
            write_changes(*node->as_table(), table_of(*old), table_of(*same));
            unwritten.erase(same);
            ++node;
        } else {
            node = entries.erase(node);
        }
    }
    for (const Score& score : unwritten) {
        entries.push_back(table_of(score));
    }
    if (entries.empty()) {
        erase_key(document.table, "scores");
    }
}

} // namespace kw
