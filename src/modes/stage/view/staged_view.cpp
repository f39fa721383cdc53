#include "modes/stage/view/staged_view.hpp"

#include "engine/core/find.hpp"
#include "engine/draw/presets.hpp"
#include "modes/crossing/view/draw.hpp"

namespace kw::staging {
namespace {

using crossing::Scene;

void present_stage_event(const Event& event, Presentation& presentation) {
    Effects& effects = presentation.effects;
    switch (event.kind) {
    case event_kind::gate_passed:
        effects.ring(event.position, {14, 80}, 0.4f, Ink::repair);
        return presentation.chime_at(1 + (event.links - 1) % 15, event.position);
    case event_kind::delivered:
        effects.shatter(event.outline, event.centre, {}, Ink::repair);
        effects.emit(presets::gather, {.position = event.position, .ink = Ink::repair});
        effects.ring(event.position, {90, 10}, 0.4f, Ink::repair);
        return presentation.play_at("delivered", event.position);
    case event_kind::door:
        return presentation.play_at("sliding_door", event.position);
    default:
        return;
    }
}

/// The normal of the field's edge that a move would cross, if it would cross one.
std::optional<Vec2> edge_crossed(Vec2 from, Vec2 move) {
    const Vec2 to = from + move;
    const Vec2 inward = glm::clamp(to, Vec2{}, crossing::space.field.size) - to;
    return inward != Vec2{} ? std::optional{unit(inward)} : std::nullopt;
}

/// A shield with a plate for each hit that it can take, lit for those that it has left.
void draw_guard_mark(const Scene& scene, Vec2 centre, float reach, int left, int hits) {
    for (int i = 0; i < hits; ++i) {
        const float from = tau * fraction(i, hits) - pi / 2 + 0.12f;
        const float turn = tau / static_cast<float>(hits) - 0.24f;
        const Pen pen{scene.palette[i < left ? Ink::ship : Ink::faint], 1, i < left ? 0.7f : 0};
        scene.layer.arc(centre, reach + 7, from, turn, pen);
        scene.layer.arc(centre, reach + 12, from, turn, pen);
        for (const Vec2 out : {direction(from), direction(from + turn)}) {
            scene.layer.line(centre + out * (reach + 7), centre + out * (reach + 12), pen);
        }
    }
}

void draw_role(const Scene& scene, const Placement& placement, const Arrival& arrival) {
    const crossing::World& world = scene.world;
    const crossing::Rock* const rock = find_row(world.rocks, arrival.id, &crossing::Rock::id);
    const crossing::Enemy* const enemy = find_row(world.enemies, arrival.id, &crossing::Enemy::id);
    if (rock == nullptr && enemy == nullptr) {
        return;
    }
    const Vec2 centre = scene.place(rock != nullptr ? rock->body : enemy->body);
    const float reach = rock != nullptr ? rock->shape.reach : world.type(*enemy).shape.reach;
    if (placement.role == ThingRole::target && (rock != nullptr || !world.type(*enemy).boss)) {
        scene.target_mark(centre, reach, {scene.palette[Ink::danger], 1.1f, 0});
    } else if (placement.role == ThingRole::guarded) {
        const int hits = rock != nullptr ? std::min(12, hits_it_lasts(world, *rock)) : 1;
        draw_guard_mark(scene, centre, reach, hits - (rock != nullptr ? rock->wear : 0), hits);
    } else if (placement.role == ThingRole::spare &&
               rock != nullptr) { // Its cradle, where the next will come.
        for (int i = 0; i < 6; ++i) {
            scene.layer.arc(placement.body.position, world.radius(*rock) + 9, tau * fraction(i, 6), 0.45f,
                            {scene.palette[Ink::faint], 0.8f, 0});
        }
    }
}

void draw_wires(const Scene& scene, const Layout& layout) {
    const crossing::Fixtures& fixtures = scene.world.fixtures;
    int wires_left = 24; // More would only be a tangle.
    for (std::size_t from = 0; from < fixtures.size(); ++from) {
        const Trigger name = layout.fixtures[from].timing.name;
        const bool is_live = name && fixtures[from].present && !fixtures[from].is_done();
        for (std::size_t to = 0; is_live && to < fixtures.size() && wires_left > 0; ++to) {
            if (layout.fixtures[to].timing.until == name) {
                const Vec2 start = scene.place(fixtures[from].body);
                const Vec2 end = scene.place(fixtures[to].body);
                scene.layer.dashes(start + unit(end - start) * fixtures[from].type->radius, end, 9,
                                   {scene.palette[Ink::accent] * 0.3f, 0.6f, 0});
                --wires_left;
            }
        }
    }
}

} // namespace

void present(const StagedWorld& staged, const Events& events, Presentation& presentation) {
    const crossing::World& world = staged.world;
    presentation.effects.backdrop.show(looks_of(world).regions[world.wave.region].theme, 36);
    present_field(world, events, presentation);
    for (const Event& event : events) {
        present_stage_event(event, presentation);
    }
    presentation.effects.walled = world.walled;
    if (world.walled) {
        presentation.effects.bounce_sparks(edge_crossed);
    }
}

Music music_of(const StagedWorld& staged) {
    const crossing::World& world = staged.world;
    const std::string& music = staged.stage->music;
    if (music == "none" || music == "boss") {
        return {.track = music == "boss" ? "boss" : ""};
    }
    const auto& regions = looks_of(world).regions;
    const crossing::RegionLook& region =
        regions.at(music.empty() ? world.wave.region : index_in(regions, music, &Record::name));
    return {"crossing", static_cast<std::size_t>(region.variation - 1),
            std::min(1.0f, 0.5f + 0.13f * static_cast<float>(world.enemies.size()))};
}

void draw(const StagedWorld& staged, const View& view, Frame& frame) {
    draw_field(staged.world, view, frame);
    const Scene scene{staged.world, view, frame.field};
    draw_wires(scene, *staged.layout);
    for (std::size_t i = 0; i < staged.arrivals.size(); ++i) {
        const Placement& placement = staged.layout->placements[i];
        if (placement.role != ThingRole::plain && staged.arrivals[i].state == Arrival::State::here) {
            draw_role(scene, placement, staged.arrivals[i]);
        }
    }
}

} // namespace kw::staging
