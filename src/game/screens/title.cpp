#include "game/screens/screens.hpp"

#include "engine/core/trig.hpp"
#include "engine/draw/hud_parts.hpp"
#include "game/screens/reading.hpp"

namespace kw {
namespace {

/// The name, across the orbits of a belt with gaps in it: the Kirkwood gaps.
void draw_logo(Layer& art, const Palette& palette) {
    constexpr Vec2 centre{page_size.x / 2, 142};
    const TextStyle style{66, {palette[Ink::ship], 2.1f, 1.9f}, Align::centre, 1.35f};
    const Rect letters = Rect{centre, centre}.grown({text_width("KIRKWOOD", style) / 2 + 16, 48});
    draw_text(art, "KIRKWOOD", centre, style);

    Rng rng{1866};
    for (const float orbit : {0.86f, 0.89f, 1.0f, 1.03f, 1.06f, 1.18f}) {
        const auto at = [&](float angle) {
            return centre + rotated(direction(angle) * Vec2{350, 80} * orbit, direction(-0.07f));
        };
        for (float angle = 0; angle < tau;) {
            const float end = angle + rng.uniform(0.004f, 0.06f);
            const float light = rng.uniform(0.45f, 1) * (0.6f + 0.3f * direction(angle).y);
            if (!letters.contains(at(angle)) && !letters.contains(at(end))) {
                art.line(at(angle), at(end), {palette[Ink::rock] * light, 0.7f, 0.3f});
            }
            angle = end + rng.uniform(0.015f, 0.08f);
        }
    }
}

std::string controls_line(const Services& services) {
    const Prompts& prompts = services.prompts;
    const auto& bound = services.settings().bindings.table[Seat::solo];
    const bool pad = prompts.device() == Device::pad;
    const auto keys = [&](Role role) {
        const Slots& slots = bound[role];
        return !pad && slots[0] && slots[1]
                   ? fmt::format("{} or {}", prompts.label(*slots[0]), prompts.label(*slots[1]))
                   : std::string{prompts.label(slots, pad ? Device::pad : Device::keyboard)};
    };
    // That of the mode that would be continued, or else of the last one played.
    const auto& saved = services.sessions.saved_runs.all();
    const bool tractor =
        (saved.empty() ? services.sessions.setup() : saved.front().replay.setup).mode->has(Action::grab);
    return fmt::format(
        "{}: turn     {}: thrust     {}: fire     {}: {}     {}",
        pad ? "Left stick" : keys(Role::left) + ", " + keys(Role::right), keys(Role::thrust),
        keys(Role::fire), keys(tractor ? Role::grab : Role::special), tractor ? "tractor" : "hyperspace",
        pad ? fmt::format("{}: pause", prompts.label(PadButton::start)) : "Esc: pause     F11: fullscreen");
}

Page quit_page(const Services& services) {
    Layout layout{services.palette, "Quit?", 300};
    layout.button("Stay", close_screen);
    layout.button("Quit", quit);
    return layout.finish();
}

Transition list_replays(const Services& services) {
    return when_read(services, recent_runs(services.profile), "", [&services](std::vector<StoredRun> runs) {
        return open_screen(replays_screen(services, std::move(runs)));
    });
}

Transition continue_run(const Services& services, const std::string& name) {
    const auto resume = [&services](ClaimedRun claimed) {
        return open_screen(resuming_screen(services, std::move(claimed)));
    };
    const auto look_again = [&saved_runs = services.sessions.saved_runs, name] {
        saved_runs.remove(name);
        saved_runs.search();
    };
    return when_read(services, claim_run(services.profile, name), "Cannot continue: ", resume, look_again);
}

Item continue_item(const Services& services, const StoredRun& run) {
    return {.label = fmt::format("Continue {}", run.replay.setup.mode->title),
            .help = run_words(run.replay),
            .align = Align::centre,
            .press = [&services, name = run.name] { return continue_run(services, name); }};
}

Page continue_page(const Services& services) {
    Layout layout{services.palette, "Saved runs", 420};
    for (const StoredRun& run : services.sessions.saved_runs.all()) {
        layout.add(continue_item(services, run));
    }
    layout.button("Back", close_screen);
    return layout.finish();
}

Page title_page(const Services& services) {
    Page page{.name = "Title",
              .palette = services.palette,
              .field_brightness = 0.6f,
              .dims_backdrop = false,
              .back = opening_page(quit_page, services)};
    draw_logo(page.art, page.palette);
    draw_caption(page.art, controls_line(services), {page_size.x / 2, 533}, page.palette[Ink::text] * 0.75f);

    const Setup& setup = services.sessions.setup();
    page.items = {
        {.label = "Play", .press = opening(modes_screen, services)},
        {.label = "Scores",
         .press = opening(scores_screen, services,
                          Table{.mode = std::string{setup.mode->name},
                                .rules = setup.rules,
                                .difficulty = services.sessions.blank_score({setup.mode}).difficulty},
                          "")},
        {.label = "Replays", .press = [&services] { return list_replays(services); }},
        {.label = "Options", .press = opening(options_screen, services, Seat::solo)},
        {.label = "How to play", .press = opening(help_screen, services, setup.mode)},
        {.label = "Quit", .press = quit},
    };
    if (services.sessions.saved_runs.all().size() > 1) {
        page.items.insert(page.items.begin(),
                          {.label = "Other saved runs", .press = opening_page(continue_page, services)});
    }
    if (!services.sessions.saved_runs.all().empty()) {
        page.items.insert(page.items.begin(),
                          continue_item(services, services.sessions.saved_runs.all().front()));
    }
    const float pitch = std::min(38.0f, 238 / static_cast<float>(page.items.size()));
    Vec2 centre{page_size.x / 2, 380 - pitch * static_cast<float>(page.items.size() - 1) / 2};
    for (Item& item : page.items) {
        item.rect = Rect{centre, centre}.grown({140, pitch / 2 - 1.5f});
        item.align = Align::centre;
        item.size = std::min(17.0f, pitch / 2);
        draw_backing(page.art, Rect{centre, centre}.grown(
                                   {text_width(item.label, lettering(item.size, {})) / 2, item.size / 2}));
        centre.y += pitch;
    }
    return page;
}

} // namespace

std::unique_ptr<Screen> title_screen(const Services& services) {
    return page_screen(services, [&services] { return title_page(services); });
}

} // namespace kw
