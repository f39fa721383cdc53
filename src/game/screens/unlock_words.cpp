#include "game/screens/unlock_words.hpp"

#include "game/screens/joining.hpp"

#include <fmt/ranges.h>

namespace kw {
namespace {

/// Something that is still locked.
struct LockedThing {
    float nearness; ///< How near the run came to opening it, from 0 to 1.
    std::string words;
};

/// How near a run came to a win, in a mode that says which level wins.
LockedThing nearness_to_a_win(const Run& run, const RouteMap& route) {
    const int level = run.status().level;
    if (route.last_level == 0 || run.status().won.value_or(false)) {
        return {0, ""};
    }
    return {static_cast<float>(level - 1) / static_cast<float>(route.last_level),
            // Translators: such as "This run: wave 3 of 12." {kind} is Wave or Sector.
            tr("This run: {kind} {level} of {last}.", name_in_sentence(run.setup().mode->level_title), level,
               route.last_level)};
}

/// A feat with a goal of 1 has no count to show, so the distance to a win stands in for one.
LockedThing locked_ship(const ShipChoice& ship, const Feat& feat, const Run& run, const RouteMap& route) {
    const std::int64_t count = feats_of(run).feats[std::string{feat.name}];
    LockedThing near = feat.goal == 1 ? nearness_to_a_win(run, route)
                                      : LockedThing{static_cast<float>(count) / static_cast<float>(feat.goal),
                                                    tr("This run: {count} of {goal}.", count, feat.goal)};
    near.words = join_sentences({how_to_open_ship(ship, translated(feat.words)), near.words});
    return near;
}

LockedThing locked_danger(const ShipChoice& ship, int level, const Run& run, const RouteMap& route) {
    const bool could_open_it =
        run.setup().danger() >= level - 1 && run.setup().difficulty() != Difficulty::easy;
    const LockedThing near = could_open_it ? nearness_to_a_win(run, route) : LockedThing{0, ""};
    return {near.nearness, join_sentences({how_to_open_danger(ship, level), near.words})};
}

} // namespace

std::string how_to_earn(const Feat& feat, const ModeProgress& progress) {
    const std::int64_t best = progress.count_of(feat.name);
    return join_sentences(
        {translated(feat.words), best > 0 ? tr("Your best: {count} of {goal}.", best, feat.goal) : ""});
}

std::string how_to_open_ship(const ShipChoice& ship, std::string_view task) {
    // Translators: to unlock a ship, such as Crab. {task} is a sentence. Avoid articles and cases.
    return tr("For a new ship, the {ship}: {task}", name_in_sentence(ship.title), task);
}

std::string how_to_open_danger(const ShipChoice& ship, int level) {
    const std::string name = name_in_sentence(ship.title);
    // Translators: {ship} is a ship's name, such as Crab. Reword so that it needs no article or case.
    return level > 1 ? tr("To open danger {level}, win at danger {below} with the {ship}, on normal or hard.",
                          level, level - 1, name)
                     // Translators: {ship} is a ship's name, such as Crab. Reword so that it needs no article
                     // or case.
                     : tr("To open danger {level}, win with the {ship}, on normal or hard.", level, name);
}

std::string new_feats_words(const PlaySession& session, std::size_t most_named) {
    std::vector<std::string_view> titles;
    for (const Feat* feat : session.keeper ? session.keeper->new_feats() : std::span<const Feat* const>{}) {
        titles.push_back(translated(feat->title));
    }
    if (titles.size() > most_named) {
        return tr_n("{n} feat earned, which the Progress page lists.",
                    "{n} feats earned, which the Progress page lists.", titles.size());
    }
    if (titles.size() > 1) {
        return tr("Feats earned: {feats}.", fmt::to_string(fmt::join(titles, ", ")));
    }
    return titles.empty() ? "" : tr("Feat earned: {feat}.", titles.front());
}

std::string opened_words(const PlaySession& session, const Profile& profile) {
    if (!session.keeper) {
        return "";
    }
    const Setup& setup = session.run().setup();
    const Unlocks before{setup, session.keeper->progress_before(), profile.settings().open_everything};
    const Unlocks now{setup, profile};
    std::vector<std::string> things;
    for (const ShipChoice& ship : now.ships()) {
        if (now.is_open(ship) && !before.is_open(ship)) {
            // Translators: one of the {things} of "Now open: {things}!" {ship} is such as Crab.
            things.push_back(tr("the {ship}", name_in_sentence(ship.title)));
        }
    }
    for (const ShipChoice& ship : now.ships()) {
        if (const int level = now.danger_for(ship.name); level > before.danger_for(ship.name)) {
            // Translators: one of the {things} of "Now open: {things}!" {ship} is such as Crab.
            things.push_back(tr("danger {level} for the {ship}", level, name_in_sentence(ship.title)));
        }
    }
    return things.empty() ? "" : tr("Now open: {things}!", fmt::to_string(fmt::join(things, ", ")));
}

std::string nearest_words(const PlaySession& session, const RouteMap& route, const Profile& profile) {
    const Run& run = session.run();
    if (!session.keeper || session.score().assists.tuned ||
        run.setup().rules < run.setup().mode->latest_rules()) {
        return "";
    }
    const Unlocks unlocks{run.setup(), profile};
    std::vector<LockedThing> locked;
    for (const ShipChoice& ship : unlocks.ships()) {
        if (const Feat* const feat = unlocks.feat_needed_for(ship)) {
            locked.push_back(locked_ship(ship, *feat, run, route));
        }
    }
    // The ship that was flown comes first, and so wins a tie with the others.
    const std::size_t flown = run.setup().ship().value_or(0);
    for (std::size_t i = 0; i < unlocks.ships().size(); ++i) {
        const ShipChoice& ship = unlocks.ships()[(flown + i) % unlocks.ships().size()];
        if (const int open = unlocks.danger_for(ship.name); open < unlocks.highest_danger()) {
            locked.push_back(i == 0 ? locked_danger(ship, open + 1, run, route)
                                    : LockedThing{0, how_to_open_danger(ship, open + 1)});
        }
    }
    return locked.empty() ? "" : std::ranges::max_element(locked, {}, &LockedThing::nearness)->words;
}

} // namespace kw
