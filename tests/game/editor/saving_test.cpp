#include "game/editor/author.hpp"

#include "engine/core/text.hpp"
#include "game/editor/model/autosave.hpp"

#ifndef _WIN32
#include "support/full_disk.hpp"
#endif

namespace kw::test {
namespace {

constexpr std::string_view one_rock_file = "# Mine\n[[rocks]]\nx = 450 # Here\ny = 180\n";

Stage spare_of(const Author& author) {
    return read_draft(read_file(author.folder.path() / "mine-unsaved-1.toml", largest_stage_bytes), "spare");
}

} // namespace

TEST_CASE("A new stage has no file until it is changed, and then one under My stages") {
    Launch launch = stock_launch();
    launch.edits = true;
    GameDriver driver{launch};
    const Path mine = driver.scratch.path() / "stages";
    driver.wait(3);
    CHECK(files_in(mine).empty());
    driver.send(PointerEvent{{400, 200}});
    driver.press(MouseButton::left);
    for (int presses = 0; presses < 3; ++presses) {
        driver.press(Key::escape);
    }
    REQUIRE(driver.page() != "Editor");
    REQUIRE(files_in(mine).size() == 1);
    CHECK(read_stage(read_file(files_in(mine).front(), largest_stage_bytes), "mine")->things.size() == 2);
}

TEST_CASE("A file that is only looked at is never written") {
    const std::string bytes = "\xef\xbb\xbftitle = \u201cSent\u201d\r\nrocks = { x = 450, y = 180 }";
    Author author{Hand::mouse, bytes};
    author.tap({450, 180});
    author.saved();
    author.driver.frontend.close();
    CHECK(author.bytes() == bytes);
}

TEST_CASE("A file that has a mistake from the start is not opened, and not touched") {
    const Scratch folder;
    Launch launch = stock_launch();
    launch.edits = true;
    launch.edited_file = folder.path() / "mistaken.toml";
    std::ofstream{*launch.edited_file} << "goal = 'win'";
    GameDriver driver{launch};
    CHECK(driver.page() == "This stage cannot be edited");
    driver.back();
    CHECK(read_file(*launch.edited_file, largest_stage_bytes) == "goal = 'win'");
}

TEST_CASE("A kill in the middle of a drag or of typing would lose little more than a second") {
    Author author{Hand::mouse, std::string{one_rock_file}};
    author.down(author.viewport().on_page({450, 180}));
    for (const float x : {540.0f, 630.0f, 720.0f}) {
        author.move(author.viewport().on_page({x, 180}));
        CHECK(author.saved().things[1].place.x == x);
    }
    author.up();
    author.press("Undo"); // The whole drag is one step.
    CHECK(author.saved().text == one_rock_file);

    author.press("Stage");
    author.press("Title");
    author.driver.type(U"Half a ti");
    CHECK(author.saved().title == "Half a ti");
    author.driver.press(Key::escape);
    CHECK(author.saved().text == one_rock_file);
}

TEST_CASE("A file from Windows keeps its line ends and its byte order mark") {
    Author author{Hand::mouse, "\xef\xbb\xbf" + with_line_ending(one_rock_file, "\r\n")};
    author.drag({450, 180}, {540, 180});
    author.saved();
    CHECK(author.bytes() == "\xef\xbb\xbf# Mine\r\n[[rocks]]\r\nx = 540 # Here\r\ny = 180\r\n");
}

TEST_CASE("A file that changes on the disk is read again, and Undo goes back") {
    Author author{Hand::mouse, std::string{one_rock_file}};
    author.tap({450, 180});
    author.write("bumpers = { x = 900, y = 180 }\n");
    author.driver.wait(1.1);
    author.drag({900, 180}, {900, 360});
    CHECK(author.saved().text == "bumpers = { x = 900, y = 360 }\n");
    author.press("Undo");
    author.press("Undo");
    CHECK(author.saved().text == one_rock_file);
    CHECK(files_in(author.folder.path()).size() == 1);
}

TEST_CASE("When the file and the editor both change, neither version is lost") {
    Author author{Hand::mouse, std::string{one_rock_file}};
    const std::string theirs = "title = 'Theirs'\n";
    author.drag({450, 180}, {540, 180});
    author.write(theirs);
    const bool closes_at_once = GENERATE(false, true);
    if (closes_at_once) {
        author.driver.frontend.close();
    } else {
        author.driver.wait(3);
    }
    CHECK(author.bytes() == theirs);
    CHECK(spare_of(author).things[1].place.x == 540);
    if (!closes_at_once) {
        author.press("Undo");
        CHECK(author.saved().things[1].place.x == 540);
    }
}

TEST_CASE("A file with a mistake is left alone, and the work goes beside it until it is mended") {
    Author author{Hand::mouse, std::string{one_rock_file}};
    const std::string mistaken = "[[rocks]]\nx = \n";
    author.write(mistaken);
    author.driver.wait(1.1);
    for (const float x : {450.0f, 540.0f}) {
        author.drag({x, 180}, {x + 90, 180});
        author.driver.wait(1.1);
        CHECK(author.bytes() == mistaken);
        CHECK(spare_of(author).things[1].place.x == x + 90);
    }
    author.write("[[rocks]]\nx = 90\ny = 90\n");
    author.driver.wait(1.1);
    author.drag({90, 90}, {180, 90});
    CHECK(author.saved().things[1].place == Vec2{180, 90});
    CHECK(spare_of(author).things[1].place.x == 630);
}

#ifndef _WIN32
TEST_CASE("A write that fails is said, leaves the file whole, and is tried again") {
    Author author{Hand::mouse, std::string{one_rock_file}};
    DataFolder& folder = author.driver.profile.folder;
    author.driver.frontend.close();
    editor::Draft draft{read_draft(author.bytes(), "mine")};
    editor::Autosave autosave{{folder, author.path}, draft};
    draft.change(1).place.x = 540;
    draft.finish();
    std::string notice;
    {
        const FullDisk full;
        notice = autosave.update(time_of(1)).notice;
    }
    CHECK(notice.starts_with("Not saved: "));
    CHECK(autosave.is_failing());
    CHECK(author.bytes() == one_rock_file);
    CHECK(autosave.update(time_of(2)).notice == "The stage is saved.");
    CHECK(author.bytes() == draft.stage().text);
}
#endif

} // namespace kw::test
