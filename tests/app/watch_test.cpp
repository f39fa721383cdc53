#include "app/desktop/command_line.hpp"
#include "app/desktop/watcher.hpp"
#include "app/output.hpp"
#include "engine/core/language.hpp"
#include "modes/trace.hpp"
#include "support/catch.hpp"
#include "support/pictures.hpp"
#include "support/program.hpp"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

using namespace kw;
using namespace kw::test;

namespace {

/// The real game at the first tick of a mode, watching a tuning file and a copy of the source tree.
class Workshop {
public:
    explicit Workshop(const std::string& mode = "arcade") {
        for (const auto& [path, text] : embedded_in({"shaders/", "assets/"})) {
            make_folder((folder / path).parent_path());
            save(path, text);
        }
        save("mine.toml", "arcade.lives = 4\n");
        const Options options =
            parse_command_line({"--mode", mode, "--autopilot", "--watch", "--tuning",
                                name_of(folder / "mine.toml"), "--set", "arcade.thrust=9", "--size",
                                "640x360", "--language", "en", "--data-dir", name_of(folder / "data")});
        app.emplace(options, launch_for(options), inline_executor()).open_speaker();
        watcher_.emplace(*app, options, folder.path());
        wait();
    }

    /// As an editor does that saves by renaming.
    void save(const std::string& name, std::string_view text) const {
        write_output(folder / (name + ".new"), text);
        std::filesystem::rename(folder / (name + ".new"), folder / name);
    }

    /// Lets the watcher look at the files, by default for well under a second, and shows one frame.
    void look(int polls = 3) {
        for (int poll = 0; poll < polls; ++poll) {
            watcher_->poll(now_ += Watcher::interval);
        }
        app->frame(frame_time_ += Watcher::interval);
    }

    void wait(int polls = 3) {
        look(polls);
        // So that a notice which is not pinned has gone.
        for (int frame = 0; frame < 3; ++frame) {
            app->frame(frame_time_ += std::chrono::minutes{1});
        }
    }

    int lives() const { return app->frontend().run().status().lives; }
    std::string mistakes() const { return fmt::format("{}", fmt::join(watcher_->mistakes(), "\n")); }

    bool shows_a_notice() const {
        Frame frame;
        app->frontend().draw(frame);
        return !frame.overlay.writings.empty();
    }

    Scratch folder;
    std::optional<App> app;

private:
    std::optional<Watcher> watcher_;
    Time now_{};
    Time frame_time_{};
};

} // namespace

TEST_CASE("A watched tuning file takes effect, and the last good one holds through a mistake", "[gl]") {
    Workshop shop;
    REQUIRE(shop.lives() == 4);
    CHECK_FALSE(shop.shows_a_notice());
    shop.save("mine.toml", "\xef\xbb\xbf[Arcade]\r\nlives = 7\r\nthrust = 500\r\n");
    shop.wait();
    CHECK(shop.lives() == 7);
    CHECK(shop.app->frontend().run().setup().tuning.real("arcade.thrust") == 9);

    shop.save("mine.toml", "[arcade]\nlives = 8\nlifes = 9\n");
    shop.wait();
    CHECK_THAT(shop.mistakes(), mentions("mine.toml: line 3") && mentions("arcade.lives"));
    CHECK(shop.shows_a_notice());
    CHECK(shop.lives() == 7);

    shop.save("mine.toml", "");
    shop.wait();
    CHECK_FALSE(shop.shows_a_notice());
    CHECK(shop.lives() == catalogue_tuning().whole("arcade.lives"));
}

TEST_CASE("A watched file may be gone or short for a moment while it is saved", "[gl]") {
    Workshop shop;
    std::filesystem::remove(shop.folder / "mine.toml");
    shop.wait(1);
    CHECK(shop.mistakes().empty());
    shop.save("mine.toml", "");
    shop.wait(1);
    CHECK(shop.lives() == 4);
    std::filesystem::remove(shop.folder / "mine.toml");
    shop.wait();
    CHECK_THAT(shop.mistakes(), mentions("mine.toml"));
    CHECK(shop.lives() == 4);
}

TEST_CASE("A watched shader takes effect, and the last good one holds through a mistake", "[gl]") {
    Workshop shop;
    const auto green_pixels = [&] {
        return std::ranges::count(shop.app->picture().pixels, Pixel{0, 255, 0});
    };
    const auto pure_green = [&] { return green_pixels() > 500; };
    REQUIRE_FALSE(pure_green());
    shop.save("shaders/line.frag",
              "#version 330 core\nout vec4 result;\nvoid main() { result = vec4(-9, 9, -9, 1); }");
    shop.wait();
    CHECK(pure_green());

    // At this quality nothing uses it yet.
    shop.save("shaders/blur.frag", "#version 330 core\nvoid main() {\n    nonsense;\n}");
    shop.wait();
    CHECK_THAT(shop.mistakes(), mentions("shaders/blur.frag") && mentions("line 3"));
    CHECK(pure_green());
}

TEST_CASE("A mistake in watched music is named until it is mended, and an editor's own files are not read",
          "[gl]") {
    Workshop shop;
    shop.save("assets/music/title.toml~", "nonsense");
    shop.save("assets/music/.#title.toml", "nonsense");
    shop.wait();
    CHECK(shop.mistakes().empty());
    shop.save("assets/music/title.toml", "# Mine\ntempo = = 4\n");
    shop.wait();
    CHECK_THAT(shop.mistakes(), mentions("assets/music/title.toml: line 2"));
    shop.save("assets/music/title.toml", "\xef\xbb\xbf" + std::string{embedded("assets/music/title.toml")});
    shop.wait();
    CHECK(shop.mistakes().empty());
}

TEST_CASE("A watched sound or track that is doubled or gone is named", "[gl]") {
    Workshop shop;
    shop.save("assets/sounds/backup.toml", embedded("assets/sounds/arcade.toml"));
    shop.wait();
    CHECK_THAT(shop.mistakes(), mentions("backup.toml") && mentions("arcade.toml too"));
    shop.save("assets/sounds/backup.toml", "");
    shop.save("assets/sounds/arcade.toml", "");
    shop.wait();
    CHECK_THAT(shop.mistakes(), mentions("no longer has the sound 'beat_high'"));
    shop.save("assets/sounds/arcade.toml", embedded("assets/sounds/arcade.toml"));
    std::filesystem::remove(shop.folder / "assets/music/title.toml");
    shop.wait();
    CHECK_THAT(shop.mistakes(), mentions("no longer has the track 'title'"));
}

TEST_CASE("A watched language takes effect, even a new one, and the last good one holds through a mistake",
          "[gl]") {
    Workshop shop;
    make_folder(shop.folder / "languages");
    copy_folder(path_of(KIRKWOOD_TESTS_DIR) / "../cmake", shop.folder / "cmake");
    const auto save_language = [&](std::string_view entries) {
        shop.save(
            "languages/eo.po",
            fmt::format("msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n\n{}", entries));
        shop.wait();
    };
    save_language("msgid \"Resume\"\nmsgstr \"Pluiri\"\n");
    shop.app->profile().change_settings({.language = "eo"});
    shop.wait();
    CHECK(translated("Resume") == "Pluiri");

    save_language("msgid \"Resume\"\nmsgstr \"Rekomenci\"\n");
    CHECK(translated("Resume") == "Rekomenci");
    CHECK(translated("Options") == "Options");

    save_language("msgid \"Resume\"\nmsgstr \"{ludanto}\"\n");
    CHECK_THAT(shop.mistakes(), mentions("languages/eo.po"));
    CHECK(translated("Resume") == "Rekomenci");
    use_language(english_language());
}

TEST_CASE("Only a plain file can be watched") {
    const Scratch folder;
    shell(folder, "echo | kirkwood --watch --tuning -").check_refused(2, {"--watch", "plain file"});
    shell(folder, "echo | kirkwood --watch --tuning /dev/stdin").check_refused(2, {"--watch", "plain file"});
}

TEST_CASE("With --watch the command line can name records that are not built in, and each reload is reported",
          "[gl]") {
    Workshop shop{"crossing"};
    shop.save("assets/crossing/mine.toml",
              "[ship.barge]\ntitle = \"B\"\nwords = \"\"\ngives = { spare = 2 }\n"
              "shapes = { star = 3, inner = 9, outer = 20 }\n");
    const auto lives = [&](const std::string& ship) {
        return shell(
                   shop.folder,
                   "kirkwood --mode crossing --watch --data-dir other --size 320x180 --quit-after 0 --ship " +
                       ship)
            .json()["lives"];
    };
    CHECK(lives("barge") == lives("skiff").get<int>() + 2);

    for (const std::string_view text : {"arcade.lives = 5", "arcade.lives = 6"}) {
        shop.wait();
        REQUIRE_FALSE(shop.shows_a_notice());
        shop.save("mine.toml", text);
        shop.look();
        CHECK(shop.shows_a_notice());
    }
}

TEST_CASE("A watched record is seen at once, and the last good one holds through a mistake", "[gl]") {
    Workshop shop{"crossing"};
    const auto enemies = [&] {
        const Trace trace = shop.app->frontend().run().simulation().trace();
        return std::get<TraceValue::List>(
                   std::ranges::find(trace.own, "enemies", &TraceField::name)->value.value)
            .size();
    };
    const auto wave_of = [](std::string_view group) {
        return fmt::format(
            "[wave.mine]\ntitle = \"Mine\"\nregion = \"hungaria\"\nplace = 1\ngroups = [{{ {} }}]\n", group);
    };
    CHECK_FALSE(shop.app->frontend().run().assists().tuned);
    shop.save("assets/crossing/mine.toml", wave_of("count = 4, enemy = \"well\""));
    shop.wait();
    CHECK(enemies() == 4);
    CHECK(shop.app->frontend().run().assists().tuned);

    shop.save("assets/crossing/mine.toml", wave_of("count = 2, enemy = \"wel\""));
    shop.wait();
    CHECK(shop.mistakes() ==
          "assets/crossing/mine.toml: line 5: there is no enemy 'wel'; did you mean well?");
    CHECK(shop.shows_a_notice());
    CHECK(enemies() == 4);

    // The record names a sound before that is saved, and the tuning file names the record's key.
    shop.save("assets/crossing/mine.toml",
              wave_of("count = 2, enemy = \"post\"") +
                  "[enemy.post]\nhull = 9\nshape = { star = 4, inner = 9, outer = 20 }\ncall = \"post\"\n");
    shop.save("mine.toml", "crossing.post_hull = 99\n");
    shop.wait();
    CHECK_THAT(shop.mistakes(), mentions("line 9: there is no sound 'post'"));
    shop.save("assets/sounds/mine.toml",
              "[post]\nseconds = 0.1\npeak = 0.1\nvoices = [{ wave = \"sine\" }]\n");
    shop.wait();
    CHECK(shop.mistakes().empty());
    CHECK(enemies() == 2);
    CHECK(shop.app->frontend().run().setup().tuning.real("crossing.post_hull") == 99);

    shop.save("mine.toml", "");
    std::filesystem::remove(shop.folder / "assets/crossing/mine.toml");
    shop.wait();
    CHECK(enemies() == 0);
    CHECK_FALSE(shop.app->frontend().run().assists().tuned);
}
