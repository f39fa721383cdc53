#include "game/editor/model/workbench.hpp"

#include "game/editor/model/links.hpp"

#include <numeric>

namespace kw::editor {
namespace {

Thing first_brush(Sort sort) {
    Thing thing = default_thing(sort);
    thing.place = {};
    if (is_line(thing)) {
        thing.place = {0, -4 * grid_step};
        thing.end = -thing.place;
    } else if (has_end(thing)) {
        thing.end = {10 * grid_step, 0};
    }
    return thing;
}

Rect anchors_of_all(const std::vector<Thing>& things) {
    Rect all = anchors_of(things.front());
    for (const Thing& thing : things) {
        const Rect own = anchors_of(thing);
        all = {glm::min(all.min, own.min), glm::max(all.max, own.max)};
    }
    return all;
}

void move_on_field(std::vector<Thing>& things, Vec2 offset) {
    const Rect anchors = anchors_of_all(things);
    offset = glm::max(glm::min(offset, stage_size - anchors.max), -anchors.min);
    for (Thing& thing : things) {
        move_thing(thing, offset);
    }
}

bool is_same_but_for_line(Thing thing, const Thing& other) {
    thing.line = other.line;
    return thing == other;
}

} // namespace

Workbench::Workbench(Draft& edited) : draft(edited) {
    for (const Sort sort : every<Sort>()) {
        brushes[sort] = first_brush(sort);
    }
    if (draft.stage().things.size() == draft.stage().players()) {
        brush = Sort::rock;
    }
}

std::vector<Thing> Workbench::selected_things() const {
    std::vector<Thing> things;
    things.reserve(selection.size());
    for (const std::size_t index : selection) {
        things.push_back(draft.thing(index));
    }
    return things;
}

Rect Workbench::selection_anchors() const {
    return anchors_of_all(selected_things());
}

void Workbench::select(Selection chosen) {
    std::ranges::sort(chosen);
    chosen.erase(std::unique(chosen.begin(), chosen.end()), chosen.end());
    std::erase_if(chosen, [this](std::size_t index) { return index >= draft.stage().things.size(); });
    selection = std::move(chosen);
    is_linking = false;
    selects_several &= !selection.empty();
}

void Workbench::select_all() {
    Selection all(draft.stage().things.size());
    std::iota(all.begin(), all.end(), std::size_t{0});
    select(std::move(all));
}

void Workbench::toggle(std::size_t index) {
    Selection chosen = selection;
    if (std::erase(chosen, index) == 0) {
        chosen.push_back(index);
    }
    select(std::move(chosen));
}

void Workbench::take_brush(std::optional<Sort> sort) {
    brush = sort;
    is_pasting = false;
    select({});
}

void Workbench::put_down() {
    brush.reset();
    is_pasting = false;
}

std::vector<Thing> Workbench::in_hand() const {
    if (is_pasting || !brush) {
        return is_pasting ? clipboard : std::vector<Thing>{};
    }
    Thing thing = brushes[*brush];
    thing.at = has_field(thing, "at") ? round_to(playhead, 0.5f) : 0;
    return {thing};
}

void Workbench::add_copies(std::vector<Thing> copies) {
    rename_inner_links(copies, draft.stage());
    select(draft.add(std::move(copies)));
}

void Workbench::put(std::vector<Thing> things, Vec2 place) {
    if (!things.empty()) {
        move_on_field(things, snapped(place, grid()));
        add_copies(std::move(things));
    }
}

void Workbench::move_by(Vec2 offset) {
    if (std::vector<Thing> things = selected_things(); !things.empty()) {
        move_on_field(things, offset);
        for (std::size_t i = 0; i < things.size(); ++i) {
            draft.change(selection[i]) = std::move(things[i]);
        }
    }
}

void Workbench::turn_by(float degrees) {
    const Vec2 pivot = selection.empty() ? Vec2{} : selection_anchors().centre();
    for (const std::size_t index : selection) {
        turn_thing(draft.change(index), pivot, degrees);
    }
}

void Workbench::flip() {
    const float middle = selection.empty() ? 0 : selection_anchors().centre().x;
    for (const std::size_t index : selection) {
        mirror_thing(draft.change(index), 0, middle);
    }
}

void Workbench::mirror(int axis) {
    std::vector<Thing> images;
    for (const Thing& thing : selected_things()) {
        Thing image = thing;
        mirror_thing(image, axis, stage_size[axis] / 2);
        const bool lies_on_itself =
            anchors_of(thing).centre()[axis] == stage_size[axis] / 2 &&
            (!is_line(thing) || image.place == thing.end || image.place == thing.place);
        if (!lies_on_itself) {
            images.push_back(std::move(image));
        }
    }
    if (!images.empty()) {
        add_copies(std::move(images));
    }
}

void Workbench::clone() {
    if (std::vector<Thing> copies = selected_things(); !copies.empty()) {
        const Vec2 room = stage_size - anchors_of_all(copies).max;
        const auto step = [](float left) { return (left >= 2 * grid_step ? 2.0f : -2.0f) * grid_step; };
        move_on_field(copies, {step(room.x), step(room.y)});
        add_copies(std::move(copies));
    }
}

void Workbench::copy() {
    if (selection.empty()) {
        return;
    }
    const Vec2 middle = snapped(selection_anchors().centre(), grid());
    clipboard = selected_things();
    for (Thing& thing : clipboard) {
        move_thing(thing, -middle);
    }
}

void Workbench::remove() {
    Selection gone = selection;
    const std::size_t ships = draft.stage().players();
    if (gone.size() >= ships && gone[ships - 1] == ships - 1) {
        gone.erase(gone.begin());
    }
    if (!gone.empty()) {
        const std::vector<std::string> names = trigger_names(draft.stage());
        draft.remove(gone);
        drop_loose_links(draft.change(), names);
    }
    select({});
}

void Workbench::reorder(int by) {
    const std::size_t index = selection.at(0);
    const std::size_t other = by > 0 ? index + 1 : index - 1;
    if (other < draft.stage().things.size() && draft.thing(other).sort == draft.thing(index).sort) {
        std::swap(draft.change(index), draft.change(other));
        select({other});
    }
}

void Workbench::select_changed(const std::vector<Thing>& before) {
    const std::vector<Thing>& now = draft.stage().things;
    if (now.size() == before.size() && std::ranges::equal(now, before, is_same_but_for_line)) {
        return;
    }
    // Things keep their order, so each of these is looked for only after the last that was found.
    Selection changed;
    auto from = before.begin();
    for (std::size_t i = 0; i < now.size(); ++i) {
        const auto same = std::find_if(from, before.end(), [&](const Thing& old) {
            return old.place == now[i].place && is_same_but_for_line(old, now[i]);
        });
        if (same == before.end()) {
            changed.push_back(i);
        } else {
            from = same + 1;
        }
    }
    select(std::move(changed));
}

} // namespace kw::editor
