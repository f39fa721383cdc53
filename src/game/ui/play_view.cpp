#include "engine/core/text.hpp"
#include "game/ui/hints.hpp"
#include "game/ui/layout.hpp"
#include "game/ui/play.hpp"

namespace kw {
namespace {

/// A row of key caps for each player. Each goes once it has been used.
void draw_hints(const Play& play, const Controls& controls, const Prompts& prompts, const Bindings& bindings,
                Layer& layer) {
    const Palette& palette = play.live.run.presentation().effects.look.palette;
    const float turning_pitch = play.players() == 1 ? 116 : 104;
    const float pitch = play.seating().twin_stick ? 132 : turning_pitch;
    const auto players = static_cast<float>(play.players());
    for (std::size_t player = 0; player < play.players(); ++player) {
        const Seat seat = play.seating().seat_of(player);
        auto hints = hints_for(*play.live.run.setup().mode);
        hints.remove_if([&](const Hint& hint) {
            return hint.action == Action::special && !play.live.run.presentation().special_ready;
        });
        const Device device =
            play.players() == 1 && prompts.device() == Device::pad ? Device::pad : Device::keyboard;
        Vec2 place{page_size.x * (static_cast<float>(player) + 0.5f) / players -
                       static_cast<float>(hints.size() - 1) / 2 * pitch,
                   play.seating().twin_stick ? 505 : 450};
        for (const Hint& hint : hints) {
            if (!play.tried[player].has(hint.action)) {
                const Label keys = controls_for(hint.role, seat, bindings, prompts, device);
                const TextStyle style = lettering(13, palette[ship_ink(player)], Align::centre);
                layer.shade(Rect{place, place + Vec2{0, 26}}.grown(
                                {std::max(34.0f, text_width(keys, style) / 2 + 11), 14}),
                            0.7f);
                draw_text(layer, keys, place, style);
                layer.outline(cut_box(Rect{place, place}.grown({text_width(keys, style) / 2 + 11, 14}), 5),
                              style.pen.faded(0.55f));
                draw_text(layer, hint.words, place + Vec2{0, 30},
                          lettering(12, palette[Ink::text] * 0.8f, Align::centre));
                if (play.players() > 1 && controls.pad_of(player)) {
                    draw_text(layer, controls_for(hint.role, seat, bindings, prompts, Device::pad),
                              place - Vec2{0, 28}, lettering(11, style.pen.colour * 0.8f, Align::centre));
                }
            }
            place.x += pitch;
        }
    }
}

} // namespace

void draw_play(const Play& play, Frame& frame) {
    play.live.draw(frame);
    if (!frame.canvas.pixels.empty()) {
        return; // A canvas is exact, and has a top line of its own.
    }
    const Palette& palette = play.live.run.presentation().effects.look.palette;
    const Status status = play.live.run.status();
    const Vec2 top{frame.hud.camera.extent.x / 2, 30};
    if (play.kind != Play::Kind::scored) {
        draw_text(frame.hud, play.kind == Play::Kind::practice ? "PRACTICE" : "AUTOPILOT", top,
                  lettering(11, palette[Ink::faint], Align::centre));
    } else if (play.best > 0) {
        const bool beaten = status.points() > play.best;
        draw_text(frame.hud, beaten ? Label{"NEW BEST"} : Label{"BEST {}", play.best}, top,
                  lettering(11, palette[beaten ? Ink::accent : Ink::faint], Align::centre));
    }
}

void draw_play_prompts(const Play& play, const Controls& controls, const Prompts& prompts,
                       const Settings& settings, Layer& layer) {
    const Palette& palette = play.live.run.presentation().effects.look.palette;
    const Run& run = play.live.run;
    if (play.ended) {
        draw_text(layer, uppered(run.status().ending()), {page_size.x / 2, 230},
                  {42, {palette[Ink::text], 1.4f, 1.3f}, Align::centre, 1.7f});
    } else if (play.shows_hints(settings) && !run.presentation().reading) {
        draw_hints(play, controls, prompts, settings.bindings, layer);
    }
}

} // namespace kw
