#include "game/replay/format.hpp"
#include "modes/stage/stock.hpp"
#include "online/table.hpp"
#include "support/catch.hpp"

namespace kw::lab {
namespace {

using namespace std::chrono_literals;

const std::string room_topic = "kw/" + std::string{table_code} + "/all";

std::string trouble_words(const Machine& machine) {
    return machine.room->trouble().value_or(Trouble{}).words;
}

RoomRequest guest_called(std::string name, std::vector<std::string> ships = {""}) {
    return {{}, std::string{table_code}, std::move(name), std::move(ships)};
}

/// Such as "here Ada bot -".
std::string seat_words(const Machine& machine) {
    std::string words;
    for (const RoomSeat& seat : machine.room->seats()) {
        const std::string other = seat.seat == Seat::remote ? seat.name : "bot";
        words += !seat.seat ? "- " : (seat.seat == Seat::device ? "here" : other) + ' ';
    }
    return words.substr(0, words.size() - 1);
}

TEST_CASE("Guests take the empty seats, then the bots', and then are told that the room is full") {
    Table table;
    const Machine& host = table.add({.request = hosting("duel")});
    table.run_for(200ms);
    host.room->set_bot(1, Difficulty::hard);
    const Machine& ada = table.add({.request = guest_called("Ada", {"", ""}), .path = {30ms}});
    table.run_for(3s);
    CHECK(seat_words(host) == "here bot Ada Ada");
    CHECK(host.room->seats()[2].ping == about(60 + 8, 10));
    CHECK(ada.room->seats()[0].is_host);

    table.add({.request = guest_called("Bo")});
    table.run_for(1s);
    CHECK(seat_words(host) == "here Bo Ada Ada");
    const Machine& late = table.add({});
    table.run_for(4s);
    CHECK(late.room->phase() == Room::Phase::closed);
    CHECK_THAT(trouble_words(late), mentions("room is full"));

    ada.room->set_people({""});
    ada.room->set_bot(3, Difficulty::easy); // Only the host may.
    host.room->remove(1);
    table.run_for(1s);
    CHECK(seat_words(host) == "here - Ada -");
    CHECK_THAT(trouble_words(table.machines[2]), mentions("freed your seat"));
}

TEST_CASE("A wrong code is said to be, and the guest still gets in if the host comes later") {
    Table table;
    const Machine& guest = table.add({});
    table.run_for(4s);
    CHECK(guest.room->phase() == Room::Phase::looking);
    CHECK_THAT(trouble_words(guest), mentions("Nobody is in room TEST-0R00"));
    table.add({.request = hosting("crossing")});
    table.run_for(1s);
    CHECK(guest.room->phase() == Room::Phase::seated);
    CHECK_FALSE(guest.room->trouble());
}

TEST_CASE("A relay that is down closes the room with its address") {
    Table table;
    table.relay.go_down(1h);
    const Machine& guest = table.add({.request = {read_relay_address("mqtt://10.0.0.5"), "TEST0R00"}});
    table.run_for(100ms);
    CHECK(guest.room->phase() == Room::Phase::closed);
    CHECK_THAT(trouble_words(guest), mentions("mqtt://10.0.0.5:1883 does not answer"));
}

TEST_CASE("Of two machines that would open one code, one is the host and the other joins") {
    RoomRequest request = hosting("duel");
    request.hosting = Hosting{.setup = request.hosting.value_or(Hosting{}).setup, .may_be_open = true};
    const Time apart = GENERATE(Time{}, Time{2s});
    Table table;
    const Machine& first = table.add({.request = request, .path = {40ms}});
    table.run_for(apart);
    const Machine& second = table.add({.request = request, .path = {40ms}});
    table.run_for(3s);
    CHECK(first.room->is_host() != second.room->is_host());
    CHECK((apart == Time{} || first.room->is_host()));
    CHECK(table.start(1));
}

TEST_CASE("With another protocol in the room, each side learns which must update") {
    const int other = GENERATE(protocol_version - 1, protocol_version + 1);
    std::string theirs = encode_message(99, Presence{});
    theirs[2] = static_cast<char>(other);
    Table table;
    const bool is_open = GENERATE(false, true);
    const Machine& machine = table.add({.request = is_open ? hosting("duel") : guest_called("")});
    table.run_for(100ms);
    table.relay.publish(room_topic, theirs);
    table.run_for(2s);
    if (is_open) {
        const std::vector<RoomNews> news = machine.room->take_news();
        REQUIRE(news.size() == 1);
        CHECK((news[0].kind == RoomNews::Kind::newer_knocked) == (other > protocol_version));
        CHECK(seat_words(machine) == "here - - -");
    } else {
        CHECK_THAT(trouble_words(machine),
                   mentions(other > protocol_version ? "Update yours" : "Its players must update"));
    }
}

TEST_CASE("A guest who lacks the host's rules is told to update") {
    Mode newer = find_mode("crossing");
    newer.name = "regatta";
    Table table;
    const Machine& guest = table.add({});
    table.run_for(100ms);
    const Lobby lobby{{1, 99, 1}, {{99}, {}}, encode_replay({.setup = {.mode = &newer}})};
    table.relay.publish(room_topic, encode_message(99, lobby));
    table.run_for(100ms);
    CHECK_THAT(trouble_words(guest), mentions("Update yours"));
}

TEST_CASE("The host's tuning and arena travel, each picks a ship, and the room stays for another match") {
    Table table;
    const Machine& host = table.add({.request = hosting("duel", 60)});
    const Machine& guest = table.add({.request = guest_called("Ada", {"ram"})});
    table.run_for(300ms);
    Setup setup = host.room->setup();
    setup.tuning.set("duel.wins", 7);
    setup.choose(read_stage("# Mine\n" + stock_stage("court")->text, "mine"));
    host.room->choose(setup, false);
    host.room->set_bot(3, Difficulty::easy);
    for (const std::uint64_t seed : {5U, 6U}) {
        REQUIRE(table.start(seed));
        const Setup& played = guest.shown->setup();
        CHECK(played.tuning.whole("duel.wins") == 7);
        CHECK(played.played_stage()->text.starts_with("# Mine"));
        CHECK(played.loadout().ships == std::vector<std::string>{"skiff", "ram", "skiff"});
        CHECK(guest.game->seats() == Seats{Seat::remote, Seat::device, Seat::easy_bot});
        CHECK(host.room->why_no_start());
        REQUIRE(table.run_until([&] { return table.have_all_ended(); }, 2s));
    }
}

TEST_CASE("When the host leaves the lobby, the next seat's machine keeps the room") {
    Table table;
    Machine& host = table.add({.request = hosting("crossing")});
    const Machine& ada = table.add({.request = guest_called("Ada")});
    const Machine& bo = table.add({.request = guest_called("Bo")});
    table.run_for(1s);
    if (GENERATE(false, true)) {
        table.crash(host, true);
        table.run_for(5s);
        CHECK(bo.room->seats()[0].is_missing);
        table.run_for(6s);
    } else {
        host.room.reset();
        table.run_for(500ms);
    }
    CHECK(ada.room->is_host());
    CHECK(seat_words(bo) == "- Ada here -");
    CHECK(table.start(3));
}

TEST_CASE("A phrase reaches the others once, and no more than one a second") {
    Table table;
    const Machine& host = table.add({.request = hosting("duel")});
    const Machine& guest = table.add({});
    table.run_for(1s);
    guest.room->say(Phrase::ready);
    table.run_for(600ms);
    guest.room->say(Phrase::wait);
    table.run_for(2s);
    const std::vector<RoomNews> news = host.room->take_news();
    REQUIRE(news.size() == 1);
    CHECK(news[0].seat == 1);
    CHECK(news[0].phrase == Phrase::ready);
}

} // namespace
} // namespace kw::lab
