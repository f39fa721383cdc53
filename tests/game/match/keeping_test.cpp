// A match is kept as any run is, but for the score.
#include "game/session/finished_runs.hpp"
#include "modes/stage/stock.hpp"
#include "support/game_driver.hpp"
#include "support/sessions.hpp"

using namespace kw;
using namespace kw::test;

namespace {

RunChoice against(Seat foe) {
    return {.mode = &find_mode("duel"), .players = 2, .seats = {Seat::device, foe}};
}

/// The first seat is flown as well as a hard bot would, but as a person.
void play_well(PlaySession& session, int ticks) {
    for (int tick = 0; tick < ticks && !session.has_ended(); ++tick) {
        session.step({session.run().simulation().autopilot(0, Difficulty::hard)});
    }
}

constexpr int whole_match = 120 * 3600;

} // namespace

TEST_CASE("A match against a bot is saved, continued with its bot, and kept with its winner and feats") {
    const Scratch folder;
    const Mode& duel = find_mode("duel");
    Profile profile{folder.path()};
    {
        Sessions first{stock_launch(), profile};
        const auto left = first.start(against(Seat::easy_bot), {});
        play_well(*left, 600);
        left->keeper->save_even_if_short();
    }
    Sessions sessions{stock_launch(), profile};
    const auto session = resume(sessions, profile, duel);
    CHECK(session->seats() == against(Seat::easy_bot).seats);
    play_well(*session, whole_match);

    const Replay replay = load_replay(run_files(folder.path(), ".kwr").at(0));
    const Standing played = session->run().simulation().results(session->run().status()).standing.value();
    CHECK(verify(replay) == session->run().summary());
    CHECK(replay.standing.wins == played.wins);
    REQUIRE(replay.standing.winner == 0);
    CHECK(profile.scores().empty());
    const ModeProgress earned = profile.progress().of("duel");
    CHECK(earned.count_of("first_blood") == 1);
    CHECK(earned.count_of("giant_killer") == 0);
    CHECK(earned.lifetime().runs == 1);
    CHECK(earned.lifetime().wins == 1);
    CHECK(earned.lifetime().points == replay.ending.status.level);

    // With only a journal, as after a crash at the last tick, all of that comes back. A false winner does
    // not.
    Replay forged = replay;
    forged.standing.winner = 1;
    CHECK_THROWS_AS(verify(forged), Mismatch);
    const Scratch other;
    write_journal(journal_path(other.path(), session->score().run), forged);
    Profile fresh{other.path()};
    Sessions later{stock_launch(), fresh};
    recover(later);
    CHECK(fresh.progress().of("duel") == earned);
    CHECK(load_replay(run_files(other.path(), ".kwr").at(0)).standing.winner == 0);
}

TEST_CASE("A bot's win earns the player nothing") {
    const Scratch folder;
    Profile profile{folder.path()};
    Sessions sessions{stock_launch(), profile};
    const auto session = sessions.start(against(Seat::hard_bot), {});
    for (int tick = 0; tick < whole_match && !session->has_ended(); ++tick) {
        session->step({});
    }
    REQUIRE(session->keeper->replay().standing.winner == 1);
    const ModeProgress earned = profile.progress().of("duel");
    CHECK(earned.feats.empty());
    CHECK(earned.lifetime().runs == 1);
    CHECK(earned.lifetime().wins == 0);
}

TEST_CASE("Neither a match between bots, nor Crossing with a bot, is kept") {
    Profile profile{std::nullopt};
    Sessions sessions{stock_launch(), profile};
    RunChoice choice = against(Seat::hard_bot);
    choice.mode = &find_mode("crossing");
    CHECK(sessions.start(choice, {})->kind() == PlaySession::Kind::practice);
    choice = against(Seat::hard_bot);
    choice.request = GameRequest{.autopilot = true};
    const auto watched = sessions.start(choice, {});
    CHECK(watched->kind() == PlaySession::Kind::autopilot);
    CHECK(watched->seats() == Seats{Seat::normal_bot, Seat::hard_bot});
    CHECK(Sessions::next(*watched).seats == choice.seats);
}

TEST_CASE("Play again goes round the stock arenas of the same game, unless one was chosen") {
    Profile profile{std::nullopt};
    Sessions sessions{stock_launch(), profile};
    RunChoice choice = against(Seat::easy_bot);
    choice.stage = stock_stage("pitch");
    CHECK(Sessions::next(*sessions.start(choice, {})).stage == choice.stage);

    std::set<std::string_view> left;
    for (const std::string_view name : stock_arena_names()) {
        if (stock_stage(name)->goal == Goal::goals) {
            left.insert(name);
        }
    }
    choice.any_arena = true;
    while (!left.empty()) {
        choice = Sessions::next(*sessions.start(choice, {}));
        REQUIRE(left.erase(choice.stage->name) == 1);
    }
    CHECK(choice.stage->name == "pitch");
    CHECK(choice.seats == against(Seat::easy_bot).seats);
}
