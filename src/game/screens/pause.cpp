#include "game/screens/joining.hpp"
#include "game/screens/match_screens.hpp"
#include "game/screens/results_parts.hpp"
#include "game/screens/together/screens.hpp"
#include "modes/words.hpp"

#include <fmt/ranges.h>

namespace kw {
namespace {

constexpr std::array<std::string_view, max_players> players_in_order{
    marked("First player"), marked("Second player"), marked("Third player"), marked("Fourth player")};

/// What ending the run now would do for its score.
std::string score_words(const PlaySession& session) {
    if (!session.keeper || !session.run().setup().mode->has_scores()) {
        return "";
    }
    return session.keeper->can_be_continued() ? tr("The score so far counts.")
                                              : tr("Nothing can be saved at present.");
}

Page leave_page(const Services& services, PlaySession* session) {
    // This page is over the pause, which is over the game.
    const auto back_to_the_game = [] { return close_screen().then(close_screen()); };

    const bool is_match = session->run().setup().mode->versus;
    Layout layout{services.look, is_match ? tr("Leave this match?") : tr("Leave this run?"), 600};
    layout.page.shows_hud = true;
    layout.button(tr("Keep playing"), back_to_the_game);
    const auto save_and_leave = [&services, session] {
        session->keeper->save_even_if_short();
        return close_all().then_open(title_screen(services));
    };
    const auto end_run = [=, &services] {
        session->end();
        return back_to_the_game().then(open_page(results_page, services, session));
    };
    if (session->keeper && session->keeper->can_be_continued()) {
        layout.button(tr("Save and leave"), save_and_leave, tr("The title will offer to continue it."));
    }
    layout.button(is_match ? tr("End the match") : tr("End the run"), end_run, score_words(*session));
    return layout.finish();
}

Page restart_page(const Services& services, PlaySession* session) {
    Layout layout{services.look, tr("Start again?"), 400};
    layout.button(tr("Cancel"), close_screen);
    const auto start_again = [&services, session] { return restart(services, *session); };
    layout.button(tr("Restart"), start_again,
                  session->run().setup().mode->versus
                      ? tr("This match ends.")
                      : join_sentences({tr("This run ends."), score_words(*session)}));
    return layout.finish();
}

/// Restart is next to Resume. A finger can miss by a row, and a minute's play is too much to lose by mistake.
bool asks_before_restart(const Services& services, const Run& run) {
    return services.by_touch() || run.status().tick >= 60 * run.setup().mode->ticks_per_second;
}

void explain_build(std::vector<BuildPart> parts, std::size_t player, bool is_match, Layout& layout) {
    std::erase_if(parts, [player](const BuildPart& part) { return part.player != player; });
    if (parts.empty()) {
        layout.paragraph(is_match ? tr("Whoever is behind takes a card between rounds.")
                                  : tr("Your upgrades will be listed here."),
                         Ink::faint, Align::centre, 11);
    }
    for (const BuildPart& each : parts) {
        layout.entry(title_with_count(each), each.name.empty() ? Ink::accent : ship_ink(player), each.words);
        if (!each.cost.empty()) {
            layout.entry("", Ink::danger, each.cost, Ink::danger);
        }
    }
    layout.take(10);
}

/// The ship's own rule, and the names of those that the danger adds.
void explain_loadout(const Setup& setup, std::size_t player, Layout& layout) {
    if (const std::size_t ship = setup.ship(player).value_or(0); ship > 0) {
        const ShipChoice choice = setup.ships().at(ship);
        layout.entry(translated(choice.title), ship_ink(player),
                     filled_in(choice.text, setup.rules_tuning()));
    }
    std::vector<std::string_view> rules;
    for (const DangerLevel& level : setup.dangers()) {
        if (std::ssize(rules) < setup.danger()) {
            rules.push_back(translated(level.title));
        }
    }
    if (!rules.empty()) {
        // Translators: a level of danger, such as 3.
        layout.entry(tr("Danger {level}", rules.size()), Ink::danger,
                     fmt::format("{}.", fmt::join(rules, ", ")));
    }
}

/// Says whose pads have gone, and who is to press one next.
void call_for_pads(const Services& services, Layout& layout) {
    const Seating& seating = services.controls.seating();
    const SeatDevices& devices = services.controls.devices();
    const std::optional<std::size_t> first = seating.by_device ? devices.seat_waiting_for() : std::nullopt;
    if (!first) {
        return;
    }
    for (std::size_t local = 0; local < seating.players; ++local) {
        const std::size_t number = seating.numbers.at(local);
        if (devices.of(local) == SeatDevice{}) {
            layout.paragraph(
                local == first
                    ? tr("Player {number} has no pad. Plug it in again, or press a button on any spare pad.",
                         number)
                    // Translators: this player's turn to pick a pad is next.
                    : tr("Player {number} has no pad, and is next.", number),
                ship_ink(number - 1), Align::centre, 13);
        }
    }
    layout.take(8);
}

/// The button that mends who has which device, if there is need of one.
std::optional<Item> devices_item(const Services& services) {
    Controls& controls = services.controls;
    if (!controls.seating().by_device) {
        return can_trade_pads(services) ? std::optional{trade_pads_item(services)} : std::nullopt;
    }
    const std::optional<std::size_t> waiting = controls.devices().seat_waiting_for();
    if (const std::optional<SeatDevice> keys = controls.devices().free_keys();
        keys && waiting && !services.screen.for_fingers) {
        return Item{
            .label = tr("Use the keys"),
            .help = tr("Player {number} flies with the keyboard.", controls.seating().numbers.at(*waiting)),
            .press = doing(
                [&controls, player = *waiting, half = *keys] { controls.devices().give(player, half); })};
    }
    for (std::size_t local = 0; local < controls.seating().players; ++local) {
        if (controls.pad_of(local)) {
            return Item{.label = tr("Change pads"),
                        .help =
                            tr("Each player with a pad presses a button on the one that they want, in turn."),
                        .press = doing([&controls] { controls.devices().take_pads_back(); })};
        }
    }
    return std::nullopt;
}

/// The buttons that follow Resume.
std::vector<Item> pause_buttons(const Services& services, PlaySession* session) {
    const Setup& setup = session->run().setup();
    const auto leave = [&services, session] {
        if (session->keeper) {
            session->keeper->save(); // The last save may have failed, and this one may not.
        }
        return open_page(leave_page, services, session);
    };
    const auto start_again = [&services, session] {
        return asks_before_restart(services, session->run()) ? open_page(restart_page, services, session)
                                                             : restart(services, *session);
    };
    const Scheme scheme = services.controls.scheme_of(0);
    return {{.label = tr("Restart"), .help = score_words(*session), .press = start_again},
            {.label = tr("Options"), .press = opening_page(options_page, services, scheme)},
            {.label = tr("How to play"), .press = opening_page(help_page, services, setup, setup.mode)},
            {.label = tr("Leave"), .press = leave}};
}

bool is_press_of(Role role, const Services& services, const Input& input) {
    return input.press() != nullptr &&
           services.controls.role_of(*input.press(), services.settings().bindings) == role;
}

} // namespace

Page pause_page(const Services& services, PlaySession* session, std::size_t& shown_player) {
    const Setup& setup = session->run().setup();
    const std::optional<std::vector<BuildPart>> parts = session->run().simulation().build();
    const std::size_t across = services.look.has_tall_rows() ? 2 : 1;
    // Translators: the heading in place of Paused, since an online game does not stop.
    Layout layout{services.look, session->online ? tr("The game goes on") : tr("Paused"),
                  parts ? 780.0f : 140 + 160 * static_cast<float>(across)};
    layout.page.shortcut = [&services](const Input& input) {
        return !input.move && !input.is_click() && asks_for_pause(services, input) ? close_screen() : stay();
    };
    layout.page.shows_hud = true;
    layout.page.field_brightness = 0.55f;
    layout.page.names_lost_pads = true;
    std::vector<Item> buttons =
        session->online ? online_menu(services, session, layout) : pause_buttons(services, session);
    buttons.insert(buttons.begin(), {.label = tr("Resume"), .press = close_screen});
    call_for_pads(services, layout);
    if (session->kind() == PlaySession::Kind::practice && setup.mode->has_scores()) {
        layout.paragraph(tr("Practice: no score is kept."), Ink::faint, Align::centre, 11.5f);
        layout.take(6);
    }
    if (const std::optional<Twist> twist = setup.twist()) {
        layout.paragraph(fmt::format("{}: {}", translated(twist->title), translated(twist->text)),
                         Ink::accent, Align::centre, 11.5f);
        layout.take(6);
    }
    if (parts) {
        explain_loadout(setup, shown_player, layout);
        explain_build(*parts, shown_player, setup.mode->versus, layout);
    }
    layout.pin();
    if (parts && !parts->empty() && setup.players > 1) {
        const std::string name = names_in(services, *session).at(shown_player);
        layout.add({.label = tr_in("a player's upgrades", "Build"),
                    .value = name.empty() ? std::string{translated(players_in_order.at(shown_player))} : name,
                    .adjust = [&shown_player, &setup](int by) {
                        shown_player = cycled(shown_player, by, setup.players);
                    }});
    }
    layout.page.first_focus = layout.page.items.size();
    if (std::optional<Item> item = devices_item(services)) {
        buttons.insert(buttons.end() - 1, std::move(*item));
    }
    // Under a build the buttons share one row, to leave the page to that.
    layout.grid(buttons, parts ? buttons.size() : across);
    return layout.finish();
}

bool can_trade_pads(const Services& services) {
    return services.controls.seating().players > 1 &&
           (services.controls.pad_of(0) || services.controls.pad_of(1));
}

/// Two pads of one model may give nothing to tell them apart by when they wake.
Item trade_pads_item(const Services& services) {
    return {.label = tr("Swap pads"),
            .help = tr("Each pad flies the other ship."),
            .press = doing([&services] {
                services.controls.trade_pads();
                services.notices.add(tr("The pads have changed ships."));
            })};
}

bool asks_for_pause(const Services& services, const Input& input) {
    const ButtonEvent* const press = input.press();
    return is_press_of(Role::pause, services, input) ||
           (press != nullptr && (press->control == Key::escape || press->control == PadButton::start));
}

bool asks_for_restart(const Services& services, const Input& input) {
    return is_press_of(Role::restart, services, input);
}

std::function<Transition(const Input&)> restart_shortcut(const Services& services,
                                                         std::function<Transition()> again) {
    return [&services, again = std::move(again)](const Input& input) {
        return !input.move && !input.is_click() && asks_for_restart(services, input) ? again() : stay();
    };
}

} // namespace kw
