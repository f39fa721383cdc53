// Reading records: their errors, their tuning keys, their versions, and what an edit does to stored runs.
#include "engine/audio/files/built_in.hpp"
#include "engine/core/text.hpp"
#include "engine/sim/records.hpp"
#include "game/replay/playback.hpp"
#include "modes/trace.hpp"
#include "support/catch.hpp"
#include "support/game_driver.hpp"
#include "support/records.hpp"
#include "support/replays.hpp"
#include "support/writings.hpp"

#include <regex>

using namespace kw;
using namespace kw::test;

namespace {

const std::string wasp_record = "[enemy.wasp]\n"
                                "shape = { mirror = [[14, 0], [-9, 8], [-3, 0]] }\n"
                                "hull = 2\n";

const std::string wasp_wave = "[wave.wasps]\n"
                              "title = \"Wasps\"\n"
                              "region = \"hungaria\"\n"
                              "place = 1\n"
                              "groups = [{ count = 3, enemy = \"wasp\" }]\n";

std::uint64_t hash_after_a_while(const Setup& setup) {
    return record_autopilot(setup, 1200).ending.hash;
}

} // namespace

TEST_CASE("A wrong record is refused with its file, its line and what was probably meant") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {wasp_record + "armor = 0.5", "line 4: there is no field 'armor'; did you mean armour?"},
        {"[enemy.wasp]\nshape = { star = 3, inner = 5, outer = 9 }\nhul = 2",
         "line 3: there is no field 'hul'; did you mean hull?"},
        {"[enemy.wasp]\nshape = { star = 3, inner = 5, outer = 9 }", "line 1: the enemy 'wasp' needs 'hull'"},
        {"[enemy.wasp]\nhull = 2\nshape = { miror = [[9, 0], [0, 5]] }",
         "line 3: there is no field 'miror'; did you mean mirror?"},
        {"[enemy.wasp]\nhull = 2\nshape = { points = [[9, 0], [0, 5]] }",
         "line 3: an outline needs 3 corners"},
        {"[enemy.wasp]\nhull = 2\nshape = { points = [9, 0, 5] }", "line 3: expected a list of points"},
        {wasp_record + "speed = 9000", "line 4: expected a number from 0 to 600: speed (u/s)"},
        {wasp_record + "volley = { value = 0, range = [0, 9] }", "line 4: expected a number from 1 to 24"},
        {wasp_record + "speed = \"90\"", "line 4: expected a number from 0 to 600, without quotes"},
        {wasp_record + "speed = nan", "line 4: expected a number from 0 to 600"},
        {wasp_record + "volley = 2.5", "line 4: expected a whole number from 1 to 24"},
        {wasp_record + "attack = \"shot\"", "line 4: there is no attack 'shot'; did you mean shoot?"},
        {wasp_record + "attack = \"shoot\"", "line 1: the enemy 'wasp' needs 'rest'"},
        {wasp_record + "death = \"split\"", "line 4: an enemy that splits needs 'splits_into'"},
        {wasp_record + "launches = \"drat\"", "line 4: there is no enemy 'drat'; did you mean dart?"},
        {wasp_record + "boss = 1", "line 4: expected true or false"},
        {wasp_record + "does = \"{crossing.lifes}\"",
         "line 4: unknown tuning key 'crossing.lifes'; did you mean crossing.lives?"},
        {wasp_record + "sting = { value = 1, range = [0, 2], unit = \"s\", meaning = \"m\" }",
         "line 4: no code reads this"},
        {wasp_record + "speed = { value = 1, key = \"lives\" }",
         "line 4: the tuning key crossing.lives is taken"},
        {wasp_record + "[enemy.wasp.rules-two]\nhull = 3",
         "line 4: the changes of a later version have a heading"},
        {wasp_record + "[enemy.wasp.rules-2]\nhul = 3", "line 5: there is no field 'hul'"},
        {wasp_record + "hull = 3", "line 4: "},
        {"[enemies.wasp]\nhull = 2", "line 1: there is no kind of record 'enemies'"},
        {"[enemy]\nhull = 2", "line 2: a record begins with a heading such as [enemy.my_name]"},
        {"[[enemy]]\nhull = 2", "line 1: a record begins with a heading"},
        {"[enemy.\"my wasp\"]\nhull = 2", "line 1: the name 'my wasp' must be"},
        {"\n[enemy.Saucer]\nhull = 2", "line 2: assets/crossing/enemies.toml has the enemy 'saucer' already"},
        {"[enemies.wasp]\nhull = 2\n" + wasp_wave, "line 1: there is no kind of record 'enemies'"},
        {wasp_record + "groups = []", "line 4: there is no field 'groups' (in the table from line 1)"},
        {wasp_record + "move = chase", "line 4: Error while parsing value: could not determine value type. "
                                       "If it is text, it needs straight quotes"},
        {wasp_record + "attack = fence", "line 4: Error while parsing boolean"},
        {wasp_record + wasp_wave + "since = 1",
         "line 8: version 1 of the rules has this line, but not the enemy 'wasp'; give that since = 1"},
        {"[wave.w]\ntitle = \"W\"\nregion = \"mars\"\nplace = 1\ngroups = [{ rock = \"ice\" }]",
         "line 3: there is no region 'mars'; choose from hungaria, "},
        {wasp_wave, "line 5: there is no enemy 'wasp'"},
        {"[wave.w]\ntitle = \"W\"\nregion = \"vesta\"\nplace = 1\ngroups = [\n{ rock = \"ice\" },\n{ cuont = "
         "2, rock = \"ice\" }]",
         "line 7: there is no field 'cuont'; did you mean count?"},
        {"[wave.w]\ntitle = \"W\"\nregion = \"vesta\"\nplace = 1\ngroups = [{ count = 2 }]",
         "line 5: a group has either a rock or an enemy"},
        {"[upgrade.anvil]\ntitle = \"A\"\nwords = \"\"\nfamily = \"hull\"\nstrength = 2",
         "line 5: no code asks a ship for the effect 'anvil'"},
        {"[upgrade.anvil]\ntitle = \"A\"\nwords = \"\"\nfamily = \"hull\"\ngives = { rapd = 5 }",
         "line 5: there is no effect 'rapd'; did you mean rapid?"},
        {"[twist.t]\ntitle = \"T\"\nwords = \"\"\nchanges = { lives = 0 }",
         "line 4: crossing.lives must be a whole number from 1"},
        {"[region.r]\ntitle = \"R\"\nboss = \"miner\"\nhunter = \"dart\"\n"
         "theme = { rock = [1, 1, 1], floor = [0, 0, 0], sky = [0, 0, 0], clouds = [0, 0, 0] }",
         "line 1: a region needs a wave for each"},
    }));
    INFO(text);
    CHECK_THROWS_WITH(setup_with_file("crossing", text), mentions("assets/crossing/mine.toml: " + message));
}

TEST_CASE("A name that is taken is blamed on the added record, whichever file is read first") {
    Sources files = built_in_records();
    files["assets/crossing/a.toml"] = "\n[enemy.dart]\nhull = 2";
    CHECK_THROWS_WITH(
        tuning_with_records(files),
        "assets/crossing/a.toml: line 2: assets/crossing/enemies.toml has the enemy 'dart' already");
}

TEST_CASE("A constant that a boss divides by cannot be given a range with 0 in it") {
    CHECK_THROWS_WITH(
        setup_with_edit("crossing", "enemies.toml", "[enemy.fortress]",
                        "[enemy.serpent.rules-3]\nvolatile = { value = 0, range = [0, 9], unit = "
                        "\"links\", meaning = \"m\", whole = true }\n[enemy.fortress]"),
        mentions("the code is written for crossing.serpent_volatile from 1 to"));
}

TEST_CASE("Every sound that a record names is there, and a wrong one is refused") {
    const std::vector<std::string> sounds = names_of(built_in_sounds());
    CHECK_NOTHROW(check_sounds(catalogue_tuning(), sounds));
    CHECK_NOTHROW(check_sounds(released_tuning(), sounds));
    CHECK_THROWS_WITH(
        check_sounds(setup_with_file("crossing", wasp_record + "call = \"call_drat\"").tuning, sounds),
        mentions("line 4: there is no sound 'call_drat'; did you mean call_dart?"));
}

TEST_CASE("A record as Windows saves it, or in other letter case, plays the same") {
    const std::string plain = wasp_record + "move = \"chase\"\nspeed = 90\n" + wasp_wave;
    std::string windows = "\xef\xbb\xbf";
    std::string wide = "\xff\xfe";
    for (const char letter : plain) {
        windows += letter == '\n' ? "\r\n" : std::string(1, letter);
        wide += {letter, '\0'};
    }
    const std::uint64_t expected = hash_after_a_while(setup_with_file("crossing", plain));
    for (const std::string& text : {windows, wide, uppered(plain)}) {
        CHECK(hash_after_a_while(setup_with_file("crossing", text)) == expected);
    }
    CHECK(expected != hash_after_a_while(latest_setup("crossing")));
}

TEST_CASE("A record's numbers are tuning keys, with the range and unit of their kind or their own") {
    Setup setup =
        setup_with_file("crossing", wasp_record + "speed = { value = 70, range = [1, 90] }\n" + wasp_wave);
    const Constant hull = setup.tuning.at("crossing.wasp_hull");
    CHECK(std::tuple{hull.value, hull.least, hull.most, hull.unit, hull.meaning} ==
          std::tuple{2, 1, 10000, "shots", "wasp: hull"});
    CHECK(setup.tuning.at("crossing.wasp_speed").most == 90);
    CHECK_FALSE(setup.tuning.find("crossing.wasp_armour"));

    setup.tuning.assign("crossing.wasp_hull=77");
    const Trace trace = Run{setup}.simulation().trace();
    const auto& enemies =
        std::get<TraceValue::List>(std::ranges::find(trace.own, "enemies", &TraceField::name)->value.value);
    REQUIRE(enemies.size() == 3);
    CHECK(std::get<float>(std::get<TraceValue::Object>(enemies[0].value).at(2).value.value) == 77);
}

TEST_CASE("What a later version adds or changes leaves a released version as it was") {
    const std::string text = GENERATE(
        wasp_record + wasp_wave, wasp_record + "since = 3\n" + wasp_wave + "since = 3\n",
        std::string{"[upgrade.a]\ntitle = \"A\"\nwords = \"\"\nfamily = \"gun\"\ngives = { rapid = 5 }"},
        std::string{"[ship.a]\ntitle = \"A\"\nwords = \"\"\nshapes = { star = 3, inner = 9, outer = 20 }"} +
            '\n' + wasp_record + wasp_wave);
    Setup setup = setup_with_file("crossing", text);
    CHECK(has_edited_records(setup));
    CHECK(is_tuned(setup));
    CHECK(hash_after_a_while(setup) != hash_after_a_while(latest_setup("crossing")));

    setup.takes_additions = false;
    CHECK_FALSE(has_edited_records(setup));
    Setup stock{.mode = setup.mode, .rules = setup.rules};
    CHECK(setup.fingerprint() == stock.fingerprint());
    for (Setup* each : {&setup, &stock}) {
        each->tuning.assign("crossing.head_start=24"); // It deals from the whole list of upgrades.
    }
    CHECK(hash_after_a_while(setup) == hash_after_a_while(stock));
}

TEST_CASE("A table for a later version holds only what changes") {
    Setup setup = setup_with_edit("crossing", "enemies.toml", "[enemy.dart]",
                                  "[enemy.saucer.rules-3]\nhull = 9\n[enemy.dart]");
    CHECK(setup.rules_tuning().real("crossing.saucer_hull") == 9);
    CHECK(setup.rules_tuning().real("crossing.saucer_speed") ==
          catalogue_tuning().real("crossing.saucer_speed"));
    setup.takes_additions = false;
    CHECK(setup.rules_tuning().real("crossing.saucer_hull") ==
          catalogue_tuning().real("crossing.saucer_hull"));
}

TEST_CASE("A later version that gives a key another range leaves stored runs to the released records") {
    Setup setup =
        setup_with_edit("crossing", "enemies.toml", "[enemy.dart]",
                        "[enemy.saucer.rules-3]\nhull = { value = 50, range = [20, 100] }\n[enemy.dart]");
    setup.takes_additions = false;
    CHECK(has_edited_records(setup));
}

TEST_CASE(
    "An edit of a record is stock, tuned or practice, by whether it plays and whether a replay can hold it") {
    const auto [file, old, replacement, tuned, practice] =
        GENERATE(table<std::string, std::string, std::string, bool, bool>({
            {"enemies.toml", "[enemy.saucer]", "# Mine.\n[enemy.saucer]\ncolour = \"ore\"", false, false},
            {"enemies.toml", "[[-21, 0], [21, 0]]", "[[-9, 2], [9, 2]]", false, false},
            {"waves.toml", "First stone", "Premier caillou", false, false},
            {"enemies.toml", "points = 150", "points = 151", true, false},
            {"enemies.toml", "points = 150", "points = 150\narmour = 0.1", true, true},
            {"enemies.toml", "[[22, 0]", "[[23, 0]", true, true},
            {"enemies.toml", "\"weave\"", "\"chase\"", true, true},
            {"waves.toml", "count = 5", "count = 6", true, true},
            {"waves.toml", "[wave.joves_doorstep]\nsince = 1", "[wave.joves_doorstep]", true, true},
            {"twists.toml", "head_start = 6", "head_start = 7", true, true},
        }));
    INFO(replacement);
    const Setup setup = setup_with_edit("crossing", file, old, replacement);
    const Setup stock{.mode = setup.mode, .rules = setup.rules};
    CHECK((setup.fingerprint() != stock.fingerprint() || has_edited_records(setup)) == tuned);
    CHECK(has_edited_records(setup) == practice);
    if (!practice) {
        // The replay is read with the built-in records, as another player's game would read it.
        const Replay replay = record_autopilot(setup, 6000);
        CHECK(verify(decode_replay(encode_replay(replay))) == replay.ending);
    }
}

TEST_CASE("A game with added records is practice, says so, and keeps nothing") {
    Launch launch = stock_launch();
    launch.setup = setup_with_file("crossing", wasp_record + wasp_wave);
    launch.skip_title = true;
    GameDriver driver{launch};
    driver.wait(3);
    CHECK(writing_of(driver.frame().hud, "PRACTICE") != nullptr);
    driver.press(Key::escape);
    CHECK(writing_of(driver.frame().menu, "Practice: no score is kept.") != nullptr);
    driver.frontend.close();
    CHECK(driver.profile.scores().empty());
    const Path replays = driver.profile.folder.path() / "replays";
    CHECK((!exists(replays) || is_empty(replays)));
}

TEST_CASE("The copy of the released records plays as assets/ does, in every released version") {
    for (const Mode& mode : catalogue()) {
        for (int rules = 1; rules <= mode.latest_rules(); ++rules) {
            INFO(mode.name << " " << rules << ": if this version is new, run scripts/freeze-records");
            CHECK(digest_of_records(catalogue_tuning(), mode.name, rules) ==
                  digest_of_records(released_tuning(), mode.name, rules));
        }
    }
}

TEST_CASE("The released records are as they were released") {
    const auto [mode, rules, digest] = GENERATE(table<std::string, int, std::uint64_t>({
        {"crossing", 1, 0x1a8a2b4dda4a7958},
        {"crossing", 2, 0x60ba06b2d7115af0},
        {"duel", 1, 0x2ca9c1bb52175243},
        {"expedition", 1, 0x7c3db92b01c0ac8a},
        {"expedition", 2, 0x55186330dce22eeb},
        {"expedition", 3, 0xd4620c1137212f0d},
    }));
    INFO(mode << " " << rules
              << ": renew this digest only if fields were renamed or are read in another order");
    CHECK(digest_of_records(released_tuning(), mode, rules) == digest);
}

TEST_CASE("The manual explains every field that the records have") {
    const std::string mode = GENERATE("crossing", "expedition");
    const std::string manual = contents(fixture("../../docs/records.md")) +
                               (mode == "expedition" ? contents(fixture("../../docs/expedition-records.md"))
                                                     : contents(fixture("../../docs/crossing-records.md")));
    const std::regex field{R"((?:^|[\n{,.]) ?([a-z_]+) = (?![^\n]*meaning))"};
    for (const auto& [path, text] : record_files(released_tuning(), mode)) {
        for (std::sregex_iterator found{text.begin(), text.end(), field};
             !path.ends_with("twists.toml") && found != std::sregex_iterator{}; ++found) {
            INFO(path);
            // An upgrade's name is also that of its effect, which `kirkwood list` explains.
            if (const std::string name = (*found)[1].str();
                !released_tuning().find(fmt::format("{}.{}_start", mode, name))) {
                CHECK_THAT(manual, mentions('`' + name + '`'));
            }
        }
    }
}
