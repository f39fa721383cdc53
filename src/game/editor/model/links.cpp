#include "game/editor/model/links.hpp"

#include "game/editor/model/shapes.hpp"

#include <fmt/format.h>

#include <set>

namespace kw::editor {
namespace {

using Names = std::set<std::string, std::less<>>;

Names names_in(const std::vector<Thing>& things, std::initializer_list<std::string Thing::*> members) {
    Names names;
    for (const Thing& thing : things) {
        for (const auto member : members) {
            names.insert(thing.*member);
        }
    }
    names.erase("");
    return names;
}

Names all_names(const Stage& stage) {
    return names_in(stage.things, {&Thing::name, &Thing::after, &Thing::until});
}

std::string take_free_name(Names& taken) {
    for (int number = 1;; ++number) {
        if (const auto [name, is_new] = taken.insert(fmt::format("link{}", number)); is_new) {
            return *name;
        }
    }
}

} // namespace

std::vector<Link> links_of(const Stage& stage, std::size_t most) {
    std::multimap<std::string_view, std::size_t> sources;
    for (std::size_t i = 0; i < stage.things.size(); ++i) {
        if (!stage.things[i].name.empty()) {
            sources.emplace(stage.things[i].name, i);
        }
    }
    std::vector<Link> links;
    for (std::size_t target = 0; target < stage.things.size(); ++target) {
        for (const bool opens : {true, false}) {
            const Thing& thing = stage.things[target];
            for (auto [source, end] = sources.equal_range(opens ? thing.until : thing.after);
                 source != end && links.size() < most; ++source) {
                links.push_back({source->second, target, opens});
            }
        }
    }
    return links;
}

bool can_trigger(const Thing& thing) {
    return has_field(thing, "name");
}

std::vector<std::string> trigger_names(const Stage& stage) {
    const Names names = names_in(stage.things, {&Thing::name});
    return {names.begin(), names.end()};
}

Linking toggle_link(Draft& draft, const Selection& sources, std::size_t target) {
    Selection triggers;
    std::ranges::copy_if(sources, std::back_inserter(triggers),
                         [&](std::size_t index) { return can_trigger(draft.thing(index)); });
    if (triggers.empty() || draft.thing(target).sort == Sort::start ||
        std::ranges::count(sources, target) > 0) {
        return Linking::refused;
    }
    const bool opens = draft.thing(target).is_fixture() && !can_trigger(draft.thing(target));
    std::string& wait = draft.change(target).*(opens ? &Thing::until : &Thing::after);
    std::string name = draft.thing(triggers.front()).name;
    if (!name.empty() && wait == name) {
        wait.clear();
        return Linking::parted;
    }
    if (name.empty()) {
        // A second switch on a door joins the first, so that it takes both.
        Names taken = all_names(draft.stage());
        name = wait.empty() || wait == "clear" ? take_free_name(taken) : wait;
    }
    wait = name;
    for (const std::size_t index : triggers) {
        draft.change(index).name = name;
    }
    return opens ? Linking::opens : Linking::brings;
}

void rename_inner_links(std::vector<Thing>& copies, const Stage& stage) {
    const Names awaited = names_in(copies, {&Thing::after, &Thing::until});
    Names taken = all_names(stage);
    taken.insert(awaited.begin(), awaited.end());
    for (const std::string& old : names_in(copies, {&Thing::name})) {
        if (!awaited.contains(old)) {
            continue;
        }
        const std::string name = take_free_name(taken);
        for (Thing& copy : copies) {
            for (std::string* const own : {&copy.name, &copy.after, &copy.until}) {
                *own = *own == old ? name : *own;
            }
        }
    }
}

void drop_loose_links(Stage& stage, const std::vector<std::string>& names) {
    const Names left = names_in(stage.things, {&Thing::name});
    for (Thing& thing : stage.things) {
        for (std::string* const wait : {&thing.after, &thing.until}) {
            if (!left.contains(*wait) && std::ranges::binary_search(names, *wait)) {
                wait->clear();
            }
        }
    }
}

} // namespace kw::editor
