#pragma once

#include "game/screens/play_hints.hpp"
#include "game/screens/retired_key_notes.hpp"
#include "game/screens/scene.hpp"

namespace kw {

/// What every screen that flies a run shares: the controls, the hints, the inspector and the wait after a
/// pause. A screen that derives from it says how the run pauses, restarts and ends.
class FlightScreen : public Screen, public Scene {
public:
    Transition handle(const Input& input) override;
    void draw(Frame& frame) const override;
    void refresh() override;
    void profile_changed() override;
    ScreenTraits traits() const override;

    Scene* scene() override { return this; }
    LiveRun& live() override { return session->live; }
    Sound sound() const override { return Sound::all; }
    bool is_still(bool covered) const override;
    void play_until(Time time) override;

protected:
    /// The results wait for the wreck to be seen.
    static constexpr Time results_delay = std::chrono::seconds{2};

    FlightScreen(const Services& shared, std::unique_ptr<PlaySession> played, bool shows_hints);

    /// The next tick's commands, from the devices here.
    virtual Commands take_commands(const Feedback& feedback) { return local.take_commands(feedback); }

    /// Draws what is written over the field, unless a set piece is playing.
    virtual void draw_words(const Feedback& feedback, Layer& layer) const;

    /// How far through the last tick the picture is.
    virtual float alpha() const { return session->live.alpha(); }

    /// Gives the pads and the hints a tick that has just been shown, with its commands and its feedback.
    void note_tick(const Commands& commands, const Feedback& feedback);

    /// Call this in each update.
    void follow_run();

    /// Call this before a page covers a run that has not ended.
    void note_pause();

    /// Whether the run, and any set piece at its end, has been over for so long.
    bool has_been_over_for(Time time) const { return ended_at_ && services.now - *ended_at_ >= time; }

    const Run& run() const { return session->run(); }
    const Palette& palette() const { return run().presentation().effects.look.palette; }

    const Services& services;
    std::unique_ptr<PlaySession> session;
    LocalPlayers local{services, *session};

private:
    void step();
    void step_by_hand();
    void announce_feats();

    PlayHints hints_{services, run(), local};
    bool shows_hints_;
    RetiredKeyNotes retired_keys_;
    std::optional<Time> ended_at_;
    std::size_t feats_announced_ = 0;
    bool held_ = false; ///< The inspector holds the run still.
    bool paused_ = false;
    Time waits_until_{}; ///< After a pause the field stands still until then, or until something is pressed.
};

} // namespace kw
