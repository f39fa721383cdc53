// What Crossing tells the front end and scripts about a game.
#pragma once

#include "modes/crossing/sim/world.hpp"
#include "modes/inspection.hpp"
#include "modes/simulation.hpp"
#include "modes/trace.hpp"

namespace kw::crossing {

Inspection inspection_of(const World& world, const Rect& view);
/// The part of `trace_of` that is not the campaign's.
Trace field_trace(const World& world);
Trace trace_of(const World& world);
ShipPose pose_of(const World& world, std::size_t player);
void visit_bodies_of(World& world, const BodyVisitor& visit);
/// The translated sentence for a ship's `lost_to`, such as "Lost to an angler." or "Lost to the twins."
std::string loss_words(const World& world, std::string_view cause);
std::vector<BuildPart> build_of(const World& world);
Results results_of(const World& world, const Status& ending);
void draw_portrait_of(const World& world, std::size_t player, const Rect& area, const Palette& palette,
                      Layer& layer);

} // namespace kw::crossing
