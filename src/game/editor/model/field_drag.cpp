#include "game/editor/model/field_drag.hpp"

namespace kw::editor {
namespace {

/// With such a brush, a press on the end of a line begins the next line there.
bool draws_lines(const Workbench& bench) {
    return bench.brush && !bench.is_pasting && !bench.is_linking && is_line(bench.brushes[*bench.brush]);
}

/// The end of a wall or a gate that is within reach, and nearer than its middle.
std::optional<Knob> end_near(const Thing& thing, Vec2 place, float reach) {
    for (const auto& [grip, end] : {std::pair{Grip::from, thing.place}, {Grip::to, thing.end}}) {
        if (is_line(thing) &&
            glm::distance(place, end) < std::min(reach, glm::distance(place, centre_of(thing)))) {
            return Knob{grip, end, end};
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<Knob> knobs_of(const Workbench& bench, const Reach& reach) {
    if (bench.selection.empty() || bench.is_linking || bench.is_pasting) {
        return {};
    }
    if (bench.selection.size() == 1) {
        const Thing& thing = bench.draft.thing(bench.selection.front());
        std::vector<Knob> knobs = knobs_of(thing, reach.spacing());
        if (draws_lines(bench) && is_line(thing)) {
            std::erase_if(knobs,
                          [](const Knob& knob) { return knob.grip == Grip::from || knob.grip == Grip::to; });
        }
        return knobs;
    }
    const Rect box = bench.selection_anchors();
    const float y = box.min.y - 30 - reach.spacing().gap;
    return {{Grip::turn_all, box.centre(), {box.centre().x, y > 0 ? y : 2 * box.centre().y - y}}};
}

std::optional<Knob> knob_at(const Workbench& bench, Vec2 place, const Reach& reach) {
    std::optional<Knob> nearest;
    float distance = reach.grab;
    if (bench.selection.size() == 1 && bench.draft.thing(bench.selection.front()).sort != Sort::portal) {
        distance =
            std::min(distance, glm::distance(place, centre_of(bench.draft.thing(bench.selection.front()))));
    }
    for (const Knob& knob : knobs_of(bench, reach)) {
        if (glm::distance(knob.place, place) < distance) {
            distance = glm::distance(knob.place, place);
            nearest = knob;
        }
    }
    return nearest;
}

std::optional<std::size_t> thing_at(const Workbench& bench, Vec2 place, const Reach& reach) {
    // With something in hand, a press must be able to put it close to what is there.
    const bool has_full_hand = (bench.brush || bench.is_pasting) && !bench.is_linking;
    const float grab = reach.grab * (has_full_hand ? 0.4f : 1);
    std::optional<std::size_t> best;
    float best_score = 0;
    for (std::size_t i = 0; i < bench.draft.stage().things.size(); ++i) {
        const Thing& thing = bench.draft.thing(i);
        const float distance = distance_to(thing, place, reach.view);
        // Of things that overlap, it takes a selected one, and then the one whose middle is nearer.
        const float score = distance + std::min(1.0f, glm::distance(place, centre_of(thing)) / 100) -
                            (bench.is_selected(i) && !bench.is_linking ? 2.0f : 0.0f);
        const bool is_joint = draws_lines(bench) && end_near(thing, place, reach.grab);
        if (distance <= grab && !is_joint && (!best || score < best_score)) {
            best = i;
            best_score = score;
        }
    }
    return best;
}

FieldDrag::FieldDrag(Workbench& bench, Vec2 place, const Reach& reach, bool adds)
    : bench_(bench), start_(place), place_(place), selection_before_(bench.selection),
      adds_(adds || bench.selects_several) {
    const std::optional<Knob> knob =
        bench.is_linking ? Knob{Grip::link, place, place} : knob_at(bench, place, reach);
    if (knob) {
        kind_ = Kind::knob;
        knob_ = *knob;
        has_moved_ = bench.is_linking;
    } else if (const auto thing = bench.is_pasting ? std::nullopt : thing_at(bench, place, reach)) {
        take_hold(*thing, adds_);
        const std::optional<Knob> end = end_near(bench.draft.thing(*thing), place, reach.grab);
        if (end && bench.selection.size() == 1 && !adds_) {
            kind_ = Kind::knob;
            knob_ = *end;
        }
    } else if (std::vector<Thing> things = bench.in_hand(); !things.empty() && !adds_) {
        join_to_a_line(reach);
        place_in_hand(std::move(things));
    }
    originals_ = bench.selected_things();
}

void FieldDrag::take_hold(std::size_t index, bool adds) {
    if (adds) {
        bench_.toggle(index);
    } else if (bench_.is_selected(index)) {
        tapped_ = index;
    } else {
        bench_.select({index});
    }
    kind_ = bench_.is_selected(index) ? Kind::move : Kind::nothing;
    anchor_ = bench_.draft.thing(index).place;
}

void FieldDrag::join_to_a_line(const Reach& reach) {
    for (const Thing& thing : bench_.draft.stage().things) {
        if (const auto end = draws_lines(bench_) ? end_near(thing, place_, reach.grab) : std::nullopt) {
            joint_ = end->place;
        }
    }
}

void FieldDrag::place_in_hand(std::vector<Thing> things) {
    // A press that misses the field by a little is meant for its edge.
    if (glm::distance(start_, within_field(start_)) > grid_step) {
        return;
    }
    bench_.put(std::move(things), start_);
    has_placed_ = true;
    const Thing& first = bench_.draft.thing(bench_.selection.front());
    kind_ = bench_.is_pasting ? Kind::move : Kind::knob;
    knob_ = {first_grip(first), start_, start_};
    anchor_ = first.place;
}

void FieldDrag::restore() {
    for (std::size_t i = 0; i < originals_.size(); ++i) {
        bench_.draft.change(bench_.selection[i]) = originals_[i];
    }
}

void FieldDrag::pull(const Reach& reach) {
    const Vec2 place = knob_.place + place_ - start_;
    if (knob_.grip == Grip::turn_all) {
        restore();
        turn_ = tidy_degrees(angle_of(place - knob_.root) - angle_of(knob_.place - knob_.root),
                             bench_.snaps ? angle_step : 1);
        if (turn_ != 0) {
            bench_.turn_by(turn_);
        }
    } else if (knob_.grip != Grip::link) {
        Thing& thing = bench_.draft.change(bench_.selection.front());
        if (const Vec2 from = joint_.value_or(snapped(start_, bench_.grid()));
            has_placed_ && is_line(thing) && snapped(place, bench_.grid()) != from) {
            thing.place = from;
        }
        // A new circle is drawn out to its rim, and not to where its knob would be.
        const bool draws_circle = has_placed_ && knob_.grip == Grip::radius;
        pull_knob(thing, knob_.grip, place, draws_circle ? KnobSpacing{reach.view, 0} : reach.spacing(),
                  bench_.grid());
    }
}

void FieldDrag::move_to(Vec2 place, const Reach& reach) {
    place_ = place;
    has_moved_ |= glm::distance(place, start_) > (has_placed_ ? 0.7f : 0.3f) * reach.grab;
    if (has_moved_ && kind_ == Kind::move) {
        restore();
        bench_.move_by(snapped(anchor_ + place - start_, bench_.grid()) - anchor_);
    } else if (has_moved_ && kind_ == Kind::knob) {
        pull(reach);
    }
}

std::optional<Rect> FieldDrag::box() const {
    return kind_ == Kind::box && has_moved_
               ? std::optional{Rect{glm::min(start_, place_), glm::max(start_, place_)}}
               : std::nullopt;
}

std::optional<Linking> FieldDrag::release(const Reach& reach) {
    if (grip() == Grip::link) {
        bench_.is_linking = true;
        const std::optional<std::size_t> target = thing_at(bench_, place_, reach);
        bench_.is_linking = !has_moved_ && !has_placed_; // A tap on the knob waits for another on the target.
        if (!has_moved_) {
            return std::nullopt;
        }
        return target ? toggle_link(bench_.draft, bench_.selection, *target) : Linking::refused;
    }
    if (kind_ == Kind::box) {
        Selection chosen = adds_ ? selection_before_ : Selection{};
        const std::optional<Rect> drawn = box();
        for (std::size_t i = 0; drawn && i < bench_.draft.stage().things.size(); ++i) {
            const Thing& thing = bench_.draft.thing(i);
            if (drawn->contains(centre_of(thing)) ||
                (has_end(thing) && !is_line(thing) && drawn->contains(thing.end))) {
                chosen.push_back(i);
            }
        }
        bench_.select(std::move(chosen));
    } else if (tapped_ && !has_moved_) {
        bench_.select({*tapped_});
    }
    return std::nullopt;
}

void FieldDrag::cancel() {
    bench_.draft.cancel();
    bench_.select(selection_before_);
}

} // namespace kw::editor
