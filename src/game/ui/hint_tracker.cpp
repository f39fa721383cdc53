#include "game/ui/hint_tracker.hpp"

#include "engine/draw/hud_parts.hpp"
#include "game/ui/layout.hpp"

namespace kw {
namespace {

void draw_key_cap(std::string_view keys, std::string_view words, Vec2 place, const TextStyle& style,
                  const Palette& palette, Layer& layer) {
    const float half_width = text_width(keys, style) / 2 + 11;
    layer.shade(Rect{place, place + Vec2{0, 26}}.grown({std::max(34.0f, half_width), 14}), 0.85f);
    draw_text(layer, keys, place, style);
    layer.outline(cut_box(Rect{place, place}.grown({half_width, 14}), 5), style.pen.faded(0.55f));
    draw_backed_text(layer, words, place + Vec2{0, 30},
                     lettering(12, palette[Ink::text] * 0.8f, Align::centre));
}

} // namespace

HintTracker::HintTracker(const Mode& mode, std::size_t players)
    : mode_(&mode), seating_{players, mode.twin_stick} {
    for (const Lesson& each : mode.lessons) {
        lessons_left_.push_back(&each);
    }
}

const Lesson* HintTracker::lesson(Actions not_ready) const {
    const auto found =
        std::ranges::find_if(lessons_left_, [&](const Lesson* each) { return !not_ready.has(each->action); });
    return rest_ > 0 || found == lessons_left_.end() ? nullptr : *found;
}

void HintTracker::note(const Commands& commands, Actions not_ready, const Events& events) {
    ++ticks_;
    for (std::size_t player = 0; player < seating_.players; ++player) {
        const Command& command = commands[player];
        Actions& tried = tried_[player];
        tried.bits |= command.held.without(not_ready).bits;
        tried.bits |= command.pressed.without(not_ready).bits;
        // Turning or moving is one hint.
        if (tried.has(Action::right) || tried.has(Action::up) || tried.has(Action::down) ||
            command.stick_x != 0 || (seating_.twin_stick && command.stick_y != 0)) {
            tried.add(Action::left);
        }
    }
    const auto is_taken = [&](const Lesson* each) {
        return each->taken_at.empty() ? tried_[0].has(each->action)
                                      : std::ranges::any_of(events, [&](const Event& event) {
                                            return any_matches(each->taken_at, event);
                                        });
    };
    const Lesson* const shown = lesson(not_ready);
    rest_ = shown != nullptr && is_taken(shown) ? mode_->ticks_per_second / 2 : std::max(0, rest_ - 1);
    std::erase_if(lessons_left_, is_taken);
}

bool HintTracker::are_all_taken(bool run_has_ended) const {
    if (!mode_->lessons.empty()) {
        return seating_.players == 1 && std::ranges::all_of(lessons_left_, [&](const Lesson* each) {
                   return each->optional && run_has_ended;
               });
    }
    return seating_.players == 1 && std::ranges::all_of(hints_for(*mode_), [&](const Hint& hint) {
               return tried_[0].has(hint.action) || (hint.action == Action::special && run_has_ended);
           });
}

void HintTracker::draw(Actions not_ready, Actions toggled, const Controls& controls, const Prompts& prompts,
                       const Bindings& bindings, const Palette& palette, Layer& layer) const {
    const bool alone = seating_.players == 1;
    const Device device = alone && prompts.device() != Device::mouse ? prompts.device() : Device::keyboard;
    if (alone && !mode_->lessons.empty()) {
        if (const Lesson* const shown = lesson(not_ready)) {
            draw_lesson(
                layer,
                controls_for(*mode_, role_for(shown->action), seating_.seat_of(0), bindings, prompts, device),
                toggled.has(shown->action) && !shown->toggled_words.empty() ? shown->toggled_words
                                                                            : shown->words,
                palette);
        }
        return;
    }
    // Two players have more hints than anyone needs, so those go after a while.
    if (!alone && ticks_ >= 15 * mode_->ticks_per_second) {
        return;
    }
    for (std::size_t player = 0; player < seating_.players; ++player) {
        draw_keys(player, not_ready, {bindings, prompts, device, !alone && controls.pad_of(player)}, palette,
                  layer);
    }
}

void HintTracker::draw_keys(std::size_t player, Actions not_ready, const Naming& naming,
                            const Palette& palette, Layer& layer) const {
    const bool alone = seating_.players == 1;
    auto hints = hints_for(*mode_);
    hints.remove_if([&](const Hint& hint) { return not_ready.has(hint.action); });
    const Vec2 page = layer.camera.extent;
    const float pitch = (alone ? 116.0f : 104.0f) + (naming.device == Device::touch ? 16.0f : 0.0f);

    // With large text two players have room for only one each.
    const bool singly = !alone && is_narrow(page);
    const auto control = [&](Role role, Device device) {
        return controls_for(*mode_, role, seating_.seat_of(player), naming.bindings, naming.prompts, device);
    };
    const TextStyle style = lettering(13, palette[ship_ink(player)], Align::centre);
    const float middle = (static_cast<float>(player) + 0.5f) / static_cast<float>(seating_.players);
    Vec2 place{page.x * middle - (singly ? 0 : static_cast<float>(hints.size() - 1) / 2 * pitch),
               0.78f * page.y};
    for (const Hint& hint : hints) {
        if (!tried_[player].has(hint.action)) {
            draw_key_cap(control(hint.role, naming.device), hint.words, place, style, palette, layer);
            if (naming.pad_too) {
                draw_backed_text(layer, control(hint.role, Device::pad), place - Vec2{0, 28},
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
