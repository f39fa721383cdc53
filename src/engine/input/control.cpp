// All text here stays English, since settings.toml stores it. game/ui/prompts.cpp has the names that are
// shown.
#include "engine/input/control.hpp"

#include "engine/core/find.hpp"
#include "engine/core/text.hpp"

#include <fmt/format.h>

#include <array>
#include <map>

namespace kw {
namespace {

/// The names of consecutive codes.
struct Names {
    Device device;
    std::uint16_t first;
    std::string_view list;
};

constexpr std::array<Names, 8> names{{
    {Device::keyboard, 4, "A|B|C|D|E|F|G|H|I|J|K|L|M|N|O|P|Q|R|S|T|U|V|W|X|Y|Z|1|2|3|4|5|6|7|8|9|0"},
    {Device::keyboard, 40,
     "Enter|Esc|Backspace|Tab|Space|-|=|[|]|\\|#|;|'|`|,|.|/|Caps Lock|"
     "F1|F2|F3|F4|F5|F6|F7|F8|F9|F10|F11|F12|"
     "Print Screen|Scroll Lock|Pause|Insert|Home|Page Up|Delete|End|Page Down|Right|Left|Down|Up|"
     "Num Lock|Num /|Num *|Num -|Num +|Num Enter|Num 1|Num 2|Num 3|Num 4|Num 5|Num 6|Num 7|Num 8|Num 9|"
     "Num 0|Num .|<|Menu"},
    {Device::keyboard, 224,
     "Left Ctrl|Left Shift|Left Alt|Left Meta|Right Ctrl|Right Shift|Right Alt|Right Meta"},
    {Device::mouse, 1, "left|middle|right"},
    {Device::mouse, 32, "wheel up|wheel down"},
    {Device::pad, 0, "A|B|X|Y|Back|Guide|Start|LS|RS|LB|RB"},
    {Device::pad, 11, "Up|Down|Left|Right"},
    {Device::pad, 30, "LT|RT"},
}};

/// Empty for a control that has only a number.
std::string_view listed_name(Control control) {
    static const auto listed = [] {
        std::map<std::pair<Device, int>, std::string_view> all;
        for (const Names& run : names) {
            int code = run.first;
            for (const std::string_view name : split(run.list, "|")) {
                all[{run.device, code++}] = name;
            }
        }
        return all;
    }();
    const auto found = listed.find({control.device, control.code});
    return found == listed.end() ? std::string_view{} : found->second;
}

using Alias = std::pair<std::string_view, Control>;

/// What the screen calls these in English.
constexpr std::array<Alias, 6> aliases{{{"left click", MouseButton::left},
                                        {"middle click", MouseButton::middle},
                                        {"right click", MouseButton::right},
                                        {"wheel up", MouseButton::wheel_up},
                                        {"wheel down", MouseButton::wheel_down},
                                        {"pad select", PadButton::back}}};

} // namespace

std::string name_of(Control control) {
    constexpr std::array<std::string_view, 4> prefixes{"", "Mouse ", "Pad ", "Touch "};
    const std::string_view prefix = prefixes[static_cast<std::size_t>(control.device)];
    if (const std::string_view name = listed_name(control); !name.empty()) {
        return fmt::format("{}{}", prefix, name);
    }
    return fmt::format("{}{}", prefix.empty() ? "Key " : prefix, control.code);
}

std::optional<Control> control_named(std::string_view name) {
    const std::string wanted = lowered(trimmed(name));
    if (const Alias* alias = find_row(aliases, wanted, &Alias::first)) {
        return alias->second;
    }
    const Device device = wanted.starts_with("pad ")     ? Device::pad
                          : wanted.starts_with("mouse ") ? Device::mouse
                                                         : Device::keyboard;
    for (std::uint16_t code = 0; code < code_count(device); ++code) {
        if (lowered(name_of(Control{device, code})) == wanted) {
            return Control{device, code};
        }
    }
    return std::nullopt;
}

} // namespace kw
