#include "game/online/rollback.hpp"
#include "support/catch.hpp"

namespace kw {
namespace {

Event bang_at(float x, std::optional<EntityId> rock = {}) {
    return {.kind = event_kind::rock_hit, .position = {x, 100}, .rock = rock};
}

/// Steps tick 10 on again with these events, and gives the places of those that are presented.
std::vector<float> presented_after(ShownEvents& shown, const std::vector<std::pair<int, Event>>& events) {
    shown.take_back_from(10);
    for (const auto& [tick, event] : events) {
        shown.add(tick, {event});
    }
    std::vector<float> places;
    for (const Event& event : shown.take_new()) {
        places.push_back(event.position.x);
    }
    return places;
}

TEST_CASE("An event that a correction keeps or moves is not presented again, and one that it adds is") {
    ShownEvents shown;
    using Places = std::vector<float>;
    CHECK(presented_after(shown, {{20, bang_at(100, 1)}}) == Places{100});
    CHECK(presented_after(shown, {{20, bang_at(100, 1)}}).empty());
    CHECK(presented_after(shown, {{24, bang_at(110, 1)}}).empty());
    CHECK(presented_after(shown, {{22, bang_at(130, 2)}, {24, bang_at(110, 1)}}) == Places{130});
    CHECK(presented_after(shown, {}).empty());
    CHECK(presented_after(shown, {{40, bang_at(112, 1)}, {41, bang_at(700, 3)}}) == Places{700});
}

/// Two ships, of which the second is another machine's.
struct TwoRuns {
    explicit TwoRuns(std::string_view mode)
        : shown({.mode = &find_mode(mode), .players = 2, .rules = find_mode(mode).latest_rules()}) {}

    void add(std::size_t seat, int ticks, SeatInput input) {
        log.add({seat, log.count(seat), std::vector<SeatInput>(static_cast<std::size_t>(ticks), input)});
    }

    int show(int most, int certain) {
        while (rollback.shown_tick() < most && rollback.show_next(certain)) {
        }
        return rollback.shown_tick();
    }

    Run shown;
    InputLog log{{0, {{.member = 1}, {.member = 2}}}};
    Rollback rollback{shown, {Seat::device, Seat::remote}, log};
};

TEST_CASE("The guess is that what was held is still held, and never a press") {
    Command tap{.stick_x = 40};
    tap.tap(Action::fire);
    InputLog log{{0, {{.member = 1}}}};
    log.add({0, 0, {tap}});
    CHECK(log.guess(0)[0] == tap);
    CHECK(log.guess(9)[0] == Command{.held = tap.held, .stick_x = 40});
}

TEST_CASE("A ship that a correction moves is drawn where it was, and glides to where it is") {
    TwoRuns runs{"crossing"};
    runs.show(30, 0);
    const Body guessed = runs.shown.simulation().ship(1).body;
    Command thrust{.stick_x = 127};
    thrust.held.add(Action::thrust);
    runs.add(1, 30, thrust);
    runs.rollback.correct(0);
    const auto error = [&] {
        return glm::distance(runs.rollback.eased().ship(1).body.position,
                             runs.shown.simulation().ship(1).body.position);
    };
    const float jump = error();
    CHECK(jump > 3);
    CHECK(glm::distance(runs.rollback.eased().ship(1).body.position, guessed.position) < 0.01f);
    CHECK(turn_between(runs.rollback.eased().ship(1).body.angle, guessed.angle) == about(0, 0.001));
    runs.show(31, 0);
    CHECK(error() == about(0.88f * jump, 0.01));
    runs.show(100, 0);
    CHECK(error() == 0);
}

TEST_CASE("A round's end is not shown until its tick is certain") {
    TwoRuns runs{"duel"};
    runs.add(0, 12'000, std::nullopt);
    runs.add(1, 12'000, std::nullopt);
    const auto wins = [&] { return runs.shown.simulation().results({}).standing.value_or(Standing{}).wins; };
    const int held_at = runs.show(12'000, 0);
    REQUIRE(held_at < 12'000);
    CHECK(wins() == std::vector{0, 0});
    CHECK(runs.show(12'000, held_at) == held_at);
    CHECK(runs.show(held_at + 1, held_at + 1) == held_at + 1);
    CHECK(wins() != std::vector{0, 0});
}

} // namespace
} // namespace kw
