#include "modes/trace.hpp"

namespace kw {

TraceValue Trace::describe(TraceValue::Object fields, const Body& body) {
    fields.insert(fields.end(), {{"x", {body.position.x}},
                                 {"y", {body.position.y}},
                                 {"vx", {body.velocity.x}},
                                 {"vy", {body.velocity.y}}});
    return {std::move(fields)};
}

TraceValue Trace::describe(TraceValue::Object fields, Solid solid) {
    TraceValue::List corners;
    for (const Vec2 corner : turned(solid)) {
        corners.push_back({TraceValue::List{{corner.x}, {corner.y}}});
    }
    TraceValue thing = describe(std::move(fields), solid.body);
    std::get<TraceValue::Object>(thing.value).push_back({"outline", {std::move(corners)}});
    return thing;
}

} // namespace kw
