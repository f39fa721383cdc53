// The results of a match: who has won, and a column of figures for each player.
#include "engine/core/text.hpp"
#include "engine/core/trig.hpp"
#include "game/screens/together/screens.hpp"
#include "game/screens/unlock_words.hpp"
#include "modes/names_shown.hpp"

namespace kw {
namespace {

/// With large text, or on a phone, every part is lower, so that the whole page shows without scrolling.
struct Heights {
    float banner;
    float heading;
    float wins;
    float figure;
};
constexpr Heights roomy_heights{132, 58, 34, 27};
constexpr Heights tight_heights{74, 42, 24, 19};

/// The rays round a winner's ship.
void draw_rays(Layer& art, Vec2 centre, float radius, Colour colour) {
    constexpr int rays = 24;
    art.light(centre, radius, colour * 0.22f);
    for (int ray = 0; ray < rays; ++ray) {
        const Vec2 way = direction(tau * static_cast<float>(ray) / rays);
        art.line(centre + way * (0.8f * radius), centre + way * (ray % 2 == 0 ? radius : 0.89f * radius),
                 {colour * 0.7f, 0.8f, 0.5f});
    }
}

class MatchResults {
public:
    MatchResults(const PlaySession& session, SeatNames names, Layout& layout)
        : session_(session), names_(std::move(names)), layout_(layout) {}

    /// The winners' ships, and beside them who has won, and where.
    void show_banner() {
        const Rect strip = layout_.take(heights_.banner);
        const float side = strip.size().y - 8;
        const float gap = 0.2f * side;
        std::vector<std::size_t> winners;
        for (std::size_t player = 0; player < seats_.size(); ++player) {
            if (standing_.has_won(player)) {
                winners.push_back(player);
            }
        }
        const Label words = capitals(winner_words(seats_, standing_, run_.status().over, names_));
        const Ink ink = winners.empty() ? Ink::text : ship_ink(winners.front());
        TextStyle style{is_tight_ ? 27.0f : 38.0f, {palette_[ink], 1.5f, 1.2f}};
        const float ships_width = static_cast<float>(winners.size()) * (side + gap);
        const float width = std::min(text_width(words, style), strip.size().x - ships_width);
        Vec2 place{strip.centre().x - (ships_width + width) / 2, strip.centre().y - 6};
        for (const std::size_t player : winners) {
            const Vec2 centre = place + Vec2{side / 2, 0};
            draw_rays(art_, centre, side / 2, palette_[ship_ink(player)]);
            draw_ship(player, centre, 0.7f * side);
            place.x += side + gap;
        }
        write_within(art_, words, place - Vec2{0, 0.36f * style.size}, style, width + 1);
        const Stage& arena = *run_.setup().played_stage();
        const std::string time = clock_words(run_.status().tick / run_.setup().mode->ticks_per_second);
        const Vec2 below = place + Vec2{winners.empty() ? width / 2 : 0, 0.5f * style.size + 10};
        layout_.write(fmt::format("{}: {}, {}", game_title(arena), shown_title(arena), time), below, 12.5f,
                      Ink::text, winners.empty() ? Align::centre : Align::left, strip.max.x - place.x);
    }

    /// The titles of the figures are on the left, and each player has a plate.
    void show_table() {
        const std::vector<Results::Figure>& titles = results_.players.front();
        const auto rows = static_cast<float>(titles.size());
        const auto count = static_cast<float>(seats_.size());
        Rect table = layout_.take(heights_.heading + heights_.wins + rows * heights_.figure + 12);
        constexpr float titles_width = 124;
        constexpr float widest_plate = 230;
        table = table.grown({-std::max(0.0f, table.size().x - titles_width - count * widest_plate) / 2, 0});
        const Rect plates{table.min + Vec2{titles_width, 0}, table.max};
        const float wins_y = table.min.y + 4 + heights_.heading + heights_.wins / 2;
        const auto figure_y = [&](std::size_t row) {
            return wins_y + heights_.wins / 2 + heights_.figure * (static_cast<float>(row) + 0.5f);
        };
        const auto write_title = [&](std::string_view title, float y) {
            layout_.write(title, {plates.min.x - 12, y}, 10, Ink::faint, Align::right, titles_width - 12);
        };
        // Translators: the rounds that each player has won.
        write_title(tr("WINS"), wins_y);
        for (std::size_t row = 0; row < titles.size(); ++row) {
            write_title(titles[row].title, figure_y(row));
        }
        for (std::size_t player = 0; player < seats_.size(); ++player) {
            const Rect plate = column(plates, player, seats_.size());
            show_plate(player, plate);
            show_wins(player, {plate.centre().x, wins_y}, plate.size().x - 20);
            for (std::size_t row = 0; row < titles.size(); ++row) {
                layout_.write(results_.players[player][row].value, {plate.centre().x, figure_y(row)},
                              is_tight_ ? 11.5f : 14, leads(player, row) ? ship_ink(player) : Ink::text,
                              Align::centre);
            }
        }
        layout_.take(is_tight_ ? 2 : 8);
    }

    void show_news() {
        if (!results_.story.empty()) {
            layout_.paragraph(results_.story, Ink::text, Align::centre, 11.5f);
        }
        if (const std::string feats = new_feats_words(session_, 3); !feats.empty()) {
            layout_.paragraph(feats, Ink::accent);
        }
        layout_.take(is_tight_ ? 2 : 8);
    }

private:
    void draw_ship(std::size_t player, Vec2 centre, float side) {
        run_.simulation().draw_portrait(player, Rect{centre, centre}.grown(Vec2{side / 2}), palette_, art_);
    }

    /// Whether the player has a figure of this row that is not 0, and that nobody has bettered.
    bool leads(std::size_t player, std::size_t row) const {
        const auto figure = [row](const std::vector<Results::Figure>& of) {
            return parse_unsigned(of[row].value).value_or(0);
        };
        const std::uint64_t own = figure(results_.players[player]);
        return own > 0 && own == figure(std::ranges::max(results_.players, {}, figure));
    }

    /// The plate's edge, with the player's ship and name at its top.
    void show_plate(std::size_t player, const Rect& plate) {
        const Colour colour = palette_[ship_ink(player)];
        const bool won = standing_.has_won(player);
        art_.fill(cut_box(plate, 9), colour, won ? 0.05f : 0.012f);
        art_.outline(cut_box(plate, 9), won ? Pen{colour, 1, 0.8f} : Pen{colour * 0.35f, 0.7f, 0});

        const std::string name = seat_name(seats_, player, names_);
        const Label detail = first_capital(
            is_bot(seats_[player]) ? difficulty_word(level_of(seats_[player]))
                                   : translated(ships_.at(run_.setup().ship(player).value_or(0)).title));
        const float size = is_tight_ ? 11.5f : 14;
        const float side = heights_.heading - 8;
        const float room = plate.size().x - side - 16;
        const float width = std::min(room, text_width(name, {size}));
        const Vec2 left{plate.centre().x - (side + 4 + width) / 2, plate.min.y + 2 + heights_.heading / 2};
        draw_ship(player, left + Vec2{side / 2, 0}, side);
        layout_.write(name, left + Vec2{side + 4, -0.7f * size}, size, ship_ink(player), Align::left, room);
        layout_.write(detail, left + Vec2{side + 4, 0.8f * size}, 10, Ink::faint, Align::left, room);
    }

    /// A pip for each round that wins the match, lit for those that the player has won. Too many are a
    /// number.
    void show_wins(std::size_t player, Vec2 centre, float width) {
        const int wins = standing_.wins.at(player);
        const int needed = run_.setup().tuning.whole(run_.setup().key("wins"));
        const float radius = is_tight_ ? 6 : 8;
        const float pitch = 2.7f * radius;
        if (pitch * static_cast<float>(needed) > width + 10) {
            layout_.write(std::to_string(wins), centre, 2 * radius, ship_ink(player), Align::centre);
            return;
        }
        const Colour colour = palette_[ship_ink(player)];
        for (int pip = 0; pip < needed; ++pip) {
            const Vec2 place = centre + Vec2{pitch * (static_cast<float>(2 * pip + 1 - needed) / 2), 0};
            const Outline diamond = placed({{radius, 0}, {0, radius}, {-radius, 0}, {0, -radius}}, place, 0);
            art_.fill(diamond, colour, pip < wins ? 0.75f : 0);
            art_.outline(diamond, pip < wins ? Pen{colour, 0.9f, 0.6f} : Pen{colour * 0.35f, 0.7f, 0});
        }
    }

    const PlaySession& session_;
    SeatNames names_;
    Layout& layout_;
    const Run& run_ = session_.run();
    Layer& art_ = layout_.page.art;
    const Palette& palette_ = layout_.page.palette;
    Results results_ = run_.simulation().results(run_.status());
    Standing standing_ = results_.standing.value_or(Standing{});
    Seats seats_ = session_.kind() == PlaySession::Kind::autopilot ? run_.setup().seats() : session_.seats();
    std::vector<ShipChoice> ships_ = run_.setup().ships();
    bool is_tight_ = layout_.page.size.y < 560;
    Heights heights_ = is_tight_ ? tight_heights : roomy_heights;
};

std::vector<Item> match_buttons(const Services& services, PlaySession* session) {
    std::vector<Item> buttons{
        {.label = tr("Play again"),
         .press = [&services, session] { return start_playing(services, Sessions::next(*session)); }},
        {.label = tr("Seats and arena"), .press = [&services, session] {
             return open_screen(seating_screen(services, Sessions::again(*session)));
         }}};
    RunKeeper* const keeper = session->keeper.get();
    if (keeper != nullptr || session->taken_from) {
        buttons.push_back({.label = tr("Watch the replay"), .press = [&services, session, keeper] {
                               return open_screen(viewer_screen(
                                   services, keeper != nullptr ? keeper->replay()
                                                               : session->taken_from.value_or(Replay{})));
                           }});
    }
    if (services.sessions.is_in_browser()) {
        buttons.push_back({.label = tr("Copy a link"), .press = doing([&services, session] {
                                                           services.tasks.link = session->run().setup();
                                                       })});
    } else if (keeper != nullptr && session->run().status().over) {
        buttons.push_back(replay_folder_item(services, session->score().run));
    }
    buttons.push_back({.label = tr_in("the first screen", "Title"),
                       .press = [&services] { return close_all().then_open(title_screen(services)); }});
    return buttons;
}

} // namespace

Page match_results_page(const Services& services, PlaySession* session) {
    Layout layout{services.look, "", 860};
    layout.page.name = session->run().ending_title();
    MatchResults results{*session, names_in(services, *session), layout};
    results.show_banner();
    results.show_table();
    results.show_news();
    if (session->online) {
        add_online_results(services, session, {}, layout);
        return layout.finish();
    }

    const std::vector<Item> buttons = match_buttons(services, session);
    layout.page.back = buttons.back().press;
    layout.page.shortcut = restart_shortcut(services, buttons.front().press);
    layout.pin();
    layout.grid(buttons, buttons.size());
    return layout.finish();
}

} // namespace kw
