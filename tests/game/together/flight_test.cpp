#include "game/replay/format.hpp"
#include "game/together/friends.hpp"

using namespace kw;
using namespace kw::test;

namespace {

std::vector<Path> kept_replays(const GameDriver& player) {
    return run_files(player.scratch.path(), ".kwr");
}

bool is_at_results(const GameDriver& player) {
    return player.offers("Play again");
}

} // namespace

TEST_CASE("A launched room starts once it is full, ends alike for all, and one press plays the next arena") {
    Friends friends;
    Launch launch = friends.launch_into_room(true, {"duel.wins=1", "duel.first_countdown=1"});
    launch.online.seats = 3;
    launch.seats = {Seat::device, Seat::hard_bot};
    launch.setup.seed = 77;
    launch.keep_seed = true;
    GameDriver& ann = friends.add("Ann", launch);
    friends.wait(0.5);
    CHECK(ann.page() == "Lobby");
    GameDriver& bob = friends.add("Bob", friends.launch_into_room(false));
    friends.wait_until([&] { return !bob.in_menu(); }, 2);
    CHECK(bob.run().setup().seed == 77);
    CHECK(bob.frontend.online_figures().value().seat == 2);
    friends.wait(0.5);
    CHECK(shows(bob, "ANN"));

    friends.wait_until([&] { return is_at_results(ann) && is_at_results(bob); }, 90);
    CHECK(ann.frontend.summary() == bob.frontend.summary());
    CHECK(shows(ann, "Bob"));
    REQUIRE(kept_replays(bob).size() == 1);
    CHECK(encode_replay(load_replay(kept_replays(ann).at(0))) ==
          encode_replay(load_replay(kept_replays(bob).at(0))));

    const std::string first_arena = ann.run().setup().played_stage()->title;
    bob.choose({"Play again", "Replay"});
    bob.choose("Take over");
    friends.wait(0.5);
    CHECK(shows(ann, "Ready for another: Bob."));
    ann.choose("Play again");
    friends.wait(0.5);
    REQUIRE_FALSE(bob.in_menu());
    CHECK(bob.run().setup().played_stage()->title != first_arena);
    CHECK(bob.run().setup().seed != 77);
}

TEST_CASE("An online game goes on through a menu, a dropped stage, a retuning and a hidden page") {
    Friends friends;
    GameDriver& ann = friends.host("Ann");
    GameDriver& bob = friends.join("Bob");
    ann.choose({"Mode", "Start"});
    friends.wait(1);
    const auto tick = [](const GameDriver& player) { return player.frontend.summary().status.tick; };
    const auto goes_on = [&] {
        const int before = tick(ann);
        friends.wait(1);
        return tick(ann) - before > 100;
    };

    bob.pause();
    CHECK(bob.page() == "The game goes on");
    CHECK_FALSE(bob.offers("Restart"));
    bob.send(WindowEvent::focus_lost);
    bob.send(PasteEvent{"title = 'One stone'\n[[rocks]]\nx = 450\ny = 324\n"});
    bob.frontend.watch(Replay{});
    bob.frontend.retune({stock_setup().tuning, stock_setup("crossing", 1, {"crossing.first_wave=3"}).tuning});
    CHECK(goes_on());
    CHECK(shows(ann, "A bot is flying for Bob."));
    bob.choose("Resume");
    friends.wait(0.4);
    CHECK(shows(ann, "Bob is back."));
    CHECK(shows(bob, "YOU"));

    bob.send(WindowEvent::hidden);
    friends.frozen = &bob;
    friends.wait(0.5);
    CHECK(goes_on());
    friends.frozen = nullptr;
    bob.send(WindowEvent::shown);
    bob.choose("Resume");
    friends.wait_until([&] { return shows(ann, "Bob is back.") && !shows(ann, "Bot for Bob"); }, 4);
    CHECK(std::abs(tick(bob) - tick(ann)) < 30);

    friends.relay.stall(1, std::chrono::seconds{1});
    friends.wait(0.8);
    CHECK(shows(ann, "Waiting for Bob"));
    friends.wait(1);

    bob.pause();
    bob.choose({"Leave", "Leave"});
    CHECK(bob.frontend.room() == nullptr);
    CHECK(kept_replays(bob).size() == 1);
    friends.wait(0.5);
    CHECK(goes_on());
}

TEST_CASE("When the relay has been gone for a minute, the run is saved and the title offers it") {
    Friends friends;
    GameDriver& ann = friends.host("Ann");
    friends.join("Bob");
    ann.choose("Start");
    friends.wait(1);
    friends.relay.go_down(std::chrono::minutes{5});
    friends.wait(2);
    CHECK(shows(ann, "Reconnecting to the relay"));
    friends.wait_until([&] { return ann.in_menu(); }, 65);
    CHECK(shows(ann, "The run is saved."));
    ann.choose("Leave");
    friends.wait(0.1);
    ann.choose("Continue Duel");
    friends.wait(0.5);
    CHECK(ann.page() == "Paused");
}

TEST_CASE("A bot flies for a guest who is in another window when the game starts") {
    Friends friends;
    GameDriver& ann = friends.host("Ann");
    GameDriver& bob = friends.join("Bob");
    bob.send(WindowEvent::focus_lost);
    ann.choose("Start");
    friends.wait(1.5);
    CHECK(bob.offers("Resume"));
    CHECK(ann.frontend.online_game()->has_stand_in(1));
}

TEST_CASE("A duel names its people as a round begins, and in flight") {
    Friends friends;
    GameDriver& ann = friends.host("Ann");
    GameDriver& bob = friends.join("Bob");
    ann.choose("Start");
    friends.wait(1);
    CHECK(shows(bob, "ANN"));
    CHECK(shows(ann, "BOB"));
    CHECK_FALSE(shows(ann, "PLAYER"));
    friends.wait(4);
    CHECK(shows(ann, "Bob"));
}

TEST_CASE("Someone who waits for a seat is told that the relay has gone") {
    Friends friends;
    GameDriver& ann = friends.host("Ann");
    ann.choose("Add a bot");
    friends.wait(0.3);
    ann.choose("Start");
    GameDriver& bob = friends.add("Bob", friends.launch_into_room(false));
    friends.wait_until([&] { return bob.page() == "A game is on"; }, 4);
    friends.relay.go_down(std::chrono::minutes{5});
    friends.wait(3);
    CHECK(bob.page() == "No connection");
}

TEST_CASE("Machines that go out of step say so, and keep the replay with a note of the tick") {
    Friends friends;
    GameDriver& ann = friends.host("Ann");
    GameDriver& bob = friends.join("Bob");
    ann.choose("Start");
    friends.wait(0.5);
    // No input can do this, so the test reaches into his confirmed run.
    bob.frontend.describe_run([](const Run& confirmed) {
        // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast)
        auto& simulation = const_cast<Simulation&>(confirmed.simulation());
        simulation.visit_bodies([](EntityId /*id*/, Body& body) { body.position.x += 1; });
    });
    friends.wait_until([&] { return ann.page() == "Out of step"; }, 4);
    REQUIRE(kept_replays(ann).size() == 1);
    Path note = kept_replays(ann).at(0);
    CHECK(read_file(note.replace_extension(".txt"), 1000).find("at tick 120.") != std::string::npos);
    ann.choose("Lobby");
    CHECK(ann.page() == "Lobby");
}
