// The second rules: the charged cut, the arc of a run, and gold.
#include "modes/belt/clearing.hpp"
#include "modes/belt/pilot/pilot.hpp"
#include "modes/belt/view/draw.hpp"
#include "support/pictures.hpp"

namespace kw::belt {

using namespace kw::test;

namespace {

/// A large rock ahead, and another in the way of each half that is wanted to meet one.
Clearing ready_to_cut(bool left, bool right, std::initializer_list<std::string_view> overrides = {}) {
    std::vector<Swarm::Disc> discs{{{200, 0}, {}, 46}};
    for (const float side : {left ? -1.0f : 0.0f, right ? 1.0f : 0.0f}) {
        if (side != 0) {
            discs.push_back({{235, 170 * side}, {}, 46});
        }
    }
    return Clearing{discs, overrides, 2};
}

void hold_and_let_go(Clearing& clearing, int ticks) {
    clearing.run(ticks, holding({Action::fire}));
    clearing.run(1);
}

} // namespace

TEST_CASE("Fire held for 0.6 s cuts hot as it is let go, and any less is a cold shot") {
    const int held = GENERATE(1, 71, 72, 400);
    Clearing clearing = ready_to_cut(true, true);
    hold_and_let_go(clearing, held);
    CHECK(clearing.count(event_kind::fire) == 1);
    clearing.run(240);
    CHECK(clearing.count(event_kind::rock_hit) == 1);
    CHECK(clearing.count(event_kind::chain_link) == (held >= 72 ? 2 : 0));
}

TEST_CASE("Only a clean cut passes on all of its heat") {
    const bool both = GENERATE(true, false);
    Clearing clearing = ready_to_cut(true, both);
    CHECK(preview_cut(clearing.world).clean() == both);
    hold_and_let_go(clearing, 72);
    const Piece& piece = *clearing.world.piece(clearing.world.fresh[0]);
    CHECK(piece.next_heat == about(0.6 * 120 * 0.92 * (both ? 1 : 0.2), 0.01));
}

TEST_CASE("Auto-fire charges by itself, and waits for a clean cut") {
    const bool both = GENERATE(true, false);
    Clearing clearing = ready_to_cut(true, both);
    clearing.run(80, holding({Action::autofire}));
    CHECK(clearing.world.clean_cuts == (both ? 1 : 0));
    CHECK(clearing.world.cuts == clearing.world.clean_cuts);
}

TEST_CASE("The preview shows the cut that then happens") {
    Events events;
    World world = start(Rules{stock_tuning({"belt.rocks=3000", "belt.safety=3600"}), 2}, 1, {}, events);
    std::vector<std::pair<EntityId, int>>
        foretold; // A rock, and the tick by which a piece should have met it.
    int cuts = 0;
    int promised = 0;
    int kept = 0;
    while (world.tick < 9000) {
        Command command = autopilot(world, 0);
        command.pressed = {};
        const bool lets_go = world.charged() && !command.held.has(Action::fire);
        const Preview preview = lets_go ? preview_cut(world) : Preview{};
        const EntityId target = preview.rock ? world.swarm.disc(*preview.rock).id : 0;
        for (const Preview::Half& half : preview.halves) {
            if (half.meets) {
                foretold.emplace_back(world.swarm.disc(*half.meets).id, world.tick + 140);
                ++promised;
            }
        }
        events.clear();
        belt::step(world, {command}, events);
        for (const Event& event : events) {
            kept += static_cast<int>(std::erase_if(foretold, [&](const auto& rock) {
                return rock.first == event.rock && world.tick <= rock.second;
            }));
        }
        if (target != 0) {
            ++cuts;
            const Event& cut = *std::ranges::find(events, event_kind::rock_hit, &Event::kind);
            REQUIRE(cut.rock == target);
            REQUIRE((cut.position == preview.hit.point));
        }
    }
    CHECK(cuts > 15);
    CHECK(kept > 0.8 * promised); // The rest were knocked aside first.
}

TEST_CASE("Belt's heat lasts longer in each minute, and the last 20 s count double") {
    const auto [second, heat, score] =
        GENERATE(table<int, int, int>({{1, 72, 1}, {61, 100, 1}, {158, 129, 1}, {161, 129, 2}}));
    Clearing clearing = ready_to_cut(false, false, {"belt.veins=0"});
    clearing.world.tick = 120 * second;
    hold_and_let_go(clearing, 72);
    CHECK(clearing.world.piece(clearing.world.fresh[0])->heat + 1 == heat);
    CHECK(clearing.world.score == score);
}

TEST_CASE("Three veins come in turn, and each pays for thirty hot links at most") {
    Clearing clearing = ready_to_cut(true, true);
    World& world = clearing.world;
    world.vein = {
        .left = 1000, .gold = 2, .middle = world.ship.body.position + Vec2{200, 0}, .half = {0, 300}};
    hold_and_let_go(clearing, 72);
    clearing.run(240);
    CHECK(world.score == 1 + 2 + 3 + 2 * 200);
    CHECK(world.vein.left == 0);

    std::vector<int> seconds;
    for (world.ship.safe = 30'000; !world.over(); clearing.run(1)) {
        if (world.vein.left == 40 * 120) {
            CHECK(world.vein.gold == 30);
            seconds.push_back(world.tick / 120);
        }
    }
    CHECK(seconds == std::vector{15, 75, 135});
}

TEST_CASE("An arrow points to a vein just while the camera does not show it") {
    Clearing clearing = ready_to_cut(true, true);
    World& world = clearing.world;
    const auto fills_with_vein_at = [&](Vec2 offset, float view_height) {
        world.vein = {.left = 1000, .gold = 30, .middle = world.ship.body.position + offset};
        Presentation presentation{read_look(stock_tuning()), world.field(), 120, true};
        presentation.effects.camera->follow(world.ship.body.position, 1, view_height, 1);
        Frame frame;
        draw_hud(world, {presentation.effects}, frame);
        return frame.hud.fills.size();
    };
    const std::size_t without_arrow = fills_with_vein_at({100, 0}, 700);
    CHECK(fills_with_vein_at({0, 400}, 700) > without_arrow);
    CHECK(fills_with_vein_at({700, 0}, 700) > without_arrow);
    CHECK(fills_with_vein_at({700, 0}, 1000) == without_arrow);
}

TEST_CASE("With an arc, the ship starts in a thin part of the belt") {
    double density = 0;
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        Events events;
        const World world = start(Rules{stock_tuning(), 2}, seed, {}, events);
        density +=
            static_cast<double>(world.swarm.density(world.ship.body.position, 700) * area_per_rock) / 6;
    }
    CHECK(density < 0.75);
}

TEST_CASE("A clean cut's preview, in a vein, looks as it did", "[gl][golden]") {
    Offscreen offscreen;
    Clearing clearing = ready_to_cut(true, true);
    World& world = clearing.world;
    world.vein = {
        .left = 1000, .gold = 30, .middle = world.ship.body.position + Vec2{400, 150}, .half = {200, 60}};
    clearing.run(72, holding({Action::fire}));
    Presentation presentation{read_look(stock_tuning()), world.rules.space.field, 120, true};
    present(world, {}, presentation);
    Frame frame;
    draw(world, {presentation.effects}, frame);
    offscreen.check_golden("belt-preview", frame);
}

} // namespace kw::belt
