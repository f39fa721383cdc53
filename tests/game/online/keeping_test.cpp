#include "game/replay/format.hpp"
#include "game/replay/playback.hpp"
#include "game/store/run_files.hpp"
#include "online/table.hpp"
#include "support/sessions.hpp"
#include "support/stock.hpp"

namespace kw::lab {
namespace {

using namespace std::chrono_literals;

/// A guest with a data folder, in a room whose host is flown by the autopilot.
struct Guest {
    Guest(Table& at, const Path& folder) : table(at), profile(folder, inline_executor()) {}

    void play_for(Time time) {
        for (const Time end = table.now() + time; table.now() < end; table.run_for(16ms)) {
            room.receive(table.now());
            if (std::optional<Ticket> ticket = room.take_ticket()) {
                session = sessions.start_online(std::move(*ticket), false, table.now());
            }
            if (session && !session->has_ended()) {
                session->play_online(
                    table.now(), [] { return Commands{}; }, [] {}, {});
            }
            room.send();
        }
    }

    void join_and_start() {
        play_for(1s);
        table.machines.front().room->start(3, std::chrono::sys_seconds{24h});
        play_for(200ms);
        REQUIRE(session);
    }

    Table& table;
    Profile profile;
    Sessions sessions{{}, profile};
    Room room{Machine{}.request, table.relay.connector({25ms}), table.now()};
    std::unique_ptr<PlaySession> session;
};

TEST_CASE("A player who crashes and comes back keeps one score, and the host's very replay") {
    const test::Scratch folder;
    Table table;
    const Machine& host = table.add({.request = hosting("crossing", 1800), .player = {}});
    {
        Guest guest{table, folder.path()};
        guest.join_and_start();
        guest.play_for(8s);
    }
    REQUIRE(run_files(folder.path(), ".journal").size() == 1);
    Guest again{table, folder.path()};
    again.play_for(10s);
    REQUIRE(again.session->has_ended());
    test::recover(again.sessions);

    const std::vector<Path> replays = run_files(folder.path(), ".kwr");
    REQUIRE(replays.size() == 1);
    CHECK((read_file(replays.front(), largest_run_bytes) == encode_replay(host.game->replay())));
    CHECK(run_files(folder.path(), ".journal").empty());
    CHECK(again.sessions.saved_runs.all().empty());
    REQUIRE(again.profile.scores().size() == 1);
    CHECK(again.profile.scores().front().points == host.shown->status().score);
    CHECK(host.shown->status().score > 0);
}

TEST_CASE("A minute after the relay goes, the run is saved at its last confirmed tick") {
    const test::Scratch folder;
    Table table;
    table.add({.request = hosting("crossing"), .player = {}});
    Guest guest{table, folder.path()};
    guest.join_and_start();
    guest.play_for(3s);
    if (GENERATE(false, true)) { // As when the player has left this game once, and come back.
        guest.sessions.saved_runs.never_list(guest.session->score().run);
    }
    table.relay.go_down(1h);
    guest.play_for(61s);
    REQUIRE(guest.session->has_ended());
    const Summary confirmed = guest.session->online->confirmed().summary();
    CHECK(confirmed.status.tick > 300);
    guest.session.reset();
    guest.sessions.refresh();
    guest.sessions.poll(true);
    CHECK(guest.sessions.saved_runs.all().size() == 1);
    CHECK(test::resume(guest.sessions, guest.profile, find_mode("crossing"))->run().summary() == confirmed);
}

TEST_CASE("An opponent's feats are not a player's own, even when they are proved from the replay") {
    const test::Scratch folder;
    Table table;
    const Machine& host = table.add({.request = hosting("duel", 9600), .player = {}});
    const auto sum_of = [](const auto& counts, auto count_of_one) {
        int sum = 0;
        for (const auto& each : counts) {
            sum += count_of_one(each);
        }
        return sum;
    };
    const auto feats_of_guest = [&](const Guest& guest) {
        return sum_of(find_mode("duel").feats, [&](const Feat& feat) {
            return guest.profile.progress().of("duel").count_of(feat.name);
        });
    };
    {
        Guest guest{table, folder.path()};
        guest.join_and_start();
        guest.play_for(85s);
        REQUIRE(guest.session->has_ended());
        REQUIRE(sum_of(host.shown->tally().attempts, std::mem_fn(&Attempt::best)) > 0);
        CHECK(feats_of_guest(guest) == 0);
    }
    std::filesystem::remove(folder.path() / "progress.toml");
    Guest later{table, folder.path()};
    test::recover(later.sessions);
    CHECK(later.profile.progress().of("duel").runs.size() == 1);
    CHECK(feats_of_guest(later) == 0);
}

} // namespace
} // namespace kw::lab
