#include "engine/core/frame_pacer.hpp"
#include "engine/core/step_clock.hpp"
#include "support/catch.hpp"

using namespace kw;
using namespace std::chrono_literals;

namespace {

int run_frame(StepClock& clock, Time now) {
    int ticks = 0;
    for (clock.cap_lag(now); clock.take_tick(now);) {
        ++ticks;
    }
    return ticks;
}

} // namespace

TEST_CASE("The clock gives whole ticks and keeps the leftover as alpha") {
    StepClock clock{100, 0s};
    CHECK(run_frame(clock, 9ms) == 0);
    CHECK(run_frame(clock, 25ms) == 2);
    CHECK(clock.alpha(25ms) == about(0.5, 1e-6));
}

TEST_CASE("A five second stall costs a quarter second of catching up") {
    StepClock clock{120, 0s};
    CHECK(run_frame(clock, 5s) == 30);
    CHECK(run_frame(clock, 5s + 10ms) == 1);
}

TEST_CASE("The time scale slows the ticks, however far") {
    const double scale = GENERATE(0.5, 0.01);
    StepClock clock{120, 0s};
    clock.set_scale(scale);
    int ticks = 0;
    for (Time now = 0s; now <= 10s; now += 10ms) {
        ticks += run_frame(clock, now);
    }
    CHECK(ticks == about(1200 * scale, 1));
}

TEST_CASE("A pause builds up no lag") {
    StepClock clock{100, 0s};
    clock.hold(60s, 0.5f);
    CHECK(run_frame(clock, 60s + 4ms) == 0);
    CHECK(run_frame(clock, 60s + 6ms) == 1);
}

TEST_CASE("The pacer keeps its rate through oversleeping, and does not hurry after a stall") {
    FramePacer pacer{0s};
    Time now = 0s;
    for (int frame = 0; frame < 100; ++frame) {
        now = pacer.next_deadline(now, 50) + 3ms;
    }
    CHECK(now == 2003ms);
    pacer.next_deadline(10s, 50);
    pacer.next_deadline(10s, 50);
    CHECK(pacer.next_deadline(10s, 50) == 10020ms);
}

TEST_CASE("Frames are paced just above the display's rate with vsync, and just under it without") {
    CHECK((frame_rate_for(0, 144, true) > 144 && frame_rate_for(0, 144, true) < 150));
    CHECK((frame_rate_for(0, 144, false) > 138 && frame_rate_for(0, 144, false) < 143));
    CHECK(frame_rate_for(240, 60, false) == 240);
}
