// Playing stages through the real front end.
#pragma once

#include "support/game_driver.hpp"
#include "support/sample_stages.hpp"

namespace kw::test {

/// The launch of `kirkwood play --mode trials --stage CODE`.
inline Launch stage_launch(const Parcel& parcel, Launch launch = stock_launch()) {
    launch.setup.mode = &find_mode("trials");
    launch.setup.choose(parcel.stage);
    launch.parcel = parcel;
    launch.skip_title = true;
    return launch;
}

/// From the title into flight, in any mode. A trial's clock is left waiting.
inline void start_mode(GameDriver& driver, const Mode& mode) {
    driver.choose({"Play", mode.title});
    if (mode.versus) {
        driver.choose("Start"); // The seating page gives a lone player a bot.
    } else if (mode.has_trials()) {
        driver.choose({mode.first_stage(1)->title, "Play"});
    }
}

inline void wait_for_results(GameDriver& driver) {
    for (int tenth = 0; tenth < 100 && !driver.in_menu(); ++tenth) {
        driver.wait(0.1);
    }
}

/// Flies `dash` from its first moment to its results: it starts the clock with the tractor, waits, and then
/// thrusts.
inline Outcome fly_dash(GameDriver& driver, double wait) {
    driver.press(Key::enter);
    driver.wait(wait);
    driver.down(Key::up);
    wait_for_results(driver);
    driver.up(Key::up);
    return outcome_of(driver.run());
}

/// Whether the screen has these words, as one piece of text in any size. The font has a shape for each
/// letter, so the strokes tell.
inline bool shows_words(GameDriver& driver, std::string_view words) {
    Layer wanted;
    draw_text(wanted, words, {}, {});
    const auto shape = [](const Layer& layer, const Writing& writing, std::size_t stroke) {
        return (layer.segments[writing.first + stroke].b - writing.box.min) / writing.box.size().y;
    };
    const Frame& frame = driver.frame();
    return std::ranges::any_of(std::array{&frame.menu, &frame.hud, &frame.field}, [&](const Layer* layer) {
        return std::ranges::any_of(layer->writings, [&](const Writing& writing) {
            bool is_same = writing.count == wanted.writings[0].count;
            for (std::size_t stroke = 0; is_same && stroke < writing.count; ++stroke) {
                is_same = glm::distance(shape(*layer, writing, stroke),
                                        shape(wanted, wanted.writings[0], stroke)) < 0.02f;
            }
            return is_same;
        });
    });
}

} // namespace kw::test
