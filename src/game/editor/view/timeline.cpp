// The timeline: what arrives when, above a ruler for the playhead.
#include "game/editor/view/widgets.hpp"

namespace kw::editor {
namespace {

float shown_seconds(const Desk& desk) {
    return desk.timeline_drag ? desk.timeline_drag->length()
                              : timeline_seconds(desk.draft.stage(), desk.bench.playhead);
}

void draw_ruler(Page& page, const Desk& desk) {
    const Rect& track = desk.regions.track;
    const float top = desk.regions.ruler_top();
    const float length = shown_seconds(desk);
    const Pen pen{page.palette[Ink::faint] * 0.7f, 0.6f, 0};
    page.art.line({track.min.x, top}, {track.max.x, top}, pen);
    int step = 1;
    while (static_cast<float>(step) * track.size().x / length < 9) {
        step *= step % 3 == 1 ? 2 : 5; // 1, 2, 10, 20, 100 and so on.
    }
    for (int second = 0; static_cast<float>(second) <= length; second += step) {
        const float x = track.min.x + track.size().x * static_cast<float>(second) / length;
        const bool is_named = second % (5 * step) == 0;
        page.art.line({x, top}, {x, top + (is_named ? 6.0f : 3.0f)}, pen);
        if (is_named) {
            draw_text(page.art, tr_label("{time} s", second), {x, top + 13},
                      {7, {page.palette[Ink::text] * 0.55f, 0.65f, 0}, Align::centre});
        }
    }
    if (const float limit = desk.draft.stage().time; limit > 0) {
        const float x = x_of_moment(desk, limit);
        page.art.line({x, track.min.y + 4}, {x, top + 5}, {page.palette[Ink::danger], 1.1f, 0.4f});
    }
}

void draw_arrivals(Page& page, const Desk& desk) {
    const Rect& track = desk.regions.track;
    const float top = desk.regions.ruler_top();
    const float length = shown_seconds(desk);
    float free_from = -page_size.x; // Where the last picture and its count end.
    for (const ArrivalGroup& group : arrival_groups(desk.draft.stage())) {
        const float x = track.min.x + track.size().x * group.at / length;
        const auto selected =
            std::ranges::find_if(group.things, [&](std::size_t i) { return desk.bench.is_selected(i); });
        const bool is_lit = selected != group.things.end();
        const Colour colour = page.palette[is_lit ? Ink::accent : Ink::ship];
        page.art.line({x, top - 4}, {x, top + 1}, {colour, 1.3f, 0});
        if (x - 9 < free_from) {
            continue;
        }
        const Vec2 centre{x, (track.min.y + top) / 2};
        const Rect box = Rect{centre, centre}.grown(Vec2{10.5f});
        draw_thumbnail(page.art, desk.view, desk.draft.thing(is_lit ? *selected : group.things.front()),
                       box.grown(Vec2{-3}));
        page.art.outline(cut_box(box, 4), {colour * (is_lit ? 0.9f : 0.35f), 0.6f, 0});
        free_from = box.max.x;
        if (group.things.size() > 1) {
            const Label count{"{}", group.things.size()};
            const TextStyle style{7, {colour * 0.8f, 0.65f, 0}};
            draw_text(page.art, count, {box.max.x + 3, centre.y}, style);
            free_from += 3 + text_width(count, style);
        }
    }
}

} // namespace

float seconds_at(const Desk& desk, float x) {
    const Rect& track = desk.regions.track;
    return shown_seconds(desk) * (x - track.min.x) / track.size().x;
}

float x_of_moment(const Desk& desk, float seconds) {
    const Rect& track = desk.regions.track;
    return track.min.x + track.size().x * seconds / shown_seconds(desk);
}

void draw_playhead(const Desk& desk, Layer& layer) {
    const Vec2 tip{x_of_moment(desk, desk.bench.playhead), desk.regions.ruler_top()};
    const Pen pen{desk.services.look.palette[Ink::repair], 0.9f, 0.5f};
    const Outline head{tip, tip + Vec2{5, 7}, tip + Vec2{-5, 7}};
    layer.fill(head, pen.colour, 0.4f);
    layer.outline(head, pen);
    if (desk.bench.playhead > 0) {
        layer.line(tip, {tip.x, desk.regions.track.min.y + 2}, pen);
    }
}

void add_timeline(Page& page, Desk& desk) {
    const Rect& strip = desk.regions.timeline;
    const Rect first{strip.min, {strip.min.x + desk.regions.button.x, strip.max.y}};
    add_button(page, desk, first,
               {tr_in("button, up to 9 letters", "Rewind"), Icon::rewind,
                desk.bench.playhead > 0 ? staying([&desk] { desk.rewind(); }) : nullptr,
                with_keys(desk, tr("Go back to the stage's first moment."), tr("Key: Home."))});
    add_button(page, desk, first.moved({first.size().x, 0}),
               {desk.is_watching ? tr_in("button, up to 9 letters", "Pause")
                                 : tr_in("button, up to 9 letters", "Watch"),
                desk.is_watching ? Icon::pause : Icon::watch, staying([&desk] { desk.toggle_watching(); }),
                with_keys(desk, tr("See how things move if the ship does nothing."), tr("Key: Space.")),
                desk.is_watching});
    draw_ruler(page, desk);
    draw_arrivals(page, desk);
}

} // namespace kw::editor
