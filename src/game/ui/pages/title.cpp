#include "game/ui/pages/pages.hpp"

#include "engine/core/trig.hpp"
#include "game/ui/replays.hpp"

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

std::string controls_line(const Game& game) {
    const Prompts& prompts = game.prompts;
    const auto& bound = game.settings().bindings.table[Seat::solo];
    const bool pad = prompts.device() == Device::pad;
    const auto keys = [&](Role role) {
        const Slots& slots = bound[role];
        return !pad && slots[0] && slots[1]
                   ? fmt::format("{} or {}", prompts.label(*slots[0]), prompts.label(*slots[1]))
                   : std::string{prompts.label(slots, pad ? Device::pad : Device::keyboard)};
    };
    return fmt::format("{}: turn     {}: thrust     {}: fire     {}: hyperspace     {}",
                       pad ? "Left stick" : keys(Role::left) + ", " + keys(Role::right), keys(Role::thrust),
                       keys(Role::fire), keys(Role::special),
                       pad ? fmt::format("{}: pause", prompts.label(PadButton::start))
                           : "Esc: pause     F11: fullscreen");
}

Page quit_page(Game& game) {
    Layout layout{game.look.palette, "Quit?", 300};
    layout.button("Stay", closing(game));
    layout.button("Quit", [&game] { game.done = true; });
    return layout.finish();
}

Item continue_item(Game& game, const StoredRun& run) {
    return {.label = fmt::format("Continue {}", run.replay.setup.mode->title),
            .help = run_words(run.replay),
            .align = Align::centre,
            .press = [&game, name = run.name] { continue_run(game, name); }};
}

Page continue_page(Game& game) {
    Layout layout{game.look.palette, "Saved runs", 420};
    for (const StoredRun& run : game.saved_runs) {
        layout.add(continue_item(game, run));
    }
    layout.button("Back", closing(game));
    return layout.finish();
}

std::string best_words(const Game& game, RunChoice choice) {
    const Score blank = score_of({"", blank_replay(game, choice)}, "", game.today());
    const auto best = best_of(game.profile.scores(), blank.table(), blank.date);
    return best ? fmt::format("{} {}", blank.assists.any() ? "Assisted best" : "Best", best->points)
                : "No score yet";
}

} // namespace

Page title_page(Game& game) {
    Page page{.name = "Title",
              .palette = game.look.palette,
              .field_brightness = 0.42f,
              .back = opening(game, quit_page)};
    draw_logo(page.art, page.palette);
    draw_caption(page.art, controls_line(game), {page_size.x / 2, 533}, page.palette[Ink::text] * 0.75f);

    const Setup& setup = game.launch.setup;
    page.items = {
        {.label = "Play", .press = opening(game, modes_page)},
        {.label = "Scores", .press = opening(game, scores_page, Table{std::string{setup.mode->name}})},
        {.label = "Replays", .press = [&game] { list_replays(game); }},
        {.label = "Options", .press = opening(game, options_page)},
        {.label = "How to play", .press = opening(game, help_page, *setup.mode)},
        {.label = "Quit", .press = [&game] { game.done = true; }},
    };
    if (game.saved_runs.size() > 1) {
        page.items.insert(page.items.begin(),
                          {.label = "Other saved runs", .press = opening(game, continue_page)});
    }
    if (!game.saved_runs.empty()) {
        page.items.insert(page.items.begin(), continue_item(game, game.saved_runs.front()));
    }
    const float pitch = std::min(38.0f, 238 / static_cast<float>(page.items.size()));
    Vec2 centre{page_size.x / 2, 380 - pitch * static_cast<float>(page.items.size() - 1) / 2};
    for (Item& item : page.items) {
        item.rect = Rect{centre, centre}.grown({140, pitch / 2 - 1.5f});
        item.align = Align::centre;
        item.size = std::min(17.0f, pitch / 2);
        centre.y += pitch;
    }
    return page;
}

Page modes_page(Game& game) {
    Layout layout{game.look.palette, "Play", 860};
    for (const Mode& mode : catalogue()) {
        const Rect strip = layout.take(66).grown({0, -4});
        const auto offer = [&](RunChoice choice, Item item) {
            item.boxed = true;
            item.press = [&game, choice] { start_run(game, choice); };
            const std::size_t index = layout.add(std::move(item));
            if (&mode == game.launch.setup.mode && choice.players == game.launch.setup.players &&
                !choice.daily) {
                layout.page.first_focus = index;
            }
        };
        offer({&mode}, {.rect = part(strip, 0, 0.72f),
                        .label = std::string{mode.title},
                        .detail = std::string{mode.blurb},
                        .value = best_words(game, {&mode}),
                        .help = saved_run_of(game, mode) == nullptr
                                    ? ""
                                    : "Your saved run is kept, unless you leave this one unfinished too.",
                        .size = 19});
        offer({&mode, 1, true}, {.rect = part(strip, 0.73f, 0.845f),
                                 .label = "Daily",
                                 .help = fmt::format("The same game for everyone on {}. {}.",
                                                     spell(game.today()), best_words(game, {&mode, 1, true})),
                                 .align = Align::centre,
                                 .size = 13});
        if (mode.most_players > 1) {
            offer({&mode, 2}, {.rect = part(strip, 0.855f, 1),
                               .label = "Two players",
                               .help = fmt::format("Together, on one keyboard or on pads. {}.",
                                                   best_words(game, {&mode, 2})),
                               .align = Align::centre,
                               .size = 13});
        }
    }
    layout.button("Back", closing(game));
    return layout.finish();
}

} // namespace kw
