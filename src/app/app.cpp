#include "app/app.hpp"

#include "app/address.hpp"
#include "engine/core/frame_pacer.hpp"
#include "engine/core/text.hpp"
#include "engine/core/unicode.hpp"
#include "engine/platform/console.hpp"
#include "game/languages/languages.hpp"

namespace kw {
namespace {

std::unique_ptr<Profile> open_profile(const Options& options, const Launch& launch, Executor& executor) {
    use_language(
        language_for(options.language.value_or(""), launch.system_languages)); // Until the settings are read.
    auto profile = std::make_unique<Profile>(data_folder_of(options), executor);

    Settings settings = profile->settings();
    // A page may fill the screen only when the player has just pressed something.
    settings.fullscreen = options.fullscreen || (settings.fullscreen && !options.size && !launch.in_browser);
    settings.frame_cap = options.max_fps.value_or(settings.frame_cap);
    settings.language = options.language.value_or(settings.language);
    settings.page_address = options.page_address.value_or(settings.page_address);
    if (const auto own = relay_beside(options.page_address.value_or("")); own && settings.relay.empty()) {
        settings.relay = own->url();
    }
    if (options.size) {
        settings.window_width = options.size->x;
        settings.window_height = options.size->y;
        settings.maximised = false;
    }
    if (options.quality) {
        settings.quality = static_cast<QualityChoice>(static_cast<int>(*options.quality) + 1);
    }
    profile->override_settings(settings);
    use_language(language_for(settings.language, launch.system_languages));
    return profile;
}

std::string read_pad_mappings(DataFolder& folder) {
    const Path path = folder.path() / "gamecontrollerdb.txt";
    try {
        return !folder.path().empty() && exists(path) ? decode_text(read_file(path, std::size_t{16} << 20U))
                                                      : "";
    } catch (const std::runtime_error& failure) {
        folder.report(tr("gamecontrollerdb.txt is not used: {cause}.", failure.what()));
        return "";
    }
}

} // namespace

std::optional<Path> data_folder_of(const Options& options) {
    const auto usual = options.data_dir ? std::nullopt : preference_folder();
    return usual ? path_of(*usual) : options.data_dir;
}

Launch launch_for(const Options& options) {
    Launch launch{
        .setup = options.setup,
        .highest_rules = options.rules,
        .difficulty = options.difficulty,
        .keep_seed = options.seed_given,
        .skip_title = options.mode_given || options.autopilot || std::ranges::any_of(options.seats, is_bot),
        .autopilot = options.autopilot,
        .seats = options.seats,
        .teams = asks_for_teams(options.setup),
        .parcel = options.parcel,
        .edits = options.verb == Options::Verb::edit,
        .system_languages = system_languages(),
        .online = {.relay = options.relay, .hosts = options.host, .room = options.room.value_or("")}};
    if (options.host && options.players_given) {
        launch.online.seats = options.setup.players;
    }
    // Standard input, or a .txt file such as a ghost comes in, was sent. It is no file to follow or edit.
    if (const std::optional<Path>& file = options.stage_file;
        file && *file != "-" && lowered(name_of(file->extension())) != ".txt") {
        launch.stage_file = file;
    }
    launch.edited_file = launch.edits ? options.stage_file : std::nullopt;
    if (!options.seed_given) {
        launch.setup.seed = random_seed();
    }
    return launch;
}

App::App(const Options& options, const Launch& launch, Executor& executor)
    : asked_size_(options.size), profile_(open_profile(options, launch, executor)), window_(display()),
      devices_(read_pad_mappings(profile_->folder), profile_->settings().rumble > 0),
      frontend_(launch, *profile_, wall_time()) {
    if (const std::vector<int>& lines = devices_.pads.bad_lines(); !lines.empty()) {
        profile_->folder.report(
            tr("gamecontrollerdb.txt, line {number}: it is not a mapping.", lines.front()));
    }
}

PlatformTasks App::frame(Time now) {
    const Time began = part_started_ = wall_time();
    if (const ScreenEvent screen = window_.screen(); std::exchange(screen_, screen) != screen) {
        devices_.add(screen);
    }
    devices_.poll();
    if (const auto fullscreen = window_.follow()) {
        devices_.add(*fullscreen ? WindowEvent::made_fullscreen : WindowEvent::made_windowed);
    }
    end_part(FramePart::input);
    Requests requests = frontend_.update(devices_.events(), now);
    end_part(FramePart::ticks);
    devices_.forget_events();
    if (frontend_.needs_drawing() || frames_drawn_ == 0) {
        show_frame(began);
        ++frames_drawn_;
    } else {
        last_started_.reset();
    }
    serve(requests);
    end_part(FramePart::sound);
    return std::move(requests.tasks);
}

void App::renew_renderer() {
    window_.reload_driver();
    renderer_.emplace();
}

void App::use_shaders(Sources shaders) {
    gl::Renderer fresh{std::move(shaders)};
    fresh.check_shaders();
    renderer_.emplace(std::move(fresh));
}

Time App::end_part(FramePart part) {
    const Time now = wall_time();
    frontend_.note_time(part, now - std::exchange(part_started_, now));
    return now;
}

void App::show_frame(Time began) {
    frontend_.draw(frame_);
    if (const DetailGovernor* const governor = detail()) {
        governor->thin_floor(frame_.floor);
    }
    const Time start = end_part(FramePart::drawing);
    renderer_->draw(frame_, quality(), window_.surface(), sharpness());
    if (detail_) {
        glFinish(); // So that the drawing can be timed apart from a wait for the display.
    }
    const Time drawn = end_part(FramePart::renderer);
    const Time cost = window_.present(start, std::exchange(last_started_, start).value_or(start));
    const Time shown = end_part(FramePart::display);
    // A compositor holds back a window that is covered.
    if (chosen_quality() || !window_.has_focus()) {
        return;
    }
    if (!detail_) {
        governor_.note_frame(cost, window_.refresh_rate());
    } else if (!frontend_.is_still()) {
        detail_->note_frame(drawn - began, shown - began,
                            std::min<double>(window_.refresh_rate(), frames_per_second()));
    }
}

std::vector<std::string> App::close() {
    remember_window();
    frontend_.close();
    profile_->finish();
    return profile_->folder.take_notices();
}

void App::remember_window() {
    const Placement wanted = display().placement;
    if (const Placement left = window_.as_left(wanted); left != wanted && !asked_size_) {
        Settings settings = profile_->settings();
        settings.window_width = std::clamp(left.size.x, smallest_window.x, largest_picture_side);
        settings.window_height = std::clamp(left.size.y, smallest_window.y, largest_picture_side);
        settings.window_position = left.position;
        settings.maximised = left.maximised;
        profile_->change_settings(settings);
    }
}

void App::serve(const Requests& requests) {
    if (speaker_) {
        speaker_->play(requests.sound);
    }
    for (const Rumble& rumble : requests.rumbles) {
        devices_.pads.rumble(rumble);
    }
    for (const std::string& notice : requests.notices) {
        report(notice);
    }
    devices_.set_typing(frontend_.takes_text());

    Display wanted = display();
    wanted.keeps_screen_awake = frontend_.keeps_screen_awake();
    if (frontend_.confines_pointer()) {
        wanted.pointer = Pointer::confined;
    } else if (!frontend_.shows_pointer()) {
        wanted.pointer = Pointer::hidden;
    }
    window_.apply(wanted);
}

Image App::picture() {
    if (detail() != nullptr) {
        frontend_.draw(frame_);
    }
    return renderer_->picture(frame_, chosen_quality().value_or(governor_.quality()), window_.surface().size);
}

Display App::display() const {
    const Settings& settings = profile_->settings();
    const Size size{settings.window_width, settings.window_height};
    return {.placement = {size, settings.window_position, settings.maximised},
            .may_shrink = size != asked_size_,
            .fullscreen = settings.fullscreen,
            .vsync = settings.vsync};
}

std::optional<Quality> App::chosen_quality() const {
    const QualityChoice choice = profile_->settings().quality;
    return choice == QualityChoice::automatic
               ? std::nullopt
               : std::optional{static_cast<Quality>(static_cast<int>(choice) - 1)};
}

const DetailGovernor* App::detail() const {
    return detail_ && !chosen_quality() && !frontend_.is_still() ? &*detail_ : nullptr;
}

Quality App::quality() const {
    const DetailGovernor* const governor = detail();
    return governor != nullptr ? governor->quality() : chosen_quality().value_or(governor_.quality());
}

Sharpness App::sharpness() const {
    const DetailGovernor* const governor = detail();
    return governor != nullptr ? governor->sharpness() : Sharpness::sharp;
}

double App::frames_per_second() const {
    const Settings& settings = profile_->settings();
    const double rate = frame_rate_for(settings.frame_cap, window_.refresh_rate(), settings.vsync);
    return frontend_.is_still() ? std::min(rate, 60.0) : rate;
}

} // namespace kw
