#include "game/ui/hint_tracker.hpp"

#include "engine/core/find.hpp"
#include "engine/draw/hud_parts.hpp"
#include "game/ui/layout.hpp"

namespace kw {
namespace {

/// Players in a group may know the game, so their hints go after this many seconds, taken or not.
constexpr int group_patience = 15;

constexpr float cap_size = 13;
constexpr float cap_padding = 11;
constexpr float cap_words_size = 12;

/// `scale` is a factor on the size of its text.
void draw_key_cap(std::string_view keys, std::string_view words, Vec2 place, float scale, Colour colour,
                  const Palette& palette, Layer& layer) {
    const TextStyle style = lettering(cap_size * scale, colour, Align::centre);
    const float half_width = text_width(keys, style) / 2 + cap_padding * scale;
    layer.shade(Rect{place, place + Vec2{0, 26}}.grown({std::max(34.0f, half_width), 14}), 0.85f);
    draw_text(layer, keys, place, style);
    layer.outline(cut_box(Rect{place, place}.grown({half_width, 14}), 5), style.pen.faded(0.55f));
    draw_backed_text(layer, words, place + Vec2{0, 30},
                     lettering(cap_words_size * scale, palette[Ink::text] * 0.8f, Align::centre));
}

/// The distance from one key cap to the next that keeps them and their words apart. It is `usual` unless that
/// is well short.
float pitch_for(std::span<const Hint> hints, float usual, auto keys_of) {
    constexpr float slack = 8;
    float needed = 0;
    for (std::size_t i = 1; i < hints.size(); ++i) {
        const float keys =
            text_width(keys_of(hints[i - 1]), {cap_size}) + text_width(keys_of(hints[i]), {cap_size});
        const float words =
            text_width(hints[i - 1].words, {cap_words_size}) + text_width(hints[i].words, {cap_words_size});
        needed = std::max({needed, keys / 2 + 2 * cap_padding + 4, words / 2 + 12});
    }
    return needed > usual + slack ? needed : usual;
}

/// Three or four lessons have no room for their keys beside their words, so the words go underneath. The
/// player's number is beside the keys, since a lesson need not be near its ship. Words that need more lines
/// than there is room for below `y` push it up.
void draw_stacked_lesson(Layer& layer, const LessonLine& lesson, float y, const Palette& palette) {
    const float width = layer.camera.extent.x / static_cast<float>(lesson.columns);
    const TextStyle key_style = shrunk_to_fit(
        lesson.keys, lettering(10.5f, palette[ship_ink(lesson.player)], Align::centre), width - 34);
    const TextStyle style = lettering(10, palette[Ink::text], Align::centre);
    constexpr float pitch = 16;
    const int lines = count_wrapped_lines(lesson.words, width - 16, style);
    y -= pitch * static_cast<float>(std::max(0, lines - (is_narrow(layer.camera.extent) ? 3 : 2)));
    Vec2 place{width * (static_cast<float>(lesson.column) + 0.5f), y};
    const Rect cap = Rect{place, place}.grown({text_width(lesson.keys, key_style) / 2 + 9, 11});
    draw_backing(layer, {cap.min - Vec2{20, 0}, cap.max}, {}, 0.75f);
    layer.outline(cut_box(cap, 4), key_style.pen.faded(0.55f));
    draw_text(layer, Label{"{}", lesson.player + 1}, {cap.min.x - 12, y}, key_style);
    draw_text(layer, lesson.keys, place, key_style);
    place.y += 6;
    for (std::string_view rest = lesson.words; !rest.empty();) {
        place.y += pitch;
        draw_backed_text(layer, take_wrapped_line(rest, width - 16, style), place, style);
    }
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
                 : LessonQueue{mode, ship->lessons, player, {}, group_patience * mode.ticks_per_second}});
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

HintTracker::Naming HintTracker::naming_for(std::size_t local, const Controls& controls,
                                            const Prompts& prompts, const Bindings& bindings) const {
    // Of two players who share the devices, only the first can have the touch screen.
    const bool alone = learners_.size() == 1;
    const bool in_hand =
        prompts.device() == Device::touch ? local == 0 : alone && prompts.device() != Device::mouse;
    const std::optional<Device> own = controls.own_device(local);
    const std::optional<PadId> pad = alone ? std::nullopt : controls.pad_of(local);
    return {*learners_[local].ship,
            bindings,
            prompts,
            controls.scheme_of(local),
            own.value_or(in_hand ? prompts.device() : Device::keyboard),
            pad,
            pad && !own};
}

void HintTracker::draw(const Feedback& feedback, std::span<const Actions> toggled, const Controls& controls,
                       const Prompts& prompts, const Bindings& bindings, const Palette& palette,
                       Layer& layer) const {
    const bool alone = learners_.size() == 1;
    for (std::size_t local = 0; local < learners_.size(); ++local) {
        const Naming naming = naming_for(local, controls, prompts, bindings);
        const std::size_t player = learners_[local].player;
        const Actions not_ready = feedback.not_ready[player];
        if (is_shipless(not_ready)) {
            continue;
        }
        if (const Lesson* const lesson = learners_[local].lessons.shown()) {
            draw_own_lesson(local, lesson->action, translated(words_of(*lesson, not_ready, toggled[local])),
                            naming, palette, layer);
        } else if (mode_->lessons.empty() && (alone || ticks_ < group_patience * mode_->ticks_per_second)) {
            draw_keys(local, not_ready, naming, palette, layer);
        }
    }
}

void HintTracker::draw_own_lesson(std::size_t local, Action action, std::string_view words,
                                  const Naming& naming, const Palette& palette, Layer& layer) const {
    const Label own = naming.label(role_for(action), naming.device);
    const Label pad = naming.label(role_for(action), Device::pad);
    const Label keys = naming.pad_too ? tr_label("{key} or {button}", own, pad) : own;
    const LessonLine line{keys, words, learners_[local].player, local, learners_.size()};
    if (learners_.size() > 2) {
        // A match's HUD leaves the foot of the page free.
        const Vec2 page = layer.camera.extent;
        const float height = is_narrow(page) ? 66 : 54;
        draw_stacked_lesson(layer, line, page.y - height - (mode_->versus ? 0.0f : 52.0f), palette);
    } else {
        draw_lesson(layer, line, palette);
    }
}

void HintTracker::draw_keys(std::size_t local, Actions not_ready, const Naming& naming,
                            const Palette& palette, Layer& layer) const {
    const bool alone = learners_.size() == 1;
    auto hints = hints_for(naming.ship);
    hints.remove_if([&](const Hint& hint) { return not_ready.has(hint.action); });
    const Vec2 page = layer.camera.extent;
    const auto keys_of = [&](const Hint& hint) { return naming.label(hint.role, naming.device); };

    // With large text two players have room for only one each.
    const bool singly = !alone && is_narrow(page);

    // Long words move the caps apart, as far as the player's share of the page allows, and then shrink.
    const float usual = (alone ? 116.0f : 104.0f) + (naming.device == Device::touch ? 16.0f : 0.0f);
    const float wanted = singly ? usual : pitch_for(hints, usual, keys_of);
    const float share =
        page.x / static_cast<float>(learners_.size() * std::max<std::size_t>(1, hints.size()));
    const float pitch = std::min(wanted, std::max(usual, share));
    const float scale = pitch / wanted;
    const Colour colour = palette[ship_ink(learners_[local].player)];
    const float middle = (static_cast<float>(local) + 0.5f) / static_cast<float>(learners_.size());
    Vec2 place{page.x * middle - (singly ? 0 : static_cast<float>(hints.size() - 1) / 2 * pitch),
               0.78f * page.y};
    for (const Hint& hint : hints) {
        if (!learners_[local].tried.has(hint.action)) {
            draw_key_cap(keys_of(hint), hint.words, place, scale, colour, palette, layer);
            if (naming.pad_too) {
                draw_backed_text(layer, naming.label(hint.role, Device::pad), place - Vec2{0, 28},
                                 lettering(11 * scale, colour * 0.8f, Align::centre));
            }
            if (singly) {
                break;
            }
        }
        place.x += singly ? 0 : pitch;
    }
}

} // namespace kw
