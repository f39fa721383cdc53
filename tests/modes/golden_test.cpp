#include "engine/draw/font.hpp"
#include "support/catch.hpp"
#include "support/pictures.hpp"
#include "support/stock.hpp"

using namespace kw;
using namespace kw::test;

namespace {

/// Plays by autopilot, drawing the last frames as a window would, and gives the last.
Image picture_after(Offscreen& offscreen, const Setup& setup, int ticks, Quality quality,
                    const Commands* commands = nullptr) {
    Run run{setup};
    run.start_presenting(setup.mode->look(setup.tuning));
    Frame frame;
    Image image;
    for (int left = ticks - 1; left >= 0; --left) {
        run.step(commands != nullptr ? *commands : run.autopilot());
        run.present();
        if (left == 0 || (quality == Quality::full && left < 20 && left % 2 == 0)) {
            run.draw(frame, 1);
            image = offscreen.renderer.picture(frame, quality, {640, 360});
        }
    }
    return image;
}

} // namespace

TEST_CASE("Arcade looks as it did, in each quality", "[gl][golden]") {
    Offscreen offscreen;
    const Setup setup = stock_setup("arcade", 3, {"arcade.saucer_first=2", "arcade.saucer_calm=0"});
    for (const Quality quality : every<Quality>()) {
        offscreen.check_golden("arcade-" + std::string{quality_names[quality]},
                               picture_after(offscreen, setup, 345, quality));
    }
}

TEST_CASE("Two ships under thrust, a banner and a saucer's warning look as they did", "[gl][golden]") {
    Offscreen offscreen;
    Setup setup = stock_setup("arcade", 2, {"arcade.saucer_first=1"});
    setup.players = 2;
    const Commands commands{holding({Action::thrust, Action::left})[0],
                            holding({Action::thrust, Action::right})[0]};
    offscreen.check_golden("arcade-two-players",
                           picture_after(offscreen, setup, 100, Quality::glow, &commands));
}

TEST_CASE("Endless and Pocket look as they did", "[gl][golden]") {
    Offscreen offscreen;
    const Commands reckless = holding({Action::thrust, Action::fire});
    for (const Quality quality : every<Quality>()) {
        offscreen.check_golden("endless-" + std::string{quality_names[quality]},
                               picture_after(offscreen, stock_setup("endless", 3), 900, quality));
    }
    offscreen.check_golden("endless-thrust",
                           picture_after(offscreen, stock_setup("endless", 3), 90, Quality::glow, &reckless));
    Run run{stock_setup("endless", 3)};
    while (std::ranges::count(run.events(), event_kind::ship_lost, &Event::kind) == 0) {
        run.step(reckless);
        run.present();
    }
    offscreen.check_golden("endless-lost", picture_after(offscreen, run.setup(), run.status().tick + 50,
                                                         Quality::glow, &reckless));
    offscreen.check_golden("pocket", picture_after(offscreen, stock_setup("pocket", 3), 130, Quality::glow));
}

TEST_CASE("Belt looks as it did, at the start and in a chain", "[gl][golden]") {
    Offscreen offscreen;
    offscreen.check_golden("belt-start", picture_after(offscreen, stock_setup("belt", 2), 60, Quality::glow));
    offscreen.check_golden("belt-chain",
                           picture_after(offscreen, stock_setup("belt", 2), 640, Quality::glow));
}

TEST_CASE("The font looks as it did", "[gl][golden]") {
    Frame frame;
    frame.beam = read_look(stock_tuning()).beam;
    std::string row;
    for (int letter = ' '; letter <= '~'; ++letter) {
        row += static_cast<char>(letter);
        if (row.size() == 32 || letter == '~') {
            draw_text(frame.menu, std::exchange(row, ""), {20, 2.5f * static_cast<float>(letter) - 90},
                      {30, {.glow = 0.5f}});
        }
    }
    draw_text(frame.menu, "Jackdaws love my big sphinx of quartz. ←↑↓→ 0123456789", {20, 330},
              {22, {.glow = 0.5f}});
    draw_text(frame.menu, "The smallest text: five quacking zephyrs jolt my wax bed.", {20, 400},
              {11, {.width = 0.8f, .glow = 0}});
    draw_text(frame.menu, "Zoë, Søren, François, Dvořák, ÅÉÑÜ ß, Юлия Жуковский", {20, 470},
              {22, {.glow = 0.5f}});
    Offscreen{}.check_golden("font", frame);
}
