#include "game/ui/pages/pages.hpp"

namespace kw {
namespace {

/// As many of a seat's roles as fit on the screen.
struct Sheet {
    std::string_view title;
    Seat seat;
    std::size_t first;
    std::size_t count;
};

constexpr std::array<Sheet, 5> sheets{{{"One player", Seat::solo, 0, 6},
                                       {"First of two", Seat::first, 0, 6},
                                       {"Second of two", Seat::second, 0, 6},
                                       {"Expedition: flight", Seat::twin_stick, 0, 8},
                                       {"Expedition: actions", Seat::twin_stick, 8, 7}}};
constexpr std::array<std::string_view, 3> device_titles{"KEY", "MOUSE", "PAD"};

void clear_slot(Game& game, Slot slot) {
    Settings settings = game.settings();
    settings.bindings.at(slot).reset();
    change_settings(game, settings);
}

void bind_slot(Game& game, Slot slot, Control control) {
    Settings settings = game.settings();
    const std::optional<Slot> other = settings.bindings.bind(slot, control);
    if (other && (other->role != slot.role || other->seat != slot.seat)) {
        const std::optional<Control> traded = settings.bindings.at(*other);
        game.notices.add(
            fmt::format("{}{} no longer uses {}.{}", title_of(other->seat, other->role),
                        other->seat == slot.seat ? "" : " for the other player", game.prompts.label(control),
                        traded ? fmt::format(" It has {} instead.", game.prompts.label(*traded)) : ""));
    }
    change_settings(game, settings);
}

Page capture_page(Game& game, Slot slot) {
    const std::array<std::string, 3> requests{
        "Press any key but F11 and F12. Esc cancels.", "Turn the wheel, or click away from the two below.",
        fmt::format("Press a button or a trigger on the pad. {} cancels.",
                    game.prompts.label(PadButton::start))};
    const Device device = slot_devices[slot.column];
    Layout layout{game.look.palette, std::string{title_of(slot.seat, slot.role)}, 600};
    layout.paragraph(requests[static_cast<std::size_t>(device)], Ink::text, Align::centre, 14);
    layout.take(16);
    layout.button("Cancel", closing(game));
    layout.button("Clear", [&game, slot] {
        clear_slot(game, slot);
        game.menus.close();
    });
    layout.page.capture = [&game, slot, device](Control control) {
        if (control.device != device || is_reserved(control)) {
            return false;
        }
        bind_slot(game, slot, control);
        game.menus.close();
        return true;
    };
    return layout.finish();
}

void add_role(Game& game, Seat seat, Role role, Layout& layout) {
    const Rect row = layout.take(seat == Seat::twin_stick ? 30 : 35);
    layout.write(title_of(seat, role), {row.min.x + 14, row.centre().y}, 14, Ink::text);
    for (std::size_t i = 0; i < slot_devices.size(); ++i) {
        const Slot slot{seat, role, i};
        const std::optional<Control> control = game.settings().bindings.table[seat][role][i];
        layout.add({.rect = column(part(row, 0.2f, 1), i, slot_devices.size()),
                    .label = std::string{control ? game.prompts.label(*control) : "-"},
                    .help = fmt::format("{} changes it, and {} clears it. Esc and {} always pause.",
                                        game.prompts.confirm(), game.prompts.erase(),
                                        game.prompts.label(PadButton::start)),
                    .align = Align::centre,
                    .size = 12.5f,
                    .boxed = true,
                    .press = opening(game, capture_page, slot),
                    .erase = [&game, slot] { clear_slot(game, slot); }});
    }
}

Page reset_page(Game& game) {
    Layout layout{game.look.palette, "Reset the controls?", 460};
    layout.button("Keep mine", closing(game));
    layout.button("Reset for every player", [&game] {
        Settings settings = game.settings();
        settings.bindings = {};
        change_settings(game, settings);
        game.menus.close();
    });
    return layout.finish();
}

} // namespace

std::size_t controls_sheet(const Game& game) {
    const Seat seat = game.play ? game.play->seating().seat_of(0) : Seat::solo;
    return static_cast<std::size_t>(std::ranges::find(sheets, seat, &Sheet::seat) - sheets.begin());
}

Page controls_page(Game& game, std::size_t index) {
    const Sheet& sheet = sheets[index];
    Layout layout{game.look.palette, "Controls", 820};
    layout.add({.label = "Player",
                .value = std::string{sheet.title},
                .help = sheet.seat == Seat::twin_stick
                            ? "The left stick moves; the mouse and the right stick aim."
                            : "Two players have controls of their own. A pad's left stick always turns.",
                .adjust = [&game, index](int by) {
                    turn_to(game, controls_page, cycled(index, by, sheets.size()));
                }});
    const Rect heads = part(layout.take(26), 0.2f, 1);
    for (std::size_t i = 0; i < slot_devices.size(); ++i) {
        layout.write(device_titles[static_cast<std::size_t>(slot_devices[i])],
                     column(heads, i, slot_devices.size()).centre(), 10, Ink::faint, Align::centre);
    }
    for (const Role role : roles_of(sheet.seat).subspan(sheet.first, sheet.count)) {
        add_role(game, sheet.seat, role, layout);
    }
    layout.take(6);
    layout.add(option_item(game, "dead_zone"));
    layout.button("Reset", opening(game, reset_page));
    layout.button("Back", closing(game));
    return layout.finish();
}

} // namespace kw
