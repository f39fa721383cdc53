// How long it takes from the press that tries a stage again to the finished picture of its first moment.
#include "bench.hpp"
#include "engine/gl/renderer.hpp"
#include "engine/platform/window.hpp"
#include "game/frontend/frontend.hpp"
#include "modes/stage/stock.hpp"

#include <fmt/format.h>

namespace kw::bench {
namespace {

/// As many rocks as a stage may have.
SharedStage crowded_stage() {
    std::string text = "title = 'Crowded'\nstart = { x = 30, y = 30 }\n";
    for (int rock = 1; rock < most_things; ++rock) {
        text += fmt::format("[[rocks]]\nx = {}\ny = {}\nsize = 'small'\n", 200 + rock % 25 * 36,
                            150 + rock / 25 % 12 * 36);
    }
    return read_stage(text, "crowded");
}

} // namespace

Report retry(Size size, Quality quality) {
    const Window context;
    gl::Renderer renderer;
    const gl::Target target{size};
    Frame frame;

    // Each try has a ghost beside it, if the stage has a proof to fly.
    const auto time_retries = [&](const SharedStage& stage, std::vector<double>& times) {
        Launch launch{.setup = {.mode = &find_mode("trials")}, .skip_title = true};
        launch.parcel = Parcel{stage, stage->proof};
        Profile profile{std::nullopt};
        Time now{};
        Frontend frontend{launch, profile, now};
        const auto press = [&](Key key) {
            now += time_of(0.3);
            frontend.update({}, now);
            const std::vector<InputEvent> events{{now, ButtonEvent{key, true}},
                                                 {now, ButtonEvent{key, false}}};
            const auto work = [&] {
                frontend.update(events, now);
                frontend.draw(frame);
                renderer.draw(frame, quality, target.surface());
                glFinish();
            };
            return cost_of(work).wall;
        };
        for (int each = 0; each < 3; ++each) {
            press(Key::enter);
            times.push_back(press(Key::r));
        }
    };
    Report report{{"renderer", context.driver().renderer}};
    const auto add_row = [&](std::string_view name, const std::vector<SharedStage>& stages) {
        std::vector<double> times;
        for (const SharedStage& stage : stages) {
            time_retries(stage, times);
        }
        report["retries"].push_back({{"stages", name},
                                     {"tries", times.size()},
                                     {"median_wall_ms", 1000 * percentile(times, 0.5)},
                                     {"worst_wall_ms", 1000 * std::ranges::max(times)}});
    };
    std::vector<SharedStage> stock;
    std::ranges::transform(stock_trial_names(), std::back_inserter(stock), stock_stage);
    add_row("stock", stock);
    add_row("crowded", {crowded_stage()});
    return report;
}

} // namespace kw::bench
