#include "game/store/settings.hpp"

#include "engine/core/error.hpp"
#include "engine/core/find.hpp"
#include "engine/draw/image.hpp"

namespace kw {
namespace {

/// The member's type says what kind of option it is.
template <auto Member>
constexpr Option entry(std::string_view key, std::string_view title, std::string_view help, double least = 0,
                       double most = 1) {
    using Value = std::remove_reference_t<decltype(std::declval<Settings&>().*Member)>;
    using Number = std::conditional_t<std::is_enum_v<Value>, int, Value>;
    constexpr Option::Kind numeric = std::is_integral_v<Number> ? Option::Kind::whole : Option::Kind::share;
    const auto get = [](const Settings& settings) {
        return static_cast<double>(static_cast<Number>(settings.*Member));
    };
    const auto set = [](Settings& settings, double value) {
        settings.*Member = static_cast<Value>(static_cast<Number>(value));
    };
    return {key, title, help, std::is_same_v<Value, bool> ? Option::Kind::flag : numeric, least, most,
            {},  get,   set};
}

template <auto Member>
constexpr Option choice(std::string_view key, std::string_view title, std::string_view help,
                        std::span<const std::string_view> choices) {
    Option option = entry<Member>(key, title, help, 0, static_cast<double>(choices.size() - 1));
    option.kind = Option::Kind::choice;
    option.choices = choices;
    return option;
}

constexpr std::array<std::string_view, 4> qualities{"automatic", "plain", "glow", "full"};
constexpr std::array<std::string_view, 3> palettes{"standard", "high contrast", "colour-blind safe"};

using S = Settings;
constexpr std::array all_options{
    entry<&S::fullscreen>("fullscreen", "Fullscreen", "F11 and Alt+Enter switch this too."),
    entry<&S::window_width>("window_width", "Window size", "You can also drag the window's edge.",
                            smallest_window.x, largest_picture_side),
    entry<&S::window_height>("window_height", "", "", smallest_window.y, largest_picture_side),
    entry<&S::vsync>("vsync", "Vsync", "Waits for the display, so that the picture never tears."),
    entry<&S::frame_cap>("frame_cap", "Frame cap", "The game plays the same at any frame rate.", 0, 10000),
    choice<&S::quality>("quality", "Quality", "Glow adds a halo to the lines. Full adds bloom and trails.",
                        qualities),
    entry<&S::line_weight>("line_weight", "Line weight", "How thick the lines are.", 0.5, 2),
    entry<&S::frame_times>("frame_times", "Frame times", "Shows a graph of how long each frame takes."),
    entry<&S::master_volume>("master_volume", "Master", "Every sound."),
    entry<&S::effects_volume>("effects_volume", "Effects", "Shots, bangs, sirens and the menus."),
    entry<&S::music_volume>("music_volume", "Music", "On the title, and in Crossing, Expedition and Belt."),
    entry<&S::heartbeat_volume>("heartbeat_volume", "Heartbeat",
                                "The beat that quickens through a wave of Arcade, and Expedition's alarm."),
    entry<&S::shake>("shake", "Screen shake", "How far the picture shakes when something breaks."),
    entry<&S::flashes>("flashes", "Flashes", "How brightly the screen flashes, and things blink when hit."),
    entry<&S::slow_motion>("slow_motion", "Slow motion",
                           "How long time slows at a big kill, or a lost ship."),
    entry<&S::background>("background", "Background", "How bright the floor, the stars and the planets are."),
    entry<&S::rumble>("rumble", "Rumble", "How hard a pad shakes."),
    choice<&S::palette>("palette", "Colours", "Things differ by shape too, whatever their colours.",
                        palettes),
    choice<&S::difficulty>("difficulty", "Difficulty", "In Crossing and Expedition. Each has its own scores.",
                           difficulty_names.values),
    entry<&S::open_everything>("open_everything", "Open everything",
                               "Every ship and level of danger. Scores and feats count as usual."),
    entry<&S::autofire>("autofire", "Auto-fire",
                        "The gun fires by itself, with no recoil. Scores go in the assisted table."),
    entry<&S::game_speed>("game_speed", "Game speed", "Below 100%, scores go in the assisted table.", 0.5, 1),
    entry<&S::dead_zone>("dead_zone", "Stick dead zone",
                         "Raise this if the ship turns while the stick is at rest.", 0, 0.6),
    entry<&S::stick_sensitivity>("stick_sensitivity", "Stick sensitivity",
                                 "How much a small tilt does. A full tilt always does all.", 0.5, 2),
    entry<&S::point_to_steer>("point_to_steer", "Point to steer",
                              "The ship turns to face the mouse, or the way the stick points."),
    entry<&S::aim_assist>("aim_assist", "Aim assist",
                          "In Expedition, the right stick's aim settles on an enemy near it."),
    entry<&S::toggle_thrust>("toggle_thrust", "Toggle thrust",
                             "One press starts the engine, and the next stops it."),
    entry<&S::toggle_fire>("toggle_fire", "Toggle fire",
                           "One press starts firing, or charges a cut. The next lets go."),
    entry<&S::toggle_tractor>("toggle_tractor", "Toggle tractor", "One press catches, and the next throws."),
    entry<&S::toggle_map>("toggle_map", "Toggle map",
                          "One press opens Expedition's map, and the next closes it."),
    entry<&S::left_handed>("left_handed", "Left-handed touch",
                           "On a touch screen, the sticks and the buttons change sides."),
    entry<&S::text_size>("text_size", "Text size",
                         "Of the menus and the HUD. A page that is too tall scrolls.", 1, 1.5),
    entry<&S::show_controls>("show_controls", "Show controls in play",
                             "Each shows until you have used it. Turn this on again to see them anew."),
    entry<&S::damage_numbers>("damage_numbers", "Damage numbers",
                              "Shows what each hit does, in Crossing and Expedition."),
};

} // namespace

std::span<const Option> options() {
    return all_options;
}

void copy_shared_changes(const Settings& before, const Settings& after, Settings& settings) {
    for (const Option& each : all_options) {
        if (each.get(before) != each.get(after) && each.key != "fullscreen" &&
            !each.key.starts_with("window_")) {
            each.set(settings, each.get(after));
        }
    }
    if (before.page_address != after.page_address) {
        settings.page_address = after.page_address;
    }
    if (before.relay != after.relay) {
        settings.relay = after.relay;
    }
    if (before.language != after.language) {
        settings.language = after.language;
    }
    if (before.bindings != after.bindings) {
        settings.bindings = after.bindings;
    }
    if (before.learned_controls != after.learned_controls) {
        settings.learned_controls = after.learned_controls;
    }
    if (before.loadouts != after.loadouts) {
        settings.loadouts = after.loadouts;
    }
}

const Option& option(std::string_view key) {
    const auto* const found = find_row(all_options, key, &Option::key);
    if (found == nullptr) {
        throw Failure("there is no option " + std::string{key});
    }
    return *found;
}

} // namespace kw
