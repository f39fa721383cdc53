#include "game/replay/format.hpp"
#include "online/rough_match.hpp"
#include "online/table.hpp"
#include "support/catch.hpp"

namespace kw::lab {
namespace {

using namespace std::chrono_literals;

/// A game of Crossing that has been going for a second, with a round trip of 100 ms between its machines.
struct Crew : Table {
    explicit Crew(int count, int last_tick = longest_online_ticks) {
        for (int i = 0; i < count; ++i) {
            add({.request = i == 0 ? hosting("crossing", last_tick) : Machine{}.request,
                 .path = {25ms, 10ms},
                 .on_ticket = [this](const Ticket& ticket) { game_id = ticket.exchange->game(); }});
            run_for(300ms);
        }
        REQUIRE(start(4));
        run_for(1s);
    }

    /// The longest that a machine has to wait in the time to come.
    Time longest_wait(const Machine& machine, Time time) {
        Time longest{};
        const auto note_wait = [&] {
            longest = std::max(longest, machine.game->waiting_for());
            return false;
        };
        run_until(note_wait, time);
        return longest;
    }

    /// The game that those commands give at one machine.
    Summary as_played_alone() {
        Run run{machines.front().shown->setup()};
        for (int tick = 0; tick < machines.front().confirmed_tick(); ++tick) {
            Commands commands{};
            for (std::size_t seat = 0; seat < run.setup().players; ++seat) {
                commands.at(seat) = mashed(1, seat, tick);
            }
            run.step(commands);
        }
        return run.summary();
    }

    void check_all_end_alike() {
        REQUIRE(run_until([this] { return have_all_ended(); }, 30s));
        run_for(500ms);
        for (const Machine& machine : machines) {
            CHECK(machine.game->trouble().value_or(Trouble{}).words.empty());
            CHECK(encode_replay(machine.game->replay()) == encode_replay(machines.front().game->replay()));
        }
    }

    void say_as(MemberId sender, const std::string& bytes_after_head) {
        relay.publish("kw/TEST0R00/all", encode_message(sender, Goodbye{}).substr(0, 11) + bytes_after_head);
    }

    std::uint64_t game_id = 0;
};

TEST_CASE("Four machines play the very game that one would, with no wait and an answer within 35 ms") {
    Crew crew{4, 900};
    const auto sent = [&] {
        const auto [bytes, messages] = crew.relay.traffic(crew.machines[0].line);
        return bytes + 52 * messages; // With the headers of TCP and IP.
    };
    const std::size_t before = sent();
    crew.run_for(2s);
    CHECK(sent() - before < 2 * std::size_t{10'000});

    int slowest = 0;
    crew.machines[2].player = [&](Machine& machine, int tick) {
        slowest = std::max(slowest, tick + 1 - machine.shown->status().tick);
        return masher(1)(machine, tick);
    };
    crew.check_all_end_alike();
    CHECK(slowest > 1);
    CHECK(slowest * 1000 / 120 < 35);
    for (const Machine& machine : crew.machines) {
        CHECK(machine.shown->summary() == crew.as_played_alone());
        CHECK(machine.game->figures().rollbacks > 0);
        CHECK(machine.game->figures().waited == 0);
    }
}

TEST_CASE("A machine guesses 250 ms ahead and then waits, and a short stall costs nobody a tick") {
    Crew crew{2, 600};
    crew.relay.stall(crew.machines[1].line, 1500ms);
    crew.run_for(1s);
    const Machine& host = crew.machines[0];
    CHECK(host.game->waiting_for() > 500ms);
    CHECK(host.game->is_awaited(1));
    CHECK(host.shown->status().tick - host.confirmed_tick() == about(30 + 8, 8));
    crew.check_all_end_alike();
    CHECK(host.shown->summary() == crew.as_played_alone());
}

TEST_CASE("A machine that has fallen behind is brought into step by small changes of pace") {
    Crew crew{2};
    const auto lead = [&] {
        return crew.machines[0].shown->status().tick - crew.machines[1].shown->status().tick;
    };
    crew.freeze(crew.machines[1], 400ms, false); // Its clock forgives all but 250 ms of that.
    crew.run_for(500ms);
    CHECK(std::abs(lead()) > 4);
    crew.run_for(4s);
    CHECK(std::abs(lead()) <= 3);
}

TEST_CASE("Whoever goes, the host too, holds the others up for under 3 s, and can come back") {
    Crew crew{3, 1500};
    const std::size_t seat = GENERATE(0U, 2U);
    Machine& gone = crew.machines[seat];
    const Machine& other = crew.machines[1];
    const int how = GENERATE(0, 1, 2, 3);
    CAPTURE(seat, how);
    if (how < 2) {
        crew.freeze(gone, 5s, how == 1);
    } else if (how == 2) {
        crew.relay.cut(gone.line, 5s, true);
    } else {
        crew.crash(gone, true);
    }
    CHECK(crew.longest_wait(other, 4900ms) < (how == 1 ? 300ms : 2750ms));
    CHECK(other.game->has_stand_in(seat));
    if (how == 3) {
        crew.restart(gone);
    }
    CHECK(crew.longest_wait(other, 3s) < 100ms);
    CHECK_FALSE(other.game->has_stand_in(seat));
    CHECK(gone.game->figures().seat == seat);
    crew.check_all_end_alike();
}

TEST_CASE("A machine that is heard but does not play is replaced too") {
    Crew crew{2};
    const std::unique_ptr<OnlineGame> stuck = std::move(crew.machines[1].game);
    crew.run_for(7s);
    CHECK(crew.machines[0].game->has_stand_in(1));
    CHECK(crew.machines[0].game->waiting_for() == Time{});
}

TEST_CASE("A player who leaves the game and stays in the room holds nobody up") {
    Crew crew{2};
    crew.machines[1].game->stop();
    CHECK(crew.longest_wait(crew.machines[0], 2s) < 500ms);
    CHECK(crew.machines[0].game->has_stand_in(1));
}

TEST_CASE("A machine that sleeps through a game's end and the next one's start does not play on alone") {
    Crew crew{3, 900};
    Machine& sleeper = crew.machines[2];
    crew.relay.cut(sleeper.line, 20s, true);
    crew.freeze(sleeper, 20s, false);
    crew.run_for(16s);
    REQUIRE_FALSE(crew.machines[0].room->why_no_start());
    crew.machines[0].room->start(5, {});
    crew.run_for(6s);
    CHECK(sleeper.game->has_ended());
    CHECK_THAT(sleeper.game->trouble().value_or(Trouble{}).words,
               mentions("ended the game while you were away"));
    CHECK(sleeper.room->phase() == Room::Phase::waiting);
}

TEST_CASE("Over slow lines a machine still catches up, and the others play on") {
    Table table;
    const Player wobbler = [](const Machine& /*machine*/, int tick) {
        const Command command{.stick_x = static_cast<std::int8_t>(tick % 100),
                              .aim = static_cast<std::int16_t>(tick % 4000)};
        return SeatInputs{command, command, command};
    };
    const MemoryRelay::Path half_a_megabit{25ms, 10ms, 16us};
    for (int i = 0; i < 3; ++i) {
        table.add({.request = i == 0 ? hosting("duel") : Machine{}.request,
                   .path = half_a_megabit,
                   .player = wobbler});
    }
    REQUIRE(table.start(1));
    table.run_for(20s);
    table.crash(table.machines[2], false);
    table.restart(table.machines[2]);
    CHECK(table.run_until([&] { return table.machines[2].is_flying(); }, 6s));
    CHECK(table.machines[0].game->figures().waited < 120);
}

TEST_CASE("No lobby from another machine changes or closes a game that is on") {
    Crew crew{2, 400};
    Mode newer = find_mode("crossing");
    newer.name = "regatta";
    const Setup setup{
        .mode = GENERATE(false, true) ? &newer : &find_mode("crossing"), .players = 4, .rules = 2};
    const Lobby lobby{{9, 77, 1},
                      {{1}, {2}, {77}, {78}},
                      encode_replay({.setup = setup}),
                      false,
                      setup.mode == &newer ? 0 : crew.game_id};
    crew.relay.publish("kw/TEST0R00/all", encode_message(77, lobby));
    crew.run_for(200ms);
    CHECK(crew.machines[1].room->seats().at(2) == RoomSeat{});
    crew.check_all_end_alike();
}

TEST_CASE("When the relay goes, all wait and then play on with no bot, and after a minute they stop") {
    Crew crew{3, 600};
    if (GENERATE(false, true)) {
        crew.relay.go_down(20s);
        crew.run_for(15s);
        CHECK(crew.machines[1].room->is_reconnecting());
        crew.check_all_end_alike();
        CHECK(crew.machines[1].shown->summary() == crew.as_played_alone());
        return;
    }
    crew.relay.go_down(1h);
    crew.run_for(59s);
    CHECK_FALSE(crew.machines[0].game->has_ended());
    crew.run_for(2s);
    REQUIRE(crew.have_all_ended());
    CHECK_THAT(crew.machines[0].game->trouble().value_or(Trouble{}).words, mentions("relay has been gone"));
    CHECK(crew.machines[0].confirmed_tick() > 100);
    CHECK(crew.machines[0].game->replay().ending == crew.as_played_alone());
}

TEST_CASE("A difference of hashes stops every machine within two seconds, and names the tick") {
    Table table;
    table.add({.request = hosting("crossing")});
    table.add({});
    table.add({.on_ticket = [](Ticket& ticket) { ticket.blank.setup.tuning.set("crossing.first_wave", 2); }});
    REQUIRE(table.start(1));
    REQUIRE(table.run_until([&] { return table.have_all_ended(); }, 2s));
    for (const Machine& machine : table.machines) {
        const Trouble trouble = machine.game->trouble().value_or(Trouble{});
        CHECK(trouble.kind == Trouble::Kind::out_of_step);
        CHECK(trouble.tick == 120);
        CHECK(machine.game->replay().ticks() >= 120);
    }
}

TEST_CASE("A bad message or a flood drops its sender, and the game goes on") {
    Crew crew{3};
    if (GENERATE(false, true)) {
        crew.say_as(3, "\2garbage");
    } else {
        for (int burst = 0; burst < 3; ++burst) {
            for (int i = 0; i < 2500; ++i) {
                crew.relay.publish("kw/TEST0R00/p", encode_message(3, Play{}));
            }
            crew.run_for(60ms);
        }
    }
    crew.relay.publish("kw/TEST0R00/all", "Not from Kirkwood at all");
    crew.run_for(3s);
    const int tick = crew.machines[0].confirmed_tick();
    crew.run_for(1s);
    CHECK(crew.machines[0].confirmed_tick() - tick == about(120, 10));
    CHECK(crew.machines[0].game->has_stand_in(2));
    CHECK_FALSE(crew.machines[0].game->has_stand_in(1));
}

TEST_CASE("Inputs for another's seat count for nothing unless they were asked for") {
    Crew crew{3, 400};
    const Stretch stretch{1, 100, std::vector<SeatInput>(longest_play, Command{.stick_x = 127})};
    for (const MemberId sender : {3U, 77U}) {
        crew.relay.publish("kw/TEST0R00/p",
                           encode_message(sender, Play{.game = crew.game_id, .stretches = {stretch}}));
        crew.relay.publish("kw/TEST0R00/p", encode_message(sender, Answer{crew.game_id, 0, {stretch}}));
    }
    crew.check_all_end_alike();
    CHECK(crew.machines[0].shown->summary() == crew.as_played_alone());
}

TEST_CASE("Nobody waits more than 30 s for another's card") {
    Table table;
    const Machine& host = table.add({.request = hosting("crossing"), .player = {}});
    table.add({.player = [](const Machine& /*machine*/, int /*tick*/) {
        return SeatInputs{Command{}, Command{}};
    }});
    REQUIRE(table.start(1));
    const auto is_choosing = [&] { return host.game->confirmed().simulation().choice().has_value(); };
    REQUIRE(table.run_until(is_choosing, 2min));
    CHECK_FALSE(table.run_until(std::not_fn(is_choosing), 29s));
    CHECK(table.run_until(std::not_fn(is_choosing), 4s));
}

TEST_CASE("Seeded games on a bad network end with one replay, and each event presented once", "[slow]") {
    RoughMatch all;
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        const RoughMatch match = play_rough_match(seed);
        CAPTURE(seed);
        CAPTURE(match.faults);
        CHECK(match.faults.empty());
        all.returns += match.returns;
        all.events += match.events;
        all.withdrawn += match.withdrawn;
    }
    CHECK(all.returns > 5);
    CHECK(all.events > 1000);
    CHECK(all.withdrawn < all.events / 10);
}

TEST_CASE("The bots fly as every machine of protocol 1 expects") {
    // If a bot is changed on purpose, raise protocol_version, and then renew these.
    const auto hash_after_a_minute = [](std::string_view mode) {
        Setup setup{.mode = &find_mode(mode), .players = 3, .rules = find_mode(mode).latest_rules()};
        Run run{setup};
        for (int tick = 0; tick < 7200 && !run.stopped(); ++tick) {
            const Simulation& game = run.simulation();
            run.step({game.autopilot(0, Difficulty::easy), game.autopilot(1, Difficulty::normal),
                      game.autopilot(2, Difficulty::hard)});
        }
        return run.summary().hash;
    };
    CHECK(protocol_version == 1);
    CHECK(hash_after_a_minute("duel") == 0x588ce5c453a03310U);
    CHECK(hash_after_a_minute("crossing") == 0x2ae53945d490cd81U);
}

} // namespace
} // namespace kw::lab
