#include "game/store/settings.hpp"

#include "engine/core/error.hpp"
#include "engine/core/find.hpp"
#include "engine/core/translation.hpp"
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

constexpr std::array<std::string_view, 4> qualities{
    // Translators: a choice of quality, as are plain, glow and full.
    marked_in("a choice in Options", "automatic"), marked_in("a choice in Options", "plain"),
    marked_in("a choice in Options", "glow"), marked_in("a choice in Options", "full")};
// Translators: a choice of colours.
constexpr std::array<std::string_view, 3> palettes{marked_in("a choice in Options", "standard"),
                                                   marked_in("a choice in Options", "high contrast"),
                                                   marked_in("a choice in Options", "colour-blind safe")};

using S = Settings;
constexpr std::array all_options{
    entry<&S::fullscreen>("fullscreen", marked("Fullscreen"), marked("F11 and Alt+Enter switch this too.")),
    entry<&S::window_width>("window_width", marked("Window size"),
                            marked("You can also drag the window's edge."), smallest_window.x,
                            largest_picture_side),
    entry<&S::window_height>("window_height", "", "", smallest_window.y, largest_picture_side),
    entry<&S::vsync>("vsync", marked("Vsync"),
                     marked("Waits for the display, so that the picture never tears.")),
    entry<&S::frame_cap>("frame_cap", marked("Frame cap"),
                         marked("The game plays the same at any frame rate."), 0, 10000),
    choice<&S::quality>("quality", marked("Quality"),
                        marked("Glow adds a halo to the lines. Full adds bloom and trails."), qualities),
    entry<&S::line_weight>("line_weight", marked("Line weight"), marked("How thick the lines are."), 0.5, 2),
    entry<&S::frame_times>("frame_times", marked("Frame times"),
                           marked("Shows a graph of how long each frame takes.")),
    // Translators: the volume of all sound.
    entry<&S::master_volume>("master_volume", marked("Master"), marked("Every sound.")),
    // Translators: the volume of sound effects.
    entry<&S::effects_volume>("effects_volume", marked("Effects"),
                              marked("Shots, bangs, sirens and the menus.")),
    entry<&S::music_volume>("music_volume", marked("Music"),
                            marked("On the title, and in Crossing, Expedition and Belt.")),
    entry<&S::heartbeat_volume>(
        "heartbeat_volume", marked("Heartbeat"),
        marked("The beat that quickens through a wave of Arcade, and Expedition's alarm.")),
    entry<&S::shake>("shake", marked("Screen shake"),
                     marked("How far the picture shakes when something breaks.")),
    entry<&S::flashes>("flashes", marked("Flashes"),
                       marked("How brightly the screen flashes, and things blink when hit.")),
    entry<&S::slow_motion>("slow_motion", marked("Slow motion"),
                           marked("How long time slows at a big kill, or a lost ship.")),
    entry<&S::background>("background", marked("Background"),
                          marked("How bright the floor, the stars and the planets are.")),
    entry<&S::rumble>("rumble", marked("Rumble"), marked("How hard a pad shakes.")),
    choice<&S::palette>("palette", marked("Colours"),
                        marked("Things differ by shape too, whatever their colours."), palettes),
    choice<&S::difficulty>("difficulty", marked("Difficulty"),
                           marked("In Crossing and Expedition. Each has its own scores."),
                           difficulty_names.values),
    // Translators: unlocks every ship and level of danger.
    entry<&S::open_everything>("open_everything", marked("Open everything"),
                               marked("Every ship and level of danger. Scores and feats count as usual.")),
    entry<&S::autofire>("autofire", marked("Auto-fire"),
                        marked("The gun fires by itself, with no recoil. Scores go in the assisted table.")),
    entry<&S::game_speed>("game_speed", marked("Game speed"),
                          marked("Below 100%, scores go in the assisted table."), 0.5, 1),
    entry<&S::dead_zone>("dead_zone", marked("Stick dead zone"),
                         marked("Raise this if the ship turns while the stick is at rest."), 0, 0.6),
    entry<&S::stick_sensitivity>("stick_sensitivity", marked("Stick sensitivity"),
                                 marked("How much a small tilt does. A full tilt always does all."), 0.5, 2),
    // Translators: steer by pointing.
    entry<&S::point_to_steer>("point_to_steer", marked("Point to steer"),
                              marked("The ship turns to face the mouse, or the way the stick points.")),
    entry<&S::aim_assist>("aim_assist", marked("Aim assist"),
                          marked("In Expedition, the right stick's aim settles on an enemy near it.")),
    // Translators: each "Toggle" makes a button a switch, which need not be held.
    entry<&S::toggle_thrust>("toggle_thrust", marked("Toggle thrust"),
                             marked("One press starts the engine, and the next stops it.")),
    entry<&S::toggle_fire>("toggle_fire", marked("Toggle fire"),
                           marked("One press starts firing, or charges a cut. The next lets go.")),
    entry<&S::toggle_tractor>("toggle_tractor", marked("Toggle tractor"),
                              marked("One press catches, and the next throws.")),
    entry<&S::toggle_map>("toggle_map", marked("Toggle map"),
                          marked("One press opens Expedition's map, and the next closes it.")),
    entry<&S::left_handed>("left_handed", marked("Left-handed touch"),
                           marked("On a touch screen, the sticks and the buttons change sides.")),
    entry<&S::text_size>("text_size", marked("Text size"),
                         marked("Of the menus and the HUD. A page that is too tall scrolls."), 1, 1.5),
    entry<&S::show_controls>(
        "show_controls", marked("Show controls in play"),
        marked("Each shows until you have used it. Turn this on again to see them anew.")),
    entry<&S::damage_numbers>("damage_numbers", marked("Damage numbers"),
                              marked("Shows what each hit does, in Crossing and Expedition.")),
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
        throw Failure(untranslated("there is no option ") + std::string{key});
    }
    return *found;
}

} // namespace kw
