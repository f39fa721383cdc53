#pragma once

#include "engine/sim/event.hpp"

#include <vector>

namespace kw {

/// Sees to it that an event is seen and heard once, though its tick may be stepped many times. An event that
/// a correction moves a little, in time or in place, is still the same event. One that a correction adds is
/// presented late.
class ShownEvents {
public:
    /// The run is about to step these ticks again.
    void take_back_from(int tick);

    /// Notes the events of a tick that has been stepped, for the first time or again.
    void add(int tick, const Events& events);

    /// The events that have been added and never presented. They count as presented from now on.
    const Events& take_new();

    /// The ticks before this one will never be stepped again.
    void settle_before(int tick);

    /// After a jump in time, the events that have been added count as presented, and no others do.
    void skip();

private:
    struct Dated {
        int tick;
        Event event;
        int first_tick = tick;  ///< The tick that it had when it was presented.
        bool is_paired = false; ///< A presented event and an event of the run's present course are one.
    };

    void pair_up(float greatest_difference);

    std::vector<Dated> presented_;
    std::vector<Dated> added_;
    Events fresh_;
};

} // namespace kw
