#include "app/browser/inspection.hpp"

#include "app/reports.hpp"
#include "game/replay/playback.hpp"
#include "game/ui/touch_layout.hpp"

#include <nlohmann/json.hpp>

namespace kw {

std::string screen_json(const App& app) {
    const Frontend& frontend = app.frontend();
    const ScreenEvent screen = app.window().screen();
    nlohmann::json targets = nlohmann::json::array();
    const auto add = [&](std::string_view label, std::string_view value, const Rect& place) {
        targets.push_back({{"label", label},
                           {"value", value},
                           {"x", place.centre().x},
                           {"y", place.centre().y},
                           {"width", place.size().x},
                           {"height", place.size().y}});
    };
    const Menu* const menu = frontend.menu();
    if (menu != nullptr) {
        const Camera camera{menu->page().size};
        for (const Item& item : menu->page().items) {
            if (const auto place = menu->place_of(item)) {
                add(item.label, item.value,
                    {camera.to_pixels(place->min, Size{screen.size}),
                     camera.to_pixels(place->max, Size{screen.size})});
            }
        }
    } else {
        for (const TouchButton& button :
             touch_buttons(frontend.run().setup().controls(0), screen, frontend.prompts().handedness())) {
            add(button.name, "", Rect{button.centre, button.centre}.grown(Vec2{button.radius}));
        }
    }
    return nlohmann::json{{"page", menu != nullptr ? menu->page().name : ""},
                          {"focus", menu != nullptr ? menu->focused().label : ""},
                          {"frames", app.frames_drawn()},
                          {"targets", targets}}
        .dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string room_json(const Frontend& frontend) {
    const Room* const room = frontend.room();
    if (room == nullptr) {
        return "null";
    }
    constexpr std::array phases{"connecting", "looking", "waiting", "seated", "closed"};
    const auto who_has = [](std::optional<Seat> seat) {
        if (!seat || is_bot(*seat)) {
            return seat ? "bot" : "nobody";
        }
        return *seat == Seat::device ? "here" : "remote";
    };
    nlohmann::json seats = nlohmann::json::array();
    const OnlineGame* const game = frontend.online_game();
    for (const RoomSeat& each : room->seats()) {
        const std::size_t seat = seats.size();
        seats.push_back(
            {{"who", who_has(each.seat)},
             {"isHost", each.is_host},
             {"isMissing", each.is_missing},
             {"hasStandIn", game != nullptr && seat < game->seats().size() && game->has_stand_in(seat)},
             {"ping", each.ping}});
    }
    const std::optional<Trouble>& trouble = room->trouble();
    return nlohmann::json{{"code", room->code()},
                          {"relay", room->relay().url()},
                          {"phase", phases.at(static_cast<std::size_t>(room->phase()))},
                          {"trouble", trouble ? trouble->words : ""},
                          {"seats", seats}}
        .dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string play_and_draw(const Replay& replay, int last_tick, Quality quality, const gl::Surface& surface) {
    Run run{replay.setup};
    run.start_presenting(replay.setup.mode->look(replay.setup.rules_tuning()));
    gl::Renderer renderer;
    Frame frame;
    const auto draw = [&] {
        run.draw(frame, 1);
        renderer.draw(frame, quality, surface);
    };
    const int ticks = std::min(replay.ticks(), last_tick);
    const int rate = replay.setup.mode->ticks_per_second;
    play_through(replay, run, ticks, [&] {
        run.present();
        // Trails are made of the frames before.
        if (const int tick = run.status().tick;
            quality == Quality::full && ticks - tick < rate / 3 && tick * 60 % rate == 0) {
            draw();
        }
    });
    draw();
    return summary_json(run);
}

} // namespace kw
