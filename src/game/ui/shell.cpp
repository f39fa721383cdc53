#include "game/ui/shell.hpp"

#include "game/ui/layout.hpp"
#include "game/ui/replays.hpp"
#include "game/ui/styling.hpp"

#include <utility>

namespace kw {
namespace {

/// The results wait for the wreck to be seen. For a while they ignore a thumb that is still hammering on
/// fire.
constexpr Time results_delay = std::chrono::milliseconds{2000};
constexpr Time longest_hammering = std::chrono::milliseconds{2500};

constexpr Time replay_time_per_frame = std::chrono::milliseconds{25};

/// They get out of the way of the replay.
constexpr Time viewer_controls_linger = std::chrono::seconds{4};

Game new_game(const Launch& launch, Profile& profile, Time now) {
    const Look look = styled(read_look(launch.setup.tuning), profile.settings());

    // A seed of its own, or the title would give away the player's first wave.
    const Setup attract{.seed = ~launch.setup.seed, .tuning = launch.setup.tuning};
    return {launch, profile, now, look, LiveRun{attract, look, now}};
}

} // namespace

Shell::Shell(const Launch& launch, Profile& profile, Time now)
    : game_(new_game(launch, profile, now)), last_input_(now) {
    find_saved_runs(game_);
    show_title(game_);
    if (game_.launch.replay) {
        watch_replay(game_, *std::exchange(game_.launch.replay, {}), launch.replay_ticks);
    } else if (launch.skip_title) {
        start_run(game_, {launch.setup.mode, launch.setup.players});
    }
}

Requests Shell::update(std::span<const InputEvent> events, Time now) {
    frame_graph_.note(now - game_.now);
    changed_ = !events.empty() || !still();
    replay_deadline_ = {game_.launch.stopwatch, replay_time_per_frame};
    game_.live().begin_frame(now);
    for (const InputEvent& event : events) {
        advance(event.time);
        last_input_ = game_.now;
        std::visit([this](const auto& what) { handle(what); }, event.what);
    }
    advance(now);
    if (const auto move = navigator_.repeat(now); move && game_.menus.is_open()) {
        game_.menus.move(*move);
        changed_ = true;
    }

    changed_ |= take_saved_runs(game_);
    if (const auto poll = game_.poll_for_file) { // A copy, since it may close its own page.
        poll();
        changed_ = true;
    }
    if (game_.watch) {
        tend_viewer(game_);
    }
    float& hud_bottom = game_.live().run.presentation().hud_state.hud_bottom;
    hud_bottom = page_size.y - (game_.menus.is_open() && game_.play ? 26.0f : 0.0f);
    if (game_.watch) {
        hud_bottom = shows_viewer_controls() ? timeline_rect.min.y - 2 : page_size.y;
    }

    Requests requests{.sound = take_sound(),
                      .screenshot = std::exchange(screenshot_, false),
                      .notices = game_.profile.folder.take_notices()};
    if (game_.play) {
        requests.rumbles = std::exchange(game_.play->rumbles, {});
    }
    for (const std::string& notice : requests.notices) {
        game_.notices.add(notice);
    }
    changed_ |= game_.notices.update(now);
    return requests;
}

bool Shell::still() const {
    if (game_.watch) {
        return hidden_ || game_.watch->still();
    }
    // Behind the results, the field of a finished game drifts on.
    return hidden_ ||
           (game_.play && game_.menus.is_open() && !game_.play->live.run.simulation().status().over);
}

bool Shell::is_playing() const {
    return !hidden_ && (game_.watch ? !game_.watch->paused : !game_.menus.is_open());
}

bool Shell::confines_pointer() const {
    if (game_.menus.is_open() || game_.play->ended || game_.play->kind == Play::Kind::autopilot) {
        return false;
    }
    const Device device = game_.prompts.device();
    return device == Device::mouse || (device != Device::pad && game_.play->seating().twin_stick);
}

bool Shell::shows_viewer_controls() const {
    return game_.watch->paused || game_.now - last_input_ <= viewer_controls_linger;
}

void Shell::advance(Time time) {
    game_.now = std::max(game_.now, time);
    if (still()) {
        game_.live().wait_until(game_.now);
    } else if (game_.watch) {
        const bool was_paused = game_.watch->paused;
        game_.watch->play_until(game_.now, replay_deadline_);
        if (game_.watch->paused != was_paused) {
            game_.menus.refresh();
        }
    } else if (game_.play) {
        advance_play(*game_.play);
    } else {
        Run& run = game_.attract.run;
        game_.attract.play_until(game_.now, 1, [&] { run.step(run.autopilot()); });
        if (run.status().over) {
            game_.attract =
                LiveRun{{.seed = run.setup().seed + 1, .tuning = run.setup().tuning}, game_.look, game_.now};
        }
    }
}

void Shell::advance_play(Play& play) {
    play.live.play_until(game_.now, game_.settings().game_speed,
                         [&] { fly(play, game_.controls, game_.prompts, game_.settings()); });
    const std::string_view mode = play.live.run.setup().mode->name;
    if (play.knows_controls() && std::ranges::count(game_.settings().learned_controls, mode) == 0) {
        Settings settings = game_.settings();
        settings.learned_controls.emplace_back(mode);
        change_settings(game_, settings);
    }
    if (!play.ended && play.live.run.stopped()) {
        end_run(game_);
    }
    if (play.ended && !play.results_shown && game_.now - *play.ended >= results_delay) {
        show_results(game_);
        hammering_ends_ = game_.now + longest_hammering;
    }
}

Soundtrack Shell::take_sound() {
    Soundtrack heard = std::exchange(game_.menus.sound, {});
    Soundtrack& field = game_.live().run.presentation().sound;

    // The attract game is silent, and so is a replay that is too fast to make sense of.
    if (game_.watch ? watch_speeds[game_.watch->speed] <= 2 : game_.play.has_value()) {
        for (const Cue& cue : field.cues) {
            heard.play(cue);
        }
        heard.loops = still() || (game_.watch && game_.watch->paused) ? decltype(field.loops){} : field.loops;
    }
    field.cues.clear();

    const Settings& settings = game_.settings();
    for (const std::span<Cue> cues : {std::span<Cue>{heard.cues}, std::span<Cue>{heard.loops}}) {
        for (Cue& cue : cues) {
            // Squared, since the ear hears even steps in the square as more even.
            const float volume =
                settings.master_volume *
                (cue.bus == Bus::heartbeat ? settings.heartbeat_volume : settings.effects_volume);
            cue.volume *= volume * volume;
        }
    }
    return heard;
}

void Shell::draw(Frame& frame) const {
    const Palette& palette = game_.look.palette;
    const Watch* const viewer = game_.watch && !game_.watch->resumption ? &*game_.watch : nullptr;
    if (game_.watch) {
        game_.watch->live.draw(frame);
    } else if (game_.play) {
        draw_play(*game_.play, frame);
    } else {
        game_.attract.draw(frame);
    }
    if (viewer != nullptr && !shows_viewer_controls()) {
        draw_caption(frame.menu, Label{"REPLAY  x{}", watch_speeds[viewer->speed]}, {page_size.x / 2, 30},
                     palette[Ink::faint]);
    } else if (game_.menus.is_open()) {
        draw_menus(game_.menus, frame);
        if (viewer != nullptr) {
            draw_timeline(*viewer, palette, frame.menu);
        }
        draw_caption(frame.menu,
                     Label{"{}: select      {}: back", game_.prompts.confirm(), game_.prompts.back()},
                     {page_size.x / 2, page_size.y - 17}, palette[Ink::faint]);
    } else {
        draw_play_prompts(*game_.play, game_.controls, game_.prompts, game_.settings(), frame.menu);
    }
    game_.notices.draw(frame.overlay, palette);
    if (game_.settings().frame_times) {
        frame_graph_.draw(frame.overlay, palette);
    }
}

Summary Shell::summary() const {
    if (game_.watch) {
        return game_.watch->live.run.summary();
    }
    return game_.play ? game_.play->live.run.summary() : Run{game_.launch.setup}.summary();
}

} // namespace kw
