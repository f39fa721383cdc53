// What the front end does differently in a browser. web/tests has the page itself.
#include "app/address.hpp"
#include "app/app.hpp"
#include "engine/audio/files/built_in.hpp"
#include "engine/audio/sound_message.hpp"
#include "engine/core/text.hpp"
#include "modes/stage/stock.hpp"
#include "support/addresses.hpp"
#include "support/catch.hpp"
#include "support/game_driver.hpp"
#include <bit>

using namespace kw;
using namespace kw::test;

namespace {

Launch browser_launch() {
    Launch launch = stock_launch();
    launch.in_browser = true;
    return launch;
}

} // namespace

TEST_CASE("An address chooses the game, as people and other sites write it") {
    const Address address =
        address_of("Mode= Crossing &seed=7&difficulty=HARD&players=2&autopilot&utm_source=x&fbclid=y");
    CHECK(address.complaint.empty());
    const Launch launch = launch_for(address);
    CHECK(launch.setup.mode->name == "crossing");
    CHECK(launch.setup.seed == 7);
    CHECK(launch.setup.players == 2);
    CHECK(launch.difficulty == Difficulty::hard);
    CHECK(launch.autopilot);
    CHECK_FALSE(address_of("autopilot=0").options.autopilot);
    CHECK(address_of("mode=belt&rules=1").options.setup.rules == 1);
    CHECK(address_of("mode=belt").options.setup.rules == find_mode("belt").latest_rules());
}

TEST_CASE("A wrong parameter is named, and then none is used") {
    const auto [query, cause] = GENERATE(table<std::string, std::string>({
        {"mode=belt&seed=-1", "'seed': expected 'daily' or a whole number"},
        {"mode=bolt", "'bolt'"},
        {"mode=belt&players=2", ". players: belt is for one player only"},
        {"mode=duel&bot=3=hard", ". bot: seat 3 needs players 3"},
        {"mode=belt&teams", ". teams: belt has none"},
        {"mode=belt&rules=99", ". rules: belt has no version 99"},
        {"mode=belt&rules=1&set=belt.veins=1", ". set: belt.veins needs rules 2 or later"},
        {"mode=--belt", "'--belt'"},
        {"mode=belt&autopilot=perhaps", "'perhaps'"},
        {"mode=duel&relay=example", "'relay': 'example' is no relay's address"},
        {"mode=duel&room=7K2MQ9XD", "as #room=CODE"},
        {"mode=duel#room=7K2M", "'7K2M' is no room code"},
    }));
    const Address address = address_of(query);
    CHECK_THAT(address.complaint, mentions(cause));
    CHECK_FALSE(launch_for(address).skip_title);
}

TEST_CASE("A link to a room uses its page's relay, and one on another host must be agreed to") {
    const auto [query, page, relay, is_foreign] =
        GENERATE(table<std::string, std::string, std::string, bool>({
            {"#room=7k2m-q9xd", "http://192.168.1.5:1882/", "ws://192.168.1.5:1882", false},
            {"#ROOM%3D7K2MQ9XD", "https://a.example/games/kirkwood.html", "wss://a.example", false},
            {"relay=wss://a.example:8081#room=7K2MQ9XD", "https://a.example/", "wss://a.example:8081", false},
            {"relay=wss://b.example#room=7K2MQ9XD", "https://a.example/", "wss://b.example", true},
            {"relay=mqtt://localhost:1883#room=7K2MQ9XD", "", "ws://localhost:1882", true},
            {"#room=7K2MQ9XD", "", "", false},
        }));
    INFO(page << '?' << query);
    const Launch::Online online = launch_for(address_of(query, page)).online;
    CHECK(online.room == "7K2MQ9XD");
    CHECK((online.relay ? online.relay->url() : "") == relay);
    CHECK(online.relay_is_foreign == is_foreign);
    CHECK_FALSE(online.hosts);

    // With no room, the relay is left to the setting.
    const Launch::Online hosting = launch_for(address_of("host", page)).online;
    CHECK(hosting.hosts);
    CHECK_FALSE(hosting.relay);
}

TEST_CASE("A link starts the same game, whatever its rules, difficulty, ship, twist and tuning") {
    std::vector<Setup> setups = every_setup(UINT64_MAX, {"belt.rocks=200", "arcade.turn_rate=3.3"});
    std::erase_if(setups,
                  [](const Setup& each) { return each.mode->has_trials(); }); // Its link opens a card.
    Setup& match = setups.emplace_back(latest_setup("duel", 9, {"duel.ship_3=4", "duel.wins=2"}));
    match.players = 4;
    match.choose(read_stage(stock_stage("volley")->text + "\n# A copy.", "copy"));
    match.choose_teams(true);
    match.choose(Seats{Seat::device, Seat::hard_bot, Seat::easy_bot, Seat::normal_bot});
    setups.push_back(latest_setup("expedition", 5, {"expedition.ship=3", "expedition.difficulty=3"}));
    setups.push_back(latest_setup("crossing", 20261225, {"crossing.twist=5"}));
    setups.back().players = 2;
    for (const Setup& setup : setups) {
        INFO(query_for(setup));
        const Address address = address_of(query_for(setup));
        REQUIRE(address.complaint.empty());
        Launch launch = launch_for(address);
        launch.calendar = stock_launch().calendar;
        const GameDriver driver{launch};
        const Setup& linked = driver.run().setup();
        CHECK(linked.seed == setup.seed);
        CHECK(linked.players == setup.players);
        CHECK(linked.rules_tuning().fingerprint(setup.mode->name) ==
              setup.rules_tuning().fingerprint(setup.mode->name));
        CHECK(driver.run().simulation().hash() == Run{setup}.simulation().hash());
    }
    CHECK(query_for({.mode = &find_mode("belt"), .seed = 7, .rules = 2}) == "mode=belt&seed=7&rules=2");
}

TEST_CASE("In a browser there is no quitting, and replays and links go in and out") {
    GameDriver driver{browser_launch()};
    CHECK_FALSE(driver.offers("Quit"));
    driver.back();
    CHECK(driver.page() == "Title");
    const auto errands_of = [&](std::string_view label) {
        driver.focus(label);
        driver.down(Key::enter);
        return driver.last.tasks;
    };
    driver.choose("Replays");
    CHECK(errands_of("Open a file").pick_replay);
    driver.back();
    driver.start();
    driver.play_to_the_end();
    CHECK(errands_of("Link to this game").link.value().seed == 1);
    CHECK(errands_of("Download").download.value().ending.status.score == driver.run().status().score);
    driver.choose("Watch the replay");
    CHECK(errands_of("Download").download.value().ending.status.over);
}

TEST_CASE("Reloading an address offers the run that was being played, though it is not the address's own") {
    const Scratch folder;
    Launch launch = browser_launch();
    launch.skip_title = launch.is_reload = true;
    {
        GameDriver first{launch, folder.path()};
        REQUIRE_FALSE(first.in_menu());
        first.pause();
        first.choose({"Leave", "End the run", "Title", "Play", "Expedition"});
        first.wait(31);
    }
    CHECK(GameDriver{launch, folder.path()}.offers("Continue Expedition"));
    launch.is_reload = false;
    CHECK_FALSE(GameDriver{launch, folder.path()}.in_menu());
}

TEST_CASE("Scores that the browser did not keep are entered again beside another tab's") {
    const Scratch folder;
    const Date day = date_of(stock_launch().calendar());
    Profile first{folder.path()};
    first.enter_score({.run = "a", .mode = "arcade", .points = 10, .date = day});
    std::filesystem::remove(folder / "scores.toml");
    Profile{folder.path()}.enter_score({.run = "b", .mode = "arcade", .points = 20, .date = day});
    first.save_again();
    CHECK(Profile{folder.path()}.scores().size() == 2);
}

TEST_CASE("A soundtrack's bytes carry its names with them, and every name fits") {
    const SoundLibrary library = built_in_sounds();
    for (const Sound& sound : library.sounds) {
        CHECK(sound.recipe.name.size() <= SoundMessage::longest_name);
    }
    std::string names = "thudhumtitle";
    Soundtrack soundtrack{.music = {std::string_view{names}.substr(7), 2}};
    soundtrack.play({std::string_view{names}.substr(0, 4), 0.5f});
    soundtrack.hold({std::string_view{names}.substr(4, 3)});
    SoundMessage sent;
    sent.pack(soundtrack);
    auto received = std::bit_cast<SoundMessage>(sent);
    sent = {};
    std::ranges::fill(names, 'x');
    const Soundtrack& heard = received.unpack();
    CHECK(heard.cues[0].sound == "thud");
    CHECK(heard.cues[0].pan == 0.5f);
    CHECK(heard.loops[0].sound == "hum");
    CHECK(heard.music.track == "title");
    CHECK(heard.music.variation == 2);
}
