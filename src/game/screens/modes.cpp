#include "game/screens/screens.hpp"

namespace kw {
namespace {

std::string best_words(const Services& services, RunChoice choice) {
    const Score blank = services.sessions.blank_score(choice);
    const auto best = best_of(services.profile.scores(), blank.table(), blank.date);
    return best
               ? fmt::format("{} {}", blank.assists.any() ? "Assisted best" : "Best", Thousands{best->points})
               : "No score yet";
}

Page modes_page(const Services& services) {
    Layout layout{services.palette, "Play", 860};
    for (const Mode& mode : catalogue()) {
        const Rect strip = layout.take(58).grown({0, -4});
        const auto offer = [&](RunChoice choice, Item item) {
            item.boxed = true;
            item.press = [&services, choice] { return start_playing(services, choice); };
            const std::size_t index = layout.add(std::move(item));
            if (&mode == services.sessions.setup().mode &&
                choice.players == services.sessions.setup().players && !choice.daily) {
                layout.page.first_focus = index;
            }
        };
        offer({&mode}, {.rect = part(strip, 0, 0.72f),
                        .label = std::string{mode.title},
                        .detail = std::string{mode.blurb},
                        .value = best_words(services, {&mode}),
                        .help = services.sessions.saved_runs.of(mode) == nullptr
                                    ? ""
                                    : "Your saved run is kept, unless you leave this one unfinished too.",
                        .size = 19});
        offer({&mode, 1, true},
              {.rect = part(strip, 0.73f, 0.845f),
               .label = "Daily",
               .help = fmt::format("The same game for everyone on {}. {}.", spell(services.sessions.today()),
                                   best_words(services, {&mode, 1, true})),
               .align = Align::centre,
               .size = 13});
        if (mode.most_players > 1) {
            offer({&mode, 2}, {.rect = part(strip, 0.855f, 1),
                               .label = "Two players",
                               .help = fmt::format("Together, on one keyboard or on pads. {}.",
                                                   best_words(services, {&mode, 2})),
                               .align = Align::centre,
                               .size = 13});
        }
    }
    Item difficulty = difficulty_item(services.sessions.difficulty(),
                                      [&services](Difficulty chosen) { services.sessions.choose(chosen); });
    difficulty.label = "Difficulty of Crossing and Expedition";
    difficulty.help = option("difficulty").help;
    layout.add(std::move(difficulty));
    layout.button("Back", close_screen);
    return layout.finish();
}

} // namespace

Item difficulty_item(Difficulty shown, std::function<void(Difficulty)> choose) {
    constexpr EnumArray<Difficulty, std::string_view> titles{{"Easy", "Normal", "Hard"}};
    return {.label = "Difficulty",
            .value = std::string{titles[shown]},
            .adjust = [shown, choose = std::move(choose)](int by) {
                choose(static_cast<Difficulty>(
                    cycled(static_cast<std::size_t>(shown), by, count_of<Difficulty>)));
            }};
}

std::unique_ptr<Screen> modes_screen(const Services& services) {
    return page_screen(services, [&services] { return modes_page(services); });
}

} // namespace kw
