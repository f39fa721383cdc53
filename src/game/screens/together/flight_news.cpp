#include "game/screens/together/flight_news.hpp"

#include "game/screens/play_overlays.hpp"

namespace kw {
namespace {

/// A shorter wait, or a shorter turn by a bot, is not worth a word.
constexpr Time noticeable_wait = std::chrono::milliseconds{300};

constexpr Time ring_time = std::chrono::seconds{3};
constexpr int warned_choice_seconds = 10;

} // namespace

void FlightNews::update() {
    const bool is_flying = !game().catching_up() && session_.run().status().tick > 0;
    if (is_flying && !was_flying_) {
        rings_until_ = services_.now + ring_time;
    }
    is_first_sight_ &= !game().catching_up();
    was_flying_ = is_flying;
    for (std::size_t seat = 0; seat < session_.seats().size() && is_flying; ++seat) {
        if (session_.seats()[seat] == Seat::remote) {
            follow_stand_in(seat);
        }
    }
}

void FlightNews::point_out() {
    rings_until_ = services_.now + ring_time;
    is_first_sight_ = false;
}

void FlightNews::follow_stand_in(std::size_t seat) {
    std::optional<Time>& since = stand_in_since_.at(seat);
    since = game().has_stand_in(seat) ? std::optional{since.value_or(services_.now)} : std::nullopt;
    const bool is_away = since && services_.now - *since >= noticeable_wait;
    if (std::exchange(is_away_.at(seat), is_away) != is_away) {
        services_.notices.add_brief(is_away ? tr("A bot is flying for {player}.", name_of(seat))
                                            : tr("{player} is back.", name_of(seat)),
                                    ship_ink(seat));
    }
}

bool FlightNews::is_held_up() const {
    return game().catching_up() || game().waiting_for() >= noticeable_wait;
}

std::optional<Label> FlightNews::hold_up_words() const {
    if (room_of(services_).is_reconnecting()) {
        return tr_label("Reconnecting to the relay");
    }
    if (game().waiting_for() < noticeable_wait) {
        return std::nullopt;
    }
    Pool<std::size_t, max_players> awaited;
    for (std::size_t seat = 0; seat < session_.seats().size(); ++seat) {
        if (game().is_awaited(seat)) {
            awaited.add(seat);
        }
    }
    return awaited.size() == 1 ? tr_label("Waiting for {player}", name_of(awaited[0]))
                               : tr_label("Waiting for the others");
}

void FlightNews::name_ships(const Feedback& feedback, Layer& layer) const {
    const Run& run = session_.run();
    const bool is_ringing = services_.now < rings_until_;
    const bool is_match = run.setup().mode->versus;
    if (run.simulation().choice() || feedback.names_ships) {
        return;
    }
    const float scale = layer.camera.extent.x / page_size.x;
    const bool is_alone = local_players(session_.seats()).size() == 1;
    for (std::size_t seat = 0; seat < session_.seats().size(); ++seat) {
        const ShipPose ship = run.simulation().ship(seat);
        const bool is_here = session_.seats()[seat] == Seat::device;
        if (!ship.alive || is_bot(session_.seats()[seat]) ||
            (is_here && (!is_ringing || (is_match && is_first_sight_)))) {
            continue;
        }
        Label words{"{}", name_of(seat)};
        if (is_away_.at(seat) || (is_here && is_alone)) {
            // Translators: a label under a ship.
            words = is_here ? tr_label("YOU") : tr_label("Bot for {player}", name_of(seat));
        }
        const TextStyle style =
            lettering(is_here ? 13 : 7 + 3 * scale,
                      palette()[ship_ink(seat)] * (is_here || is_ringing ? 1 : 0.75f), Align::centre);
        const Vec2 margin{text_width(words, style) / 2 + 4, 10};
        const Vec2 place = run.presentation().on_page(ship.body.position_at(game().alpha())) * scale +
                           Vec2{0, 36 * scale + style.size};
        draw_text(layer, words, glm::clamp(place, margin, layer.camera.extent - margin), style);
    }
}

void FlightNews::draw_catching_up(float share, Layer& layer) const {
    constexpr float room = 310;
    const Vec2 centre = layer.camera.extent / 2.0f;
    const Vec2 left = centre + Vec2{-130, 12};
    draw_panel(layer, Rect{centre, centre}.grown({170, 50}), palette());
    // Translators: this machine is running through the part of the game that it missed.
    write_within(layer, tr("Catching up"), centre - Vec2{0, 20},
                 lettering(16, palette()[Ink::text], Align::centre), room);
    layer.line(left, left + Vec2{260, 0}, {palette()[Ink::faint] * 0.4f, 2, 0});
    layer.line(left, left + Vec2{260 * share, 0}, {palette()[Ink::ship], 2});
    write_within(layer, tr("A bot is flying for you."), centre + Vec2{0, 32},
                 lettering(10, palette()[Ink::faint], Align::centre), room);
}

void FlightNews::draw(const Feedback& feedback, Frame& frame) const {
    const Run& run = session_.run();
    Layer& layer = frame.menu;
    const std::optional<Label> hold_up = hold_up_words();
    const std::optional<float> share = game().catching_up();
    if (share && !hold_up) {
        layer.clear();
        layer.camera = {services_.look.page()};
        frame.field.brightness = 0.3f;
        draw_catching_up(*share, layer);
        return;
    }
    name_ships(feedback, layer);
    if (services_.now < rings_until_ && !run.simulation().choice() &&
        !(run.setup().mode->versus && is_first_sight_)) {
        const auto seconds_left = static_cast<float>(seconds_in(rings_until_ - services_.now));
        ring_ships(run, session_.seats(), glm::fract(seconds_left) * glm::fract(seconds_left), frame);
    }
    const auto write = [&](std::string_view words, float y, float size, Ink ink) {
        const TextStyle style = lettering(size, palette()[ink], Align::centre);
        const Vec2 centre{layer.camera.extent.x / 2, y};
        draw_panel(layer, Rect{centre, centre}.grown({text_width(words, style) / 2 + 18, size + 2}),
                   palette());
        draw_text(layer, words, centre, style);
    };
    const int ticks = run.simulation().choice().value_or(PendingChoice{}).ticks;
    const int seconds = longest_choice_seconds - ticks / run.setup().mode->ticks_per_second;
    if (hold_up) {
        write(*hold_up, run.simulation().choice() ? 20 : 0.22f * layer.camera.extent.y, 14, Ink::text);
    } else if (seconds > 0 && seconds <= warned_choice_seconds) {
        write(tr_label("A bot chooses in {time} s", seconds), 16, 11, Ink::accent);
    }
}

} // namespace kw
