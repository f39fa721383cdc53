#include "game/editor/editor.hpp"

#include "engine/draw/stamp.hpp"
#include "game/editor/view/widgets.hpp"

#include <utility>

namespace kw::editor {
namespace {

std::string subject_of(const Desk& desk) {
    const Workbench& bench = desk.bench;
    const std::optional<Sort> sort =
        bench.selection.empty() ? bench.brush : desk.draft.thing(bench.selection.front()).sort;
    return fmt::format("{} {}", bench.selection.empty(), sort ? sort_keys[*sort] : "");
}

bool is_direction_button(Control control) {
    constexpr std::array<Control, 8> all{Key::up,       Key::down,       Key::left,       Key::right,
                                         PadButton::up, PadButton::down, PadButton::left, PadButton::right};
    return std::ranges::count(all, control) > 0;
}

} // namespace

Editor::Editor(Surroundings services, Stage stage, DraftFile file)
    : desk_(std::move(services), std::move(stage), std::move(file)), menu_(desk_.services.sound),
      look_(desk_.services.look), last_update_(desk_.services.now) {
    refresh();
    pointer_ = desk_.regions.field.centre();
}

void Editor::refresh() {
    const Look& look = desk_.services.look;
    if (look.palette != look_.palette || look.background != look_.background) {
        look_ = look;
        desk_.view.follow(desk_.draft.stage(), true);
        picture_.forget();
    }
    desk_.regions = regions_for(look, desk_.services.screen);
    desk_.viewport.fit(desk_.regions.field);
    desk_.reword_flaw();
    desk_.is_stale = true;
    page();
}

const Page& Editor::page() {
    if (std::exchange(desk_.is_stale, false)) {
        if (std::string subject = subject_of(desk_); subject != subject_) {
            subject_ = std::move(subject);
            desk_.open_list.clear();
            desk_.scroll = desk_.scroll_behind_list = 0;
        }
        is_moving_ |= picture_.update(desk_);
        menu_.show(editor_page(desk_));
    }
    return menu_.page();
}

const Item* Editor::item_at(Vec2 point) const {
    const std::vector<Item>& items = menu_.page().items;
    const auto found =
        std::ranges::find_if(items, [&](const Item& item) { return item.rect.contains(point); });
    return found == items.end() ? nullptr : &*found;
}

Transition Editor::handle(const Input& input) {
    if (std::holds_alternative<PointerEvent>(input.event)) {
        move_to(input.pointer);
        if (!desk_.is_dragging() && !press_) {
            menu_.handle(input); // Its focus follows the pointer, and ticks as any menu's does.
        }
        return stay();
    }
    page();
    const auto* const button = std::get_if<ButtonEvent>(&input.event);
    const Device device = button != nullptr ? button->control.device : Device::keyboard;
    Transition transition;
    if (const auto* const touch = std::get_if<TouchEvent>(&input.event)) {
        transition = handle_touch(*touch, input.pointer);
    } else if (const auto* const wheel = std::get_if<WheelEvent>(&input.event)) {
        turn_wheel(wheel->steps);
    } else if (button != nullptr && is_direction_button(button->control)) {
        held_direction_ = button->down ? std::optional{button->control} : std::nullopt;
        handle_direction(input.move);
    } else if (device == Device::mouse) {
        pointer_ = input.pointer;
        transition = handle_mouse(*button);
    } else if (device == Device::pad) {
        transition = handle_pad(*button);
    } else if (button == nullptr && held_direction_) {
        handle_direction(input.move);
    } else if (desk_.typing) {
        handle_typing(*desk_.typing, input);
    } else if (button != nullptr) {
        transition = handle_key(*button);
    }
    if (!transition.stays()) {
        let_go();
    }
    desk_.is_stale = true;
    return transition;
}

void Editor::let_go() {
    desk_.release_field();
    desk_.timeline_drag.reset();
    press_.reset();
    pan_start_.reset();
    held_direction_.reset();
    fingers_.clear();
    is_pinching_ = is_shifted_ = false;
    if (!desk_.typing) {
        desk_.finish();
    }
    desk_.help.clear();
    desk_.autosave.save();
    desk_.is_stale = true;
}

void Editor::follow_file() {
    const bool had_trouble = !desk_.autosave.trouble().empty();
    const Autosave::News news = desk_.autosave.update(desk_.services.now);
    if (news.reloaded) {
        desk_.cancel();
        desk_.bench.select({});
        desk_.view.follow(desk_.draft.stage(), true);
        press_.reset();
    }
    if (!news.notice.empty()) {
        desk_.say(desk_.autosave.trouble().empty() ? news.notice
                                                   : ""); // Trouble shows for as long as it lasts.
        if (desk_.autosave.is_failing()) {
            desk_.services.notices.add(news.notice);
        }
    }
    is_moving_ |= !news.notice.empty() || had_trouble == desk_.autosave.trouble().empty();
}

void Editor::run_playhead(float seconds) {
    const float end = timeline_seconds(desk_.draft.stage(), 0);
    float& playhead = desk_.bench.playhead;
    const bool was_at_start = playhead == 0;
    playhead = std::min(playhead + seconds, end);
    desk_.is_watching = playhead < end;
    desk_.is_stale |= was_at_start || !desk_.is_watching;
}

void Editor::update() {
    const Time elapsed = desk_.services.now - std::exchange(last_update_, desk_.services.now);
    const float seconds = std::min(0.1f, static_cast<float>(seconds_in(elapsed)));
    is_moving_ = false;
    follow_sticks(seconds);
    repeat_press();
    if (desk_.is_watching && !desk_.timeline_drag) {
        run_playhead(seconds);
    }
    follow_file();
    desk_.is_stale |= desk_.prover.advance(desk_.draft.stage(), desk_.services.share_of_frame());
    is_moving_ |= desk_.prover.is_checking();
    is_moving_ |= desk_.is_stale;
    page();
    is_moving_ |= picture_.update(desk_);
    advice_ = advice_for(desk_);
}

void Editor::draw(Frame& frame) const {
    const bool hovers = desk_.device() != Device::touch;
    picture_.draw(desk_, frame);
    frame.hud.camera = frame.menu.camera = desk_.regions.camera;
    const bool is_on_field = hovers && !desk_.typing && desk_.regions.field.contains(pointer_);
    draw_marks(desk_, is_on_field ? std::optional{pointer_} : std::nullopt, frame.hud);
    stamp(menu_.page().art, {}, frame.menu);
    draw_playhead(desk_, frame.menu);
    draw_advice(advice_, desk_, frame.menu);

    const bool is_pressed = press_ && !press_->scrolls;
    const Item* const lit = is_pressed || (hovers && !desk_.is_dragging()) ? item_at(pointer_) : nullptr;
    if (lit != nullptr && lit->press) {
        frame.menu.fill(cut_box(lit->rect.grown(Vec2{-1.5f}), 6), desk_.services.look.palette[Ink::ship],
                        is_pressed ? 0.22f : 0.1f);
    }
    if (desk_.device() == Device::pad) {
        draw_cursor(frame.menu);
    }
}

} // namespace kw::editor
