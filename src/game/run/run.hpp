// One game from its first tick, in a window or headless. Each tick is up to three calls:
//
//     run.step(commands);          // simulate: the rules
//     run.present();               // show: effects and sound, if anyone is watching
//     keeper.keep_tick(commands);  // keep: the replay, feats and score, once the tick is certain
//
// So ticks can be taken back with `restore` and stepped again, with nothing shown or kept twice.
#pragma once

#include "engine/core/translation.hpp"
#include "game/run/assists.hpp"
#include "game/run/setup.hpp"
#include "game/run/tally.hpp"
#include "modes/presentation.hpp"

namespace kw {

struct Summary {
    std::string_view mode;
    int rules = 1;
    std::uint64_t seed = 0;
    Status status{};
    std::uint64_t hash = 0;

    bool operator==(const Summary&) const = default;
};

class Run {
public:
    struct Snapshot {
        std::unique_ptr<Simulation> simulation;
        std::optional<Summary> ending;
        Tally tally;
    };

    explicit Run(const Setup& setup, Executor& executor = inline_executor());

    void step(const Commands& commands);

    /// Gives the run effects and sound from now on. One that nobody watches has none, and is much faster.
    void start_presenting(const Look& look);

    /// Shows and sounds the last tick. It does nothing before `start_presenting`.
    void present();

    /// Gives `present`, and whoever reads `events`, these in place of the last tick's own.
    void replace_events(const Events& events) { *events_ = events; }

    /// Forgets the effects in progress, as after a jump in time.
    void cut();

    /// These need `start_presenting`. A `stand_in` is a copy of the simulation, which is drawn in its place.
    void draw(Frame& frame, float alpha, HudState hud = {}, const Simulation* stand_in = nullptr) const;
    Feedback feedback() const;
    Presentation& presentation() { return *presentation_; }
    const Presentation& presentation() const { return *presentation_; }

    /// `snapshot` makes the storage. The others copy into storage that exists, and leave the effects
    /// alone.
    Snapshot snapshot() const { return {simulation_->clone(), ending_, tally_}; }
    void save(Snapshot& snapshot) const;
    void restore(const Snapshot& snapshot) { restore(*snapshot.simulation, snapshot.ending, snapshot.tally); }
    void restore(const Run& other) { restore(*other.simulation_, other.ending_, other.tally_); }

    /// The autopilot's commands for every player. It is a normal one, but for a match's own bots.
    Commands autopilot() const;

    const Setup& setup() const { return setup_; }
    const Simulation& simulation() const { return *simulation_; }
    const Events& events() const { return *events_; }

    /// Ends the run here, as game over does.
    void stop() { ending_ = summary(); }
    bool stopped() const { return ending_.has_value(); }

    /// These stop with the run, though the field can go on moving behind a menu.
    Status status() const { return ending_ ? ending_->status : simulation_->status(); }
    Summary summary() const;
    const Tally& tally() const { return tally_; }

    void count_no_feats_of(const std::array<bool, max_players>& strangers) { tally_.strangers = strangers; }

    /// The run works out auto-fire from its commands and tuning from its setup. It has no clock, so it must
    /// be told that it was slowed.
    Assists assists() const { return {tally_.used_autofire, slowed_, tuned_}; }
    void mark_as_slowed() { slowed_ = true; }

    /// How it ended, as a heading. It is in English, marked for translation.
    std::string_view ending_title() const {
        return status().over ? setup_.mode->ending(status()) : marked("Run ended");
    }

private:
    void restore(const Simulation& simulation, const std::optional<Summary>& ending, const Tally& tally);

    Setup setup_;
    std::unique_ptr<Events> events_ = std::make_unique<Events>();
    std::unique_ptr<Simulation> simulation_;
    std::unique_ptr<Presentation> presentation_;
    std::optional<Summary> ending_;
    Tally tally_;
    Seats seats_ = setup_.seats();
    bool tuned_ = is_tuned(setup_);
    bool slowed_ = false;
};

} // namespace kw
