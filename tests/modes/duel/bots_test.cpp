// The bots, and the stock arenas that they play. kirkwood-bench measures how well.
#include "modes/duel/bout.hpp"
#include "modes/duel/pilot/bot.hpp"
#include "modes/stage/stock.hpp"

namespace kw::test {
namespace {

/// Bots fly the seats that have a skill, for so many ticks or until the round is decided.
void let_bots_fly(Bout& bout, const std::vector<std::optional<duel::Skill>>& skills, int ticks) {
    const auto minds = std::make_unique<duel::Minds>();
    for (int tick = 0; tick < ticks && bout.match->phase == duel::Phase::playing; ++tick) {
        Commands commands{};
        for (std::size_t seat = 0; seat < skills.size(); ++seat) {
            if (const std::optional<duel::Skill>& skill = skills[seat]) {
                commands[seat] = fly(*bout.match, seat, *skill, (*minds)[seat]);
            }
        }
        bout.tick(commands);
    }
}

duel::Skill flawless() {
    duel::Skill skill = duel::skill_of(Difficulty::hard);
    skill.timing_error = skill.lapses = skill.aim_error = 0;
    return skill;
}

} // namespace

TEST_CASE("A bot does nothing about a throw until a person could have") {
    const Difficulty level = GENERATE(Difficulty::easy, Difficulty::normal, Difficulty::hard);
    // Two matches are alike, until the rock is thrown in one of them.
    std::array<Bout, 2> bouts;
    std::array<duel::Mind, 2> minds;
    int alike_for = 0;
    for (int tick = 0; tick < 300; ++tick) {
        std::array<Command, 2> answers;
        for (std::size_t i = 0; i < bouts.size(); ++i) {
            answers[i] = fly(*bouts[i].match, 1, duel::skill_of(level), minds[i]);
            bouts[i].tick({holding({tick < 100 || i == 0 ? Action::grab : Action::up})[0], answers[i]});
        }
        if (answers[0] != answers[1]) {
            break;
        }
        alike_for = tick - 100;
    }
    CHECK(alike_for >= 0.2 * 120);
    CHECK(alike_for < 199);
}

TEST_CASE("A bot catches a throw, and sends it back") {
    Bout bout;
    bout.fly("30 grab\n1");
    let_bots_fly(bout, {std::nullopt, flawless()}, 600);
    CHECK(bout.match->figures[1].catches == 1);
    CHECK(bout.ship(0).shields < 2);
}

TEST_CASE("A bot that can fly nowhere banks its throw round a wall") {
    Bout bout{facing_arena + "forbid = ['thrust']\nwalls = { from = [500, 200], to = [500, 643] }",
              {"duel.shields=0", "duel.heat=4"}};
    let_bots_fly(bout, {flawless()}, 900);
    CHECK(bout.last["knockout"].name == "bank");
}

TEST_CASE("A bot finds its way out of a maze, in any ship, and past a live wall") {
    const int ship = GENERATE(1, 2, 3, 4, 5, 6);
    CAPTURE(ship);
    Bout bout{"goal = 'last_ship'\ntime = 100\nrocks = { x = 560, y = 400 }\n" + facing_starts +
                  "walls = [{ from = [280, 160], to = [280, 643] }, { from = [430, 5], to = [430, 480], kind "
                  "= 'live' }]",
              {"duel.shields=0", fmt::format("duel.ship={}", ship)}};
    let_bots_fly(bout, {flawless()}, 40 * 120);
    CHECK(bout.match->figures[0].wins == 1);
}

TEST_CASE("Each stock arena is alike from its four starts") {
    CHECK(stock_arena_names().size() >= 10);
    for (const std::string_view name : stock_arena_names()) {
        CAPTURE(name);
        const Stage& arena = *stock_stage(name);
        REQUIRE(arena.players() == 4);
        // What each start sees: how far off each other thing is, and for a line each end.
        std::vector<std::vector<std::pair<Sort, long>>> views(4);
        for (std::size_t start = 0; start < views.size(); ++start) {
            for (const Thing& thing : arena.things) {
                const bool has_end = thing.sort == Sort::wall || thing.sort == Sort::portal;
                for (const Vec2 point : {thing.place, has_end ? thing.end : thing.place}) {
                    views[start].emplace_back(
                        thing.sort,
                        std::lround(glm::distance(point + thing.slide / 2.0f, arena.things[start].place)));
                }
            }
            std::ranges::sort(views[start]);
            CHECK(views[start] == views[0]);
        }
    }
}

TEST_CASE("Four bots fight out a round in each stock arena") {
    for (const std::string_view name : stock_arena_names()) {
        CAPTURE(name);
        Bout bout{
            stock_stage(name)->text, {"duel.ship=2", "duel.ship_2=3", "duel.ship_3=4", "duel.ship_4=5"}, 4};
        let_bots_fly(bout, {4, duel::skill_of(Difficulty::normal)}, 60 * 120);
        CHECK(bout.match->phase == duel::Phase::decided);
        CHECK(bout.seen["throw"] > 0);
    }
}

} // namespace kw::test
