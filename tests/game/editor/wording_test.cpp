#include "game/editor/author.hpp"

#include "game/editor/model/labels.hpp"
#include "modes/stage/fields.hpp"
#include "support/languages.hpp"

namespace kw::test {
namespace {

/// Calls `visit` with each field of a stage, and of each sort of thing.
void for_each_stage_field(const auto& visit) {
    std::ranges::for_each(stage_fields(), visit);
    for (const Sort sort : every<Sort>()) {
        std::ranges::for_each(fields_of(sort), visit);
    }
}

std::string help_of_button(const Author& author, std::string_view label) {
    const std::vector<Item>& items = author.driver.menu().page().items;
    const auto found = std::ranges::find(items, label, &Item::label);
    REQUIRE(found != items.end());
    return found->help;
}

} // namespace

TEST_CASE("Every field and every choice has words to translate, and in English they are those of the file") {
    std::vector<Language::Entry> entries;
    for_each_stage_field([&](const auto& field) {
        CHECK(editor::field_label(field.key) == editor::label_for(field.key));
        entries.push_back({editor::label_for(field.key), "editor's field", "", {"Feld"}});
        for (const std::string_view name : field.names) {
            CHECK(editor::label_for(editor::choice_word(name)) == editor::label_for(name));
            entries.push_back({editor::choice_word(name), "editor's choice", "", {"Wahl"}});
        }
    });
    static const Language language{"de", "n != 1", std::move(entries)};
    const Speaking speaking{language};
    for_each_stage_field([](const auto& field) {
        INFO(field.key);
        CHECK(editor::field_label(field.key) == "Feld");
        for (const std::string_view name : field.names) {
            INFO(name);
            CHECK(editor::choice_word(name) == "Wahl");
        }
    });
}

TEST_CASE("A record is called by its name in English, and by its title in a translation") {
    CHECK(record_word("upgrade", "rapid") == "rapid");
    CHECK(record_word("enemy", "hive_drone") == "hive drone");

    static const Language language{"de",
                                   "n != 1",
                                   {{"Rapid fire", "", "", {"Schnellfeuer"}},
                                    {"hive_drone", "", "", {"Drohne"}},
                                    {"my_own", "", "", {"Meiner"}}}};
    const Speaking speaking{language};
    CHECK(record_word("upgrade", "rapid") == "Schnellfeuer");
    CHECK(record_word("enemy", "hive_drone") == "Drohne");
    CHECK(record_word("enemy", "my_own") == "my own");
}

TEST_CASE("A number may be typed with a decimal comma") {
    Author author{Hand::mouse, "rocks = { x = 450, y = 180 }\n"};
    author.type("Time", "12,5");
    CHECK(author.saved().time == 12.5f);
}

TEST_CASE("A button's help names its key, but not to a finger") {
    CHECK(help_of_button(Author{Hand::mouse}, "Undo") == "Take back the last change. Key: Z.");
    CHECK(help_of_button(Author{Hand::mouse}, "Switch").ends_with(" Key: 0."));
    Author by_touch{Hand::finger};
    by_touch.press("Select");
    CHECK(help_of_button(by_touch, "Undo") == "Take back the last change.");
}

} // namespace kw::test
