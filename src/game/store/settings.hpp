#pragma once

#include "engine/draw/camera.hpp"
#include "engine/draw/look.hpp"
#include "engine/input/bindings.hpp"
#include "engine/sim/difficulty.hpp"
#include "game/run/loadout.hpp"

#include <map>
#include <span>
#include <vector>

namespace kw {

enum class QualityChoice : std::uint8_t { automatic, plain, glow, full };
enum class PaletteChoice : std::uint8_t { standard, high_contrast, colour_blind };

inline constexpr std::size_t longest_name = 12;
inline constexpr Size smallest_window{160, 90};

/// The player's choices. `options()` explains each.
struct Settings {
    bool fullscreen = false;
    int window_width = 1280;
    int window_height = 720;
    bool vsync = true;
    int frame_cap = 0;
    QualityChoice quality = QualityChoice::automatic;
    float line_weight = 1;
    bool frame_times = false;

    float master_volume = 0.8f;
    float effects_volume = 1;
    float music_volume = 0.8f;
    float heartbeat_volume = 1;

    float shake = 1;
    float flashes = 1;
    float slow_motion = 1;
    float background = 1;
    float rumble = 1;
    PaletteChoice palette = PaletteChoice::standard;
    Difficulty difficulty = Difficulty::normal;
    bool open_everything = false;
    bool autofire = false;
    float game_speed = 1;
    float text_size = 1;

    float dead_zone = 0.2f;
    float stick_sensitivity = 1;
    bool point_to_steer = false;
    bool aim_assist = false;
    bool toggle_thrust = false;
    bool toggle_fire = false;
    bool toggle_tractor = false;
    bool toggle_map = false;
    bool left_handed = false;
    bool show_controls = true;
    bool damage_numbers = true;
    Bindings bindings{};

    std::string page_address{}; ///< Where the links to shared stages lead. It is http or https, or empty.
    std::string relay{};        ///< The URL of the relay for online play, or empty.
    std::string language{};     ///< A language's code, or empty to follow the system.
    std::string name{};
    std::vector<std::string> learned_controls{}; ///< The modes whose hints the player has taken.
    std::map<std::string, Loadout> loadouts{};   ///< What was last chosen in the menus, by mode.
    std::optional<Size> window_position{};
    bool maximised = false;

    bool operator==(const Settings&) const = default;
};

/// Makes in `settings` the changes that lead from `before` to `after`, but for those to the window and the
/// name. Each copy of the game that is running has its own of those.
void copy_shared_changes(const Settings& before, const Settings& after, Settings& settings);

/// One setting, declared once for both the file and the menus. Its value travels as a number.
struct Option {
    enum class Kind : std::uint8_t { flag, share, whole, choice };

    std::string_view key;
    std::string_view title; ///< In English, marked for translation.
    std::string_view help;  ///< In English, marked for translation.
    Kind kind;
    double least;
    double most;
    std::span<const std::string_view> choices; ///< As they are stored, in English.
    double (*get)(const Settings&);
    void (*set)(Settings&, double);
};

std::span<const Option> options();
const Option& option(std::string_view key);

} // namespace kw
