// All that a player can see of a stage, for scripts and bots. docs/trace.md lists the fields.
#include "modes/crossing/reports.hpp"
#include "modes/stage/view/staged_view.hpp"

namespace kw::staging {
namespace {

TraceValue fixture_value(const crossing::Fixture& fixture) {
    const crossing::FixtureType& type = *fixture.type;
    const Vec2 offset = type.is_line() ? fixture.half : type.exit;
    return Trace::describe({{"kind", Trace::text(crossing::fixture_names[type.kind])},
                            {"present", {fixture.present}},
                            {"dx", {offset.x}},
                            {"dy", {offset.y}},
                            {"radius", {type.radius}},
                            {"armed", {fixture.armed}},
                            {"done", {fixture.is_done()}}},
                           fixture.body);
}

} // namespace

Trace trace_of(const StagedWorld& staged) {
    Trace trace = field_trace(staged.world);
    TraceValue::List targets;
    TraceValue::List guarded;
    for (std::size_t i = 0; i < staged.arrivals.size(); ++i) {
        const ThingRole role = staged.layout->placements[i].role;
        if (staged.arrivals[i].state == Arrival::State::here &&
            (role == ThingRole::target || role == ThingRole::guarded)) {
            (role == ThingRole::target ? targets : guarded).push_back(Trace::whole(staged.arrivals[i].id));
        }
    }
    trace.own.insert(trace.own.end(), {{"fixtures", Trace::list(staged.world.fixtures, fixture_value)},
                                       {"targets", {std::move(targets)}},
                                       {"guarded", {std::move(guarded)}},
                                       {"waiting", Trace::whole(staged.crowded_out)}});
    return trace;
}

} // namespace kw::staging
