#include "game/screens/joining.hpp"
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

constexpr std::array<Sheet, 5> sheets{{{marked("One player"), Scheme::solo, 0, 8},
                                       // Translators: the first of two players on one keyboard.
                                       {marked("First of two"), Scheme::first, 0, 8},
                                       {marked("Second of two"), Scheme::second, 0, 8},
                                       {marked("Expedition: flight"), Scheme::twin_stick, 0, 8},
                                       {marked("Expedition: actions"), Scheme::twin_stick, 8, 8}}};
// Translators: the headings of the columns of controls: a key, a mouse button and a pad's button.
constexpr std::array<std::string_view, 3> device_titles{marked("KEY"), marked("MOUSE"), marked("PAD")};

void clear_slot(const Services& services, Slot slot) {
    Settings settings = services.settings();
    settings.bindings.at(slot).reset();
    services.profile.change_settings(settings);
}

/// Says that `slot` has lost `key`. `shared` says that hyperspace and the tractor both had it.
std::string unbound_words(Slot slot, bool shared, bool of_other_player, std::string_view key) {
    if (shared) {
        return of_other_player
                   ? tr("Hyperspace, like the tractor, for the other player no longer uses {key}.", key)
                   : tr("Hyperspace, like the tractor, no longer uses {key}.", key);
    }
    const std::string_view action = title_of(slot.scheme, slot.role);
    // Translators: {action} is what a control does, such as Fire.
    return of_other_player ? tr("{action} for the other player no longer uses {key}.", action, key)
                           // Translators: {action} is what a control does, such as Fire.
                           : tr("{action} no longer uses {key}.", action, key);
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
        services.notices.add(join_sentences(
            {unbound_words(*other, shared, other->scheme != slot.scheme, services.prompts.label(control)),
             // Translators: follows "Fire no longer uses Space." "It" is that action.
             traded ? tr("It has {key} instead.", services.prompts.label(*traded)) : ""}));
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
        services.sessions.is_in_browser()
            ? tr("Press any key but Ctrl, Alt and the function keys. Esc cancels.")
            : tr("Press any key but F11 and F12. Esc cancels."),
        tr("Turn the wheel, or click outside this box."),
        tr("Press a button or a trigger on the pad. {button} cancels.",
           services.prompts.label(PadButton::start))};
    const Device device = slot_devices[slot.column];
    Layout layout{services.look, std::string{title_of(slot.scheme, slot.role)}, 600};
    layout.paragraph(requests[static_cast<std::size_t>(device)], Ink::text, Align::centre, 14);
    layout.page.shortcut = [&services, slot](const Input& input) { return capture(services, slot, input); };
    layout.page.takes_any_press = device != Device::mouse && device == services.prompts.device();
    layout.page.offers_back = device != services.prompts.device(); // Or that control would be bound.
    layout.take(16);
    layout.button(tr("Cancel"), close_screen);
    layout.button(tr_in("takes a key off an action", "Clear"), [&services, slot] {
        clear_slot(services, slot);
        return close_screen();
    });
    return layout.finish();
}

std::string slot_help(const Services& services) {
    const Prompts& prompts = services.prompts;
    // Translators: "it" is the key or button that an action has.
    return join_sentences({services.by_touch() ? tr("{key} changes it.", prompts.confirm())
                                               : tr("{key} changes it, and {erase} clears it.",
                                                    prompts.confirm(), prompts.erase()),
                           tr("Esc and {button} always pause.", prompts.label(PadButton::start))});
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
    Layout layout{services.look, tr("Reset the controls?"), 460};
    // Translators: a button, which declines to reset controls or to erase scores or progress.
    layout.button(tr("Keep mine"), close_screen);
    layout.button(tr("Reset for every player"), [&services] {
        services.profile.change_setting(&Settings::bindings, Bindings{});
        return close_screen();
    });
    return layout.finish();
}

Page controls_page(const Services& services, std::size_t& shown) {
    const Sheet& sheet = sheets[shown];
    Layout layout{services.look, tr("Controls"), 820};
    layout.add(
        {.label = tr("Controls for"),
         .value = std::string{translated(sheet.title)},
         .help = sheet.scheme == Scheme::twin_stick
                     ? tr("The left stick moves; the mouse and the right stick aim.")
                     : tr("Two on one keyboard have controls of their own. A pad's left stick always turns."),
         .adjust = [&shown](int by) { shown = cycled(shown, by, sheets.size()); }});
    const Rect heads = part(layout.take(26), 0.2f, 1);
    for (std::size_t i = 0; i < slot_devices.size(); ++i) {
        layout.write(translated(device_titles[static_cast<std::size_t>(slot_devices[i])]),
                     column(heads, i, slot_devices.size()).centre(), 10, Ink::faint, Align::centre);
    }
    for (const Role role : roles_of(sheet.scheme).subspan(sheet.first, sheet.count)) {
        add_role(services, sheet.scheme, role, layout);
    }
    layout.take(6);
    layout.pin();
    // Translators: a button, which puts the controls back as they were at first.
    layout.grid({{.label = tr("Reset"), .press = opening_page(reset_page, services)},
                 {.label = tr_in("a button that leaves a page", "Back"), .press = close_screen}},
                2);
    return layout.finish();
}

} // namespace

std::unique_ptr<Screen> controls_screen(const Services& services, Scheme scheme) {
    std::size_t shown = index_in(sheets, scheme, &Sheet::scheme);
    return page_screen(services, [&services, shown]() mutable { return controls_page(services, shown); });
}

} // namespace kw
