#include "modes/catalogue.hpp"

#include "engine/audio/files/built_in.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/sim/records.hpp"

#include <fmt/format.h>

// One line for each mode, the default first. NAME::describe() is in modes/NAME/mode.cpp.
// clang-format off
#define KIRKWOOD_EACH_MODE(MODE) \
    MODE(arcade) \
    MODE(crossing) \
    MODE(endless) \
    MODE(pocket) \
    MODE(expedition) \
    MODE(belt) \
    MODE(trials) \
    MODE(duel)

#define KIRKWOOD_DECLARE(name) namespace kw::name { Mode describe(); }
#define KIRKWOOD_DESCRIBE(name) name::describe(),
// clang-format on

KIRKWOOD_EACH_MODE(KIRKWOOD_DECLARE)

namespace kw {
namespace {

/// Where the build puts its copy of the records as they were last released.
constexpr std::string_view released_folder = "released/";

std::span<const Mode>& listed_modes() {
    static const std::array modes{KIRKWOOD_EACH_MODE(KIRKWOOD_DESCRIBE)};
    static std::span<const Mode> current = modes;
    return current;
}

Sources embedded_records(std::string_view folder) {
    Sources files;
    for (const Mode& mode : catalogue()) {
        for (auto& [path, text] : embedded_in({fmt::format("{}assets/{}/", folder, mode.name)})) {
            files.emplace(path.substr(folder.size()), std::move(text));
        }
    }
    return files;
}

bool are_records_as_released() {
    static const bool same = embedded_records(released_folder) == built_in_records();
    return same;
}

/// Each mode's records are loaded when they are first asked for, so that a launch pays only for those that it
/// shows.
Tuning load_lazily(const Sources& files, bool may_be_older, const Tuning* released = nullptr) {
    RecordsByMode records;
    for (const Mode& mode : catalogue()) {
        Sources own;
        std::ranges::copy_if(files, std::inserter(own, own.end()), [&](const auto& file) {
            return file.first.starts_with(fmt::format("assets/{}/", mode.name)) &&
                   file.first.ends_with(".toml");
        });
        records[mode.name] = std::async(std::launch::deferred, load_records,
                                        recorded_mode(mode, may_be_older, released), std::move(own));
    }
    return Tuning{built_in_constants(), std::move(records)};
}

/// Edited records are all checked at once. The released ones have been checked by the tests.
Tuning& built_in_tuning() {
    static Tuning tuning = [] {
        if (are_records_as_released()) {
            return load_lazily(built_in_records(), false);
        }
        Tuning loaded = tuning_with_records(built_in_records());
        check_sounds(loaded, names_of(built_in_sounds()));
        return loaded;
    }();
    return tuning;
}

} // namespace

RecordedMode recorded_mode(const Mode& mode, bool may_be_older, const Tuning* released) {
    const auto read = [read_own = mode.read_records](const RecordReader& reader) {
        read_own(reader);
        read_twists(reader);
        read_ships(reader);
    };
    return {mode.name, mode.latest_rules(), read, may_be_older, released};
}

Sources built_in_records() {
    return embedded_records("");
}

Tuning tuning_with_records(const Sources& files) {
    Tuning tuning = load_lazily(files, false, &released_tuning());
    for (const auto& [mode, records] : tuning.records()) {
        records.get();
    }
    return tuning;
}

const Tuning& released_tuning() {
    static const Tuning tuning =
        are_records_as_released() ? built_in_tuning() : load_lazily(embedded_records(released_folder), true);
    return tuning;
}

std::span<const Mode> catalogue() {
    return listed_modes();
}

std::vector<const Mode*> modes_in_menu_order() {
    std::vector<const Mode*> modes;
    for (const Mode& mode : catalogue()) {
        modes.push_back(&mode);
    }
    std::ranges::stable_sort(
        modes, {}, [](const Mode* mode) { return mode->menu_order > 0 ? mode->menu_order : INT32_MAX; });
    return modes;
}

const Tuning& catalogue_tuning() {
    return built_in_tuning();
}

void replace_catalogue(std::span<const Mode> modes, Tuning tuning) {
    built_in_tuning() = std::move(tuning);
    listed_modes() = modes;
}

const Mode& find_mode(std::string_view name) {
    std::string names;
    for (const Mode& mode : catalogue()) {
        if (mode.name == name) {
            return mode;
        }
        names += fmt::format("{}{}", names.empty() ? "" : ", ", mode.name);
    }
    throw Failure(tr("unknown mode {name}; this version has: {names}", quote(name), names));
}

} // namespace kw
