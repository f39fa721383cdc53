// Choosing a language, and what it must never change.
#include "support/catch.hpp"
#include "support/languages.hpp"

#include <fstream>

namespace kw::test {
namespace {

Launch launch_on_system(std::vector<std::string> languages) {
    Launch launch = stock_launch();
    launch.system_languages = std::move(languages);
    return launch;
}

} // namespace

TEST_CASE("The game takes the first of the system's languages that it has, or else English") {
    using Names = std::vector<std::string>;
    const auto [wanted, code] = GENERATE(table<Names, std::string>({{Names{}, "en"},
                                                                    {Names{"C"}, "en"},
                                                                    {Names{"ja_JP"}, "en"},
                                                                    {Names{"de_AT"}, "de"},
                                                                    {Names{"es-419"}, "es"},
                                                                    {Names{"pt_PT.UTF-8"}, "pt_BR"},
                                                                    {Names{"ja", "RU", "de"}, "ru"},
                                                                    {Names{"en_GB", "de"}, "en"}}));
    const GameDriver driver{launch_on_system(wanted)};
    CHECK(language_in_use().code() == code);
}

TEST_CASE("Options changes the language at once, names each in itself, and the next launch has it") {
    const Scratch data;
    {
        GameDriver driver{launch_on_system({"ru_RU"}), data.path()};
        driver.choose("Options");
        driver.focus("Language");
        CHECK_THAT(driver.menu().focused().value, mentions("Русский"));
        driver.press(Key::right);
        CHECK(driver.menu().focused().value == "English");
        CHECK(driver.menu().page().name == "Options");
        driver.press(Key::right);
        CHECK(driver.menu().focused().value == "Deutsch");
        CHECK(driver.menu().focused().label == "Sprache (Language)");
    }
    CHECK_THAT(contents(data / "settings.toml"), mentions("language = \"de\""));
    const GameDriver again{launch_on_system({"ru_RU"}), data.path()};
    CHECK(language_in_use().code() == "de");
}

TEST_CASE(
    "A language in the settings may be typed loosely, and an unknown one gets a message that lists them") {
    const Scratch data;
    std::ofstream{data / "settings.toml"} << "language = \" PT-br\"\n";
    CHECK(GameDriver{stock_launch(), data.path()}.settings().language == "pt_BR");

    std::ofstream{data / "settings.toml"} << "language = \"Klingon\"\n";
    const GameDriver driver{launch_on_system({"es"}), data.path()};
    CHECK_THAT(driver.notices, mentions("en, de, es, pt_BR"));
    CHECK(language_in_use().code() == "es");
}

TEST_CASE("A run that is paused goes on in the language that is chosen over it") {
    const std::string mode = GENERATE("Crossing", "Expedition", "Belt", "Arcade");
    GameDriver driver;
    driver.choose({"Play", mode});
    driver.wait(4);
    driver.pause();
    driver.profile.change_settings({.language = made_up_language()});
    driver.wait(0.02);
    CHECK(language_faults(driver).empty());
    driver.press(Key::escape);
    driver.wait(0.1);
    INFO(language_faults(driver));
    CHECK(language_faults(driver).empty());
}

TEST_CASE("A run's hash and its replay are the same in every language") {
    const std::string mode = GENERATE("Crossing", "Arcade");
    const auto play = [&](const std::string& language) {
        GameDriver driver{launch_on_system({language})};
        driver.choose({"Play", mode});
        driver.down(Key::space);
        driver.down(Key::up);
        driver.wait(35);
        if (!driver.in_menu()) {
            driver.pause();
            driver.choose({"Leave", "End the run"});
        }
        std::map<std::string, std::string> files{{"hash", std::to_string(driver.run().summary().hash)}};
        for (const auto& entry : std::filesystem::recursive_directory_iterator{driver.scratch.path()}) {
            if (entry.path().extension() == ".kwr") {
                files["replay"] = contents(entry.path());
            }
        }
        return files;
    };
    const auto in_english = play("en");
    REQUIRE(in_english.contains("replay"));
    CHECK(play("ru") == in_english);
}

TEST_CASE("Every translation can be drawn, in capitals too") {
    const Language& language = language_for(GENERATE(from_range(languages_to_tour())));
    for (const Language::Entry& entry : language.entries()) {
        for (std::string form : entry.forms) {
            std::erase(form, '\n');
            if (!can_draw(form) || !can_draw(capitals(form))) {
                FAIL_CHECK(language.code() << ": the font lacks a letter of " << form);
            }
        }
    }
    CHECK(own_name(language) != "English");
}

} // namespace kw::test
