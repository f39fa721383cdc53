#include "game/ui/prompts.hpp"

#include "engine/core/find.hpp"
#include "engine/core/text.hpp"
#include "engine/core/unicode.hpp"
#include "engine/draw/font.hpp"

namespace kw {
namespace {

using Renamed = std::pair<Control, std::string_view>;

/// The names that are words, and the arrows. Any other control goes by its name in the settings, such as F1.
constexpr auto friendly_labels = std::to_array<Renamed>({
    {Key::left, "←"},
    {Key::right, "→"},
    {Key::up, "↑"},
    {Key::down, "↓"},
    // Translators: keys and buttons go by what is printed on them in your country. Keep them short.
    {Key::enter, marked_in("a key or a button", "Enter")},
    {Key::backspace, marked_in("a key or a button", "Backspace")},
    {Key::space, marked_in("a key or a button", "Space")},
    {Key::caps_lock, marked_in("a key or a button", "Caps Lock")},
    {Key::print_screen, marked_in("a key or a button", "Print Screen")},
    {Key::scroll_lock, marked_in("a key or a button", "Scroll Lock")},
    {Key::pause, marked_in("a key or a button", "Pause")},
    {Key::insert, marked_in("a key or a button", "Insert")},
    {Key::home, marked_in("a key or a button", "Home")},
    {Key::page_up, marked_in("a key or a button", "Page Up")},
    {Key::erase, marked_in("a key or a button", "Delete")},
    {Key::end, marked_in("a key or a button", "End")},
    {Key::page_down, marked_in("a key or a button", "Page Down")},
    {Key::num_lock, marked_in("a key or a button", "Num Lock")},
    // Translators: the Enter key of the number pad.
    {Key::keypad_enter, marked_in("a key or a button", "Num Enter")},
    {Key::menu, marked_in("a key or a button", "Menu")},
    {Key::left_control, marked_in("a key or a button", "Left Ctrl")},
    {Key::left_shift, marked_in("a key or a button", "Left Shift")},
    {Key::left_alt, marked_in("a key or a button", "Left Alt")},
    // Translators: the Windows or Command key.
    {Key::left_meta, marked_in("a key or a button", "Left Meta")},
    {Key::right_control, marked_in("a key or a button", "Right Ctrl")},
    {Key::right_shift, marked_in("a key or a button", "Right Shift")},
    {Key::right_alt, marked_in("a key or a button", "Right Alt")},
    // Translators: the Windows or Command key.
    {Key::right_meta, marked_in("a key or a button", "Right Meta")},
    {MouseButton::left, marked_in("a key or a button", "Left click")},
    {MouseButton::middle, marked_in("a key or a button", "Middle click")},
    {MouseButton::right, marked_in("a key or a button", "Right click")},
    // Translators: a mouse's fourth button.
    {MouseButton::fourth, marked_in("a key or a button", "Mouse 4")},
    {MouseButton::fifth, marked_in("a key or a button", "Mouse 5")},
    {MouseButton::wheel_up, marked_in("a key or a button", "Wheel ↑")},
    {MouseButton::wheel_down, marked_in("a key or a button", "Wheel ↓")},
    // Translators: a pad's button, which most countries know by its English name.
    {PadButton::back, marked_in("a key or a button", "Select")},
    // Translators: a pad's button, which most countries know by its English name.
    {PadButton::start, marked_in("a key or a button", "Start")},
    // Translators: the button with the logo in the middle of a pad.
    {PadButton::guide, marked_in("a key or a button", "Guide")},
    {PadButton::left, marked_in("a key or a button", "D-pad ←")},
    {PadButton::right, marked_in("a key or a button", "D-pad →")},
    {PadButton::up, marked_in("a key or a button", "D-pad ↑")},
    {PadButton::down, marked_in("a key or a button", "D-pad ↓")},
});

constexpr std::array<Renamed, 12> playstation_labels{{
    // Translators: the shape on a button of a PlayStation pad.
    {PadButton::a, marked_in("a key or a button", "Cross")},
    {PadButton::b, marked_in("a key or a button", "Circle")},
    {PadButton::x, marked_in("a key or a button", "Square")},
    {PadButton::y, marked_in("a key or a button", "Triangle")},
    {PadButton::left_shoulder, "L1"},
    {PadButton::left_trigger, "L2"},
    {PadButton::left_stick, "L3"},
    {PadButton::right_shoulder, "R1"},
    {PadButton::right_trigger, "R2"},
    {PadButton::right_stick, "R3"},
    // Translators: as printed on a PlayStation pad.
    {PadButton::back, marked_in("a key or a button", "Share")},
    // Translators: as printed on a PlayStation pad.
    {PadButton::start, marked_in("a key or a button", "Options")},
}};

constexpr std::array<Renamed, 6> nintendo_labels{{
    {PadButton::left_shoulder, "L"},
    {PadButton::left_trigger, untranslated("ZL")},
    {PadButton::right_shoulder, "R"},
    {PadButton::right_trigger, untranslated("ZR")},
    {PadButton::back, "-"},
    {PadButton::start, "+"},
}};

std::string_view shown_label(std::string_view english) {
    return translated_in("a key or a button", english);
}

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
        return shown_label(renamed->second);
    }
    const std::vector<std::string>& labels = labels_[static_cast<std::size_t>(control.device)];
    return control.code < labels.size() ? shown_label(labels[control.code]) : "?";
}

std::string_view Prompts::label(const Slots& slots, Device device, std::optional<PadId> pad) const {
    std::optional<Control> chosen;
    for (const std::optional<Control>& control : slots) {
        if (control && (!chosen || (chosen->device != device && control->device == device))) {
            chosen = control;
        }
    }
    // Translators: in place of the name of a key, where an action has none.
    return chosen ? label(*chosen, pad) : tr("(none)");
}

std::string_view Prompts::confirm() const {
    if (device_ == Device::touch) {
        // Translators: a touch of the screen. It stands where a key's name would, as in "Tap: select".
        return tr_in("a key or a button", "Tap");
    }
    // Translators: it stands where a key's name would, as in "Click: select".
    return device_ == Device::mouse ? tr_in("a key or a button", "Click")
                                    : label(Slots{Key::enter, PadButton::a}, device_);
}

} // namespace kw
