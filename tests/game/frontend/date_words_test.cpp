#include "game/screens/date_words.hpp"
#include "game/store/scores.hpp"
#include "support/catch.hpp"
#include "support/languages.hpp"

using namespace kw;
using namespace kw::test;

TEST_CASE("A date is shown in the language's own order, and is stored the same in every language") {
    static const Language day_first{"xx",
                                    "n != 1",
                                    {{.english = "{year}-{month}-{day}", .forms = {"{day} {month} {year}"}},
                                     {.english = "07", .context = "a month", .forms = {"jul."}}}};
    const Date date = std::chrono::year{2030} / 7 / 4;
    CHECK(date_words(LocalTime{date, 9, 5}) == "2030-07-04 09:05");

    const Speaking speaking{day_first};
    CHECK(date_words(LocalTime{date, 9, 5}) == "04 jul. 2030 09:05");
    CHECK(Score{.mode = "arcade", .points = 1200, .date = date}.identity() == "2030-07-04-arcade-1200");
}
