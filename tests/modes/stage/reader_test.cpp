// Reading a stage's file: its defaults, its mistakes, its limits, and the ways that it gets saved.
#include "engine/core/text.hpp"
#include "engine/core/unicode.hpp"
#include "modes/stage/fields.hpp"
#include "support/catch.hpp"
#include "support/stock.hpp"

#include <fmt/format.h>

#include <regex>
#include <set>

namespace kw::test {
namespace {

const std::string smallest_stage = R"(title = "One stone"
goal = "clear"
start = { x = 200, y = 324, angle = -10 }

[[rocks]]
x = 450
y = 324
size = "small"

[[enemies]]
kind = "saucer"
x = 900
y = 100
at = 5        # seconds
)";

std::string respelt(const std::string& text, const char* pattern, const char* replacement) {
    return std::regex_replace(text, std::regex{pattern}, replacement);
}

std::string as_utf16(std::string_view text) {
    std::string bytes = "\xff\xfe";
    while (!text.empty()) {
        const char32_t character = take_character(text);
        bytes += {static_cast<char>(character & 0xffU), static_cast<char>(character >> 8U)};
    }
    return bytes;
}

std::string repeated(std::string_view text, int count) {
    std::string all;
    for (; count > 0; --count) {
        all += text;
    }
    return all;
}

} // namespace

TEST_CASE("What a stage leaves out has its plain default") {
    const SharedStage stage = read_stage(smallest_stage, "a.toml");
    CHECK(stage->rules == 2);
    CHECK(stage->measure() == Measure::time);
    CHECK_FALSE(stage->walled);
    CHECK_FALSE(stage->proof);
    REQUIRE(stage->things.size() == 3);
    CHECK(stage->things[0].kind == "skiff");
    CHECK(stage->things[1].kind == "stone");
    CHECK(stage->things[1].velocity == Vec2{});
    CHECK(stage->things[1].at == 0);
    CHECK(stage->things[2].at == 5);
}

TEST_CASE("A stage reads the same as Windows or a chat program saves it") {
    const std::string& clean = smallest_stage;
    const std::string saved = GENERATE_REF(
        std::string{utf8_byte_order_mark} + clean, with_line_ending(clean, "\r\n"),
        with_line_ending(clean, "\r"), as_utf16(with_line_ending(clean, "\r\n")), "```toml\n" + clean + "```",
        "```" + respelt(clean, " *# seconds\n", "```\n\n"), respelt(clean, "\"(.*)\"", "\u201c$1\u201d"),
        respelt(clean, "\"(.*)\"", "\u2018$1\u2019"), respelt(clean, " ", "\u00a0"),
        respelt(clean, "-", "\u2212"), respelt(clean, "\n", " \u200b\n\t"),
        respelt(respelt(clean, "rocks", "Rocks"), "small", "SMALL"), respelt(clean, "450", "450.0"),
        std::string{trimmed(clean)});
    INFO(saved);
    const SharedStage stage = read_stage(saved, "a.toml");
    CHECK(stage->title == "One stone");
    CHECK(digest_of(*stage) == digest_of(*read_stage(clean, "a.toml")));
}

TEST_CASE("A title stays text, on one line, with its own curly quotes") {
    CHECK(read_draft("title = \"It\u2019s a \u201ctrap\u201d \u2013 #1\"", "a").title ==
          "It\u2019s a \u201ctrap\u201d \u2013 #1");
    CHECK(read_draft("title = \u201cIt\u2019s\u201d # \u201cso\u201d", "a").text ==
          "title = \"It\u2019s\" # \u201cso\u201d\n");
    CHECK(read_draft(R"(title = "../{0}%s<b>")", "a").title == "../{0}%s<b>");
    CHECK(read_draft(R"(author = "a\n\u001b[2J")", "a").author.find_first_of("\n\x1b") == std::string::npos);
}

TEST_CASE("A mistake in a stage is named with its line, and with what was probably meant") {
    using Row = std::tuple<const char*, const char*, const char*>;
    const auto [right, wrong, message] = GENERATE(
        Row{"\\[\\[rocks", "[[rock", "line 5: in a stage, there is no field 'rock'; did you mean rocks?"},
        Row{"size", "sise", "line 8: in rocks, there is no field 'sise'; did you mean size?"},
        Row{"saucer", "sauser", "line 11: there is no enemy 'sauser'; did you mean saucer?"},
        Row{"saucer", "miner_jaw", "line 11: there is no enemy 'miner_jaw'"},
        Row{"\"small\"", "small", "line 8: "},
        Row{"x = 450", "x = 4500", "line 6: x needs a number from 0 to 1152"},
        Row{"x = 450", "x = nan", "line 6: x needs a number"},
        Row{"x = 450", "x = \"450\"", "without quotes"},
        Row{"x = 450", "", "line 5: this table of rocks needs x"},
        Row{"at = 5", "vx = 5", "write velocity = [x, y]"},
        Row{"at = 5", "time = 5", "line 14: time belongs at the top of the file"},
        Row{"at = 5", "after = \"door\"", "line 10: Nothing has the name 'door'"},
        Row{"at = 5", "after = \"a\"\nname = \"a\"", "line 10: It would never come"},
        Row{"clear", "deliver", "it needs a zone"},
        Row{"goal.*", "ship = \"crab\"", "line 2: the ship goes in the start"},
        Row{"goal.*", "set = { thrsut = 1 }",
            "line 2: unknown tuning key 'crossing.thrsut'; did you mean crossing.thrust?"},
        Row{"goal.*", "set = { thrust = -1 }", "line 2: crossing.thrust must be"},
        Row{"goal.*", "set = { danger = 1 }", "line 2: a stage cannot set crossing.danger"},
        Row{"goal.*", "medals = { bronze = 1, silver = 2, gold = 3 }",
            "line 2: silver must be no easier than bronze"},
        Row{"goal.*", "proof = \"5 thrsut\"", "the proof from line 2: line 1: unknown action 'thrsut'"},
        Row{"goal.*", "proof = \"72001\"", "line 2: a proof may last at most 600 seconds"},
        Row{"goal.*", "enemy.saucer.hull = 1", "has the enemy 'saucer' already"},
        Row{"goal.*", "enemy.wasp = { hul = 1 }", "line 2: there is no field 'hul'; did you mean hull?"},
        Row{"One", "\xd6ne", "line 1: this is not UTF-8 text"}, Row{"\"saucer[^]*", "\"sau", "line 11: "});
    INFO(wrong);
    CHECK_THROWS_WITH(read_stage(respelt(smallest_stage, right, wrong), "a.toml"),
                      mentions("a.toml: ") && mentions(message));
}

TEST_CASE("A gate cannot wait for one that comes after it in order") {
    const std::string gates = "goal = 'gates'\ngates = [{ from = [1, 1], to = [1, 99], after = 'b' }, { from "
                              "= [9, 1], to = [9, 99], name = 'b' }]\n";
    CHECK_THROWS_WITH(read_stage(gates, "a"), mentions("line 2: It would never come"));
    CHECK(read_stage(gates + "any_order = true", "a")->any_order);
}

TEST_CASE("A stage from a newer version says so, before any field that is new") {
    const std::string top = GENERATE("format = 2", "rules = 99");
    CHECK_THROWS_AS(read_stage("aurora = true\n" + top, "a.toml"), NewerStage);
    CHECK_THROWS_WITH(read_stage(top, "a.toml"), mentions("needs a newer Kirkwood"));
}

TEST_CASE("A stage is read up to each limit, and refused past it") {
    const std::string rock = "[[rocks]]\nx = 1\ny = 1\n";
    CHECK(read_stage(repeated(rock, 2000), "a")->things.size() == 2001);
    CHECK_THROWS_WITH(read_stage(repeated(rock, 2001), "a"),
                      mentions("line 6001: a stage may have at most 2000 things"));
    CHECK_THROWS_WITH(read_stage(repeated(rock + "count = 30\n", 67), "a"), mentions("at most 2000 things"));
    const std::string bumper = "[[bumpers]]\nx = 1\ny = 1\n";
    CHECK(read_stage(rock + repeated(bumper, 200), "a")->things.size() == 202);
    CHECK_THROWS_WITH(read_stage(rock + repeated(bumper, 201), "a"), mentions("at most 200 fixtures"));
    const std::string full = rock + std::string(262144 - rock.size(), '\n');
    CHECK(
        read_stage(as_utf16(with_line_ending(full.substr(0, full.size() - 1), "\r\n")), "a")->things.size() ==
        2);
    CHECK(read_stage(full, "a")->text == full);
    CHECK_THROWS_WITH(read_stage(full + "\n", "a"), mentions("limit of 256 KiB"));
}

TEST_CASE("A stage's digest changes with every field that affects play, and with no other") {
    const Stage stage = read_draft(contents(fixture("stages/everything.toml")), "everything");
    const auto other_than = [&](const auto& field, FieldValue value) {
        if (auto* const name = std::get_if<std::string>(&value)) {
            const std::vector<std::string_view> choices = choices_of(field, stage);
            *name = choices.empty() ? "other" : choices[*name == choices[0] ? 1 : 0];
        } else if (auto* const list = std::get_if<std::vector<std::string>>(&value)) {
            list->emplace_back(choices_of(field, stage)[0]);
        } else if (auto* const point = std::get_if<Vec2>(&value)) {
            point->y += 1;
        } else {
            value = field.type == FieldType::flag ? FieldValue{!std::get<bool>(value)}
                                                  : FieldValue{std::get<float>(value) + 1};
        }
        return value;
    };
    const std::set<std::string_view> for_show{"title", "author", "hint", "backdrop", "music"};
    for (const StageField<Stage>& field : stage_fields()) {
        INFO(field.key);
        Stage changed = stage;
        field.set(changed, other_than(field, field.get(stage)));
        CHECK((digest_of(changed) == digest_of(stage)) == for_show.contains(field.key));
    }
    for (std::size_t i = 0; i < stage.things.size(); ++i) {
        for (const StageField<Thing>& field : fields_of(stage.things[i].sort)) {
            INFO(i << ' ' << field.key);
            Stage changed = stage;
            field.set(changed.things[i], other_than(field, field.get(stage.things[i])));
            CHECK(digest_of(changed) != digest_of(stage));
        }
    }
    const auto digest_with = [&](const char* pattern, const char* replacement) {
        return digest_of(read_draft(respelt(stage.text, pattern, replacement), "changed"));
    };
    CHECK(digest_with("hull = 3", "hull = 4") != digest_of(stage));
    CHECK(digest_with("heat = 2", "heat = 3") != digest_of(stage));
    CHECK(digest_with("gold = 10", "gold = 11") == digest_of(stage));
    CHECK(digest_with("110 grab", "111 grab") == digest_of(stage));
    // Players' bests are kept under it, so no release may change it.
    CHECK(fmt::format("{:016x}", digest_of(stage)) == "a258c94f024c3ab8");
}

TEST_CASE("The manual names every field of a stage, and its examples are read") {
    const std::string page = contents(Path{KIRKWOOD_TESTS_DIR} / ".." / "docs" / "stage-format.md");
    for (const StageField<Stage>& field : stage_fields()) {
        CHECK_THAT(page, mentions(fmt::format("`{}`", field.key)));
    }
    for (const Sort sort : every<Sort>()) {
        CHECK_THAT(page, mentions(fmt::format("`{}`", sort_keys[sort])));
        for (const StageField<Thing>& field : fields_of(sort)) {
            CHECK_THAT(page, mentions(fmt::format("`{}`", field.key)));
        }
    }
    std::string examples;
    for (std::size_t at = page.find("```toml"); at != std::string::npos; at = page.find("```toml", at + 1)) {
        examples += page.substr(at, page.find("```\n", at + 1) - at);
    }
    const std::size_t arena = examples.rfind("```toml");
    CHECK(read_stage(examples.substr(0, arena), "manual")->things.size() == 4);
    CHECK(read_stage(examples.substr(arena), "manual")->is_arena());
}

} // namespace kw::test
