#include "game/store/safe_files.hpp"
#include "game/together/friends.hpp"

using namespace kw;
using namespace kw::test;

TEST_CASE("With no relay set, neither Play together nor a room's code opens a connection") {
    Launch launch = stock_launch();
    launch.online.hosts = GENERATE(false, true);
    launch.online.room = "7K2MQ9XD";
    GameDriver player{launch};
    player.wait(1);
    CHECK(player.page() == "Play together");
    CHECK(shows(player, "scripts/host"));
    player.send(PasteEvent{"#room=7K2MQ9XD"});
    player.choose("Enter a relay");
    player.type(U"relay.example.org");
    player.choose("Done");
    CHECK(shows(player, "is no relay's address"));
    CHECK(player.settings().relay.empty());
    CHECK(player.relay.lines() == 0);
}

TEST_CASE("A link to a stranger's relay connects only after a press, and changes no setting") {
    const bool is_pasted = GENERATE(false, true);
    std::vector<std::string> reached;
    MemoryRelay relay;
    Launch launch = stock_launch();
    launch.connect = [&](const Login& login) {
        reached.push_back(login.relay.url());
        return relay.connector()(login);
    };
    if (!is_pasted) {
        launch.online = {read_relay_address("wss://far.example.org"), true, false, "7K2MQ9XD"};
    }
    GameDriver player{launch};
    player.profile.change_setting(&Settings::relay, std::string{friends_relay});
    if (is_pasted) {
        player.send(PasteEvent{"Come! https://far.example.org/#room=7K2MQ9XD"});
    }
    player.wait(1);
    CHECK(shows(player, "mqtts://far.example.org:8883"));
    CHECK(reached.empty());
    player.choose("Connect");
    player.choose("Back");
    CHECK(player.frontend.room() == nullptr);
    CHECK(player.settings().relay == friends_relay);

    player.send(PasteEvent{"http://192.168.1.5:1882/#room=7K2MQ9XD"}); // This is the relay that is set.
    CHECK(reached == std::vector<std::string>{"mqtts://far.example.org:8883", std::string{friends_relay}});

    player.choose({"Back", "Play together", "Host"});
    CHECK(reached.back() == friends_relay);
}

TEST_CASE("The first to paste a link that has ?host opens its room, and the next joins it") {
    Friends friends;
    GameDriver& ann = friends.add("Ann", friends.launch());
    GameDriver& bob = friends.add("Bob", friends.launch());
    for (GameDriver* const player : {&ann, &bob}) {
        player->send(PasteEvent{"http://192.168.1.5:1882/?host#room%3DABCD1234"});
        player->choose("Connect");
        friends.wait_until([&] { return player->page() == "Lobby"; }, 6);
    }
    CHECK(ann.frontend.room()->is_host());
    CHECK(bob.frontend.room()->seats().at(0).name == "Ann");

    // A mistyped code opens a room of its own, which the right link then replaces.
    GameDriver& cat = friends.add("Cat", friends.launch_into_room(true));
    friends.wait_until([&] { return cat.page() == "Lobby"; }, 3);
    cat.send(DropEvent{.text = "#room=ABCD1234"});
    friends.wait(1.5);
    CHECK(ann.frontend.room()->seats().at(2).name == "Cat");
}

TEST_CASE("A relay that is down gets a page that says so, and Try again gets in once it is up") {
    Friends friends;
    friends.relay.go_down(std::chrono::seconds{2});
    GameDriver& ann = friends.add("Ann", friends.launch_into_room(true));
    friends.wait(2.5);
    CHECK(ann.page() == "No connection");
    ann.choose("Try again");
    friends.wait(0.5);
    CHECK(ann.page() == "Lobby");
    ann.choose("Copy link");
    CHECK(ann.page() == "Lobby");
    ann.down(Key::enter);
    CHECK(ann.last.tasks.copy == "http://192.168.1.5:1882/#room=7K2MQ9XD");
}

TEST_CASE(
    "A guest sees the host's choices, picks only their own ship, and becomes host when the host leaves") {
    Friends friends;
    GameDriver& ann = friends.host("Ann");
    GameDriver& bob = friends.join("Bob");
    CHECK(shows(ann, "Bob has joined."));
    CHECK(shows(bob, "Duel, tuned"));
    const Room& room = *bob.frontend.room();

    ann.choose({"Game", "Add a bot", "Easy bot"});
    bob.choose({"Mode", "Say", "Hello!"});
    const std::size_t hosts_ship = ann.frontend.room()->seats().at(0).ship;
    bob.focus(1); // Ann's card has no button here, so this is his own ship.
    bob.press(Key::right);
    friends.wait(0.5);
    CHECK(room.setup().played_stage()->goal == Goal::goals);
    CHECK(room.seats().at(2).seat == Seat::normal_bot);
    CHECK(ann.frontend.room()->seats().at(1).ship == 1);
    CHECK(ann.frontend.room()->seats().at(0).ship == hosts_ship);
    CHECK(shows(ann, "Bob: Hello!"));

    ann.choose("Mode");
    friends.wait(0.5);
    CHECK(room.setup().mode->name == "crossing");
    CHECK(room.seats().at(1).ship == 0); // He has opened no other ship there.

    ann.choose({"Leave", "Leave"});
    CHECK(ann.frontend.room() == nullptr);
    friends.wait(0.6);
    CHECK(shows(bob, "Ann has left."));
    CHECK(shows(bob, "You are the host now."));
    CHECK(room.seats().at(0).seat == Seat::device);
    CHECK(bob.offers("Start"));
}

TEST_CASE("A second person at a guest's machine flies their own seat, wherever the host moves it") {
    Friends friends;
    GameDriver& ann = friends.host("Ann");
    GameDriver& bob = friends.join("Bob");
    bob.choose("Free");
    bob.press(PadButton::a);
    friends.wait(0.5);
    bob.press(PadButton::right);
    ann.choose("Teams");
    ann.choose({"Sides", "Sides"}); // Now the pad is first, then Ann, and then Bob.
    friends.wait(0.5);
    ann.choose("Start");
    friends.wait(0.5);
    REQUIRE_FALSE(bob.in_menu());
    CHECK(bob.run().setup().ship(0) == 1);
    friends.wait(4);

    const auto angle = [&](std::size_t seat) { return ann.run().simulation().ship(seat).body.angle; };
    const std::array before{angle(0), angle(1), angle(2)};
    bob.down(PadButton::left);
    friends.wait(0.3);
    CHECK(angle(0) != before[0]);
    CHECK(angle(1) == before[1]);
    CHECK(angle(2) == before[2]);
}

TEST_CASE("Someone whose seat the host frees is told so") {
    Friends friends;
    GameDriver& ann = friends.host("Ann");
    GameDriver& bob = friends.join("{} Bob\n");
    ann.choose({"Free the seat", "Free the seat"});
    friends.wait(0.5);
    CHECK(shows(bob, "The host has freed your seat."));
    CHECK(shows(ann, "{} Bob has left."));
}

TEST_CASE("A relay's address that is mistyped in the settings is reported, and stays in the file") {
    Scratch scratch;
    const Path file = scratch.path() / "settings.toml";
    replace_file(file, "relay = \"mqt://192.168.1.5\"\nname = \"Ann\"\n");
    GameDriver player{stock_launch(), scratch.path()};
    CHECK(player.notices.find("relay must be an address such as mqtt://") != std::string::npos);
    CHECK(player.settings().name == "Ann");
    player.profile.change_setting(&Settings::autofire, true);
    player.wait(3);
    CHECK(read_file(file, 1 << 20).find("mqt://192.168.1.5") != std::string::npos);
}
