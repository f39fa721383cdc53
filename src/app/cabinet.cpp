#include "app/cabinet.hpp"

#include "core/frame_pacer.hpp"

namespace kw {
namespace {

using namespace std::chrono_literals;

std::unique_ptr<Profile> open_profile(const Options& options) {
    std::optional<Path> folder = options.data_dir;
    if (const auto usual = folder ? std::nullopt : preference_folder()) {
        folder = path_of(*usual);
    }
    auto profile = std::make_unique<Profile>(folder);

    Settings settings = profile->settings();
    settings.fullscreen = options.fullscreen || (settings.fullscreen && !options.size);
    settings.frame_cap = options.max_fps.value_or(settings.frame_cap);
    if (options.size) {
        settings.window_width = options.size->x;
        settings.window_height = options.size->y;
    }
    if (options.quality) {
        settings.quality = static_cast<QualityChoice>(static_cast<int>(*options.quality) + 1);
    }
    profile->override_settings(settings);
    return profile;
}

} // namespace

Cabinet::Cabinet(const Options& options, const Launch& launch)
    : asked_size_(options.size), profile_(open_profile(options)), window_(display(false)),
      devices_(name_of(profile_->folder.path() / "gamecontrollerdb.txt")),
      shell_(launch, *profile_, wall_time()) {}

FrameCount Cabinet::run(std::optional<Time> limit) {
    // The window shows something before the sound device is opened, which takes a moment.
    show_frame();
    if (limit != Time{}) {
        speaker_.emplace();
    }

    const Time start = wall_time();
    FramePacer pacer{start};
    FrameCount count{.frames = 1};
    for (Time deadline = start; !shell_.game().done && (!limit || count.duration <= *limit);) {
        const auto events = devices_.wait_until(deadline, shell_.still() ? 20ms : 4ms);
        const Requests requests = shell_.update(events, wall_time());
        if (shell_.needs_drawing()) {
            show_frame();
            ++count.frames;
        }
        serve(requests);
        count.duration = wall_time() - start;
        deadline = pacer.next_deadline(wall_time(), frame_rate());
    }
    remember_window();
    return count;
}

void Cabinet::show_frame() {
    shell_.draw(frame_);
    const Time start = wall_time();
    renderer_.draw(frame_, quality(), window_.surface());
    window_.present();
    if (profile_->settings().quality == QualityChoice::automatic) {
        governor_.note_frame(wall_time() - start, window_.refresh_rate());
    }
}

void Cabinet::remember_window() {
    if (const auto size = window_.dragged_size(); size && !asked_size_) {
        Settings settings = profile_->settings();
        settings.window_width = std::clamp(size->x, smallest_window.x, largest_picture_side);
        settings.window_height = std::clamp(size->y, smallest_window.y, largest_picture_side);
        profile_->change_settings(settings);
    }
}

void Cabinet::serve(const Requests& requests) {
    const Game& game = shell_.game();
    if (speaker_) {
        speaker_->play(requests.sound);
    }
    for (const Rumble& rumble : requests.rumbles) {
        devices_.pads.rumble(rumble);
    }
    if (requests.screenshot) {
        profile_->save_screenshot(picture(), "kirkwood-" + time_stamp(utc_now()));
    }
    for (const std::string& notice : requests.notices) {
        std::fprintf(stderr, "kirkwood: %s\n", notice.c_str());
    }
    devices_.set_typing(game.menus.typing());
    window_.apply(display(game.menus.is_open() && game.prompts.device() != Device::pad));
}

Image Cabinet::picture() {
    return renderer_.picture(frame_, quality(), window_.surface().size);
}

Display Cabinet::display(bool pointer) const {
    const Settings& settings = profile_->settings();
    const Size size{settings.window_width, settings.window_height};
    return {size, settings.fullscreen, settings.vsync, pointer, size != asked_size_};
}

Quality Cabinet::quality() const {
    const QualityChoice choice = profile_->settings().quality;
    return choice == QualityChoice::automatic ? governor_.quality()
                                              : static_cast<Quality>(static_cast<int>(choice) - 1);
}

double Cabinet::frame_rate() const {
    // Slower than this, the game would fall behind by more than the clock's lag cap in every frame.
    constexpr int slowest = 5;

    // Just above the display's rate, so that when vsync does work it is vsync that sets the pace.
    const int cap = profile_->settings().frame_cap;
    const double rate = cap > 0 ? std::max(cap, slowest) : window_.refresh_rate() * 1.02;
    return shell_.still() ? std::min(rate, 60.0) : rate;
}

} // namespace kw
