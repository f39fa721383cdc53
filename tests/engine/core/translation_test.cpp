#include "engine/core/error.hpp"
#include "engine/core/plural_rule.hpp"
#include "engine/core/translation.hpp"
#include "modes/words.hpp"
#include "support/catch.hpp"
#include "support/languages.hpp"

namespace kw::test {
namespace {

constexpr std::string_view russian_rule =
    "(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2)";

const Language& sample_language() {
    static const Language language{
        "ru",
        std::string{russian_rule},
        {{"Back", "", "", {"Назад"}},
         {"Back", "of a ship", "", {"Корма"}},
         {"{player} beats {other}", "", "", {"{other} проигрывает: {player}, {player}!"}},
         {"{n} rock for {player}",
          "",
          "{n} rocks for {player}",
          {"{player}: {n} камень", "{player}: {n} камня", "{player}: {n} камней"}},
         {"Wave {number}", "", "", {"Волна {nmuber}"}},
         {"{|1=A ship|# ships}", "", "", {"{|1=Корабль|# корабль|# корабля|# кораблей}"}},
         {"Lasts {belt.time}.", "", "", {"Длится {belt.tiem}."}},
         {",", "between thousands", "", {"."}},
         {".", "decimal point", "", {","}}}};
    return language;
}

std::string text_in(const Label& label) {
    return std::string{std::string_view{label}};
}

} // namespace

TEST_CASE("A translation is found by its English and its context, and a missing one is English") {
    const Speaking speaking{sample_language()};
    CHECK(std::string{tr("Back")} == "Назад");
    CHECK(std::string{tr_in("of a ship", "Back")} == "Корма");
    CHECK(std::string{tr_in("of a book", "Back")} == "Back");
    CHECK(translated("Back") == "Назад");
    CHECK(tr("{count} left", 3) == "3 left");
    CHECK(tr_n("{n} day", "{n} days", 1) == "1 day");
    CHECK(tr_n("{n} day", "{n} days", 21) == "21 days");
}

TEST_CASE("A translation may put its values in any order, and a value's own braces stay text") {
    const Speaking speaking{sample_language()};
    CHECK(tr("{player} beats {other}", "Ada", "{player}") == "{player} проигрывает: Ada, Ada!");
}

TEST_CASE("A translation with a wrong placeholder shows in English") {
    const Speaking speaking{sample_language()};
    CHECK(tr("Wave {number}", 7) == "Wave 7");
    CHECK(filled_in("Lasts {belt.time}.", stock_tuning({"belt.time=20"})) == "Lasts 20 seconds.");
}

TEST_CASE("Counts take the language's own plural forms, in messages and in figures") {
    const Speaking speaking{sample_language()};
    const auto [count, rocks, ships] =
        GENERATE(table<int, std::string, std::string>({{0, "0 камней", "0 кораблей"},
                                                       {1, "1 камень", "Корабль"},
                                                       {3, "3 камня", "3 корабля"},
                                                       {5, "5 камней", "5 кораблей"},
                                                       {11, "11 камней", "11 кораблей"},
                                                       {14, "14 камней", "14 кораблей"},
                                                       {21, "21 камень", "21 корабль"},
                                                       {1022, "1.022 камня", "1.022 корабля"}}));
    CHECK(tr_n("{n} rock for {player}", "{n} rocks for {player}", count, "Ада") == "Ада: " + rocks);
    CHECK(text_in(filled_label("{|1=A ship|# ships}", stock_tuning(), static_cast<float>(count))) == ships);
}

TEST_CASE("A plural rule gives what the same expression gives in C") {
    for (std::uint64_t n = 0; n < 300; ++n) {
        const bool is_few = n % 10 >= 2 && n % 10 <= 4 && (n % 100 < 10 || n % 100 >= 20);
        const std::size_t few_or_many = is_few ? 1 : 2;
        CHECK(plural_form(russian_rule, n) == (n % 10 == 1 && n % 100 != 11 ? 0 : few_or_many));
        CHECK(plural_form("(n > 1)", n) == (n > 1 ? 1 : 0));
        CHECK(plural_form("!(n - 1) + 2 * n / 4 % 3", n) == (n == 1 ? 1 : 0) + 2 * n / 4 % 3);
        CHECK(plural_form("n % 0 + ) (", n) == 0);
    }
}

TEST_CASE("Numbers are written as the language writes them") {
    CHECK(fmt::format("{} {} {}", Thousands{-1234567}, Decimal{2.5}, Decimal{0.126, 2}) ==
          "-1,234,567 2.5 0.13");
    const Speaking speaking{sample_language()};
    CHECK(fmt::format("{} {} {}", Thousands{-1234567}, Decimal{2.5}, Decimal{0.126, 2}) ==
          "-1.234.567 2,5 0,13");
}

TEST_CASE("Capitals go by letters") {
    CHECK(text_in(capitals("Größe, ação, ¿qué? ёж łódź ěřšť ğış ÿœ ґїє 7÷")) ==
          "GRÖSSE, AÇÃO, ¿QUÉ? ЁЖ ŁÓDŹ ĚŘŠŤ ĞIŞ ŸŒ ҐЇЄ 7÷");
    CHECK(text_in(capitals("ÄЯŁŽĆ")) == "ÄЯŁŽĆ");
    CHECK(text_in(first_capital("ёж и уж")) == "Ёж и уж");
    CHECK(text_in(first_capital("")).empty());
}

TEST_CASE("A label that is too long is cut between two letters") {
    std::string text = "x";
    while (text.size() <= Label::capacity) {
        text += "я";
    }
    Label label{"{}", text};
    label.append("z");
    CHECK(text_in(label) == text.substr(0, Label::capacity - 1));
}

TEST_CASE("The font has the letters of French, Polish, Czech, Turkish and Ukrainian, and their capitals") {
    const std::string_view letters =
        GENERATE("àâæçéèêëîïôœùûüÿ«»", "ąćęłńóśźż„”", "áčďéěíňóřšťúůýž", "çğıöşüİ", "ґєії’");
    CHECK(can_draw(letters));
    CHECK(can_draw(capitals(letters)));
}

TEST_CASE("Compiled translations that are cut short are refused") {
    const std::string_view whole = embedded_languages().front().contents;
    CHECK(read_language("xx", whole).entries().size() > 1000);
    for (const std::size_t length :
         {std::size_t{0}, std::size_t{3}, std::size_t{19}, whole.size() / 2, whole.size() - 2}) {
        CHECK_THROWS_AS(read_language("xx", whole.substr(0, length)), Failure);
    }
    CHECK_THROWS_AS(read_language("xx", "msgid \"a PO file\"\nmsgstr \"is not compiled\""), Failure);
}

} // namespace kw::test
