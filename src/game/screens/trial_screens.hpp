// What the screens of Trials share with each other. The rest of the game comes in by stage_screens.hpp.
#pragma once

#include "game/screens/screens.hpp"
#include "game/screens/stage_screens.hpp"
#include "game/session/stage_visit.hpp"

namespace kw {

/// A stage's card and each of its tries share one visit.
using SharedVisit = std::shared_ptr<StageVisit>;

/// A visit to `stage`, for the players at this machine.
SharedVisit visit_to(const Services& services, SharedStage stage);

/// Plays one try. `taken_over` is a replay's run to carry on as practice.
std::unique_ptr<Screen> trial_screen(const Services& services, SharedVisit visit,
                                     std::unique_ptr<PlaySession> taken_over = {});
std::unique_ptr<Screen> stage_card_screen(const Services& services, SharedVisit visit);

/// These two open over the try, so its session outlives them. `try_again` closes the page too.
Page trial_pause_page(const Services& services, const SharedVisit& visit, PlaySession* session,
                      const std::function<Transition()>& try_again);
std::unique_ptr<Screen> trial_results_screen(const Services& services, SharedVisit visit,
                                             PlaySession* session, Verdict verdict,
                                             std::function<Transition()> try_again);

/// Replaces every screen with a try at the game's stage, over the title and the menu of Trials.
Transition start_trial(const Services& services, const RunChoice& game,
                       std::unique_ptr<PlaySession> taken_over = {});

/// Opens over the title what the launch names: the editor, a stage or the menu of Trials.
Transition open_launched_stage(const Services& services, const Launch& launch);

/// For an item. The stage must have a proof.
std::function<Transition()> watching_proof(const Services& services, const SharedVisit& visit);

/// The buttons that open My stages, and the editor on a new stage.
Item my_stages_item(const Services& services);
Item new_stage_item(const Services& services);

/// A best's result, such as "12.34 s" or "12.34 s, assisted".
std::string stored_result_words(const Stage& stage, const StoredTry& best);

/// The mode page's line for Trials: how many are finished, and the count of each medal.
void describe_trials(const Services& services, const Rect& line, Page& page);

/// The Progress page's rows for Trials: each set, and the medal of each of its stages.
void show_trial_medals(const Services& services, Layout& layout);

/// The badge of a stage: its medal, a tick if it is finished without one, and otherwise a faint ring.
void draw_badge(Layer& layer, Vec2 centre, float radius, Medal medal, bool finished, const Palette& palette);

} // namespace kw
