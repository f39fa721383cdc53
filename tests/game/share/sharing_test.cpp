// The share screen, and the ways in which a stage arrives.
#include "game/store/abridged_stage.hpp"
#include "game/store/parcel_files.hpp"
#include "game/store/safe_files.hpp"
#include "game/ui/qr_code.hpp"
#include "game/ui/shown_words.hpp"
#include "support/catch.hpp"
#include "support/game_driver.hpp"
#include "support/parcels.hpp"
#include "support/tour.hpp"

namespace kw::test {
namespace {

/// What pressing this button puts on the clipboard.
std::string copied_by(GameDriver& driver, std::string_view button) {
    driver.focus(button);
    driver.down(Key::enter);
    std::string copied = driver.last.tasks.copy.value_or("");
    driver.up(Key::enter);
    return copied;
}

} // namespace

TEST_CASE("Leaving out the proof and comments changes nothing else") {
    const SharedStage stage =
        read_stage("# Mine.\ntitle = \"No. #1\"  # Why not?\nProof = '''\n9 fire # Now.\n'''\n"
                   "[[rocks]] # One.\nx = 9\ny = 9\nvelocity = [ # Slow.\n1, 2]",
                   "test");
    const SharedStage shorter = abridged(*stage);
    CHECK(shorter->text == "title = \"No. #1\"\n[[rocks]]\nx = 9\ny = 9\nvelocity = [\n1, 2]\n");
    CHECK(digest_of(*shorter) == digest_of(*stage));
}

TEST_CASE("A shared file's name owes nothing to the title, and it replaces no other file") {
    const Scratch scratch;
    DataFolder folder{scratch.path(), inline_executor()};
    const ParcelFile first = file_of({scattered_stage(2, "", "../../settings")}, "");
    const ParcelFile second = file_of({scattered_stage(2, "", "Another")}, "");
    REQUIRE(first.name == second.name);

    const Path path = save_to_share(folder, first).get();
    const Path other = save_to_share(folder, second).get();
    CHECK(path.parent_path() == scratch / "shared");
    CHECK(other != path);
    CHECK(save_to_share(folder, first).get() == path);
    CHECK(load_parcel(path).stage->title == "../../settings");
    CHECK(load_parcel(other).stage->title == "Another");
}

TEST_CASE("A ghost can be sent as a file") {
    const Scratch scratch;
    DataFolder folder{scratch.path(), inline_executor()};
    const ParcelFile file =
        file_of({scattered_stage(2), script_from("7 fire\n"), "ADA"}, "https://example.org/");
    const Path path = save_to_share(folder, file).get();
    CHECK(is_parcel_name(path));
    CHECK(load_parcel(path).ghost.value().text() == "7 fire\n");
}

TEST_CASE("A QR code's modules are all a whole number of points") {
    const Size screen = GENERATE(Size{1280, 720}, Size{844, 390});
    const QrCode code = qr_code_of(std::string(2000, 'a')).value();
    CHECK(code.width == 149); // Version 33 is the first that holds 2,000 bytes.
    Layer layer;
    draw_qr_code(layer, code, {{0, 0}, {576, 576}}, Camera{}, screen);
    const Vec2 corner = Camera{}.to_pixels(layer.fills.at(0).position, screen);
    const float module = screen.y == 720 ? 4 : 2;
    CHECK(glm::distance(corner, glm::round(corner)) < 0.01f);
    CHECK(std::ranges::all_of(layer.fills, [&](const FillVertex& vertex) {
        const Vec2 place = (Camera{}.to_pixels(vertex.position, screen) - corner) / module;
        return glm::distance(place, glm::round(place)) < 0.01f;
    }));
    CHECK_FALSE(qr_code_of(std::string(2954, 'a')));
}

TEST_CASE("The page's address is pasted in Options, and kept only if it is a web address") {
    GameDriver driver;
    driver.choose({"Options", "Page address"});
    driver.type(U"file:///k.html");
    driver.choose("Done");
    CHECK(driver.page() == "Page address");
    CHECK(driver.settings().page_address.empty());

    driver.choose("Paste");
    driver.send(PasteEvent{" https://example.org/k/#stage=KW1\nand more"});
    driver.choose("Done");
    CHECK(driver.page() == "Options");
    CHECK(Profile{driver.scratch.path()}.settings().page_address == "https://example.org/k/");
}

TEST_CASE("A paste that is no whole stage says why, and leaves the menu as it was") {
    GameDriver driver;
    const std::string page = driver.page();
    driver.send(PasteEvent{code_of({scattered_stage(3)}).substr(0, 40)});
    CHECK(driver.page() == page);
    CHECK(shows_words(driver.frame(), "the code was cut short"));
}

TEST_CASE("Ctrl+V asks for the clipboard in a menu, and not in flight") {
    GameDriver driver;
    const auto press_paste = [&] {
        driver.down(Key{224});
        driver.down(Key{25});
        const bool asked = driver.last.tasks.paste;
        driver.up(Key{25});
        driver.up(Key{224});
        return asked;
    };
    CHECK(press_paste());
    driver.start();
    CHECK_FALSE(press_paste());
}

TEST_CASE("A stage that is dropped during a run opens over it, and the run is still there") {
    GameDriver driver;
    driver.start();
    driver.wait(1);
    const Parcel parcel{scattered_stage(3)};
    replace_file(driver.scratch / "Sent.TOML", parcel.stage->text);
    const bool as_file = GENERATE(false, true);
    driver.send(as_file ? DropEvent{name_of(driver.scratch / "Sent.TOML")}
                        : DropEvent{.text = code_of(parcel)});
    CHECK(driver.page() == "Stage");
    const Summary left = driver.frontend.summary();
    driver.wait(1);
    driver.back();
    CHECK(driver.page() == "Paused");
    CHECK(driver.frontend.summary() == left);
    CHECK(left.status.tick >= 100);
}

TEST_CASE("Share copies a code, and a link once the page's address is set") {
    GameDriver driver;
    const Parcel parcel{scattered_stage(3)};
    driver.send(PasteEvent{code_of(parcel)});
    driver.choose("Share");
    CHECK(shows_words(driver.frame(), "It has no proof"));
    CHECK(copied_by(driver, "Copy the code") == code_of(parcel));

    driver.choose("Page address");
    driver.type(U"https://example.org");
    driver.choose("Done");
    CHECK(copied_by(driver, "Copy the link") == "https://example.org/#stage=" + code_of(parcel));

    driver.choose("Save a file");
    CHECK(driver.offers("Show the file"));
    CHECK(contents(files_in(driver.scratch / "shared").at(0)) == parcel.stage->text);
}

TEST_CASE("A code that is too long for a chat says so, and is offered without its proof") {
    GameDriver driver;
    const SharedStage stage = scattered_stage(3, noisy_script(600).text());
    driver.send(PasteEvent{stage->text});
    driver.choose("Share");
    CHECK(shows_words(driver.frame(), "too long for some chat programs"));
    CHECK(text_faults(driver.frame()).empty());
    driver.choose("QR code");
    CHECK(shows_words(driver.frame(), "too much for a QR code"));

    driver.choose("Proof and comments");
    const std::string code = copied_by(driver, "Copy the code");
    CHECK(code.size() < 300);
    CHECK(digest_of(*parcel_in(code, "test").stage) == digest_of(*stage));
    driver.choose("QR code");
    CHECK(driver.page() == "QR code");
    CHECK(text_faults(driver.frame()).empty());
}

} // namespace kw::test
