#include "game/screens/timeline_bar.hpp"

#include "engine/core/text.hpp"
#include "game/ui/layout.hpp"

namespace kw {
namespace {

/// The rest of the bar is for the clocks and the speed.
Rect track_of(const Rect& bar) {
    return {bar.min + Vec2{84, 0}, bar.max - Vec2{150, 0}};
}

} // namespace

float timeline_share(const Rect& bar, Vec2 point) {
    return std::clamp((point.x - track_of(bar).min.x) / track_of(bar).size().x, 0.0f, 1.0f);
}

const char* pause_button_words(bool is_paused) {
    return is_paused ? tr_in("a replay's button", "Play") : tr_in("a replay's button", "Pause");
}

Label speed_words(const ReplayViewer& viewer) {
    // Translators: a replay's speed, such as x2.
    return tr_label("x{speed}", Decimal{viewer.speed()});
}

void place_buttons(std::span<Item> buttons, const Rect& strip, float text_size) {
    constexpr float gap = 4;
    // No button is narrower than Pause or Play, so none moves when the one becomes the other.
    const auto width_of = [&](const Item& button) {
        return std::max({text_width(button.label, {text_size}),
                         text_width(pause_button_words(false), {text_size}),
                         text_width(pause_button_words(true), {text_size})});
    };
    const auto width_of_all = [&] {
        float sum = 0;
        for (const Item& button : buttons) {
            sum += width_of(button);
        }
        return sum;
    };
    constexpr float least_margins = 14;
    const auto count = static_cast<float>(buttons.size());
    const float room = strip.size().x - (count - 1) * gap;
    text_size *= std::min(1.0f, (room - count * least_margins) / width_of_all());
    const float spare = room - width_of_all();
    float left = strip.min.x;
    for (Item& button : buttons) {
        const float width = width_of(button) + spare / count;
        button = boxed({{left, strip.min.y + 1}, {left + width, strip.max.y - 1}}, text_size, button);
        left += width + gap;
    }
}

void draw_timeline(const ReplayViewer& viewer, const Rect& bar, const Palette& palette, Layer& layer) {
    const float track_left = track_of(bar).min.x;
    const float track_right = track_of(bar).max.x;
    const Timeline& timeline = viewer.timeline;
    const float y = bar.centre().y;
    const auto at = [&](int tick) {
        return Vec2{glm::mix(track_left, track_right,
                             static_cast<float>(tick) / static_cast<float>(std::max(1, timeline.end()))),
                    y};
    };
    layer.line(at(0), {track_right, y}, {palette[Ink::faint] * 0.3f, 1, 0});
    layer.line(at(0), at(timeline.explored()), {palette[Ink::faint] * 0.7f, 1, 0});
    layer.line(at(0), at(std::min(viewer.tick(), timeline.explored())), {palette[Ink::ship], 1.3f, 0.5f});

    if (viewer.is_seeking()) {
        const Vec2 left{track_left, bar.min.y - 8};
        layer.line(left, left + Vec2{(track_right - track_left) * viewer.progress(), 0},
                   {palette[Ink::accent], 1.3f, 0.5f});
    }

    // Waves stand above the line, and each lost ship is a cross below it.
    for (const Timeline::Mark& mark : timeline.marks()) {
        const Vec2 foot = at(mark.tick);
        if (mark.kind == event_kind::wave) {
            layer.line(foot, foot - Vec2{0, 10}, {palette[Ink::text], 0.9f, 0});
        } else {
            layer.line(foot + Vec2{-3, 5}, foot + Vec2{3, 11}, {palette[Ink::danger], 1, 0});
            layer.line(foot + Vec2{3, 5}, foot + Vec2{-3, 11}, {palette[Ink::danger], 1, 0});
        }
    }
    layer.outline(placed({{0, -6}, {5, 0}, {0, 6}, {-5, 0}}, at(viewer.tick()), 0),
                  {palette[Ink::accent], 1.2f, 1});

    const int rate = timeline.replay().setup.mode->ticks_per_second;
    const TextStyle style = lettering(12, palette[Ink::text], Align::right);
    draw_text(layer, clock_words(viewer.tick() / rate), {track_left - 16, y}, style);
    draw_text(layer, clock_words(timeline.end() / rate), {track_right + 16, y},
              lettering(12, palette[Ink::faint]));
    draw_text(layer, speed_words(viewer), {bar.max.x - 14, y}, style);
}

} // namespace kw
