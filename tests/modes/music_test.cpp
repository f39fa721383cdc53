// How the modes use the music.
#include "engine/audio/files/built_in.hpp"
#include "game/session/styling.hpp"
#include "modes/duel/view_setup.hpp"
#include "support/catch.hpp"
#include "support/game_driver.hpp"
#include "support/listening.hpp"
#include "support/replays.hpp"

#include <set>

using namespace kw;
using namespace kw::test;

namespace {

struct Listener {
    Settings settings;
    bool only_fights; ///< A fight is whenever the music has all its layers.
    std::unique_ptr<Mixer> mixer = std::make_unique<Mixer>(built_in_sounds());
    Recording heard{};
};

/// Of a minute of the autopilot's play, or more in Belt, which opens with its loudest: the whole, and in
/// fights the effects and the music alone.
std::array<double, 3> loudnesses_of(const Setup& setup) {
    Run run{setup};
    run.start_presenting(setup.mode->look(setup.tuning));
    Soundtrack& sound = run.presentation().sound;
    std::array<Listener, 3> listeners{
        {{{}, false}, {{.music_volume = 0}, true}, {{.effects_volume = 0}, true}}};
    for (int tick = 0; tick < (setup.mode->name == "belt" ? 100 : 60) * 120; tick += 2) {
        for (int each = 0; each < 2; ++each) {
            run.step(run.autopilot());
            run.present();
        }
        for (Listener& listener : listeners) {
            std::array<PcmSample, sample_rate / 60> samples{};
            listener.mixer->play(with_volumes(sound, listener.settings));
            listener.mixer->render(samples);
            if (!listener.only_fights || sound.music.intensity >= 0.6f) {
                listener.heard.insert(listener.heard.end(), samples.begin(), samples.end());
            }
        }
        sound.forget_started();
    }
    return {loudness_of(listeners[0].heard), loudness_of(listeners[1].heard),
            loudness_of(listeners[2].heard)};
}

} // namespace

TEST_CASE("The modes with music are at about -18 LUFS, and in a fight it is about 6 dB under the effects",
          "[slow]") {
    const Setup setup =
        GENERATE(latest_setup("belt"), latest_setup("expedition"), watched_duel("court", 2),
                 latest_setup("expedition", 3, {"expedition.first_sector=4", "expedition.head_start=12"}),
                 stock_setup("crossing", 1, {"crossing.first_wave=2"}),
                 stock_setup("crossing", 1, {"crossing.first_wave=15", "crossing.head_start=14"}),
                 stock_setup("expedition", 3, {"expedition.first_sector=5"}),
                 stock_setup("expedition", 3, {"expedition.first_sector=6", "expedition.chambers=2"}));
    INFO(setup.mode->name << " from level " << Run{setup}.status().level);
    const auto [whole, effects, music] = loudnesses_of(setup);
    CHECK(whole == about(-18, 1));
    CHECK(effects - music == about(6, 2));
}

TEST_CASE("Expedition's music follows the sector, the fight and the core, and ends in a stinger") {
    const bool wins = GENERATE(true, false);
    Run run{stock_setup("expedition", 2,
                        {"expedition.first_sector=5", "expedition.chambers=2", "expedition.side_chambers=0",
                         "expedition.core_hull=5", wins ? "expedition.hull=100000" : "expedition.hull=1"})};
    run.start_presenting({});
    const Music& music = run.presentation().sound.music;
    std::vector<std::string> heard;
    float most_intense = 0;
    CHECK(music.intensity == 0);
    for (int after = 0; after < 5 * 120; after += run.stopped() ? 1 : 0) {
        run.step(run.autopilot());
        run.present();
        most_intense = std::max(most_intense, music.intensity);
        const std::string now =
            fmt::format("{} {}{}", music.track, music.variation, music.muffled ? " muffled" : "");
        if (heard.empty() || heard.back() != now) {
            heard.push_back(now);
        }
    }
    CHECK(most_intense >= 0.6f);
    CHECK(heard == (wins ? std::vector<std::string>{"expedition 4", "expedition 5", "boss 0",
                                                    "boss 0 muffled", "victory 0"}
                         : std::vector<std::string>{"expedition 4", "expedition 4 muffled", "defeat 0"}));
}

TEST_CASE("Crossing's music follows the region and the boss, and every sound of its last two regions has a "
          "recipe") {
    Run run{stock_setup("crossing", 1,
                        {"crossing.first_wave=13", "crossing.head_start=20", "crossing.lives=99"})};
    run.start_presenting({});
    Soundtrack& sound = run.presentation().sound;
    std::vector<std::string> heard;
    std::set<std::string> cues;
    while (!run.stopped()) {
        run.step(run.autopilot());
        run.present();
        if (const std::string now = fmt::format("{} {}", sound.music.track, sound.music.variation);
            heard.empty() || heard.back() != now) {
            heard.push_back(now);
        }
        std::ranges::transform(sound.cues, std::inserter(cues, cues.end()),
                               [](const Cue& cue) { return std::string{cue.sound}; });
        sound.forget_started();
    }
    CHECK(heard == std::vector<std::string>{"crossing 3", "boss 0", "crossing 3", "crossing 4", "boss 0",
                                            "crossing 4", "victory 0"});
    for (const Recipe& recipe : stock_recipes()) {
        cues.erase(recipe.name);
    }
    CHECK(cues.empty());
}

TEST_CASE("Belt's chain notes climb with its links") {
    Run run{stock_setup("belt")};
    run.start_presenting({});
    Soundtrack& sound = run.presentation().sound;
    std::map<int, int> degrees;
    for (int tick = 0; tick < 1200; ++tick) {
        run.step(run.autopilot());
        run.present();
        const auto is_cut = [](const Event& event) {
            return event.kind.name == "chain_link" || event.kind.name == "rock_hit";
        };
        if (const auto* cut = std::ranges::find_if(run.events(), is_cut);
            cut != run.events().end() && cut->links <= 15) {
            degrees[cut->links] = sound.chimes[0].degree;
        }
        sound.forget_started();
    }
    REQUIRE(degrees.size() > 10);
    CHECK(std::ranges::adjacent_find(degrees, [](auto a, auto b) { return a.second >= b.second; }) ==
          degrees.end());
}

TEST_CASE("The title has its music, a classic none, a pause muffles it, and it has a volume of its own") {
    GameDriver driver;
    const auto music = [&] {
        driver.wait(0.1);
        return driver.last.sound.music;
    };
    driver.profile.change_settings({.master_volume = 1, .effects_volume = 0, .music_volume = 0.5f});
    CHECK(music().track == "title");
    CHECK(music().volume == 0.25f);
    driver.send(WindowEvent::hidden);
    CHECK(music().volume == 0);
    driver.send(WindowEvent::shown);

    SECTION("Arcade") {
        driver.start();
        CHECK(music().track.empty());
    }
    SECTION("Belt") {
        driver.choose({"Play", "Belt"});
        CHECK(music().track == "belt");
        CHECK_FALSE(music().muffled);
        driver.press(Key::escape);
        CHECK(music().track == "belt");
        CHECK(music().muffled);
    }
}

TEST_CASE("A replay that is watched to its end goes on to its stinger, and can still be wound back") {
    Launch launch = stock_launch();
    launch.replay = record_autopilot(
        stock_setup("expedition", 2, {"expedition.hull=1", "expedition.first_sector=5"}), 100'000);
    GameDriver driver{launch};
    while (!driver.run().stopped()) {
        driver.wait(0.1);
    }
    const Summary ending = driver.run().summary();
    driver.wait(1.5);
    CHECK(driver.last.sound.music.track == "defeat");
    CHECK_FALSE(driver.last.sound.music.muffled);
    CHECK(driver.run().summary() == ending);

    driver.choose("Step back");
    driver.wait(0.5);
    CHECK(driver.last.sound.music.track == "expedition");
    CHECK(driver.last.sound.music.muffled);
    driver.choose("Step");
    driver.wait(0.5);
    CHECK(driver.run().summary() == ending);
}
