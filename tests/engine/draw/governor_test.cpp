#include "engine/draw/governor.hpp"
#include "support/catch.hpp"

using namespace kw;

namespace {

/// A software renderer at 60 Hz, on which each step down takes a share off the time of a frame.
struct SlowMachine {
    double saving = 0.15;
    bool has_vsync = false;
    double rate = 60;
    DetailGovernor governor{};
    int changes = 0;
    double lost_frames = 0;

    int step() const {
        return static_cast<int>(governor.sharpness()) + (governor.quality() == Quality::plain ? 1 : 0);
    }

    /// `milliseconds` is the time of a frame with all its detail.
    void play(int seconds, double milliseconds) {
        for (int frame = 0; frame < 60 * seconds; ++frame) {
            const int before = step();
            const double cost = milliseconds / 1000 * std::pow(1 - saving, before);
            governor.note_frame(time_of(cost), time_of(has_vsync ? std::ceil(cost * rate) / rate : cost),
                                rate);
            changes += step() != before ? 1 : 0;
            lost_frames += std::max(0.0, 60 * cost - 1);
        }
    }
};

} // namespace

TEST_CASE("The automatic quality steps down on a slow machine, but not for a stall or a slow display") {
    const auto after = [](int frames, int milliseconds, int refresh_rate,
                          QualityGovernor governor = QualityGovernor{Quality::full}) {
        for (int frame = 0; frame < frames; ++frame) {
            governor.note_frame(std::chrono::milliseconds{milliseconds}, refresh_rate);
        }
        return governor;
    };
    CHECK(after(10000, 17, 60).quality() == Quality::full);
    CHECK(after(10000, 17, 240).quality() == Quality::full);
    CHECK(after(10000, 34, 30).quality() == Quality::full);
    CHECK(after(1000, 17, 60, after(2, 3000, 60)).quality() == Quality::full);
    CHECK(after(1000, 10, 60, after(60, 30, 60)).quality() == Quality::glow);
    CHECK(after(1000, 30, 60).quality() == Quality::plain);
}

TEST_CASE("A busy moment costs only the detail that it must, and only while it lasts") {
    // With each step, these come to 16.2 ms or a little less.
    const auto [milliseconds, steps] = GENERATE(table<double, int>({{16, 0}, {19, 1}, {22, 2}, {26, 3}}));
    SlowMachine machine{.has_vsync = GENERATE(false, true)};
    for (int moment = 1; moment <= 10; ++moment) {
        machine.play(10, milliseconds);
        CHECK(machine.step() == steps);
        CHECK(machine.lost_frames < 12 * moment);
        machine.play(10, 10);
        CHECK(machine.step() == 0);
        CHECK(machine.changes == 2 * steps * moment);
    }
}

TEST_CASE("A stall, a display's jitter and a low cap cost no detail") {
    DetailGovernor governor;
    for (int frame = 0; frame < 10000; ++frame) {
        const double jittery = (frame % 2 == 0 ? 1.2 : 0.8) / 30;
        const Time cost = time_of(frame % 600 == 0 ? 3 : jittery);
        governor.note_frame(cost, cost, 30);
        REQUIRE(governor.sharpness() == Sharpness::sharp);
    }
}

TEST_CASE("A display that misses refreshes by itself costs no detail") {
    DetailGovernor governor;
    for (int frame = 0; frame < 1000; ++frame) {
        governor.note_frame(time_of(0.003), time_of(2.0 / 60), 60);
    }
    CHECK(governor.sharpness() == Sharpness::sharp);
}

TEST_CASE("A machine that is too slow for one step and idle on the next soon stops changing") {
    SlowMachine machine{.saving = 0.5};
    machine.play(180, 20);
    machine.changes = 0;
    machine.play(600, 20);
    CHECK(machine.changes <= 20); // Up and down once a minute.
}

TEST_CASE("The floor goes only if nothing else is enough, and comes back whole") {
    SlowMachine machine;
    const auto floor_after = [&](double milliseconds) {
        machine.play(15, milliseconds);
        Layer floor;
        floor.line({0, 0}, {10, 0}, {});
        machine.governor.thin_floor(floor);
        return floor.segments.empty() ? 0 : floor.segments.front().pen.colour.r;
    };
    CHECK(floor_after(26) == 1);
    CHECK(floor_after(30) == 0);
    CHECK(floor_after(10) == 1);
}
