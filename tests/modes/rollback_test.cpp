#include "engine/core/hash.hpp"
#include "engine/core/rng.hpp"
#include "game/replay/playback.hpp"
#include "support/allocations.hpp"
#include "support/catch.hpp"
#include "support/replays.hpp"

using namespace kw;
using namespace kw::test;

namespace {

/// A hash of every sound that has been asked for since the last call, and of every line in the picture.
std::uint64_t take_impression(Run& run, Frame& frame) {
    Hasher hasher;
    for (const Cue& cue : run.presentation().sound.cues) {
        hasher.add(cue.sound, cue.volume);
    }
    run.presentation().sound.cues.clear();
    run.draw(frame, 0.5f);
    for (const Segment& line : frame.field.segments) {
        hasher.add(line.a, line.b);
    }
    return hasher.value();
}

} // namespace

TEST_CASE("Ticks that are taken back and stepped again change nothing seen, heard or recorded, and allocate "
          "nothing") {
    constexpr int deepest = 24;
    const Setup setup = GENERATE(from_range(every_setup(3, {"belt.rocks=3000", "belt.time=12"})));
    const Mode& mode = *setup.mode;
    Run straight{setup};
    Run rolled{setup};
    Frame frame;
    for (Run* run : {&straight, &rolled}) {
        run->start_presenting(mode.look(setup.tuning));
        take_impression(*run, frame);
    }
    Recorder recorder{{.setup = setup}};
    std::array<Run::Snapshot, deepest> before;
    std::ranges::generate(before, [&] { return rolled.snapshot(); });
    std::array<Commands, deepest> given{};
    const auto slot = [](int tick) { return static_cast<std::size_t>(tick % deepest); };

    Rng rng{1};
    int differences = 0;
    std::ptrdiff_t throws = 0;
    std::size_t allocated = 0;
    for (int tick = 0; tick < 1800 && !straight.stopped(); ++tick) {
        const Commands commands = given[slot(tick)] = straight.autopilot();
        straight.step(commands);
        straight.present();
        throws += std::ranges::count(straight.events(), EventKind{"throw"}, &Event::kind);

        const std::size_t allocations_before = allocations();
        rolled.save(before[slot(tick)]);
        rolled.step(commands);
        rolled.present();
        recorder.record(rolled, commands);
        if (rng.chance(0.04f)) {
            // Once with a wrong guess at the commands, as online play would make, and then with the right
            // ones.
            const int from = tick - rng.between(0, std::min(tick, deepest - 1));
            for (const bool guessing : {true, false}) {
                rolled.restore(before[slot(from)]);
                for (int again = from; again <= tick; ++again) {
                    rolled.step(guessing ? tapped(Action::fire) : given[slot(again)]);
                }
            }
        }
        allocated += allocations() - allocations_before;
        differences += take_impression(rolled, frame) == take_impression(straight, frame) ? 0 : 1;
    }
    INFO(mode.name);
    CHECK(rolled.summary() == straight.summary());
    CHECK((mode.versus ? throws : straight.status().score) > 0);
    CHECK(differences == 0);
    CHECK(allocated == 0);
    CHECK(verify(recorder.replay(rolled)) == straight.summary());
}
