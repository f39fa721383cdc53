#include "modes/duel/view/draw.hpp"

#include "modes/crossing/view/draw.hpp"
#include "modes/stage/view/staged_view.hpp"

namespace kw::duel {

void present(const Match& match, const Events& events, Presentation& presentation) {
    present(match.round.staged, events, presentation);
    presentation.play_music(music_of(match.round.staged));
}

void draw(const Match& match, const View& view, Frame& frame) {
    draw(match.round.staged, view, frame);
}

Feedback feedback_of(const Match& match, const Presentation& /*presentation*/) {
    return field_feedback(match.world());
}

Trace trace_of(const Match& match) {
    return trace_of(match.round.staged);
}

} // namespace kw::duel
