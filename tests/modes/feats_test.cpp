// No feat is given wrongly: each is tried with stories of events that nearly deserve it.
// feat_proofs_test.cpp has the real runs that earn them.
#include "support/catch.hpp"
#include "support/stock.hpp"

using namespace kw;
using namespace kw::test;

namespace {

using Story = std::vector<Event>;

Story operator+(Story first, const Story& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Story operator*(int times, const Story& story) {
    return times == 0 ? Story{} : story + (times - 1) * story;
}

Story one(EventKind kind, std::string_view name = "", int amount = 0, int size = 0) {
    Event event{.kind = kind, .player = 0, .size = size, .name = name};
    (kind.name == "throw" ? event.returns : event.links) = amount;
    return {event};
}

struct Trial {
    std::string_view feat;
    std::vector<Story> misses; ///< The first is one short of the goal.
};

/// So many rounds in a row without a slip. One fewer misses, and so do as many with a slip in the middle one.
Trial in_a_row(std::string_view feat, int count, const Story& opens, const Story& closes,
               const std::vector<Story>& slips) {
    const Story round = opens + closes;
    Trial trial{feat, {(count - 1) * round + opens}};
    for (const Story& slip : slips) {
        trial.misses.push_back((count - 1) * round + opens + slip + closes + (count - 1) * round);
    }
    return trial;
}

/// So many steps with nothing between them that starts the count again.
Trial unbroken(std::string_view feat, int count, const Story& step, const std::vector<Story>& breaks) {
    Trial trial{feat, {(count - 1) * step}};
    for (const Story& each : breaks) {
        trial.misses.push_back((count - 1) * step + each + (count - 1) * step);
    }
    return trial;
}

// clang-format off
std::vector<Trial> crossing_trials() {
    using namespace event_kind;
    constexpr EventKind chain{"chain_ended"};
    constexpr EventKind down{"enemy_down"};
    constexpr EventKind thrown{"throw"};
    constexpr EventKind multiplier{"multiplier"};
    const Story keystones = one(EventKind{"keystones"});
    const Story refusal = one(EventKind{"refuse"});
    const Story five_kinds = one(thrown, "stone") + one(thrown, "rubble") + one(thrown, "volatile") + one(thrown, "iron") + one(thrown, "comet");
    return {
        {"under_way", {4 * (one(wave) + one(wave_cleared)) + one(wave)}},
        {"cascade", {2 * one(chain, "", 11)}},
        {"bank_shot", {4 * one(down, "dart", 3), one(chain, "", 9)}},
        {"top_gear", {2 * one(multiplier, "", 9)}},
        in_a_row("cold_guns", 4, one(wave), one(wave_cleared), {one(fire), one(fire, "lance")}),
        in_a_row("empty_hands", 3, one(wave), one(wave_cleared), {one(EventKind{"catch"})}),
        in_a_row("untouched", 4, one(wave), one(wave_cleared), {one(ship_hurt), one(ship_lost)}),
        in_a_row("express", 10, one(wave) + one(EventKind{"enemy_marked"}, "dart"), one(wave_cleared), {one(EventKind{"enemy_marked"}, "hunter")}),
        {"catch_and_return", {4 * one(thrown, "stone", 2) + one(thrown, "stone")}},
        {"geologist", {2 * five_kinds + one(EventKind{"catch"}, "magnetic")}},
        {"convoy", {7 * one(wave_cleared) + 8 * one(wave)}},
        {"jupiter", {one(down, "pod") + one(EventKind{"enemy_hit"}, "machine")}},
        {"hard_way", {one(down, "twin")}},
        {"back_roads", {2 * (one(down, "hive") + one(down, "leviathan")) + one(down, "lighthouse_prism") + one(down, "fortress")}},
        {"all_in", {2 * keystones + one(down, "pod"), keystones + refusal + keystones + one(down, "machine") + keystones,
                    2 * (keystones + Story{{.kind = EventKind{"keystones"}, .player = 1}})}},
        {"centaur", {one(down, "centaur_leg") + one(down, "machine")}},
        {"deep_end", {one(down, "centaur")}},
    };
}

std::vector<Trial> expedition_trials() {
    using namespace event_kind;
    const Story sealed = one(EventKind{"chamber_sealed"});
    const Story four_guns = one(fire, "pulse") + one(fire, "rail") + one(fire, "seeker") + one(fire, "burst");
    return {
        {"bore_hole", {one(EventKind{"enemy_down"}, "forge")}},
        unbroken("return_to_sender", 8, one(EventKind{"parry"}) + one(EventKind{"shot_parried"}), {sealed}),
        in_a_row("unscathed", 6, sealed, one(wave_cleared), {one(ship_hurt)}),
        in_a_row("stand_fast", 10, sealed, one(wave_cleared), {one(EventKind{"dash"})}),
        in_a_row("hands_off", 1, sealed, one(wave_cleared), {one(fire, "pulse")}),
        {"travel_light", {2 * one(wave) + one(EventKind{"item_taken"}, "repair") + 3 * one(wave)}},
        {"old_faithful", {3 * one(wave) + one(fire, "rail") + 3 * one(wave)}},
        {"armoury", {2 * four_guns + one(EventKind{"item_taken"}, "mortar")}},
        {"core", {one(game_over)}},
        {"shrike", {one(game_over)}},
        {"tortoise", {one(game_over)}},
        {"hard_core", {one(game_over)}},
    };
}

std::vector<Trial> belt_trials() {
    using namespace event_kind;
    const Story gold = one(EventKind{"gold"});
    const Story vein = one(EventKind{"vein"});
    const Story link = one(EventKind{"chain_link"});
    const Story finale = one(EventKind{"finale"});
    return {
        {"avalanche", {2 * one(EventKind{"chain_ended"}, "", 99)}},
        unbroken("jeweller", 10, one(fire, "clean") + one(fire), {one(fire, "rough")}),
        unbroken("mother_lode", 30, gold, {vein}),
        {"prospector", {79 * gold + link}},
        {"by_hand", {one(pickup, "", 14) + one(blast) + one(pickup, "", 15)}},
        unbroken("demolition", 8, one(blast) + one(ship_hurt), {one(ship_lost)}),
        unbroken("light_touch", 100, one(pickup), {one(ship_hurt), one(ship_lost)}),
        {"finale", {one(wave) + 300 * link + finale + 299 * link}},
    };
}

std::vector<Trial> classic_trials() {
    using namespace event_kind;
    constexpr EventKind saucer_hit{"saucer_hit"};
    constexpr EventKind saucer_crash{"saucer_crash"};
    return {
        unbroken("one_ship", 4, one(wave_cleared), {one(ship_lost)}),
        unbroken("saucer_hunter", 3, one(saucer_hit, "", 0, 1) + one(saucer_hit, "", 0, 2), {one(ship_lost)}),
        unbroken("live_and_let_live", 3, one(EventKind{"saucer_leave"}), {one(ship_lost)}),
        {"head_on", {{{.kind = saucer_crash}}, one(saucer_hit)}},
        unbroken("long_life", 4, one(wave_cleared), {one(ship_lost)}),
        unbroken("big_ones_first", 5, one(rock_hit, "", 0, 3), {one(rock_hit, "", 0, 2), one(ship_lost)}),
        {"mint_condition", {3 * one(wave) + one(ship_lost) + 4 * one(wave)}},
        unbroken("leap_of_faith", 10, one(hyperspace_in), {one(ship_lost), one(wave)}),
    };
}

std::vector<Trial> duel_trials() {
    constexpr EventKind returned{"returned"};
    constexpr EventKind knockout{"knockout"};
    // `gap` is how far behind the winner once was, `lost` the rounds that it lost, and `bot` the level that it beat.
    const auto match_won = [](int gap, int lost, int bot) {
        Event event{.kind = EventKind{"match_won"}, .player = 0, .size = lost, .name = "last_ship"};
        event.links = gap;
        event.variant = bot;
        return Story{event};
    };
    const auto by_bot = [](Story story) {
        story.front().by_bot = true;
        return story;
    };
    const auto rally = [&](int returns) {
        Story story = one(returned);
        story.front().returns = returns;
        return story;
    };
    return {
        {"first_blood", {5 * one(EventKind{"round_won"}), by_bot(match_won(0, 0, 0))}},
        {"safe_hands", {14 * one(returned) + one(EventKind{"pass"}) + one(EventKind{"catch"}) + by_bot(one(returned))}},
        {"rally", {2 * rally(4), by_bot(rally(5))}},
        {"off_the_cushion", {one(knockout, "throw") + one(knockout, "charge"), by_bot(one(knockout, "bank"))}},
        {"butterfingers", {4 * one(EventKind{"disarmed"}) + one(EventKind{"knocked_loose"})}},
        {"matador", {one(returned), by_bot(one(returned, "ram"))}},
        {"comeback", {match_won(2, 4, 3), by_bot(match_won(3, 3, 0))}},
        {"whitewash", {match_won(0, 1, 3), match_won(0, 0, 1), match_won(0, 0, 0)}},
        {"full_time", {match_won(0, 0, 3), one(EventKind{"goal"})}},
        {"giant_killer", {match_won(0, 0, 2), by_bot(match_won(0, 0, 3))}},
    };
}
// clang-format on

int best_count(const Feat& feat, const Story& story) {
    Attempt attempt;
    for (const Event& event : story) {
        attempt.follow(feat, event);
    }
    return attempt.best();
}

const Feat& feat_of(const Mode& mode, std::string_view name) {
    const auto found = std::ranges::find(mode.feats, name, &Feat::name);
    REQUIRE(found != mode.feats.end());
    return *found;
}

} // namespace

TEST_CASE("No feat is earned by a near miss") {
    std::vector<Trial> trials;
    for (const auto& some :
         {crossing_trials(), expedition_trials(), belt_trials(), duel_trials(), classic_trials()}) {
        trials.insert(trials.end(), some.begin(), some.end());
    }
    std::size_t feats = 0;
    for (const Mode& mode : catalogue()) {
        CHECK(mode.feats.size() <= most_feats);
        for (const Feat& feat : mode.feats) {
            INFO(feat.name);
            const auto trial = std::ranges::find(trials, feat.name, &Trial::feat);
            REQUIRE(trial != trials.end());
            CHECK(best_count(feat, trial->misses.front()) == feat.goal - 1);
            CHECK(std::ranges::all_of(trial->misses,
                                      [&](const Story& miss) { return best_count(feat, miss) < feat.goal; }));
            ++feats;
        }
    }
    CHECK(feats == trials.size());
    CHECK(feats >= 30);
}

TEST_CASE("A feat that names a difficulty, a danger, a ship or a second player is open to no other run") {
    const Mode& crossing = find_mode("crossing");
    const Mode& expedition = find_mode("expedition");
    Setup pair = latest_setup("crossing");
    CHECK_FALSE(allows(pair, feat_of(crossing, "convoy")));
    CHECK_FALSE(allows(pair, feat_of(crossing, "hard_way")));
    pair.players = 2;
    pair.choose(Difficulty::hard);
    CHECK(allows(pair, feat_of(crossing, "convoy")));
    CHECK(allows(pair, feat_of(crossing, "hard_way")));

    pair.choose_danger(9);
    CHECK_FALSE(allows(pair, feat_of(crossing, "deep_end")));
    pair.choose(Loadout{{"crab"}, 10});
    CHECK(allows(pair, feat_of(crossing, "deep_end")));
    CHECK_FALSE(allows(pair, feat_of(crossing, "cold_guns"))); // It has no gun to hold back.
    CHECK(allows(stock_setup("crossing"), feat_of(crossing, "jupiter")));
    CHECK_FALSE(allows(stock_setup("crossing"), feat_of(crossing, "back_roads")));

    const Setup shrike = latest_setup("expedition", 1, {"expedition.ship=2"});
    CHECK(allows(shrike, feat_of(expedition, "shrike")));
    CHECK_FALSE(allows(shrike, feat_of(expedition, "tortoise")));
    CHECK_FALSE(allows(shrike, feat_of(expedition, "hard_core")));
    CHECK(allows(latest_setup("expedition", 1, {"expedition.ship=3"}), feat_of(expedition, "tortoise")));
    CHECK_FALSE(allows(stock_setup("expedition"), feat_of(expedition, "core")));
}
