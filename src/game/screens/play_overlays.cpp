#include "game/screens/play_overlays.hpp"

#include "engine/core/translation.hpp"
#include "engine/draw/hud_parts.hpp"
#include "game/ui/lettering.hpp"

namespace kw {
namespace {

/// Whether a dark triangle of the layer lies near a point. Backings are boxes, so its bounds will do.
bool darkens(const Layer& layer, Vec2 point, float reach) {
    for (std::size_t i = 0; i + 2 < layer.fills.size(); i += 3) {
        const Rect bounds = bounds_of(layer.fills[i], layer.fills[i + 1], layer.fills[i + 2]);
        if (layer.fills[i].colour.a > 0.5f && bounds.grown(Vec2{reach}).contains(point)) {
            return true;
        }
    }
    return false;
}

Pen pen_of(const Run& run, std::size_t player) {
    return {run.presentation().effects.look.palette[ship_ink(player)], 1.2f, 1};
}

Label lead_words(std::int64_t lead, bool is_tuned) {
    // Translators: the player has the same score as the ghost that they race.
    Label words = tr_label("NECK AND NECK");
    if (lead != 0) {
        const Thousands gap{std::abs(lead)};
        // Translators: the points by which the player leads or trails the ghost.
        words = lead > 0 ? tr_label("{points} AHEAD", gap) : tr_label("{points} BEHIND", gap);
    }
    if (is_tuned) {
        words.append(", ");
        words.append(capitals(tr("tuned")));
    }
    return words;
}

} // namespace

void ring_ships(const Run& run, const Seats& seats, float left, Frame& frame) {
    const float scale = frame.menu.camera.extent.x / page_size.x;
    for (const std::size_t player : local_players(seats)) {
        if (const ShipPose ship = run.simulation().ship(player); ship.alive) {
            frame.menu.ring(run.presentation().on_page(ship.body.position) * scale, (26 + 110 * left) * scale,
                            pen_of(run, player));
        }
    }
}

void uncover(const Run& run, const Seats& seats, const Feedback& feedback, float alpha, Frame& frame) {
    if (!frame.canvas.pixels.empty()) {
        return; // A mode that draws in pixels has no backings behind its words.
    }
    const Camera& camera = frame.field.camera;
    const float to_layer = frame.menu.camera.extent.x / page_size.x;
    const float scale = camera.pixels_per_unit(Size{page_size}) * to_layer;
    const auto draw_if_hidden = [&](const Outline& outline, Vec2 place, float angle, const Pen& pen) {
        const Vec2 middle = camera.view().centre();
        const Vec2 nearest = frame.field.scrolls ? middle + frame.field.scrolls->delta(middle, place) : place;
        const Vec2 centre = camera.to_pixels(nearest, Size{page_size}) * to_layer;
        const float reach = reach_of(outline) * scale / 4;
        if (darkens(frame.hud, centre, reach) || darkens(frame.menu, centre, reach)) {
            frame.menu.outline(placed(scaled(outline, scale), centre, angle), pen);
        }
    };
    for (const Vec2 offset : feedback.targets) {
        draw_if_hidden({{13, 0}, {0, 13}, {-13, 0}, {0, -13}},
                       run.simulation().ship(first_local_player(seats)).body.position + offset, 0,
                       {run.presentation().effects.look.palette[Ink::enemy], 1.2f, 1});
    }
    for (std::size_t player = 0; player < run.setup().players; ++player) {
        if (const ShipPose ship = run.simulation().ship(player); ship.alive) {
            draw_if_hidden(ship.outline, ship.body.position_at(alpha), ship.body.angle_at(alpha),
                           pen_of(run, player));
        }
    }
}

void draw_standing(const PlaySession& session, Frame& frame) {
    // A canvas is exact, and has a top line of its own. Cards may have taken the place of the HUD.
    if (frame.canvas.pixels.empty() ? frame.hud.writings.empty() : !session.ghost) {
        return;
    }
    const Run& run = session.run();
    const Look& look = run.presentation().effects.look;
    const auto write = [&](std::string_view text, Ink ink) {
        draw_backed_text(frame.hud, text,
                         {frame.hud.camera.extent.x / 2,
                          frame.canvas.pixels.empty() && !run.setup().mode->versus ? 30 : 56},
                         lettering(11, look.palette[ink], Align::centre), look.paper);
    };
    const std::int64_t best = session.keeper ? session.keeper->score_to_beat() : 0;
    if (session.ghost) {
        const std::int64_t lead = session.ghost->lead_of(run);
        write(lead_words(lead, run.assists().tuned), lead > 0 ? Ink::accent : Ink::text);
    } else if (session.kind() == PlaySession::Kind::practice ||
               session.kind() == PlaySession::Kind::autopilot) {
        write(session.kind() == PlaySession::Kind::practice ? tr("PRACTICE") : tr("AUTOPILOT"), Ink::faint);
    } else if (best > 0 && run.status().points() > best) {
        write(tr("NEW BEST"), Ink::accent);
    } else if (best > 0) {
        // Translators: the score to beat.
        write(tr_label("BEST {score}", Thousands{best}), Ink::faint);
    }
}

} // namespace kw
