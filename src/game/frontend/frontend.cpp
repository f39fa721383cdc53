#include "game/frontend/frontend.hpp"

#include "engine/core/translation.hpp"
#include "game/languages/languages.hpp"
#include "game/screens/together/screens.hpp"
#include "game/screens/trial_screens.hpp"
#include "game/session/styling.hpp"
#include "game/ui/touch_layout.hpp"

#include <utility>

namespace kw {
namespace {

/// How often a menu looks for what a sync or another copy of the game has changed.
constexpr Time refresh_interval = std::chrono::seconds{2};

/// Goes from the title into the game that the launch names. A link may be opened again by anyone at any time,
/// so it asks before it starts a game that has a saved run. A command goes straight in, since scripts count
/// on that.
Transition open_asked_game(const Services& services, bool is_reload) {
    const Sessions& sessions = services.sessions;
    const RunChoice& game = *sessions.asked_game();
    const StoredRun* const saved = sessions.saved_run_of_asked_game();
    if (saved != nullptr && sessions.is_in_browser()) {
        return open_page(saved_game_page, services, *saved, game);
    }
    if (is_reload && !game.request->autopilot && !sessions.saved_runs.all().empty()) {
        return stay();
    }
    if (saved != nullptr) {
        services.notices.add_for_flight(
            tr("This is a new run. Your saved one is kept, and the title offers it."));
    }
    return start_or_seat(services, game);
}

} // namespace

Frontend::Frontend(const Launch& launch, Profile& profile, Time now)
    : profile_(profile), applied_settings_(profile.settings()), system_languages_(launch.system_languages),
      now_(now), sessions_(launch, profile), look_(sessions_.styled(read_look(launch.setup.tuning))),
      together_(launch), attract_(sessions_, look_, now), guard_(launch.guards_presses), fade_(Time{}) {
    follow_language();
    sessions_.saved_runs.poll();
    apply(open_screen(title_screen(services_)));
    if (launch.replay) {
        apply(open_screen(viewer_screen(services_, *launch.replay, launch.replay_ticks)));
    } else if (launch.online.hosts || !launch.online.room.empty()) {
        apply(open_launched_room(services_, launch));
    } else if (sessions_.asked_game() && launch.setup.mode->versus) {
        keep_launched_arena(services_, launch);
        apply(open_asked_game(services_, launch.is_reload));
    } else if (launch.edits || launch.parcel || (launch.skip_title && launch.setup.mode->has_trials())) {
        apply(open_launched_stage(services_, launch));
    } else if (sessions_.asked_game()) {
        apply(open_asked_game(services_, launch.is_reload));
    }
    fade_ = PageFade{launch.page_fade}; // The first picture is whole at once.
}

void Frontend::close() {
    scene_ = &attract_;
    while (!screens_.empty()) {
        screens_.pop_back();
    }
    leave_room_if_closed();
}

Requests Frontend::update(std::span<const InputEvent> events, Time now) {
    frame_graph_.note(now - now_);
    changed_ = !events.empty() || !is_still();
    if (together_.visit) {
        together_.visit->room.receive(now);
    }
    scene_->begin_frame(now);
    for (const InputEvent& event : events) {
        advance_to(event.time);
        std::visit([this](const auto& what) { handle(what); }, event.what);
    }
    advance_to(now);
    if (const auto move = navigator_.repeat(now)) {
        send({.move = move});
        changed_ = true;
    }

    follow_stored_data();
    open_dropped_replay();
    open_dropped_stage();
    open_dropped_data();
    follow_room();

    // With nobody looking, the title does not even move on to its next mode.
    if (focused_ || menu() == nullptr || !menu()->page().preview) {
        apply(top().update());
    }

    // A page gets no frame after the one in which it is hidden, so the others must hear of it now.
    if (together_.visit) {
        together_.visit->room.set_resting(hidden_);
        together_.visit->room.send();
    }

    Requests requests = std::exchange(requests_, {});
    add_scene_sound(requests.sound);
    requests.sound = with_volumes(requests.sound, profile_.settings());
    requests.notices = profile_.folder.take_notices();
    for (const std::string& notice : requests.notices) {
        notices_.add(notice);
    }
    changed_ |= notices_.update(now, look_.page().x, menu() != nullptr);
    return requests;
}

void Frontend::apply(Transition transition, bool asked_for) {
    done_ |= transition.quits;
    if (transition.closes > 0 || !transition.opens.empty()) {
        fade_.begin(screens_.empty() ? nullptr : menu(), now_);

        // From the top down, since a screen may borrow from one below it.
        for (; transition.closes > 0 && !screens_.empty(); --transition.closes) {
            scene_ = top().scene() == scene_ ? nullptr : scene_;
            screens_.pop_back();
        }
        std::ranges::move(transition.opens, std::back_inserter(screens_));
        leave_room_if_closed();

        Scene* topmost = &attract_;
        for (const std::unique_ptr<Screen>& screen : screens_) {
            topmost = screen->scene() != nullptr ? screen->scene() : topmost;
        }
        if (std::exchange(scene_, topmost) != topmost) {
            scene_->live().wait_until(now_); // It has stood still while it was out of sight.
        }
        next_refresh_ = now_;
        top().refresh();
        note_new_screen(asked_for);
        changed_ = true;
    }
    follow_settings();
    attract_.show(menu() != nullptr ? menu()->page().preview : std::nullopt, now_);
}

void Frontend::refresh_menu() {
    if (menu() != nullptr) {
        top().refresh();
    }
}

bool Frontend::is_scene_still() const {
    const bool ignored = !focused_ && menu() != nullptr && !top().traits().keeps_awake;
    return !is_playing_online() && (hidden_ || ignored || scene_->is_still(is_covered()));
}

void Frontend::follow_stored_data() {
    const bool in_menu = menu() != nullptr && !is_playing_online();
    if (in_menu && !hidden_ && now_ >= next_refresh_) {
        sessions_.refresh();
        next_refresh_ = now_ + refresh_interval;
    }
    if (sessions_.poll(in_menu)) {
        for (const std::unique_ptr<Screen>& screen : screens_) {
            screen->profile_changed();
        }
        refresh_menu();
        changed_ = true;
    }
    follow_settings();
}

void Frontend::follow_settings() {
    if (profile_.settings() != applied_settings_) {
        applied_settings_ = profile_.settings();
        restyle();
    }
}

/// True if that has moved things.
bool Frontend::fit_to_fingers() {
    const bool for_fingers = touched_ || screen_.for_fingers;
    const float points_per_unit = Camera{}.pixels_per_unit(Size{screen_.size});
    const std::pair before{look_.text_size, look_.finger};
    sessions_.set_least_text_size(for_fingers && points_per_unit < 0.9f ? 1.5f : 1);
    restyle();
    return before != std::pair{look_.text_size, look_.finger};
}

void Frontend::follow_language() {
    use_language(language_for(profile_.settings().language, system_languages_));
}

void Frontend::restyle() {
    follow_language();
    prompts_.use(profile_.settings().left_handed ? Handedness::left : Handedness::right);
    look_ = sessions_.styled(read_look(sessions_.setup().tuning));
    if (touched_ || screen_.for_fingers) {
        // On a screen too small for that, it matters more that a page can hold what it has.
        constexpr float most = 54;
        look_.finger =
            std::min(most, 0.1f + least_target / Camera{look_.page()}.pixels_per_unit(Size{screen_.size}));
    }
    const auto restyle_scene = [this](Scene& scene) {
        Run& run = scene.live().run;
        run.presentation().effects.look = sessions_.look_of(*run.setup().mode);
    };
    restyle_scene(attract_);
    for (const std::unique_ptr<Screen>& screen : screens_) {
        screen->profile_changed();
        if (Scene* scene = screen->scene()) {
            restyle_scene(*scene);
        }
    }
    refresh_menu();
    changed_ = true;
}

void Frontend::play_until(Time time) {
    now_ = std::max(now_, time);
    if (is_scene_still()) {
        scene_->live().wait_until(now_);
    } else {
        scene_->play_until(now_);
    }
}

void Frontend::watch(Replay replay) {
    if (together_.visit) {
        notices_.add(tr("Leave the room first, to watch that replay."));
        return;
    }
    while (top().traits().closes_on_drop) {
        apply(close_screen());
    }
    apply(top().interrupt(Screen::Interruption::about_to_be_covered));
    const bool run_is_waiting =
        std::ranges::any_of(screens_, [](const auto& screen) { return screen->traits().holds_run; });
    apply(open_screen(viewer_screen(services_, std::move(replay), std::nullopt, run_is_waiting)));
    changed_ = true;
}

void Frontend::retune(const Retuning& change) {
    sessions_.retune(change);
    for (const std::unique_ptr<Screen>& screen : screens_) {
        Transition restart = screen->scene() != nullptr ? screen->scene()->follow(change) : stay();
        if (!restart.stays()) {
            apply(std::move(restart));
            break;
        }
    }
    // The player may well be in an editor.
    if (!focused_ && !sessions_.is_autopiloted()) {
        apply(top().interrupt(Screen::Interruption::player_away));
    }
    restyle();
}

void Frontend::open_dropped_replay() {
    if (!is_ready(dropped_replay_)) {
        return;
    }
    try {
        watch(dropped_replay_.get());
    } catch (const std::runtime_error& failure) {
        notices_.add(failure.what());
    }
}

void Frontend::add_scene_sound(Soundtrack& heard) {
    Soundtrack& field = scene_->live().run.presentation().sound;
    if (scene_->sound() != Scene::Sound::none) {
        for (const Cue& cue : field.cues) {
            heard.play(cue);
        }
        heard.chimes = field.chimes;
    }
    if (scene_->sound() == Scene::Sound::all && !is_scene_still()) {
        heard.loops = field.loops;
    }
    heard.music = scene_ == &attract_ ? Music{"title"} : field.music;
    heard.music.muffled |= scene_ != &attract_ && (is_scene_still() || scene_->sound() != Scene::Sound::all);
    heard.music.volume = hidden_ ? 0 : 1;
    field.forget_started();
}

void Frontend::draw(Frame& frame) const {
    scene_->draw_run(frame, is_covered());
    top().draw(frame);
    fade_.apply(frame, menu() != nullptr, now_);
    frame.overlay.camera = {look_.page()};
    if (inspector_.is_open() && top().traits().inspectable) {
        inspector_.draw(run().simulation(), look_, frame);
    }
    notices_.draw(frame.overlay, look_.palette);
    if (profile_.settings().frame_times) {
        frame_graph_.draw(frame.overlay, look_.palette);
    }
}

} // namespace kw
