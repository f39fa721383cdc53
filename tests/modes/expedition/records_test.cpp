// Content that is added to Expedition as text shows up in play, and wrong content is refused.
#include "engine/core/text.hpp"
#include "modes/expedition/cave.hpp"
#include "modes/expedition/reports.hpp"
#include "modes/expedition/view/draw.hpp"
#include "support/languages.hpp"
#include "support/records.hpp"
#include "support/writings.hpp"

#include <set>

namespace kw::expedition {

using namespace kw::test;

namespace {

const std::string any_shape = "shape = { mirror = [[1.2, 0], [-0.8, 0.8], [-0.4, 0]] }\n";
const std::string hornet_record = "[enemy.hornet]\n" + any_shape + "hull = 40\nradius = 14\n";
const std::string armed_hornet = hornet_record + "speed = 120\nattack = \"shoot\"\ndamage = 7\nrest = 1\n";
const std::string needle_record = "[gun.needle]\n" + any_shape +
                                  "title = \"Needle\"\nwords = \"Thin and sharp\"\ndamage = 11\n"
                                  "pellets = 3\nspeed = 900\ninterval = 0.3\nenergy = 4\n";
const std::string lens_card =
    "[upgrade.lens]\n" + any_shape + "title = \"Lens\"\nwords = \"{}% more damage\"\n";
const std::string lens_record = lens_card + "gives = { damage_dealt = 50 }\ncosts = { hull = -25 }\n"
                                            "price_words = \"{}% less hull\"\ncopies = 2\n";

Setup setup_with(const std::string& text, std::initializer_list<std::string_view> overrides = {}) {
    Setup setup = setup_with_file("expedition", text);
    for (const std::string_view assignment : overrides) {
        setup.tuning.assign(assignment);
    }
    return setup;
}

Cave cave_with(const std::string& text, std::initializer_list<std::string_view> overrides = {}) {
    return Cave{read_rules(setup_with(text, overrides).rules_tuning())};
}

/// Whether the autopilot's game has an event of this kind and name in its first five minutes.
bool comes_to_pass(const Setup& setup, EventKind kind, std::string_view name) {
    Run run{setup};
    const auto is_it = [&](const Event& event) { return event.kind == kind && event.name == name; };
    while (std::ranges::none_of(run.events(), is_it) && !run.stopped() && run.status().tick < 36'000) {
        run.step(run.autopilot());
    }
    return std::ranges::any_of(run.events(), is_it);
}

/// The names of the guns and upgrades in two hundred stockings of a shop.
std::set<std::string_view> sold_in_shops(Cave& cave) {
    std::set<std::string_view> names;
    cave.world.sector.chambers[0].type = ChamberType::shop;
    for (int visit = 0; visit < 200; ++visit) {
        cave.world.offers.clear();
        lay_out_offers(cave.world);
        for (const Offer& offer : cave.world.offers) {
            names.insert({cave.world.type(offer.gun).name, cave.world.type(offer.upgrade).name});
        }
    }
    return names;
}

float damage_of_one_pull(Cave& cave) {
    const EntityId dummy = cave.add_dummy({100, 0});
    cave.run(1, tapped(Action::fire));
    cave.run(30);
    return cave.damage_to(dummy);
}

} // namespace

TEST_CASE("An enemy that is added to Expedition as one record comes in waves, and attacks as it says") {
    CHECK(comes_to_pass(setup_with(armed_hornet, {"expedition.hull=100000"}), event_kind::enemy_down,
                        "hornet"));

    Cave cave = cave_with(armed_hornet);
    cave.add("hornet", {200, 0});
    REQUIRE(cave.run_until(event_kind::ship_hurt) > 0);
    CHECK(cave.world.ship.hull == 280 - 7);
    CHECK(cave.world.last_hurt_by == cave.kind("hornet"));
}

TEST_CASE("A boss that names its sector ends that sector, and is no recruit") {
    const std::string queen = "[enemy.queen]\n" + any_shape +
                              "boss = true\nsector = 3\nhull = 500\nradius = 40\nattack = \"hatch\"\n"
                              "launches = \"gnat\"\nhatches = 2\nrest = 3\n";
    const Setup setup = setup_with(queen, {"expedition.first_sector=3", "expedition.chambers=2",
                                           "expedition.side_chambers=0", "expedition.hull=100000"});
    CHECK(comes_to_pass(setup, event_kind::enemy_down, "queen"));
    const Cave cave = cave_with(queen);
    CHECK(cave.world.rules.plan(3).ends_in_boss);
    CHECK_FALSE(cave.world.type(cave.kind("queen")).recruited);
}

TEST_CASE("Each of Expedition's attacks works, and can be drawn, with only the fields that it needs") {
    const std::map<std::string_view, std::string_view> values{
        {"damage", "5"},  {"rest", "0.5"},          {"time", "1"},           {"reach", "300"}, {"mends", "5"},
        {"hatches", "2"}, {"launches", "\"gnat\""}, {"lob", "1\nblast = 50"}};
    const std::vector<NamedAttack> attacks = all_attacks();
    for (const auto& [name, attack] : attacks) {
        INFO(name);
        std::string text =
            fmt::format("[enemy.hornet]\n{}hull = 40\nradius = 30\nattack = \"{}\"\nboss = {}\n", any_shape,
                        name, attack->boss_only);
        for (const std::string_view field : split(attack->needs)) {
            text += fmt::format("{} = {}\n", field, values.at(field));
        }
        Cave cave = cave_with(text, {"expedition.hull=100000"});
        cave.add("hornet", {70, 0});
        Presentation presentation{read_look(stock_tuning()), space.field, space.ticks_per_second, true};
        for (int second = 0; second < 10; ++second) {
            cave.run(120);
            present(cave.world, {}, presentation);
            Frame frame;
            draw(cave.world, {presentation.effects}, frame);
        }
        CHECK((cave.seen[event_kind::enemy_fire] + cave.seen[event_kind::enemy_marked] > 0) ==
              (name != "none"));
    }
}

TEST_CASE("A gun that is added to Expedition as one record is sold, and fires as it says") {
    Cave shop = cave_with(needle_record);
    CHECK(sold_in_shops(shop).contains("needle"));

    Cave cave = cave_with(needle_record, {"expedition.first_gun=9"});
    CHECK(damage_of_one_pull(cave) == 3 * 11);
    CHECK(cave.world.ship.energy == 200 - 4);
}

TEST_CASE("An upgrade that is added to Expedition as one record is sold, explained, and does what it says") {
    Cave shop = cave_with(lens_record);
    CHECK(sold_in_shops(shop).contains("lens"));
    shop.world.offers = {{.position = shop.at({}), .ware = Ware::upgrade, .upgrade = shop.upgrade("lens")}};
    const Presentation presentation{read_look(stock_tuning()), space.field, space.ticks_per_second, true};
    Frame frame;
    draw(shop.world, {presentation.effects}, frame);
    CHECK(writing_of(frame.menu, "50% more damage") != nullptr);
    CHECK(writing_of(frame.menu, "From 100% to 150%") != nullptr);

    // A third copy is more than a ship can have.
    Cave cave = cave_with(lens_record, {"expedition.lens_start=3"});
    CHECK(damage_of_one_pull(cave) == 30 * 1.5f * 1.5f);
    CHECK(cave.world.ship.hull == 280 * 0.75f * 0.75f);
    CHECK(words_for(cave.world.rules, cave.upgrade("lens"), 2) == "125% more damage, and 44% less hull");
}

TEST_CASE("An Expedition card whose translation is long grows upward, and its words keep their size") {
    static const Language wordy{
        "xx",
        "n != 1",
        {{"Haggler", "", "", {"Händler"}},
         {"Shops charge {}% less",
          "",
          "",
          {"Every one of the shops that you will find on the long way down to the core charges you {}% less "
           "than it would charge any other pilot who came by"}}}};
    Cave cave;
    cave.world.offers = {
        {.position = cave.at({}), .ware = Ware::upgrade, .upgrade = cave.upgrade("haggler")}};
    const Presentation presentation{read_look(stock_tuning()), space.field, space.ticks_per_second, true};
    const auto drawn_in = [&](const Language& language) {
        const Speaking speaking{language};
        Frame frame;
        draw(cave.world, {presentation.effects}, frame);
        return frame.menu;
    };
    const Layer english = drawn_in(english_language());
    const Layer longer = drawn_in(wordy);
    const Writing* const usual_title = writing_of(english, "HAGGLER");
    const Writing* const title = writing_of(longer, "HÄNDLER");
    const Writing* const last_line = writing_of(longer, "From 100% to 75%");
    REQUIRE((usual_title != nullptr && title != nullptr && last_line != nullptr));
    CHECK(title->box.min.y < usual_title->box.min.y);
    CHECK(last_line->box.size().y == about(9.5, 0.01));
    CHECK(last_line->box.max.y < longer.writings.back().box.min.y - 10); // The prompt is below the card.
}

TEST_CASE("A ship and a pair that are added to Expedition as records start as they say") {
    const Cave cave = cave_with("[ship.kite]\n" + any_shape +
                                    "title = \"Kite\"\nwords = \"Light\"\nhull = 0.5\ngun = \"rail\"\n"
                                    "upgrades = [\"pierce\", \"shove\"]\n"
                                    "[pair.harpoon]\ntitle = \"Harpoon\"\nwords = \"Faster\"\n"
                                    "of = [\"pierce\", \"shove\"]\ngives = { speed = 100 }\n",
                                {"expedition.ship=4"});
    CHECK(cave.world.ship.hull == 140);
    CHECK(cave.world.ship.guns[0] == cave.gun("rail"));
    CHECK(cave.world.cruising_speed() == 2 * 230);
    CHECK(build_of(cave.world).back().title == "Harpoon");
}

TEST_CASE("Records that are added to Expedition leave each released version's game as it was") {
    Setup added = setup_with(armed_hornet + needle_record + lens_record, {"expedition.head_start=6"});
    added.takes_additions = false;
    Setup plain = added;
    plain.tuning = stock_tuning_with(built_in_records());
    plain.tuning.assign("expedition.head_start=6");
    plain.rules = added.rules = GENERATE(1, 2, 3);
    Run one{added};
    Run other{plain};
    for (int tick = 0; tick < 6000; ++tick) {
        one.step(one.autopilot());
        other.step(other.autopilot());
    }
    CHECK(one.simulation().hash() == other.simulation().hash());
}

TEST_CASE("An upgrade can be given at the start under each version of Expedition that has it") {
    const int rules = GENERATE(1, 2, 3);
    const Cave cave{{"expedition.plating_start=2", "expedition.fork_start=1"}, rules};
    CHECK(cave.world.ship.copies(cave.upgrade("plating")) == (rules == 1 ? 1 : 2));
    CHECK(cave.world.ship.count<"fork">() == (rules == 1 ? 0 : 2));
}

TEST_CASE("A shop with no gun left to sell offers a repair, and a wave with no recruit sends none") {
    Cave cave{"expedition.swarm_chance=0"};
    World& world = cave.world;
    for (const GunType& gun : world.content().guns) {
        world.offers.add({.chamber = 1, .ware = Ware::gun, .gun = cave.gun(gun.name)});
    }
    world.sector.chambers[0].type = ChamberType::shop;
    lay_out_offers(world);
    CHECK(std::ranges::count(world.offers, Ware::repair, &Offer::ware) == 2);

    Tuning tuning =
        setup_with_edit("expedition", "enemies.toml", "[enemy.gunner]", "[enemy.gunner]\nsector = 7")
            .tuning.under_rules(1);
    tuning.assign("expedition.mine_sector=7");
    Cave empty{read_rules(tuning)};
    Events events;
    send_wave(empty.world, 1, events);
    CHECK(events.empty());
}

TEST_CASE("A wrong record of Expedition's is refused with its file and its line") {
    const std::string boss = "[enemy.queen]\n" + any_shape + "hull = 40\nradius = 40\nboss = true\n";
    const auto [text, message] = GENERATE_COPY(table<std::string, std::string>({
        {hornet_record + "sped = 90", "line 5: there is no field 'sped'; did you mean speed?"},
        {hornet_record + "attack = \"lazer\"", "line 5: there is no attack 'lazer'; did you mean laser?"},
        {hornet_record + "attack = \"laser\"\ndamage = 5\nrest = 1",
         "line 1: the enemy 'hornet' needs 'time'"},
        {hornet_record + "launches = []", "line 5: expected from 1 to 24 of these, not 0"},
        {hornet_record + "launches = \"drill\"", "line 1: no enemy brings a boss"},
        {hornet_record + "lob = 1", "line 5: a shell that is lobbed needs a 'blast'"},
        {hornet_record + "attack = \"core\"\ndamage = 5\nlaunches = \"gnat\"",
         "line 5: only an enemy with boss = true can have this attack"},
        {hornet_record + "marking = { points = [] }", "line 5: an outline needs a point"},
        {boss + "part = \"gunner\"", "line 1: a boss's part must be an enemy with carried = true"},
        {"[enemy.hornet]\nhull = 40\nradius = 14", "line 1: the enemy 'hornet' needs 'shape'"},
        {needle_record + "rounds = 0", "line 10: expected a whole number from 1 to 8"},
        {lens_card, "line 1: no code asks a ship for the effect 'lens'"},
        {lens_card + "gives = { fire_rat = 5 }",
         "line 5: there is no effect 'fire_rat'; did you mean fire_rate?"},
        {"[pair.p]\ntitle = \"P\"\nwords = \"\"\nof = [\"burn\", \"burn\"]\ngives = { hull = 5 }",
         "line 1: a pair is of two different upgrades"},
        {"[ship.s]\ntitle = \"S\"\nwords = \"\"\ngun = \"rial\"\n" + any_shape,
         "line 4: there is no gun 'rial'; did you mean rail?"},
        {"[region.r]\ntitle = \"R\"\n"
         "theme = { rock = [1, 1, 1], floor = [0, 0, 0], sky = [0, 0, 0], clouds = [0, 0, 0] }",
         "line 1: an expedition has six sectors"},
    }));
    INFO(text);
    CHECK_THROWS_WITH(setup_with(text), mentions("assets/expedition/mine.toml: " + message));
}

} // namespace kw::expedition
