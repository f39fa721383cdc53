// All text here stays English, since it quotes a file's keys and syntax for someone who is editing it.
#include "game/store/progress_file.hpp"

#include "game/store/forgotten_file.hpp"
#include "modes/catalogue.hpp"

namespace kw {
namespace {

constexpr std::array<std::pair<std::string_view, std::int64_t Lifetime::*>, 5> lifetime_keys{
    {{"runs", &Lifetime::runs},
     {"wins", &Lifetime::wins},
     {"seconds", &Lifetime::seconds},
     {"points", &Lifetime::points},
     {"best", &Lifetime::best}}};

ModeProgress read_mode_progress(const Mode& mode, TableReader in) {
    ModeProgress progress{.medal = in.choice("medal", medal_names).value_or(Medal::none)};

    TableReader feats = in.section("feats");
    for (const Feat& feat : mode.feats) {
        if (const std::int64_t count = feats.whole(feat.name).value_or(0); count > 0) {
            progress.feats[std::string{feat.name}] = count;
        }
    }
    feats.warn_of_typos();

    TableReader dangers = in.section("dangers");
    for (const auto& [ship, node] : dangers.table) {
        if (const std::int64_t level = dangers.whole(ship.str(), 0, INT32_MAX).value_or(0); level > 0) {
            progress.dangers[lowered(ship.str())] = level;
        }
    }

    TableReader runs = in.section("runs");
    for (const auto& [key, node] : runs.table) {
        if (TableReader run = runs.section(key.str()); node.is_table()) {
            progress.runs[lowered(key.str())] = {run.whole("seconds").value_or(0),
                                                 run.whole("points").value_or(0), run.flag("won"),
                                                 run.flag("ended")};
            run.warn_of_typos();
        }
    }

    TableReader earlier = in.section("earlier");
    for (const auto& [key, member] : lifetime_keys) {
        progress.earlier.*member = earlier.whole(key).value_or(0);
    }
    progress.earlier_until = earlier.text("until").value_or("");
    earlier.warn_of_typos();
    in.warn_of_typos();
    return progress;
}

toml::table table_of(const ModeProgress& progress) {
    toml::table table{
        {"medal", medal_names[progress.medal]}, {"feats", toml::table{}}, {"runs", toml::table{}}};
    table_at(table, "feats").insert(progress.feats.begin(), progress.feats.end());
    for (const auto& [ship, level] : progress.dangers) {
        table_at(table, "dangers").insert(ship, level);
    }
    for (const auto& [key, run] : progress.runs) {
        toml::table figures{
            {"seconds", run.seconds}, {"points", run.points}, {"won", run.won}, {"ended", run.ended}};
        figures.is_inline(true);
        table_at(table, "runs").insert(key, std::move(figures));
    }
    if (progress.earlier != Lifetime{}) {
        for (const auto& [key, member] : lifetime_keys) {
            table_at(table, "earlier").insert(key, progress.earlier.*member);
        }
        table_at(table, "earlier").insert("until", progress.earlier_until);
    }
    return table;
}

} // namespace

Progress read_progress(const Document& document, Warnings* warnings) {
    TableReader in{.document = document, .warnings = warnings, .keys = {"version"}};
    Progress progress{.fresh_starts = in.whole("fresh_starts").value_or(0), .forgotten = read_forgotten(in)};
    for (const Mode& mode : catalogue()) {
        if (ModeProgress read = read_mode_progress(mode, in.section(mode.name)); read != ModeProgress{}) {
            progress.modes[std::string{mode.name}] = std::move(read);
        }
    }
    for (const toml::node& node : in.list("daily_days", "a list of dates")) {
        if (const auto date = date_in(node)) {
            progress.daily_days.insert(*date);
        } else {
            in.warn(node, "a day must be a date, such as 2030-07-04, with no quotes. It is ignored");
        }
    }
    in.warn_of_typos();
    return progress;
}

void write_progress(Document& document, const Progress& before, const Progress& after) {
    if (before.fresh_starts != after.fresh_starts) {
        for (const auto& [name, mode] : before.modes) {
            erase_key(document.table, name);
        }
        erase_key(document.table, "daily_days");
        erase_key(document.table, "forgotten");
        put_key(document.table, "fresh_starts", after.fresh_starts);
        write_progress(document, {.fresh_starts = after.fresh_starts}, after);
        return;
    }
    write_forgotten(document, before.forgotten, after.forgotten);
    for (const auto& [name, mode] : after.modes) {
        if (mode != before.of(name)) {
            write_changes(table_at(document.table, name), table_of(before.of(name)), table_of(mode));
        }
    }
    for (const Date day : after.daily_days) {
        if (!before.daily_days.contains(day)) {
            list_at(document.table, "daily_days").push_back(toml_date(day));
        }
    }
}

} // namespace kw
