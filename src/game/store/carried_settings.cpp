#include "game/store/carried_settings.hpp"

#include <algorithm>
#include <array>

namespace kw {
namespace {

constexpr std::array<std::string_view, 6> options_of_the_machine{
    "fullscreen", "window_width", "window_height", "vsync", "frame_cap", "quality"};

/// Schemes that share a keyboard go together, or one key could end up with two jobs.
void carry_bindings(Bindings& own, const Bindings& other, std::initializer_list<Scheme> schemes) {
    const Bindings stock;
    if (std::ranges::all_of(schemes, [&](Scheme each) { return own.table[each] == stock.table[each]; })) {
        for (const Scheme scheme : schemes) {
            own.table[scheme] = other.table[scheme];
        }
    }
}

} // namespace

Settings with_carried_settings(Settings own, const Settings& other) {
    const Settings stock;
    for (const Option& each : options()) {
        if (std::ranges::count(options_of_the_machine, each.key) == 0 && each.get(own) == each.get(stock)) {
            each.set(own, each.get(other));
        }
    }
    carry_bindings(own.bindings, other.bindings, {Scheme::solo});
    carry_bindings(own.bindings, other.bindings, {Scheme::first, Scheme::second});
    carry_bindings(own.bindings, other.bindings, {Scheme::twin_stick});
    for (std::string Settings::*const text : {&Settings::language, &Settings::name}) {
        if ((own.*text).empty()) {
            own.*text = other.*text;
        }
    }
    for (const std::string& lesson : other.learned_controls) {
        if (std::ranges::count(own.learned_controls, lesson) == 0) {
            own.learned_controls.push_back(lesson);
        }
    }
    own.loadouts.insert(other.loadouts.begin(), other.loadouts.end());
    return own;
}

} // namespace kw
