// Taking all of a player's data out as one file, and merging such a file.
#include "game/replay/bytes.hpp"
#include "game/session/fresh_start.hpp"
#include "game/session/importing.hpp"
#include "support/game_driver.hpp"
#include "support/replays.hpp"
#include "support/sample_stages.hpp"
#include "support/sessions.hpp"
#include "support/tour.hpp"

#ifndef _WIN32
#include "support/full_disk.hpp"
#endif

#include <zlib.h>

using namespace kw;
using namespace kw::test;

namespace {

using Carried = ArchivedFile::Kind;

/// A data folder, and the game that has it open.
struct Machine {
    std::string exported() { return export_data(profile, {}).get().file.text; }

    Haul take(std::string_view bytes) {
        return import_data(profile, std::make_shared<const Import>(read_import(bytes))).get();
    }

    void put(std::string_view name, std::string_view bytes) const {
        make_folder((folder / name).parent_path());
        replace_file(folder / name, bytes);
    }

    /// Every file, by its path within the folder.
    std::map<std::string, std::string> files() const {
        std::map<std::string, std::string> all;
        for (const auto& entry : std::filesystem::recursive_directory_iterator{folder.path()}) {
            if (entry.is_regular_file()) {
                all[name_of(relative(entry.path(), folder.path()))] = contents(entry.path());
            }
        }
        return all;
    }

    /// Imports the file twice, and checks that the second time changes nothing.
    Haul take_twice(std::string_view bytes) {
        const Haul haul = take(bytes);
        const auto after = files();
        CHECK(haul_lines(take(bytes)).empty());
        CHECK(files() == after);
        return haul;
    }

    Scratch folder;
    Profile profile{folder.path()};
};

std::string first_export() {
    return contents(fixture("exports/version-1.kwdata"));
}

Score carried_score(std::string run, std::int64_t points) {
    return {.run = std::move(run),
            .mode = "arcade",
            .name = "Ada",
            .points = points,
            .level = 1,
            .date = std::chrono::year{2030} / 7 / 4};
}

/// One run of Arcade, flown in one of two ways.
Replay carried_run(int ticks, Action held = Action::left) {
    return record(stock_setup(), ticks, [held](const Run&) { return holding({held, Action::fire}); });
}

constexpr std::string_view carried_name = "19700101-000000-arcade-abcd";

std::vector<int> lengths_of_runs(const Machine& machine, std::string_view extension) {
    std::vector<int> lengths;
    for (const Path& path : run_files(machine.folder.path(), extension)) {
        lengths.push_back(load_if_readable(path).value_or(Replay{}).ticks());
    }
    std::ranges::sort(lengths);
    return lengths;
}

/// Makes the checksum right again.
std::string resealed_archive(std::string bytes) {
    bytes.resize(bytes.size() - 4);
    put_fixed(bytes, crc32(0, reinterpret_cast<const Bytef*>(bytes.data()), static_cast<uInt>(bytes.size())),
              4);
    return bytes;
}

} // namespace

TEST_CASE("The first format of exported data opens whole, and comes out again the same") {
    Machine machine;
    const Haul haul = machine.take_twice(first_export());
    CHECK(haul == Haul{.scores = 1,
                       .replays = 3,
                       .saved_runs = 3,
                       .stages = 2,
                       .bests = 1,
                       .ghosts = 1,
                       .progress = true,
                       .settings = true});
    CHECK(machine.profile.settings().name == "Ada");
    CHECK(machine.profile.settings().aim_assist);
    CHECK(contents(machine.folder / "stages/mön.toml") == contents(fixture("stages/everything.toml")));
    CHECK(exists(machine.folder / "replays/20261229-100736-belt-cb1a.ghost"));
    CHECK_FALSE(machine.profile.bests.is_empty());

    const Import first = read_import(first_export());
    const Import again = read_import(machine.exported());
    CHECK(again.settings == first.settings);
    CHECK(again.board == first.board);
    CHECK(again.progress == first.progress);
    CHECK(again.files == first.files);
    CHECK(haul_lines(machine.take(machine.exported())).empty());
    CHECK(machine.profile.folder.take_notices().empty());
}

TEST_CASE("Exported data that is cut short, changed, newer or foreign is refused") {
    const std::string whole = encode_archive({{.kind = Carried::stage, .name = "a", .bytes = dash_text()}});
    for (std::size_t place = 0; place < whole.size(); ++place) {
        std::string changed = whole;
        changed[place] = static_cast<char>(changed[place] ^ 0x10);
        CHECK_THROWS_AS(read_import(changed), Failure);
        CHECK_THROWS_AS(read_import(whole.substr(0, place)), Failure);
    }
    CHECK_THROWS_WITH(read_import(whole + "x"), mentions("damaged"));
    CHECK_THROWS_WITH(read_import(contents(fixture("format-1/arcade.kwr"))),
                      mentions("not one that Kirkwood"));
    CHECK_THROWS_WITH(read_import(std::string{whole}.replace(8, 1, "\2")), mentions("newer"));
    CHECK_THROWS_WITH(read_import(resealed_archive(std::string{whole}.replace(14, 4, "\xff\xff\xff\x7f"))),
                      mentions("damaged"));

    const auto of_one = [](Carried kind, std::string bytes) {
        return encode_archive({{.kind = kind, .name = "a", .bytes = std::move(bytes)}});
    };
    for (const Carried kind : {Carried::settings, Carried::scores, Carried::progress, Carried::best}) {
        CHECK_THROWS_WITH(read_import(of_one(kind, "version = 99")), mentions("newer"));
        CHECK_THROWS_WITH(read_import(of_one(kind, "[[")), mentions("damaged"));
    }
    for (const Carried kind : {Carried::replay, Carried::saved_run, Carried::race_ghost, Carried{11}}) {
        CHECK_THROWS_WITH(read_import(of_one(kind, "nonsense")), mentions("damaged"));
    }
    CHECK_THROWS_WITH(read_import(of_one(Carried::replay, encode_replay(carried_run(9)).replace(8, 1, "c"))),
                      mentions("newer"));

    const Scratch folder;
    replace_file(folder / "large.kwdata", whole);
    resize_file(folder / "large.kwdata", largest_archive_bytes + 1);
    CHECK_THROWS_WITH(load_import(folder / "large.kwdata"), mentions("limit of 64 MiB"));
    CHECK_THROWS_WITH(load_import(folder / "none.kwdata"), mentions("cannot be read"));
}

TEST_CASE("No name in exported data leads out of its folder, or to a device") {
    using namespace std::string_literals;
    const std::string name = GENERATE("../../a"s, "/tmp/a"s, "..\\a"s, "C:a"s, ".."s, ".lock"s, ""s, "a\0b"s,
                                      "NUL"s, "com1.x"s, "\xff"s, std::string(300, 'a'));
    CHECK_THROWS_WITH(read_import(encode_archive({{.kind = Carried::stage, .name = name}})),
                      mentions("damaged"));
    Machine machine;
    CHECK(machine.take(encode_archive({{.kind = Carried::stage, .name = plain_name(name)}})).stages == 1);
    CHECK(files_in(machine.folder / "stages").size() == 1);
    CHECK(plain_name("comet 2.final ё") == "comet 2.final ё");
}

TEST_CASE("An import fills in the settings that are at their defaults, but never the machine's own") {
    Machine machine;
    Settings own{.shake = 0.5f, .name = "Own", .learned_controls = {"belt"}};
    own.bindings.table[Scheme::first][Role::fire] = {};
    machine.profile.change_settings(own);
    const std::string theirs = R"(
        fullscreen = true
        window_width = 640
        window_position = [9, 9]
        maximised = true
        vsync = false
        frame_cap = 30
        quality = "plain"
        relay = "mqtt://127.0.0.1:1"
        page_address = "http://127.0.0.1/"
        shake = 0
        flashes = 0
        name = "Other"
        learned_controls = ["arcade"]
        controls_solo.fire = ["J"]
        controls_second.fire = ["K"])";
    const std::string file =
        encode_archive({{.kind = Carried::settings, .name = "settings", .bytes = theirs}});
    CHECK(machine.take_twice(file).settings);

    own.flashes = 0;
    own.learned_controls.emplace_back("arcade");
    own.bindings.table[Scheme::solo] = read_import(file).settings.bindings.table[Scheme::solo];
    CHECK(Profile{machine.folder.path()}.settings() == own);

    machine.profile.change_setting(&Settings::relay, std::string{"mqtt://127.0.0.1:1"});
    CHECK(read_import(machine.exported()).settings.relay.empty());
}

TEST_CASE("Imported scores join the tables, and those that they push out are kept in a copy") {
    Machine here;
    Machine there;
    for (int place = 1; place <= 6; ++place) {
        here.profile.enter_score(carried_score(fmt::format("here-{}", place), place));
        there.profile.enter_score(carried_score(fmt::format("there-{}", place), 100 + place));
    }
    const std::string before = contents(here.folder / "scores.toml");
    CHECK(here.take_twice(there.exported()) == Haul{.scores = 6, .pushed_out = 2});
    CHECK(here.profile.scores().size() == 10);
    CHECK(contents(here.folder / "scores.toml.before-1") == before);
}

TEST_CASE("A fresh start on one side neither erases the other's data nor is undone by its own replays") {
    Machine here;
    Machine there;
    Sessions sessions{stock_launch(), there.profile};
    play_and_end(sessions, {&find_mode("arcade")}, 600);
    start_afresh(here.profile, Kept::progress);
    REQUIRE(here.take_twice(there.exported()).progress);
    const Progress progress = here.profile.progress();
    const std::string with_score = there.exported();

    start_afresh(there.profile, Kept::scores);
    start_afresh(there.profile, Kept::progress);
    start_afresh(there.profile, Kept::progress);
    here.take(there.exported());
    CHECK(here.profile.scores().size() == 1);
    CHECK(here.profile.progress() == progress);

    Machine third;
    CHECK(third.take_twice(there.exported()).replays == 1);
    Sessions later{stock_launch(), third.profile};
    recover(later);
    CHECK(third.profile.scores().empty());
    CHECK(there.take(with_score).forgotten_scores == 1);
}

TEST_CASE("An import lowers no lifetime figure, even when both sides have summed up their old runs") {
    Machine here;
    here.put("progress.toml", "[arcade.earlier]\nruns = 2\nwins = 2\nseconds = 900\npoints = 50\nbest = 40\n"
                              "until = '1'\n[arcade.runs]\n2 = {seconds = 1, points = 70, ended = true}\n");
    const std::string theirs =
        "arcade.earlier = {runs = 9, seconds = 90, points = 90, best = 10, until = '5'}";
    here.take_twice(encode_archive({{.kind = Carried::progress, .name = "progress", .bytes = theirs}}));
    CHECK(here.profile.progress().of("arcade").lifetime() == Lifetime{9, 2, 901, 120, 70});
}

TEST_CASE("Of two states of a run an import keeps the longer, and of two ways that it went, both") {
    const std::string extension = GENERATE(".journal", ".kwr");
    const auto [ticks, held, lengths] = GENERATE(table<int, Action, std::vector<int>>(
        {{100, Action::left, {200}}, {300, Action::left, {300}}, {100, Action::right, {100, 200}}}));
    Machine here;
    Machine there;
    const auto store = [&](const Machine& machine, const Replay& replay) {
        const std::string name = fmt::format("replays/{}{}", carried_name, extension);
        extension == ".kwr" ? machine.put(name, encode_replay(replay))
                            : write_journal(machine.folder / name, replay);
    };
    store(here, carried_run(200));
    store(there, carried_run(ticks, held));
    here.take_twice(there.exported());
    CHECK(lengths_of_runs(here, extension) == lengths);
    there.take_twice(here.exported());
    CHECK(lengths_of_runs(there, extension) == lengths);
    CHECK(haul_lines(here.take(there.exported())).empty());
}

TEST_CASE("An import leaves a run that is being played alone, and brings back none that has been finished") {
    Machine here;
    Machine there;
    write_journal(journal_path(there.folder.path(), carried_name), carried_run(300));
    SECTION("played") {
        write_journal(journal_path(here.folder.path(), carried_name), carried_run(200));
        const ClaimedRun claimed = claim_run(here.profile, std::string{carried_name}).get();
        CHECK(here.take(there.exported()).saved_runs == 1);
        CHECK(here.take(there.exported()).saved_runs == 0);
        CHECK(is_still_at(claimed.lock.get(), journal_path(here.folder.path(), carried_name)));
    }
    SECTION("finished") {
        here.put(fmt::format("replays/{}.kwr", carried_name), encode_replay(carried_run(400)));
        CHECK(here.take_twice(there.exported()).saved_runs == 0);
    }
}

TEST_CASE("An import keeps both of two stages of one name, and only a best that is better") {
    Machine here;
    Machine there;
    here.put("stages/a.toml", dash_text("Here"));
    there.put("stages/a.toml", dash_text("There"));
    there.put("stages/copy.toml", dash_text("Here"));
    there.put("stages/unfinished.toml", "[[");
    there.put("replays/broken.kwr", "nonsense");
    const auto best = [](const Stage& stage, double seconds) {
        return StoredTry{.stage = digest_of(stage), .result = {stage.measure(), seconds, 100}};
    };
    const SharedStage short_dash = dash();
    const SharedStage long_dash = dash("Dash", "", 400);
    here.profile.bests.enter(best(*short_dash, 2));
    here.profile.bests.enter(best(*long_dash, 5));
    there.profile.bests.enter(best(*short_dash, 3));
    there.profile.bests.enter(best(*long_dash, 4));

    CHECK(export_data(there.profile, {}).get().left_out == 1);
    CHECK(here.take_twice(there.exported()) == Haul{.stages = 2, .bests = 1});
    CHECK(contents(here.folder / "stages/a.toml") == dash_text("Here"));
    CHECK(contents(here.folder / "stages/a-2.toml") == dash_text("There"));
    CHECK(here.profile.bests.plain(*short_dash)->result.value == 2);
    CHECK(here.profile.bests.plain(*long_dash)->result.value == 4);
}

#ifndef _WIN32
TEST_CASE("An import that a full disk has stopped loses nothing, and can be done again") {
    Machine here;
    here.profile.enter_score(carried_score("own", 5));
    const std::string file = first_export();
    {
        const FullDisk full;
        CHECK_THROWS_AS(here.take(file), Failure);
    }
    CHECK(here.take(file).saved_runs == 3);
    CHECK(Profile{here.folder.path()}.scores().size() == 2);
}
#endif

TEST_CASE("Data is exported from the options, and a file that is dropped is merged once the player agrees") {
    GameDriver driver;
    const auto drop = [&](const Path& path) {
        driver.send(DropEvent{.path = name_of(path)});
        driver.wait(0.1);
    };
    drop(fixture("exports/version-1.kwdata"));
    CHECK(text_faults(driver.frame()).empty());
    driver.choose("Cancel");
    CHECK(driver.profile.scores().empty());

    replace_file(driver.scratch / "cut.KWDATA", first_export().substr(0, 900));
    drop(driver.scratch / "cut.KWDATA");
    CHECK(driver.page() == "Not imported");
    driver.back();

    drop(fixture("exports/version-1.kwdata"));
    driver.choose("Import");
    driver.wait(0.1);
    CHECK(driver.page() == "Imported");
    CHECK(text_faults(driver.frame()).empty());
    driver.back();
    driver.wait(0.1);
    CHECK(driver.offers("Saved runs"));

    driver.choose({"Options", "Your data", "Export"});
    driver.wait(0.1);
    CHECK(driver.offers("Show the file"));
    const std::vector<Path> shared = files_in(driver.profile.folder.path() / "shared");
    REQUIRE(shared.size() == 1);
    CHECK(haul_of(load_import(shared[0])) == haul_of(read_import(first_export())));
}

TEST_CASE("Nothing is imported into a folder that a newer version has written") {
    const Scratch folder;
    replace_file(folder / "scores.toml", "version = 99");
    GameDriver driver{stock_launch(), folder.path()};
    driver.send(DropEvent{.path = name_of(fixture("exports/version-1.kwdata"))});
    driver.wait(0.1);
    CHECK(driver.page() == "Not imported");
    CHECK(driver.settings().name.empty());
}
