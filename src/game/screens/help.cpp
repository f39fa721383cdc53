#include "game/screens/screens.hpp"

#include "engine/core/text.hpp"
#include "game/ui/hints.hpp"
#include "modes/words.hpp"

namespace kw {
namespace {

/// What a control does, and beside that its name.
struct NamedControl {
    static constexpr float size = 11;
    static constexpr float gap = 12;

    std::string words;
    Label control;

    float width() const { return text_width(words, {size}) + gap + text_width(control, {size}); }

    /// It shrinks, if it must, to fit `room`.
    void write(Vec2 centre, float room, Ink ink, Layout& layout) const {
        const float fitted = size * std::min(1.0f, (room - gap) / (width() - gap));
        const Vec2 joint =
            centre + Vec2{text_width(words, {fitted}) - text_width(control, {fitted}), 0} / 2.0f;
        layout.write(words, joint - Vec2{gap / 2, 0}, fitted, Ink::faint, Align::right);
        layout.write(control, joint + Vec2{gap / 2, 0}, fitted, ink);
    }
};

void show_controls(const Services& services, const Mode& mode, const ShipControls& ship, Scheme scheme,
                   Ink ink, Layout& layout) {
    layout.take(6);
    const Device in_hand = services.prompts.device();
    const bool second = scheme == Scheme::second;
    const Device device =
        in_hand == Device::mouse || (second && in_hand == Device::touch) ? Device::keyboard : in_hand;
    auto hints = hints_for(ship);
    if (!second) {
        hints.add(ship.twin_stick ? Hint{.role = Role::map, .words = tr("Map")}
                                  : Hint{.role = Role::pause, .words = tr("Pause")});
    }
    if (device != Device::touch && !second) {
        hints.add(
            {.role = Role::restart, .words = mode.has_trials() ? tr("Try again") : tr("Hold to restart")});
    }
    std::vector<NamedControl> controls;
    for (const Hint& hint : hints) {
        controls.push_back(
            {fmt::format("{}:", hint.words),
             controls_for(ship, hint.role, scheme, services.settings().bindings, services.prompts, device)});
    }

    // Each control is beside its words, in a box: over columns, they would read as names for the exhibits.
    const Rect inside = layout.take(0).grown({-8, 0});
    const auto room_with = [&](std::size_t columns) { return column(inside, 0, columns, 2).size().x; };
    const float widest = std::ranges::max(controls, {}, &NamedControl::width).width();
    std::size_t across = layout.is_squeezed() ? 2 : 4;
    while (across > 1 && room_with(across) < 0.8f * widest) {
        --across;
    }
    std::vector<Rect> strips;
    for (std::size_t i = 0; i < controls.size(); ++i) {
        if (i % across == 0) {
            strips.push_back(layout.take(26));
        }
        const Vec2 centre = column(strips.back().grown({-8, 0}), i % across, across).centre();
        controls[i].write(centre, room_with(across), ink, layout);
    }
    layout.page.art.outline(cut_box(Rect{strips.front().min, strips.back().max}.grown({0, 3}), 7),
                            {services.look.palette[Ink::faint] * 0.4f, 0.6f, 0});
}

/// It shrinks, if it must, to reach no further from the centre than `room`.
void draw_exhibit(const Exhibit& exhibit, Vec2 centre, Vec2 room, const Palette& palette, Layer& layer) {
    std::vector<Outline> parts = exhibit.limbs;
    parts.insert(parts.end(), {exhibit.outline, exhibit.mark});
    Vec2 reach = room;
    for (const Outline& part : parts) {
        for (const Vec2 corner : part) {
            reach = glm::max(reach, glm::abs(corner));
        }
    }
    const float shrink = std::min(room.x / reach.x, room.y / reach.y);
    for (const Outline& part : parts) {
        layer.outline(placed(scaled(part, shrink), centre, 0),
                      {palette[exhibit.ink], shrink < 0.5f ? 0.75f : 1});
    }
}

void add_explanation(const Exhibit& exhibit, const Rect& cell, Layout& layout) {
    if (!exhibit.does.empty()) {
        layout.add({.rect = cell.grown({2.5f, 2}), .help = std::string{translated(exhibit.does)}});
    }
}

/// On as many shelves of this height as they need, with so many on each.
void show_shelves(const Services& services, std::span<const Exhibit> exhibits, std::size_t across,
                  float height, Layout& layout) {
    Rect shelf{};
    for (std::size_t i = 0; i < exhibits.size(); ++i) {
        shelf = i % across == 0 ? layout.take_for_items(height, 2) : shelf;
        const Rect cell = column(shelf, i % across, across);
        const Vec2 centre = cell.centre() - Vec2{0, 6};
        draw_exhibit(exhibits[i], centre, {0.42f * cell.size().x, height / 2 - 10}, services.look.palette,
                     layout.page.art);
        const bool named = !exhibits[i].name.empty();
        layout.write(named ? std::string{translated(exhibits[i].name)}
                           : fmt::format("{}", Thousands{exhibits[i].points}),
                     centre + Vec2{0, height / 2 - 1}, named ? 10 : 12, Ink::accent, Align::centre,
                     cell.size().x);
        add_explanation(exhibits[i], cell, layout);
    }
}

/// Without their names, on one low shelf.
void show_unnamed_shelf(const Services& services, std::span<const Exhibit> exhibits, Layout& layout) {
    const Rect shelf = layout.take_for_items(36, 2);
    for (std::size_t i = 0; i < exhibits.size(); ++i) {
        const Rect cell = column(shelf, i, exhibits.size());
        draw_exhibit(exhibits[i], cell.centre(), {0.36f * cell.size().x, 13}, services.look.palette,
                     layout.page.art);
        add_explanation(exhibits[i], cell, layout);
    }
}

/// Bosses have a shelf of their own. `room` is the height for both shelves, where they fit across.
void show_exhibits(const Services& services, std::span<const Exhibit> exhibits, float room, Layout& layout) {
    const auto others = static_cast<std::size_t>(std::ranges::count(exhibits, false, &Exhibit::boss));
    const std::size_t most_across = layout.is_squeezed() ? 6 : 12;
    if (others > most_across && !layout.is_squeezed()) {
        const bool is_roomy = room >= 120;
        if (is_roomy) {
            const std::size_t across = (others + 1) / 2;
            layout.take(3);
            for (const auto half : {exhibits.first(across), exhibits.subspan(across, others - across)}) {
                show_shelves(services, half, across, 41, layout);
                layout.take(6);
            }
        } else {
            show_unnamed_shelf(services, exhibits.first(others), layout);
        }
        show_shelves(services, exhibits.subspan(others), exhibits.size() - others, is_roomy ? 58 : 51,
                     layout);
        return;
    }
    const float height = others < exhibits.size() ? room / 2 : 104;
    for (const std::span<const Exhibit> group : {exhibits.first(others), exhibits.subspan(others)}) {
        show_shelves(services, group, std::min(group.size(), most_across), height, layout);
    }
}

/// A match has nothing to shoot but other ships, so its page shows those.
void show_ships(Setup setup, Layout& layout) {
    const std::vector<ShipChoice> ships = setup.ships();
    const Rect shelf = layout.take_for_items(84, 2);
    for (std::size_t i = 0; i < ships.size(); ++i) {
        const Rect cell = column(shelf, i, ships.size());
        setup.choose_ship(i);
        Run{setup}.simulation().draw_portrait(0, {cell.min, cell.max - Vec2{0, 18}}, layout.page.palette,
                                              layout.page.art);
        layout.write(translated(ships[i].title), {cell.centre().x, cell.max.y - 8}, 10, Ink::accent,
                     Align::centre, cell.size().x);
        layout.add({.rect = cell.grown({2.5f, 2}), .help = filled_in(ships[i].text, setup.tuning)});
    }
}

} // namespace

Page help_page(const Services& services, const Setup& game, const Mode*& shown) {
    const Mode& mode = *shown;
    Layout layout{services.look, tr("How to play"), 840};
    layout.fill_height();
    // The help text describes the latest rules.
    const bool is_of_game = &mode == game.mode && game.rules == mode.latest_rules();
    const Setup setup = is_of_game ? game : services.sessions.setup_for(services.sessions.chosen_game(mode));
    const Tuning tuning = setup.played_tuning();
    const std::vector<Exhibit> exhibits = mode.exhibits(tuning);
    const std::string help = filled_in(mode.help, tuning);
    const bool explained =
        std::ranges::any_of(exhibits, [](const Exhibit& one) { return !one.does.empty(); });
    layout.add({.label = tr("Mode"),
                .value = std::string{translated(mode.title)},
                .help = explained ? tr("Choose an enemy or a boss, to read what it does.")
                                  : filled_in(mode.blurb, tuning),
                .adjust = [&shown](int by) { shown = next_in(modes_in_menu_order(), shown, by); }});

    // The keyboard has two halves, and each pad is like the others. So two sets of controls show them all.
    const auto people = local_players(game.seats());
    const Seating seating{std::clamp<std::size_t>(std::min(people.size(), mode.most_players), 1, 2),
                          mode.twin_stick};
    const auto show_pictures = [&](float room) {
        mode.versus ? show_ships(setup, layout) : show_exhibits(services, exhibits, room, layout);
    };

    // With large text the pictures would fill the first screenful.
    if (!layout.is_squeezed()) {
        show_pictures(seating.players > 1 ? 106 : 138);
    }
    layout.take(11);
    for (const std::string_view paragraph : split(help, "\n")) {
        layout.paragraph(paragraph, Ink::text, Align::left, 12);
        layout.take(6);
    }
    for (std::size_t player = 0; player < seating.players; ++player) {
        // With no stage in play, no stage's terms take a control away.
        const bool has_all = mode.has_stages() && !is_of_game;
        const bool is_seated = is_of_game && services.controls.seating().by_device;
        const std::size_t seat = player < people.size() ? people[player] : player;
        show_controls(services, mode, has_all ? mode.controls() : setup.controls(seat),
                      is_seated ? services.controls.scheme_of(player) : seating.scheme_of(player),
                      ship_ink(seat), layout);
        layout.take(player + 1 < seating.players ? 6 : 0);
    }
    if (layout.is_squeezed()) {
        show_pictures(160);
    }
    layout.take(6);
    return layout.finish_with_back();
}

} // namespace kw
