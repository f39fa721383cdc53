#include "game/screens/screens.hpp"

#include "engine/core/trig.hpp"
#include "engine/draw/hud_parts.hpp"
#include "game/screens/reading.hpp"
#include "game/screens/together/screens.hpp"
#include "game/session/stored_runs.hpp"

#include <utility>

namespace kw {
namespace {

/// The name, across the orbits of a belt with gaps in it: the Kirkwood gaps.
void draw_logo(Layer& art, Vec2 centre, float scale, const Palette& palette) {
    const TextStyle style{66 * scale, {palette[Ink::ship], 2.1f, 1.9f}, Align::centre, 1.35f};
    const Rect lettering_box = Rect{centre, centre}.grown(
        {text_width(untranslated("KIRKWOOD"), style) / 2 + 16 * scale, 48 * scale});
    draw_text(art, untranslated("KIRKWOOD"), centre, style);

    Rng rng{1866};
    for (const float orbit : {0.86f, 0.89f, 1.0f, 1.03f, 1.06f, 1.18f}) {
        const auto at = [&](float angle) {
            return centre + rotated(direction(angle) * Vec2{350, 74} * (orbit * scale), direction(-0.07f));
        };
        for (float angle = 0; angle < tau;) {
            const float end = angle + rng.uniform(0.004f, 0.06f);
            const float light = rng.uniform(0.45f, 1) * (0.6f + 0.3f * direction(angle).y);
            if (!lettering_box.contains(at(angle)) && !lettering_box.contains(at(end))) {
                art.line(at(angle), at(end), {palette[Ink::rock] * light, 0.7f, 0.3f});
            }
            angle = end + rng.uniform(0.015f, 0.08f);
        }
    }
}

Page quit_page(const Services& services) {
    Layout layout{services.look, tr("Quit?"), 300};
    // Translators: a button, which declines to quit.
    layout.button(tr("Stay"), close_screen);
    layout.button(tr("Quit"), quit);
    return layout.finish();
}

Transition list_replays(const Services& services) {
    return when_read(services, recent_runs(services.profile), "", [&services](std::vector<StoredRun> runs) {
        return open_page(replays_page, services, std::move(runs));
    });
}

std::vector<Item> title_items(const Services& services) {
    const Mode* const mode = &services.sessions.favourite();
    const Score blank =
        services.sessions.blank_score({mode->has_scores() ? mode : modes_in_menu_order().front()});
    const Table table{.mode = blank.mode, .rules = blank.rules, .difficulty = blank.difficulty};
    const std::span<const StoredRun> saved = services.sessions.saved_runs.all();
    std::vector<Item> items{
        {.label = tr("Play"),
         .help = tr("Eight modes. Trials also has the stage editor."),
         .press = opening_page(modes_page, services, mode)},
        play_together_item(services),
        {.label = tr("Progress"), .press = opening_page(progress_page, services, mode)},
        {.label = tr("Scores"), .press = opening_page(scores_page, services, table, "")},
        {.label = tr("Replays"), .press = [&services] { return list_replays(services); }},
        {.label = tr("Options"), .press = opening_page(options_page, services, Scheme::solo)},
        {.label = tr("How to play"),
         .press =
             [&services, mode] {
                 RunChoice alone = services.sessions.chosen_game(*mode);
                 alone.seats = seats_for(mode->least_players, seats_for(1), Seat::normal_bot);
                 return open_page(help_page, services, services.sessions.setup_for(alone), mode);
             }},
    };
    if (!services.sessions.is_in_browser()) {
        items.push_back({.label = tr("Quit"), .press = quit});
    }
    if (!saved.empty()) {
        const std::string help = tr_n("You have {n} saved run, to continue or to end.",
                                      "You have {n} saved runs, to continue or to end.", saved.size());
        items.insert(
            items.begin() + 2,
            {.label = tr("Saved runs"), .help = help, .press = opening_page(saved_runs_page, services)});
        items.insert(items.begin(), continue_item(services, saved.front()));
    }
    return items;
}

/// The menu, and beside it a preview of this mode.
Page title_page(const Services& services, const Mode& mode) {
    Page page = blank_page(services.look, untranslated("Title"));
    page.back = services.sessions.is_in_browser() ? stay : opening_page(quit_page, services);
    page.offers_back = !services.sessions.is_in_browser();
    const float scale = page.size.x / page_size.x;
    const Rect area{Vec2{92, 190} * scale, {932 * scale, page.size.y - std::max(54.0f, page.finger + 8)}};
    const float height = area.size().y - 28;
    const Rect window{{area.max.x - height * page_size.x / page_size.y, area.min.y},
                      {area.max.x, area.min.y + height}};

    // With large text the menu needs the whole height, and the name keeps to the window's side.
    const bool narrow = is_narrow(page.size);
    const Rect list{narrow ? Vec2{20, 22} : area.min, {window.min.x - (narrow ? 44.0f : 24.0f), area.max.y}};
    draw_logo(page.art, {narrow ? window.centre().x : page.size.x / 2, 92 * scale},
              (narrow ? 0.7f : 0.85f) * scale, page.palette);

    add_preview(page, mode, window);
    page.help_area = {{area.min.x, area.max.y - 4}, {area.max.x, area.max.y + 16}};

    page.items = title_items(services);
    const float pitch =
        std::max(page.finger + 3, std::min(42.0f, list.size().y / static_cast<float>(page.items.size())));
    const auto listed = std::min(page.items.size(), static_cast<std::size_t>((list.size().y + 4) / pitch));
    Rect row{list.min, {list.max.x, list.min.y + pitch - 3}};
    for (Item& item : std::span{page.items}.first(listed)) {
        item.rect = std::exchange(row, row.moved({0, pitch}));
        item.align = Align::left;
        item.size = std::min(18.0f, 0.56f * pitch);
    }

    // Rows for fingers may not all fit. The rest go along the foot of the preview.
    const Rect foot{{window.min.x, window.max.y + 2}, window.max + Vec2{0, pitch + 5}};
    for (std::size_t i = listed; i < page.items.size(); ++i) {
        page.items[i] = boxed(column(foot, i - listed, page.items.size() - listed), 14, page.items[i]);
    }
    draw_backed_text(page.art, capitals(translated(mode.title)), window.min + Vec2{14, 18},
                     {11, {page.palette[Ink::ship], 0.9f, 0.3f}, Align::left, 3});
    if (listed < page.items.size()) {
        page.help_area = page.help_area.moved({0, foot.max.y - page.help_area.min.y});
    }
    return page;
}

/// Shows each lead mode in turn.
class TitleScreen final : public MenuScreen {
public:
    explicit TitleScreen(const Services& shared) : MenuScreen(shared), shown_since_(shared.now) {}

    Transition update() override {
        if (services.now - shown_since_ >= std::chrono::seconds{20}) {
            const std::vector<const Mode*> modes = modes_in_menu_order();
            shown_ = modes.at(shown_ + 1)->menu_order > 0 ? shown_ + 1 : 0;
            shown_since_ = services.now;
            refresh();
        }
        return stay();
    }

private:
    Page build() override { return title_page(services, *modes_in_menu_order()[shown_]); }

    std::size_t shown_ = 0;
    Time shown_since_;
};

} // namespace

std::unique_ptr<Screen> title_screen(const Services& services) {
    return std::make_unique<TitleScreen>(services);
}

} // namespace kw
