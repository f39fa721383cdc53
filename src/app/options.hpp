#pragma once

#include "game/online/relay_address.hpp"
#include "game/run/parcel.hpp"
#include "game/run/run.hpp"
#include "game/store/files.hpp"

namespace kw {

inline constexpr Size default_picture_size{1280, 720};

inline constexpr int latest_rules = next_rules;

/// The command line, checked. docs/command-line.md explains each part.
struct Options {
    enum class Verb : std::uint8_t {
        play,
        run,
        replay,
        tuning,
        list,
        edit,
        share,
        export_data,
        import_data,
        print
    };

    Verb verb = Verb::play;
    std::string text{}; ///< The help or the version, which `print` prints.

    Setup setup{};
    bool mode_given = false;
    bool players_given = false;
    bool seed_given = false;
    bool daily = false;       ///< The seed was given as `daily`.
    int rules = latest_rules; ///< The version that was asked for, which a mode may not have.
    std::optional<Difficulty> difficulty{};
    std::optional<std::string> danger{}; ///< As it was typed. It is in `setup` already.
    std::vector<std::string> ships{};    ///< One name for each player. They are in `setup` already.
    std::vector<std::string> upgrades{}; ///< One name for each copy. They are in `setup` already.
    Seats seats{}; ///< The bots that were asked for. Once checked, it has a seat for each player.
    std::optional<Path> tuning_file{};  ///< Its values are in `setup` already.
    std::optional<std::string> stage{}; ///< As it was typed.
    std::optional<Parcel> parcel{};     ///< What that names. Its stage is in `setup` already.
    std::optional<Path> stage_file{};   ///< The file that it names, or that `edit` opens.

    std::optional<RelayAddress> relay{};
    std::optional<std::string> room{}; ///< The code, as `read_room_code` gives it.
    bool host = false;

    std::optional<Path> input{};
    std::optional<Path> record{};
    std::optional<Path> replay{};
    std::optional<int> ticks{};
    std::optional<Path> trace{};
    int trace_every = 1;
    std::optional<Path> screenshot{};
    std::optional<Path> frames{};
    std::optional<Path> audio{};
    std::optional<Size> size{};
    std::optional<Quality> quality{};

    Path archive{}; ///< The file of `export` or `import`.
    std::optional<Path> data_dir{};
    std::optional<std::string> page_address{}; ///< In a browser, the page's own. It replaces the setting.
    std::optional<std::string> language{};     ///< One of `language_codes()`.
    std::optional<int> max_fps{};
    std::optional<Time> quit_after{};

    bool autopilot = false;
    bool teams = false;
    bool step = false;
    bool watch = false;
    bool verify = false;
    bool fullscreen = false;
    bool json = false;
    bool toml = false;

    std::vector<std::string> arguments{}; ///< The arguments that these options were read from.
    std::vector<std::string> warnings{};  ///< Warnings about options that will do nothing.

    bool is_online() const { return host || room; }

    bool opens_window() const {
        return verb == Verb::play || verb == Verb::edit ||
               (verb == Verb::replay && !verify && !trace && !screenshot && !frames && !audio);
    }
};

} // namespace kw
