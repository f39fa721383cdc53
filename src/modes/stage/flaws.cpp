// What makes a stage unplayable, though each of its lines is right.
#include "engine/core/translation.hpp"
#include "engine/core/typos.hpp"
#include "modes/names_shown.hpp"

#include <set>

namespace kw {
namespace {

bool any_thing(const Stage& stage, const auto& test) {
    return std::ranges::any_of(stage.things, test);
}

bool is_ball(const Thing& thing) {
    return thing.sort == Sort::rock && thing.kind == "iron" && thing.at == 0 && thing.after.empty();
}

std::optional<Flaw> flaw_in_starts(const Stage& stage) {
    if (!stage.is_arena()) {
        // Translators: last_ship and goals are two of the editor's choices of goal. Use their words.
        const char* const words = tr("A trial is for one player or two, so it has at most two starts. For an "
                                     "arena, the goal is last_ship or goals.");
        return stage.players() > 2 ? std::optional{Flaw{words, 2}} : std::nullopt;
    }
    if (stage.players() < 2) {
        return Flaw{tr("An arena needs two starts at least, and four to take four players.")};
    }
    for (std::size_t i = 0; i < stage.players(); ++i) {
        if (const Thing& start = stage.things[i]; start.kind != "skiff" || !start.upgrades.empty()) {
            return Flaw{tr("In an arena each player chooses a ship, so a start has no ship and no upgrades."),
                        i};
        }
    }
    return std::nullopt;
}

std::optional<std::string> flaw_in_goal(const Stage& stage) {
    const auto has_sort = [&](Sort sort) { return std::ranges::count(stage.things, sort, &Thing::sort) > 0; };
    const auto has_role = [&](ThingRole role) {
        return std::ranges::count(stage.things, role, &Thing::role) > 0;
    };
    const bool has_work = any_thing(stage, [](const Thing& thing) {
        return (thing.sort == Sort::enemy || (thing.sort == Sort::rock && thing.kind != "iron")) &&
               (thing.role == ThingRole::plain || thing.role == ThingRole::target);
    });
    const auto unless = [](bool holds, const char* words) {
        return holds ? std::nullopt : std::optional<std::string>{words};
    };
    switch (stage.goal) {
    case Goal::clear:
        return unless(has_work, tr("There is nothing to clear: it needs a rock or an enemy."));
    case Goal::survive:
        return unless(stage.time > 0, tr("The goal is to survive, so it needs a time."));
    case Goal::gates:
        return unless(has_sort(Sort::gate), tr("The goal is to pass gates, so it needs a gate."));
    case Goal::deliver:
        return unless(has_sort(Sort::zone), tr("The goal is to deliver, so it needs a zone."));
    case Goal::guard:
        return has_role(ThingRole::guarded)
                   ? unless(stage.time > 0 || has_work,
                            tr("The goal is to guard, so it needs a time or something to clear."))
                   : tr("The goal is to guard, so it needs a rock whose role is guarded.");
    case Goal::last_ship:
        return unless(has_sort(Sort::rock), tr("An arena needs a rock to throw."));
    case Goal::goals:
        return std::ranges::count(stage.things, Sort::zone, &Thing::sort) == 2
                   ? unless(
                         any_thing(stage, is_ball),
                         tr("The game is Goals, so it needs an iron rock for a ball, there from the start."))
                   : tr("The game is Goals, so it needs two zones: the goal that odd seats defend, and then "
                        "the even seats'.");
    case Goal::destroy:
        break;
    }
    return unless(has_role(ThingRole::target),
                  tr("The goal is to destroy, so it needs something whose role is target."));
}

/// The triggers that can be set off, in a game in which everything that comes is done with.
std::set<std::string_view> reachable_triggers(const Stage& stage) {
    std::map<std::string_view, int> waiting; // For each trigger, the things of its name that have not come.
    std::multimap<std::string_view, const Thing*> followers;
    std::vector<std::string_view>
        gates_wait_for; // An ordered gate also waits for all that those before it do.
    for (const Thing& thing : stage.things) {
        const bool is_in_order = thing.sort == Sort::gate && stage.goal == Goal::gates && !stage.any_order;
        if (is_in_order) {
            gates_wait_for.emplace_back(thing.after);
        }
        for (const std::string_view trigger :
             is_in_order ? gates_wait_for : std::vector<std::string_view>{thing.after}) {
            waiting[thing.name] += 1;
            followers.emplace(trigger, &thing);
        }
    }
    std::set<std::string_view> reached{"", "clear"};
    for (std::vector<std::string_view> fresh{"", "clear"}; !fresh.empty();) {
        const auto [first, last] = followers.equal_range(fresh.back());
        fresh.pop_back();
        std::for_each(first, last, [&](const auto& follower) {
            if (const std::string& name = follower.second->name;
                --waiting[name] == 0 && reached.insert(name).second) {
                fresh.emplace_back(name);
            }
        });
    }
    return reached;
}

std::optional<std::string> flaw_in_thing(const Thing& thing, Goal goal,
                                         const std::set<std::string_view>& names,
                                         const std::set<std::string_view>& reachable) {
    if (thing.name == "clear" || thing.until == "clear") {
        // Translators: "after" is the editor's field After. 'clear' is a typed name, and stays as it is.
        return tr("Only after can be 'clear', which means an empty field. Choose another name.");
    }
    for (const std::string& trigger : {thing.after, thing.until}) {
        if (!trigger.empty() && trigger != "clear" && !names.contains(trigger)) {
            const auto guess = closest(trigger, std::vector<std::string_view>{names.begin(), names.end()});
            return guess ? tr("Nothing has the name {name}; did you mean {guess}?", quote(trigger), *guess)
                         : tr("Nothing has the name {name}.", quote(trigger));
        }
    }
    if (goal == Goal::goals && thing.sort == Sort::zone &&
        (thing.at > 0 || !thing.after.empty() || !thing.until.empty())) {
        // Translators: at, after and until are three of the editor's fields. Use their words.
        return tr("A goal is there for the whole round, so it has no at, after or until.");
    }
    if (!reachable.contains(thing.after)) {
        return tr("It would never come: what has the name {name} is waiting too.", quote(thing.after));
    }
    if ((thing.sort == Sort::wall || thing.sort == Sort::gate) && glm::distance(thing.place, thing.end) < 1) {
        return tr("Its two ends are in the same place.");
    }
    return std::nullopt;
}

} // namespace

std::optional<Flaw> flaw_of(const Stage& stage) {
    if (std::optional<Flaw> flaw = flaw_in_starts(stage)) {
        return flaw;
    }
    std::set<std::string_view> names;
    for (const Thing& thing : stage.things) {
        if (!thing.name.empty()) {
            names.insert(thing.name);
        }
    }
    const std::set<std::string_view> reachable = reachable_triggers(stage);
    for (std::size_t i = 0; i < stage.things.size(); ++i) {
        if (std::optional<std::string> words = flaw_in_thing(stage.things[i], stage.goal, names, reachable)) {
            return Flaw{std::move(*words), i};
        }
    }
    std::optional<std::string> words = flaw_in_goal(stage);
    return words ? std::optional{Flaw{std::move(*words)}} : std::nullopt;
}

std::optional<std::string> why_no_duel(const Stage& stage, std::size_t players) {
    if (!stage.is_arena()) {
        // Translators: last_ship and goals are two of the editor's choices of goal. Use their words.
        return tr("{title} is a trial, and no arena: its goal must be last_ship or goals.",
                  quote(shown_title(stage)));
    }
    if (players > stage.players()) {
        // Translators: {starts} is 2 or 3.
        return tr_n("The arena {title} has {starts} starts, which is too few for {n} player.",
                    "The arena {title} has {starts} starts, which is too few for {n} players.", players,
                    quote(shown_title(stage)), stage.players());
    }
    if (players < 2) {
        return tr("A duel needs two players at least. Any of them can be a bot.");
    }
    return std::nullopt;
}

} // namespace kw
