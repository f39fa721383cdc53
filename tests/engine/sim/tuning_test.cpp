#include "support/catch.hpp"
#include "support/stock.hpp"

#include <set>

using namespace kw;
using namespace kw::test;

TEST_CASE("The stock fixture lists each constant once, and matches every mode's fingerprint") {
    std::multiset<std::string> listed;
    for (const std::string& assignment : stock_assignments()) {
        listed.insert(assignment.substr(0, assignment.find('=')));
    }
    const Tuning& built_in = catalogue_tuning();
    for (const Constant& constant : built_in.constants()) {
        INFO(constant.key);
        CHECK(listed.erase(std::string{constant.key}) ==
              (constant.optional || constant.first_rules == next_rules ? 0 : 1));
    }
    CHECK(listed.empty());
    for (const Setup& setup : every_setup()) {
        INFO(setup.mode->name << ", rules " << setup.rules);
        const auto stock = [](const Mode& mode, int rules) {
            return mode.stock_fingerprints.at(static_cast<std::size_t>(rules - 1));
        };
        // Duel has constants of its own, beside Crossing's.
        CHECK(setup.fingerprint() == stock(setup.content_mode(), setup.content_version()) +
                                         (setup.mode->versus ? stock(*setup.mode, setup.rules) : 0));
    }
}

TEST_CASE("A fingerprint follows its own mode's constants and no others") {
    const std::uint64_t stock = stock_tuning().fingerprint("arcade");
    CHECK(stock_tuning({"arcade.lives=4"}).fingerprint("arcade") != stock);
    CHECK(stock_tuning({"arcade.lives=3.0", "look.stars=0"}).fingerprint("arcade") == stock);
}

TEST_CASE("An override is read as people type it") {
    CHECK(stock_tuning({" Arcade.Lives = 7 "}).whole("arcade.lives") == 7);
    CHECK(stock_tuning({"colour.ship=#FF8000"}).whole("colour.ship") == 0xff8000);
    CHECK(stock_tuning({"colour.ship=0xff8000"}).whole("colour.ship") == 0xff8000);
}

TEST_CASE("A bad override is refused with its key and what would be right") {
    CHECK_THROWS_WITH(stock_tuning({"arcade.lifes=4"}), mentions("did you mean arcade.lives"));
    CHECK_THROWS_WITH(stock_tuning({"arcade.lives"}), mentions("KEY=VALUE"));
    CHECK_THROWS_WITH(stock_tuning({"colour.ship=red"}), mentions("colour.ship must be a colour"));
    for (const char* bad : {"0", "10000", "2.5", "nan", "inf", "", "three"}) {
        CHECK_THROWS_WITH(stock_tuning({std::string{"arcade.lives="} + bad}),
                          mentions("arcade.lives must be a whole number from 1 to 9999"));
    }
}
