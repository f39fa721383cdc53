#pragma once

#include "modes/catalogue.hpp"
#include "modes/presentation.hpp"

namespace kw {

/// With the commands, this decides the whole of a run.
struct Setup {
    const Mode* mode = &catalogue().front();
    std::uint64_t seed = 1;
    std::size_t players = 1;
    Tuning tuning{};
};

/// Whether the mode's rules differ from the released ones, by --set or by an edit of config.hpp.
bool is_tuned(const Setup& setup);

struct Summary {
    std::string_view mode;
    std::uint64_t seed = 0;
    Status status{};
    std::uint64_t hash = 0;

    bool operator==(const Summary&) const = default;
};

/// The players' shots, and how many of them hit something.
struct Tally {
    int shots = 0;
    int hits = 0;
};

/// One game from its first tick, in a window or headless.
class Run {
public:
    struct Snapshot {
        std::unique_ptr<const Simulation> mode;
        std::optional<Summary> ending;
        Tally tally;
    };

    explicit Run(const Setup& setup);

    Snapshot snapshot() const { return {simulation_->clone(), ending_, tally_}; }
    void restore(const Snapshot& snapshot);

    /// Adds effects and sound from now on. A run that nobody watches has none, and is much faster.
    void start_presenting(const Look& look);

    void step(const Commands& commands);

    /// The autopilot's commands for every player.
    Commands autopilot() const;

    /// Needs `watch`.
    void draw(Frame& frame, float alpha) const;
    Presentation& presentation() { return *presentation_; }
    const Presentation& presentation() const { return *presentation_; }

    const Setup& setup() const { return setup_; }
    const Simulation& simulation() const { return *simulation_; }
    const Events& events() const { return *events_; }

    /// Ends the run here, as game over does.
    void stop() { ending_ = summary(); }
    bool stopped() const { return ending_.has_value(); }

    /// These stop with the run, though the field can go on moving behind a menu.
    Status status() const { return ending_ ? ending_->status : simulation_->status(); }
    Summary summary() const;
    Tally tally() const { return tally_; }

private:
    Setup setup_;
    std::unique_ptr<Events> events_ = std::make_unique<Events>();
    std::unique_ptr<Simulation> simulation_;
    std::unique_ptr<Presentation> presentation_;
    std::optional<Summary> ending_;
    Tally tally_;
};

} // namespace kw
