// Every screen in every language, and in a made-up one that is 40% longer. With KIRKWOOD_PICTURES set to a
// folder, these tests also put a picture of each screen there.
#include "app/desktop/png.hpp"
#include "game/editor/author.hpp"
#include "support/languages.hpp"
#include "support/pictures.hpp"
#include "support/tour.hpp"

#include <set>

namespace kw::test {
namespace {

enum class Showing : std::uint8_t { usual, large, phone, last = phone };
constexpr EnumArray<Showing, std::string_view> showing_names{{"usual", "large", "phone"}};

/// Someone who reads each screen in one language, and notes each fault once.
class Proofreader {
public:
    Proofreader(GameDriver& driver, std::string language, Showing showing)
        : driver_(driver), language_(std::move(language)), showing_(showing) {
        driver.profile.change_settings(
            {.text_size = showing == Showing::large ? 1.5f : 1, .language = language_});
        driver.hand = Hand::mouse;
        if (showing == Showing::phone) {
            driver.use_touch({{844, 390}, {47, 0}, {797, 369}, true});
        }
        driver.wait(0.02);
        REQUIRE(language_in_use().code() == language_);
    }

    void read(const std::string& name) {
        const std::string faults = language_faults(driver_);
        if (!faults.empty() && seen_.insert(faults).second && seen_.size() < 40) {
            FAIL_CHECK(fmt::format("{} {} {}: {}", language_, showing_names[showing_], name, faults));
        }
    }

    /// With the focus on each item, which shows its help.
    void read_page(const std::string& name) {
        photograph(name);
        read(name);
        for (std::size_t i = 0; driver_.in_menu() && i < driver_.menu().page().items.size(); ++i) {
            driver_.focus(i);
            read(name);
        }
    }

    void photograph(const std::string& name) {
        const char* const folder = std::getenv("KIRKWOOD_PICTURES");
        if (folder != nullptr && photographed_.insert(name).second) {
            static Offscreen offscreen;
            const Size size = showing_ == Showing::phone ? Size{844, 390} : Size{960, 540};
            make_folder(path_of(folder) / language_);
            std::ofstream{path_of(folder) / language_ /
                              fmt::format("{}-{}.png", showing_names[showing_], name),
                          std::ios::binary}
                << encode_png(offscreen.renderer.picture(driver_.frame(), Quality::glow, size));
        }
    }

private:
    GameDriver& driver_;
    std::string language_;
    Showing showing_;
    std::set<std::string> seen_;
    std::set<std::string> photographed_;
};

Launch autopilot_launch(const std::string& mode, std::size_t players, const std::string& language) {
    Launch launch = stock_launch({"crossing.first_wave=4", "crossing.head_start=22",
                                  "expedition.first_sector=2", "expedition.chambers=3",
                                  "expedition.head_start=22", "belt.rocks=1000", "belt.time=20"});
    launch.setup.mode = &find_mode(mode);
    launch.setup.players = players;
    if (launch.setup.mode->has_stages()) {
        launch.setup = latest_setup(mode);
        launch.setup.players = players;
    }
    launch.system_languages = {language};
    launch.skip_title = launch.autopilot = true;
    return launch;
}

} // namespace

TEST_CASE("In every language, no menu's text is clipped, tiny, left in English or drawn as a box",
          "[languages]") {
    const std::string language = GENERATE(from_range(languages_to_tour()));
    const Showing showing = GENERATE(Showing::usual, Showing::large, Showing::phone);
    Launch launch = stock_launch();
    launch.in_browser = showing == Showing::phone;
    GameDriver driver{launch};
    Proofreader reader{driver, language, showing};
    tour(driver, [&](const std::string& name) { reader.read_page(name); });
    CHECK(language_in_use().code() == language);
}

TEST_CASE("In every language, the same holds for each mode's HUD, cards, pause page and results",
          "[languages]") {
    const std::string language = GENERATE(from_range(languages_to_tour()));
    const Showing showing = GENERATE(Showing::usual, Showing::phone);
    const auto [mode, players, seconds] =
        GENERATE(table<std::string, std::size_t, int>({{"crossing", 1, 70},
                                                       {"crossing", 4, 50},
                                                       {"duel", 2, 40},
                                                       {"expedition", 1, 50},
                                                       {"belt", 1, 18},
                                                       {"arcade", 1, 8},
                                                       {"endless", 1, 8},
                                                       {"pocket", 1, 2}}));
    GameDriver driver{autopilot_launch(mode, players, language)};
    Proofreader reader{driver, language, showing};
    const std::string name = fmt::format("{}-{}", mode, players);
    for (int look = 0; look < 2 * seconds && !driver.in_menu(); ++look) {
        driver.wait(0.5);
        reader.read(name);
        if (const auto choice = driver.run().simulation().choice(); choice && choice->ticks > 30) {
            reader.photograph(name + (choice->is_shared ? "-map" : "-cards"));
        } else if (look == 3) {
            reader.photograph(name);
        }
    }
    if (!driver.in_menu()) {
        driver.press(Key::escape);
        reader.read_page(name + "-pause");
        driver.choose("Leave");
        driver.choose(driver.offers("End the run") ? "End the run" : "End the match");
    }
    reader.read_page(name + "-results");
}

TEST_CASE("In every language, the same holds for the editor, with each brush and each thing", "[languages]") {
    const std::string language = GENERATE(from_range(languages_to_tour()));
    const Showing showing = GENERATE(Showing::usual, Showing::phone);
    Author author{showing == Showing::phone ? Hand::finger : Hand::mouse, R"(title = "Dash"
goal = "deliver"
start = { x = 144, y = 324 }
rocks = { x = 324, y = 324, size = "large", kind = "ice", at = 3 }
enemies = { kind = "saucer", x = 990, y = 540, at = 8 }
walls = { from = [720, 216], to = [720, 432], until = "a" }
bumpers = { x = 504, y = 540 }
zones = { x = 936, y = 342 }
switches = { x = 576, y = 252, name = "a" }
)"};
    Proofreader reader{author.driver, language, showing};
    reader.photograph("editor");
    reader.read("editor");
    for (const Vec2 place :
         {Vec2{144, 324}, {324, 324}, {990, 540}, {720, 324}, {504, 540}, {936, 342}, {576, 252}}) {
        author.tap(place);
        reader.photograph(fmt::format("editor-{}", place.x));
        reader.read("editor");
    }
    // Pointing at an item shows its help, and the rail's items choose a brush.
    for (std::size_t i = 0; i < author.driver.menu().page().items.size(); ++i) {
        const Rect rect = author.driver.menu().page().items[i].rect;
        if (author.regions().rail.contains(rect.centre())) {
            author.drag_on_page(rect.centre(), rect.centre());
        } else if (showing != Showing::phone) {
            author.move(rect.centre());
        }
        reader.read("editor");
    }
}

} // namespace kw::test
