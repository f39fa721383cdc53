#include "engine/core/step_clock.hpp"

#include <algorithm>

namespace kw {

void StepClock::cap_lag(Time now) {
    // In deep slow motion one tick can be longer than the cap, and it must still come due.
    covered_ = std::max(covered_, now - std::max(lag_cap, period()));
}

bool StepClock::take_tick(Time now) {
    if (now - covered_ < period()) {
        return false;
    }
    covered_ += period();
    return true;
}

float StepClock::alpha(Time now) const {
    return static_cast<float>(std::clamp(seconds_in(now - covered_) / seconds_in(period()), 0.0, 1.0));
}

void StepClock::hold(Time now, float alpha) {
    covered_ = now - time_of(seconds_in(period()) * static_cast<double>(alpha));
}

} // namespace kw
