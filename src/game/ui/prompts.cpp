#include "game/ui/prompts.hpp"

#include "engine/core/find.hpp"
#include "engine/core/text.hpp"
#include "engine/core/unicode.hpp"
#include "engine/draw/font.hpp"

namespace kw {
namespace {

using Renamed = std::pair<Control, std::string_view>;

constexpr std::array<Renamed, 14> friendly_labels{{
    {PadButton::back, "Select"},
    {Key::left, "←"},
    {Key::right, "→"},
    {Key::up, "↑"},
    {Key::down, "↓"},
    {MouseButton::left, "Left click"},
    {MouseButton::middle, "Middle click"},
    {MouseButton::right, "Right click"},
    {MouseButton::wheel_up, "Wheel ↑"},
    {MouseButton::wheel_down, "Wheel ↓"},
    {PadButton::left, "D-pad ←"},
    {PadButton::right, "D-pad →"},
    {PadButton::up, "D-pad ↑"},
    {PadButton::down, "D-pad ↓"},
}};

constexpr std::array<Renamed, 12> playstation_labels{{
    {PadButton::a, "Cross"},
    {PadButton::b, "Circle"},
    {PadButton::x, "Square"},
    {PadButton::y, "Triangle"},
    {PadButton::left_shoulder, "L1"},
    {PadButton::left_trigger, "L2"},
    {PadButton::left_stick, "L3"},
    {PadButton::right_shoulder, "R1"},
    {PadButton::right_trigger, "R2"},
    {PadButton::right_stick, "R3"},
    {PadButton::back, "Share"},
    {PadButton::start, "Options"},
}};

constexpr std::array<Renamed, 6> nintendo_labels{{
    {PadButton::left_shoulder, "L"},
    {PadButton::left_trigger, "ZL"},
    {PadButton::right_shoulder, "R"},
    {PadButton::right_trigger, "ZR"},
    {PadButton::back, "-"},
    {PadButton::start, "+"},
}};

std::vector<std::string> labels_for(Device device) {
    std::vector<std::string> labels;
    for (std::uint16_t code = 0; code < code_count(device); ++code) {
        const Control control{device, code};
        const auto* const friendly = find_row(friendly_labels, control, &Renamed::first);
        const std::string name = name_of(control);
        labels.emplace_back(friendly != nullptr
                                ? friendly->second
                                : std::string_view{name}.substr(device == Device::pad ? 4 : 0));
    }
    return labels;
}

} // namespace

Prompts::Prompts()
    : labels_{labels_for(Device::keyboard), labels_for(Device::mouse), labels_for(Device::pad)} {}

void Prompts::learn(const LayoutEvent& layout) {
    // Keyboards for Cyrillic, Greek and other scripts also bear the US letters, which games go by.
    constexpr char32_t first_beyond_latin = 0x250;
    std::vector<std::string>& keys = labels_[0] = labels_for(Device::keyboard);
    for (const auto& [key, character] : layout.characters) {
        std::string text;
        append_character(text, character < first_beyond_latin ? character : ' ');
        if (text > " " && can_draw(text) && static_cast<std::size_t>(key) < keys.size()) {
            keys[static_cast<std::size_t>(key)] = uppered(text);
        }
    }
}

void Prompts::learn(const PadEvent& pad) {
    if (pad.connected) {
        families_[pad.pad] = pad.family;
    } else {
        families_.erase(pad.pad);
    }
}

bool Prompts::use(Device device, PadId pad) {
    const std::pair before{device_, family_};
    device_ = device;
    if (const auto found = families_.find(pad); device == Device::pad && found != families_.end()) {
        family_ = found->second;
    }
    return before != std::pair{device_, family_};
}

std::string_view Prompts::label(Control control, std::optional<PadId> pad) const {
    const auto known = pad ? families_.find(*pad) : families_.end();
    const PadFamily family = known == families_.end() ? family_ : known->second;
    const Renamed* const renamed = family == PadFamily::playstation
                                       ? find_row(playstation_labels, control, &Renamed::first)
                                       : find_row(nintendo_labels, control, &Renamed::first);
    if (family != PadFamily::xbox && renamed != nullptr) {
        return renamed->second;
    }
    const std::vector<std::string>& labels = labels_[static_cast<std::size_t>(control.device)];
    return control.code < labels.size() ? std::string_view{labels[control.code]} : "?";
}

std::string_view Prompts::label(const Slots& slots, Device device, std::optional<PadId> pad) const {
    std::optional<Control> chosen;
    for (const std::optional<Control>& control : slots) {
        if (control && (!chosen || (chosen->device != device && control->device == device))) {
            chosen = control;
        }
    }
    return chosen ? label(*chosen, pad) : "(none)";
}

std::string_view Prompts::confirm() const {
    if (device_ == Device::touch) {
        return "Tap";
    }
    return device_ == Device::mouse ? "Click" : label(Slots{Key::enter, PadButton::a}, device_);
}

} // namespace kw
