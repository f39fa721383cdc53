#include "game/screens/screens.hpp"

namespace kw {
namespace {

/// As many of a scheme's roles as fit on the screen.
struct Sheet {
    std::string_view title;
    Scheme scheme;
    std::size_t first;
    std::size_t count;
};

constexpr std::array<Sheet, 5> sheets{{{"One player", Scheme::solo, 0, 8},
                                       {"First of two", Scheme::first, 0, 8},
                                       {"Second of two", Scheme::second, 0, 8},
                                       {"Expedition: flight", Scheme::twin_stick, 0, 8},
                                       {"Expedition: actions", Scheme::twin_stick, 8, 8}}};
constexpr std::array<std::string_view, 3> device_titles{"KEY", "MOUSE", "PAD"};

void clear_slot(const Services& services, Slot slot) {
    Settings settings = services.settings();
    settings.bindings.at(slot).reset();
    services.profile.change_settings(settings);
}

void bind_slot(const Services& services, Slot slot, Control control) {
    Settings settings = services.settings();
    const std::optional<Slot> other = settings.bindings.bind(slot, control);
    if (other && (other->role != slot.role || other->scheme != slot.scheme)) {
        const std::optional<Control> traded = settings.bindings.at(*other);
        const auto& before = services.settings().bindings.table[other->scheme];
        const auto had_it = [&](Role role) {
            return std::ranges::count(before[role], std::optional{control}) > 0;
        };
        const bool shared = had_it(Role::special) && had_it(Role::grab);
        services.notices.add(fmt::format(
            "{}{} no longer uses {}.{}",
            shared ? "Hyperspace, like the tractor," : title_of(other->scheme, other->role),
            other->scheme == slot.scheme ? "" : " for the other player", services.prompts.label(control),
            traded ? fmt::format(" It has {} instead.", services.prompts.label(*traded)) : ""));
    }
    services.profile.change_settings(settings);
}

/// Binds the input to the slot, if it is a control that the slot can take.
Transition capture(const Services& services, Slot slot, const Input& input) {
    std::optional<Control> control;
    if (const auto* wheel = std::get_if<WheelEvent>(&input.event)) {
        control = wheel->control();
    } else if (input.press() != nullptr) {
        control = input.press()->control;
    }
    if (!control || control->device != slot_devices[slot.column] || is_reserved(*control)) {
        return stay();
    }
    bind_slot(services, slot, *control);
    return close_screen();
}

/// Waits for the control to bind to one slot.
Page capture_page(const Services& services, Slot slot) {
    const std::array<std::string, 3> requests{
        services.sessions.is_in_browser() ? "Press any key but Ctrl, Alt and the function keys. Esc cancels."
                                          : "Press any key but F11 and F12. Esc cancels.",
        "Turn the wheel, or click outside this box.",
        fmt::format("Press a button or a trigger on the pad. {} cancels.",
                    services.prompts.label(PadButton::start))};
    const Device device = slot_devices[slot.column];
    Layout layout{services.look, std::string{title_of(slot.scheme, slot.role)}, 600};
    layout.paragraph(requests[static_cast<std::size_t>(device)], Ink::text, Align::centre, 14);
    layout.page.shortcut = [&services, slot](const Input& input) { return capture(services, slot, input); };
    layout.page.takes_any_press = device != Device::mouse && device == services.prompts.device();
    layout.page.offers_back = device != services.prompts.device(); // Or that control would be bound.
    layout.take(16);
    layout.button("Cancel", close_screen);
    layout.button("Clear", [&services, slot] {
        clear_slot(services, slot);
        return close_screen();
    });
    return layout.finish();
}

std::string slot_help(const Services& services) {
    const Prompts& prompts = services.prompts;
    return fmt::format("{} changes it{}. Esc and {} always pause.", prompts.confirm(),
                       services.by_touch() ? "" : fmt::format(", and {} clears it", prompts.erase()),
                       prompts.label(PadButton::start));
}

void add_role(const Services& services, Scheme scheme, Role role, Layout& layout) {
    const Rect row = layout.take_for_items(32);
    layout.write(title_of(scheme, role), {row.min.x + 14, row.centre().y}, 14, Ink::text, Align::left,
                 0.2f * row.size().x - 18);
    for (std::size_t i = 0; i < slot_devices.size(); ++i) {
        const Slot slot{scheme, role, i};
        const std::optional<Control> control = services.settings().bindings.table[scheme][role][i];
        const Item item{.label = std::string{control ? services.prompts.label(*control) : "-"},
                        .help = slot_help(services),
                        .press = opening_page(capture_page, services, slot),
                        .erase = [&services, slot] { clear_slot(services, slot); }};
        layout.add(boxed(column(part(row, 0.2f, 1), i, slot_devices.size()), 12.5f, item));
    }
}

Page reset_page(const Services& services) {
    Layout layout{services.look, "Reset the controls?", 460};
    layout.button("Keep mine", close_screen);
    layout.button("Reset for every player", [&services] {
        services.profile.change_setting(&Settings::bindings, Bindings{});
        return close_screen();
    });
    return layout.finish();
}

Page controls_page(const Services& services, std::size_t& shown) {
    const Sheet& sheet = sheets[shown];
    Layout layout{services.look, "Controls", 820};
    layout.add(
        {.label = "Player",
         .value = std::string{sheet.title},
         .help = sheet.scheme == Scheme::twin_stick
                     ? "The left stick moves; the mouse and the right stick aim."
                     : "Two on one keyboard have controls of their own. A pad's left stick always turns.",
         .adjust = [&shown](int by) { shown = cycled(shown, by, sheets.size()); }});
    const Rect heads = part(layout.take(26), 0.2f, 1);
    for (std::size_t i = 0; i < slot_devices.size(); ++i) {
        layout.write(device_titles[static_cast<std::size_t>(slot_devices[i])],
                     column(heads, i, slot_devices.size()).centre(), 10, Ink::faint, Align::centre);
    }
    for (const Role role : roles_of(sheet.scheme).subspan(sheet.first, sheet.count)) {
        add_role(services, sheet.scheme, role, layout);
    }
    layout.take(6);
    layout.pin();
    layout.grid({{.label = "Reset", .press = opening_page(reset_page, services)},
                 {.label = "Back", .press = close_screen}},
                2);
    return layout.finish();
}

} // namespace

std::unique_ptr<Screen> controls_screen(const Services& services, Scheme scheme) {
    std::size_t shown = index_in(sheets, scheme, &Sheet::scheme);
    return page_screen(services, [&services, shown]() mutable { return controls_page(services, shown); });
}

} // namespace kw
