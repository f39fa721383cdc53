#include "support/tour.hpp"

#include "support/catch.hpp"
#include "support/trial_driver.hpp"

namespace kw::test {
namespace {

/// From the title and back. It plays a stage that has been sent, which no change to the stock ones can alter.
void tour_trials(GameDriver& driver, const std::function<void(const std::string&)>& look) {
    const auto show = [&](std::initializer_list<std::string_view> path, const std::string& name) {
        driver.choose(path);
        driver.wait(1); // For its pictures and its proof.
        look(name);
    };
    const SharedStage sent =
        dash("Dash", fmt::format("author = 'Zoe'\nhint = 'Straight on.'\n{}", dash_proof));
    driver.profile.stages.receive({sent, dash_after(60), "Zoe"});
    show({"Play", "Trials"}, "trials");
    show({"My stages"}, "my-stages");
    show({"Delete", "Dash"}, "delete-stage");
    show({"Keep it", "Dash"}, "stage-card");
    driver.choose("Play");
    driver.wait(1);
    driver.pause();
    look("trial-pause");
    driver.choose("Resume");
    driver.wait(1);
    fly_dash(driver, 1.5);
    show({}, "trial-results");
    driver.choose({"Back", "Back", "Back", "Back", "Back"});
    REQUIRE(driver.page() == "Title");
}

/// From the title and back, with a bot for company.
void tour_online(GameDriver& driver, const std::function<void(const std::string&)>& look) {
    const auto show = [&](std::initializer_list<std::string_view> path, const std::string& name,
                          double wait = 0) {
        driver.choose(path);
        driver.wait(wait);
        look(name);
    };
    show({"Play together"}, "no-relay");
    driver.choose("Enter a relay");
    driver.type(U"mqtt://192.168.1.5");
    look("relay");
    show({"Done"}, "play-together");
    show({"Join", "7", "K", "2"}, "join");
    driver.type(U"m-q9xd");
    REQUIRE(driver.relay.lines() == 0); // Nothing else in the whole tour has gone near a relay.
    show({"Join"}, "no-such-room", 3.5);
    driver.choose({"Back", "Back", "Host"});
    driver.wait(0.2);
    show({"Add a bot"}, "lobby", 0.3);
    show({driver.offers("Invite") ? "Invite" : "Enlarge"}, "invite");
    show({"Back", "Say"}, "say");
    driver.choose({"Back", "Start"});
    driver.wait(0.7);
    driver.pause();
    look("online-menu");
    driver.choose({"Leave", "Leave"});
    REQUIRE(driver.page() == "Title");
}

} // namespace

std::string text_faults(const Frame& frame) {
    std::vector<Rect> boxes;
    std::string faults;
    for (const Layer* layer : {&frame.hud, &frame.menu}) {
        for (const Writing& writing : layer->writings) {
            const Size page{page_size};
            const Rect box{layer->camera.to_pixels(writing.box.min, page),
                           layer->camera.to_pixels(writing.box.max, page)};
            const bool inside = layer->camera.view().contains(writing.box.min) &&
                                layer->camera.view().contains(writing.box.max);
            if (!inside ||
                std::ranges::any_of(boxes, [&](const Rect& other) { return other.overlaps(box); })) {
                faults += fmt::format("{}: '{}' at {:.0f},{:.0f}. ", inside ? "Overlap" : "Clipped",
                                      layer->text_of(writing), box.min.x, box.min.y);
            }
            boxes.push_back(box);
        }
    }
    return faults;
}

void tour(GameDriver& driver, const std::function<void(const std::string&)>& look) {
    const auto visit = [&](std::initializer_list<std::string_view> path, const std::string& name) {
        const std::string from = driver.page();
        driver.choose(path);
        look(name);
        for (std::size_t i = 0; i < path.size(); ++i) {
            driver.back();
        }
        REQUIRE(driver.page() == from);
    };
    driver.wait(3);
    look("title");
    if (driver.offers("Quit")) {
        driver.back();
        look("quit");
        driver.choose("Stay");
    }
    visit({"Play"}, "modes");
    visit({"Play", "Ships"}, "ships");
    visit({"Play", "Duel"}, "seating");
    visit({"Play", "Duel", "Arena"}, "arenas");
    visit({"How to play"}, "help");
    driver.choose("How to play");
    for (const std::string_view mode :
         {"duel", "trials", "expedition", "belt", "arcade", "endless", "pocket"}) {
        driver.choose("Mode");
        look(fmt::format("help-{}", mode));
    }
    driver.back();
    visit({"Options"}, "options");
    visit({"Options", "Picture"}, "picture");
    visit({"Options", "Sound"}, "sound");
    visit({"Options", "Handling"}, "handling");
    visit({"Options", "Accessibility"}, "accessibility");
    visit({"Options", "Your data"}, "your-data");
    visit({"Options", "Controls"}, "controls");
    visit({"Options", "Controls", "Reset"}, "reset");
    visit({"Options", "Controls", driver.hand == Hand::pad || driver.hand == Hand::stick ? "Space" : "LT"},
          "capture");

    tour_trials(driver, look);

    driver.start();
    driver.wait(1);
    driver.pause();
    look("pause");
    driver.choose("Leave");
    look("leave");
    driver.back();
    if (!driver.in_menu()) { // A finger's only way back is to keep playing.
        driver.pause();
    }
    driver.choose({"Leave", "Save and leave"});
    look("continue");
    visit({"Saved runs"}, "saved-run");
    driver.choose({"Saved runs", "End"});
    look("end-saved-run");
    driver.choose({"Keep it", "Back"});
    driver.choose({"Continue Arcade", "Resume"});
    driver.play_to_the_end();
    look("results");
    driver.choose({"Enter your name", "A", "D", "A"});
    look("name");
    driver.choose("Done");
    visit({"Scores"}, "scores");
    driver.choose("Watch the replay");
    driver.wait(20);
    if (driver.hand == Hand::finger) {
        driver.tap({}); // To wake the controls.
    }
    driver.choose("Pause");
    look("viewer");
    driver.choose({"Back", "Title"});
    visit({"Replays"}, "replays");
    visit({"Progress"}, "progress");
    visit({"Progress", "Start afresh"}, "fresh-start");
    tour_online(driver, look);
}

} // namespace kw::test
