#include "engine/core/error.hpp"
#include "game/online/messages.hpp"
#include "game/online/relay_address.hpp"
#include "game/online/room_code.hpp"
#include "game/online/transport.hpp"
#include "game/replay/bytes.hpp"
#include "game/store/files.hpp"
#include "support/catch.hpp"

#include <set>

namespace kw {
namespace {

std::vector<Message> one_message_of_each_kind() {
    Command press{.stick_x = -127, .aim = 4095};
    press.tap(Action::grab);
    const std::vector<SeatInput> inputs{Command{}, press,        continued(press),
                                        press,     std::nullopt, std::nullopt};
    const Roster roster{1, {{.member = 1}, {.member = 2, .away_from = 40, .back_at = no_tick}}};
    const GameStatus status{7, roster, {50, 40}, {3, 4}, 50, 40, 120, UINT64_MAX, 2, false};
    return {Presence{9, "Zoë", {"ram", ""}, 48, {1, 1, 5}, false, true, 2, Phrase::again, status},
            Lobby{{2, 2, 1}, {{1, 0, "Ada"}, {.bot = Difficulty::hard}, {}}, "terms", true, 0, 600, {3}},
            Play{7, 0, 5, 3, {60, 63, 126, 0}, {{1, 4, inputs}}},
            Proposal{7, roster},
            Ask{7, {1, 2}, 350},
            Answer{7, 0, {{0, 0, inputs}, {1, 3, {}}}},
            Goodbye{Goodbye::Reason::cut_off}};
}

TEST_CASE("Messages have the bytes of protocol 1, and are read as they were written") {
    const std::vector<Message> messages = one_message_of_each_kind();
    REQUIRE(messages.size() == std::variant_size_v<Message>);
    std::string all;
    for (const Message& message : messages) {
        CHECK(decode_message(encode_message(2, message)) == message);
        put_text(all, encode_message(2, message));
    }
    CHECK(encode_message(0x0102, Goodbye{}) == std::string{"KW\1\2\1\0\0\0\0\0\0\6\0", 13});
    CHECK(all == read_file(KIRKWOOD_TESTS_DIR "/fixtures/protocol-1/each-kind.bin", 10'000));
}

TEST_CASE("A message that is cut short, too long or past a limit is refused") {
    for (const Message& message : one_message_of_each_kind()) {
        const std::string bytes = encode_message(2, message);
        for (std::size_t size = 0; size < bytes.size(); ++size) {
            CHECK_THROWS_AS(decode_message(bytes.substr(0, size)), Failure);
        }
        CHECK_THROWS_WITH(decode_message(bytes + '\0'), mentions("follows its end"));
    }
    const auto sent = [](Message message) { return decode_message(encode_message(2, std::move(message))); };
    CHECK_THROWS_WITH(sent(Lobby{.terms = std::string(largest_message_bytes, 'x')}), mentions("too large"));
    CHECK_THROWS_WITH(sent(Play{.stretches = {{0, 0, std::vector<SeatInput>(longest_play + 1)}}}),
                      mentions("limit"));
    CHECK_THROWS_WITH(sent(Play{.stretches = {{0, 0, {Command{.stick_x = -128}}}}}), mentions("stick"));
}

TEST_CASE("Another player's name stays short, plain text") {
    const auto received = [](const std::string& name) {
        return std::get<Presence>(decode_message(encode_message(2, Presence{.name = name}))).name;
    };
    CHECK(received("<b>{} %s Я") == "<b>{} %s Я");
    CHECK(received("a\x1b[2J\nb\xff\xc2\x9b") == "a[2Jb?");
    CHECK(received(std::string(500, 'x')) == std::string(longest_name_bytes, 'x'));
}

TEST_CASE("A room's code is read as people say and type it") {
    for (const char* typed : {"7K2M0Q1D", "7k2m-0q1d", " 7K2M OQID\n", "7k2moqld"}) {
        CHECK(read_room_code(typed) == "7K2M0Q1D");
    }
    CHECK_THROWS_WITH(read_room_code("7K2M0Q1"), mentions("not 7"));
    for (const char* typed : {"7K2M0Q1U", "7K2M0Q1#", "7K2M0Q+/", "7K2M0QЯ"}) {
        CHECK_THROWS_WITH(read_room_code(typed), mentions("only digits"));
    }

    // Each of the eight places must take many of the 32 letters, or a code would have fewer than 40 bits.
    std::array<std::set<char>, room_code_length> letters;
    for (int i = 0; i < 500; ++i) {
        const std::string code = new_room_code();
        REQUIRE(read_room_code(code) == code);
        for (std::size_t place = 0; place < room_code_length; ++place) {
            letters.at(place).insert(code[place]);
        }
    }
    CHECK(std::ranges::min(letters, {}, &std::set<char>::size).size() > 24);
}

TEST_CASE("A relay's address is read with its usual port, and a wrong one says why") {
    const auto url = [](const char* typed) { return read_relay_address(typed).url(); };
    CHECK(url(" MQTT://Relay.Example.org ") == "mqtt://relay.example.org:1883");
    CHECK(url("mqtts://example.org/") == "mqtts://example.org:8883");
    CHECK(url("mqtt://[::1]:2000") == "mqtt://[::1]:2000");
    CHECK(url("wss://example.org:443/mqtt") == "wss://example.org/mqtt");
    CHECK(url("http://10.0.0.5:1882/index.html?host") == "ws://10.0.0.5:1882");
    CHECK_THROWS_WITH(url("example.org:1883"), mentions("must start with"));
    CHECK_THROWS_WITH(url("mqtt://"), mentions("host's name"));
    CHECK_THROWS_WITH(url("mqtt://a b"), mentions("host's name"));
    CHECK_THROWS_WITH(url("mqtt://a:65536"), mentions("port"));
    CHECK_THROWS_WITH(url("mqtt://a:"), mentions("port"));
    CHECK_THROWS_WITH(url("mqtt://me:secret@a"), mentions("password"));
    CHECK_THROWS_WITH(url("mqtt://a/topic"), mentions("after the port"));
}

TEST_CASE("A room's link leads a page and a desktop to the same relay") {
    const RelayAddress home = read_relay_address("mqtt://10.0.0.5");
    const RelayAddress far = read_relay_address("mqtts://example.org");
    CHECK(room_link(home, "7K2M0Q1D") == "http://10.0.0.5:1882/#room=7K2M0Q1D");
    CHECK(room_link(far, "7K2M0Q1D") == "https://example.org/#room=7K2M0Q1D");
    CHECK(room_link(for_pages(far), "7K2M0Q1D", "https://example.net/game/") ==
          "https://example.net/game/?relay=wss://example.org#room=7K2M0Q1D");
    const auto relay_in = [](const std::string& text) {
        const Invitation invitation = read_invitation(text);
        CHECK(invitation.code == "7K2M0Q1D");
        return for_desktops(invitation.relay.value_or(RelayAddress{}));
    };
    CHECK(relay_in("Come: <http://10.0.0.5:1882/?host#room=7k2m-0q1d>, now!") == home);
    CHECK(relay_in("https://example.net/game/?relay=wss%3A%2F%2Fexample.org&x=1#room=7K2M0Q1D.") == far);
    CHECK_FALSE(read_invitation("7k2m 0q1d").relay);
}

} // namespace
} // namespace kw
