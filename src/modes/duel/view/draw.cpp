// A match, from the back to the front.
#include "modes/duel/view/draw.hpp"

#include "modes/crossing/view/card_layout.hpp"
#include "modes/crossing/view/overlays.hpp"
#include "modes/duel/view/scene.hpp"
#include "modes/stage/view/staged_view.hpp"

namespace kw::duel {
namespace {

/// How far through the round's last step the moment is.
float alpha_of_round(const Match& match, float alpha) {
    return match.phase == Phase::replaying
               ? (static_cast<float>(match.phase_age % replay_slowness) + alpha) / replay_slowness
               : alpha;
}

/// In the slow motion the camera moves in, and arrives with the last hit. It never looks beyond the field.
void move_camera_in(const Match& match, const Decision& decision, float alpha, Frame& frame) {
    constexpr float closest = 0.52f; // Share of the field's width that shows.
    const auto until_hit = static_cast<float>(phase_length(match) - replay_slowness * replay_after);
    const float near =
        glm::smoothstep(0.15f, 1.05f, (static_cast<float>(match.phase_age) + alpha) / until_hit);
    const Vec2 extent = space.field.size * closest;
    const Vec2 corner = glm::clamp(decision.place - extent / 2.0f, Vec2{}, space.field.size - extent);
    frame.field.camera = {blend(space.field.size, extent, near), frame.field.camera.origin + corner * near};
    frame.floor.camera = frame.field.camera;
    frame.field.wraps = false;
}

} // namespace

void draw(const Match& match, const View& view, Frame& frame) {
    const World& world = match.world();
    const View slowed{view.effects, alpha_of_round(match, view.alpha), view.hud};
    const MatchScene field{{world, slowed, frame.field}, match};
    frame.field.camera = {space.field.size};
    frame.field.wraps = !world.walled;
    draw_arena(field);
    draw_fighters_glow(field);
    draw_rallies_glow(field);
    draw(match.round.staged, slowed, frame);
    draw_rallies(field);
    draw_fighters(field);
    // A player who has turned the shaking off wants no camera that moves.
    if (match.phase == Phase::replaying && match.decision && view.effects.look.shake > 0) {
        move_camera_in(match, *match.decision, view.alpha, frame);
    }
    if (match.phase == Phase::cards) {
        frame.field.brightness = 0.35f;
    }
    // Large cards take the HUD's place, but give way to a menu.
    if (match.phase != Phase::cards || !crossing::shows_tabs(view.hud) || view.hud.foot > 0) {
        draw_standings({{world, view, frame.hud}, match});
    }
    draw_announcements({{world, view, frame.menu}, match});
}

Feedback feedback_of(const Match& match, const Presentation& presentation) {
    const World& world = match.world();
    Feedback feedback = field_feedback(world);
    feedback.shows_text = feedback.names_ships = match.phase != Phase::playing;
    for (const Ship& ship : world.ships) {
        if (match.phase != Phase::playing && match.phase != Phase::cards) {
            feedback.not_ready[ship.player] = Actions::all();
        } else if (worst_threat_to(match.round, ship).urgency > 0) {
            feedback.not_ready[ship.player] = {};
            feedback.shows_text |= needs_coaching(match, ship); // No lesson may say to hold the button now.
        }
    }
    if (match.phase == Phase::cards) {
        feedback.choosing_from = pointer_origin(world);
        feedback.cards = card_places(world, presentation.effects.look.page());
    }
    return feedback;
}

} // namespace kw::duel
