#include "game/ui/hint_tracker.hpp"

#include "engine/core/find.hpp"
#include "engine/draw/hud_parts.hpp"
#include "game/ui/layout.hpp"

namespace kw {
namespace {

/// Two players may know the game, so their hints go after this many seconds, taken or not.
constexpr int patience_for_two = 15;

void draw_key_cap(std::string_view keys, std::string_view words, Vec2 place, const TextStyle& style,
                  const Palette& palette, Layer& layer) {
    const float half_width = text_width(keys, style) / 2 + 11;
    layer.shade(Rect{place, place + Vec2{0, 26}}.grown({std::max(34.0f, half_width), 14}), 0.85f);
    draw_text(layer, keys, place, style);
    layer.outline(cut_box(Rect{place, place}.grown({half_width, 14}), 5), style.pen.faded(0.55f));
    draw_backed_text(layer, words, place + Vec2{0, 30},
                     lettering(12, palette[Ink::text] * 0.8f, Align::centre));
}

/// All of turning or moving counts as `left`.
Actions actions_used(const Command& command, bool twin_stick) {
    Actions used{static_cast<std::uint16_t>(command.held.bits | command.pressed.bits)};
    if (used.has(Action::right) || used.has(Action::up) || used.has(Action::down) || command.stick_x != 0 ||
        (twin_stick && command.stick_y != 0)) {
        used.add(Action::left);
    }
    return used;
}

/// A player who has no ship can do nothing that a lesson asks.
bool is_shipless(Actions not_ready) {
    return not_ready == Actions::all();
}

std::string_view words_of(const Lesson& lesson, Actions not_ready, Actions toggled) {
    if (not_ready.has(lesson.action) && !lesson.waiting_words.empty()) {
        return lesson.waiting_words;
    }
    return toggled.has(lesson.action) && !lesson.toggled_words.empty() ? lesson.toggled_words : lesson.words;
}

} // namespace

HintTracker::HintTracker(const Mode& mode, std::span<const Pilot> pilots,
                         const std::vector<std::string>& learned)
    : mode_(&mode) {
    for (const auto& [player, ship] : pilots) {
        learners_.push_back(
            {player, ship,
             pilots.size() == 1
                 ? LessonQueue{mode, ship->lessons, player, learned, std::nullopt}
                 : LessonQueue{mode, ship->lessons, player, {}, patience_for_two * mode.ticks_per_second}});
    }
}

void HintTracker::note(const Commands& commands, const Feedback& feedback, const Events& events) {
    ++ticks_;
    for (auto& [player, ship, lessons, tried] : learners_) {
        const Actions not_ready = feedback.not_ready[player];
        if (is_shipless(not_ready)) {
            continue;
        }
        const Actions used = actions_used(commands[player], mode_->twin_stick).without(not_ready);
        tried.bits |= used.bits;
        lessons.note(used, not_ready, events);
    }
}

bool HintTracker::are_all_keys_tried(bool run_has_ended) const {
    return std::ranges::all_of(hints_for(*learners_[0].ship), [&](const Hint& hint) {
        return learners_[0].tried.has(hint.action) || (hint.action == Action::special && run_has_ended);
    });
}

std::vector<std::string> HintTracker::newly_learned(const std::vector<std::string>& learned,
                                                    bool run_has_ended) const {
    if (learners_.size() != 1) {
        return {};
    }
    const Learner& learner = learners_[0];
    const auto is_known = [&](const Lesson& lesson) { return is_stored_as_learned(*mode_, lesson, learned); };
    const auto is_learned = [&](const Lesson& lesson) {
        const Lesson* const taught = find_row(learner.ship->lessons, lesson.name, &Lesson::name);
        return is_known(lesson) || (taught != nullptr && learner.lessons.has_learned(*taught) &&
                                    (run_has_ended || learner.lessons.is_finished()));
    };
    const bool finishes_mode = std::ranges::count(learned, mode_->name) == 0 &&
                               (mode_->lessons.empty() ? are_all_keys_tried(run_has_ended)
                                                       : std::ranges::all_of(mode_->lessons, is_learned));
    std::vector<std::string> names;
    if (finishes_mode) {
        names.emplace_back(mode_->name);
    }
    for (const Lesson& lesson : learner.ship->lessons) {
        if (is_learned(lesson) && !is_known(lesson) && !is_stored_as_learned(*mode_, lesson, names)) {
            names.push_back(stored_name(*mode_, lesson));
        }
    }
    return names;
}

void HintTracker::draw(const Feedback& feedback, std::span<const Actions> toggled, const Controls& controls,
                       const Prompts& prompts, const Bindings& bindings, const Palette& palette,
                       Layer& layer) const {
    const bool alone = learners_.size() == 1;
    for (std::size_t local = 0; local < learners_.size(); ++local) {
        // Of two players, only the first can have the touch screen.
        const bool in_hand =
            prompts.device() == Device::touch ? local == 0 : alone && prompts.device() != Device::mouse;
        const Device device = in_hand ? prompts.device() : Device::keyboard;
        const Scheme scheme = controls.seating().scheme_of(local);
        const Naming naming{*learners_[local].ship,          bindings, prompts, scheme, device,
                            !alone && controls.pad_of(local)};
        const std::size_t player = learners_[local].player;
        const Actions not_ready = feedback.not_ready[player];
        if (is_shipless(not_ready)) {
            continue;
        }
        if (const Lesson* const lesson = learners_[local].lessons.shown()) {
            const Label own = naming.label(role_for(lesson->action), device);
            const Label pad = naming.label(role_for(lesson->action), Device::pad);
            const Label keys =
                naming.pad_too ? Label{"{} or {}", std::string_view{own}, std::string_view{pad}} : own;
            draw_lesson(layer,
                        {keys, words_of(*lesson, not_ready, toggled[local]), player, local, learners_.size()},
                        palette);
        } else if (mode_->lessons.empty() && (alone || ticks_ < patience_for_two * mode_->ticks_per_second)) {
            draw_keys(local, not_ready, naming, palette, layer);
        }
    }
}

void HintTracker::draw_keys(std::size_t local, Actions not_ready, const Naming& naming,
                            const Palette& palette, Layer& layer) const {
    const bool alone = learners_.size() == 1;
    auto hints = hints_for(naming.ship);
    hints.remove_if([&](const Hint& hint) { return not_ready.has(hint.action); });
    const Vec2 page = layer.camera.extent;
    const float pitch = (alone ? 116.0f : 104.0f) + (naming.device == Device::touch ? 16.0f : 0.0f);

    // With large text two players have room for only one each.
    const bool singly = !alone && is_narrow(page);
    const TextStyle style = lettering(13, palette[ship_ink(learners_[local].player)], Align::centre);
    const float middle = (static_cast<float>(local) + 0.5f) / static_cast<float>(learners_.size());
    Vec2 place{page.x * middle - (singly ? 0 : static_cast<float>(hints.size() - 1) / 2 * pitch),
               0.78f * page.y};
    for (const Hint& hint : hints) {
        if (!learners_[local].tried.has(hint.action)) {
            draw_key_cap(naming.label(hint.role, naming.device), hint.words, place, style, palette, layer);
            if (naming.pad_too) {
                draw_backed_text(layer, naming.label(hint.role, Device::pad), place - Vec2{0, 28},
                                 lettering(11, style.pen.colour * 0.8f, Align::centre));
            }
            if (singly) {
                break;
            }
        }
        place.x += singly ? 0 : pitch;
    }
}

} // namespace kw
