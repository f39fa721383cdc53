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

void HintTracker::note(const Commands& commands, Actions not_ready) {
    ++ticks_;
    for (std::size_t player = 0; player < seating_.players; ++player) {
        const Command& command = commands[player];
        Actions& tried = tried_[player];
        tried.bits |= command.held.without(not_ready).bits;
        tried.bits |= command.pressed.without(not_ready).bits;
        // Turning or moving is one hint.
        if (tried.has(Action::right) || tried.has(Action::up) || tried.has(Action::down) ||
            command.stick_x != 0) {
            tried.add(Action::left);
        }
    }
}

bool HintTracker::are_all_taken(bool run_has_ended) const {
    return seating_.players == 1 && std::ranges::all_of(hints_for(*mode_), [&](const Hint& hint) {
               return tried_[0].has(hint.action) || (hint.action == Action::special && run_has_ended);
           });
}

void HintTracker::draw(Actions not_ready, const Controls& controls, const Prompts& prompts,
                       const Bindings& bindings, const Palette& palette, Layer& layer) const {
    // Two players and twin sticks have more hints than anyone needs, so those go after a while.
    if (seating_.seat_of(0) != Seat::solo && ticks_ >= 15 * mode_->ticks_per_second) {
        return;
    }
    auto hints = hints_for(*mode_);
    hints.remove_if([&](const Hint& hint) { return not_ready.has(hint.action); });
    const bool alone = seating_.players == 1;
    const float turning_pitch = alone ? 116 : 104;
    const float pitch = seating_.twin_stick ? 132 : turning_pitch;
    const Device device = alone && prompts.device() == Device::pad ? Device::pad : Device::keyboard;
    for (std::size_t player = 0; player < seating_.players; ++player) {
        const Seat seat = seating_.seat_of(player);
        const TextStyle style = lettering(13, palette[ship_ink(player)], Align::centre);
        Vec2 place{page_size.x * (static_cast<float>(player) + 0.5f) / static_cast<float>(seating_.players) -
                       static_cast<float>(hints.size() - 1) / 2 * pitch,
                   seating_.twin_stick ? 505 : 450};
        for (const Hint& hint : hints) {
            const bool shows = !tried_[player].has(hint.action);
            if (shows) {
                draw_key_cap(controls_for(hint.role, seat, bindings, prompts, device), hint.words, place,
                             style, palette, layer);
            }
            if (shows && !alone && controls.pad_of(player)) {
                draw_backed_text(layer, controls_for(hint.role, seat, bindings, prompts, Device::pad),
                                 place - Vec2{0, 28}, lettering(11, style.pen.colour * 0.8f, Align::centre));
            }
            place.x += pitch;
        }
    }
}

} // namespace kw
