#include "modes/belt/goals.hpp"
#include "modes/belt/pilot/pilot.hpp"
#include "modes/belt/view/draw.hpp"
#include "modes/world_simulation.hpp"

namespace kw::belt {

namespace {

std::vector<Exhibit> rock_exhibits(const Tuning& /*tuning*/) {
    const Outline rock = scaled(whole_outline(1), 36);
    const auto parts = cut(rock, {4, 0}, {0, 1});
    return {{rock, Ink::rock, 0, marked("Rock")},
            {parts[0].outline, Ink::hot, 0, marked("Hot piece")},
            {scaled(whole_outline(2), 26), Ink::accent, 0, marked("Gold")},
            {{{0, -8}, {6, 0}, {0, 8}, {-6, 0}}, Ink::ore, 0, marked("Ore")}};
}

std::size_t snapshot_bytes(const Tuning& tuning) {
    constexpr std::size_t calendar = 1'200'000;
    return sizeof(World) + calendar + 44 * static_cast<std::size_t>(tuning.whole("belt.rocks")) +
           (sizeof(Piece) + 32) * static_cast<std::size_t>(tuning.whole("belt.most_pieces"));
}

} // namespace

Status status_of(const World& world) {
    return {.tick = world.tick,
            .score = world.score,
            .level = std::max(1, world.longest_chain),
            .lives = 1,
            .over = world.over()};
}

Torus field_of(const World& world) {
    return world.field();
}

ShipPose pose_of(const World& world, std::size_t /*player*/) {
    return {world.ship.body, world.rules.ship.outline, world.ship.alive(),
            world.rules.flight.turn_rate * world.rules.space.tick_seconds()};
}

Inspection inspection_of(const World& world, const Rect& view) {
    Inspection seen;
    if (world.ship.alive()) {
        seen.add(Inspection::Side::player, Solid{world.ship.body, world.rules.ship});
    }
    world.swarm.for_each_near(view.centre(), view.size() / 2.0f + longest_reach,
                              [&](Swarm::Index rock) { seen.add(world.rock(rock)); });
    for (const Ore& ore : world.ore) {
        seen.add(Inspection::Side::pickup, ore.body);
    }
    seen.pools = {{"rocks", world.swarm.size(), world.swarm.capacity()},
                  {"pieces", world.pieces.size() - world.free_slots.size(), world.pieces.size()}};
    seen.count(untranslated("fresh pieces"), world.fresh);
    seen.add_all("shots", world.shots);
    seen.count("chains", world.chains);
    seen.count("ore", world.ore);
    return seen;
}

Trace trace_of(const World& world) {
    constexpr float traced_reach = 600;
    Trace trace;
    trace.add_ship({world.ship.body, world.rules.ship}, world.ship.alive(), world.ship.safe > 0);
    world.swarm.for_each_near(world.ship.body.position, Vec2{traced_reach},
                              [&](Swarm::Index rock) { trace.add(world.rock(rock)); });
    trace.add_all(world.shots);
    trace.own = {{"multiplier", Trace::whole(world.multiplier)},
                 {"chain", Trace::whole(running_links(world))},
                 {"bomb", {fraction(world.bomb_charge, world.rules.whole<"ore_per_bomb">())}},
                 {"charge", {fraction(world.ship.charge, world.rules.ticks<"charge_time">())}}};
    return trace;
}

Results results_of(const World& world, const Status& /*ending*/) {
    Results results{.figures = {{tr("LONGEST CHAIN"), fmt::format("{}", world.longest_chain)},
                                {tr("BEST MULTIPLIER"), fmt::format("x{}", world.best_multiplier)},
                                {tr("CRASHES"), fmt::format("{}", world.crashes)}}};
    if (world.rules.charged_cut) {
        results.figures.push_back({tr("CLEAN CUTS"), fmt::format("{} / {}", world.clean_cuts, world.cuts)});
        results.story =
            tr_n("You found {found} of the belt's {n} gold.", "You found {found} of the belt's {n} gold.",
                 world.rules.whole<"veins">() * world.rules.whole<"vein_gold">(), world.gold);
    }
    return results;
}

Mode describe() {
    return {
        .name = "belt",
        .title = marked("Belt"),
        .blurb = marked("{belt.time} to start an avalanche."),
        .help = marked(
            "Hold fire to charge, and let go to cut a rock. Wait until the line shows both halves meeting a "
            "rock: that clean cut starts an avalanche. A tap only clears a path.\n"
            "Ore raises your multiplier and charges the bomb. The radar shows thick rocks, and gold veins, "
            "where a chain pays richly. Points count {belt.finale_points|1=the same|2=double|# times} in the "
            "last {belt.finale}.\n"
            "{belt.shield_recharge|0=There is no shield|The shield takes one knock, and then recharges}. "
            "A crash costs the multiplier and {belt.crash_time}."),
        // Translators: a chain reaction, in which pieces of rock break other rocks. It stands within a
        // sentence.
        .level_title = marked("Chain"),
        .exhibits = rock_exhibits,
        .snapshot_bytes = snapshot_bytes,
        .ticks_per_second = Swarm::ticks_per_second,
        .actions = {{Action::thrust, marked("Thrust")},
                    // Translators: to cut a rock in two. CUT is on a touch button: at most 8 letters.
                    {Action::fire, marked("Hold to cut"), marked("CUT")},
                    {bomb_button, marked("Bomb"), marked("BOMB")}},
        .ending = [](const Status& /*status*/) { return std::string_view{marked("Time is up")}; },
        .loudness = 0.93f,
        .scrolls = true,
        .stock_fingerprints = {0x927d4041755cef26, 0x0cde74a6a91c4629},
        .menu_order = 5,
        .showcase = {{"heat", 0.8}, {"safety", 30}},
        .medals = {{100'000, 430'000, 590'000}, {150'000, 500'000, 820'000}},
        .feats = feats(),
        .lessons = lessons(),
        .start =
            [](const StartOptions& options, Events& events) {
                const Rules rules{options.tuning, options.rules};
                const auto rocks = static_cast<std::size_t>(rules.whole<"rocks">());
                return make_simulation(
                    start(rules, options.seed, SwarmOptions::best_for(rocks, options.executor), events));
            },
    };
}

} // namespace kw::belt
