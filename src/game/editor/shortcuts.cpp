// The keyboard. No shortcut needs Ctrl, which a browser keeps for itself, and none minds it.
#include "game/editor/editor.hpp"

namespace kw::editor {
namespace {

/// What is printed on a key, if that is a Latin letter, and else what a US keyboard has there.
std::string letter_of(Control key, const Prompts& prompts) {
    const std::string_view printed = prompts.label(key);
    return printed.size() == 1 && printed[0] >= 'A' && printed[0] <= 'Z' ? std::string{printed}
                                                                         : name_of(key);
}

Vec2 vector_of(Move move) {
    return {(move == Move::right ? 1 : 0) - (move == Move::left ? 1 : 0),
            (move == Move::down ? 1 : 0) - (move == Move::up ? 1 : 0)};
}

} // namespace

void Editor::handle_typing(Typing& typing, const Input& input) {
    const ButtonEvent* const key = input.press();
    if (const auto* const text = std::get_if<TextEvent>(&input.event)) {
        typing.type(text->character);
    } else if (input.move == Move::erase) {
        typing.erase();
    } else if (input.move == Move::confirm || (key != nullptr && key->control == Key::tab)) {
        desk_.end_typing();
    } else if (input.move == Move::back) {
        desk_.cancel();
    }
}

Transition Editor::handle_key(const ButtonEvent& key) {
    if (key.control == Key::left_shift || key.control == Key::right_shift) {
        is_shifted_ = key.down;
        return stay();
    }
    if (!key.down || press_ || (desk_.is_dragging() && key.control != Key::escape)) {
        return stay();
    }
    if (key.control == Key::escape) {
        return desk_.escape();
    }
    desk_.say({});
    desk_.finish();
    if (key.control == Key::enter || key.control == Key::keypad_enter) {
        return desk_.play();
    }
    if (key.control == Key::erase || key.control == Key::backspace) {
        desk_.work(&Workbench::remove);
    } else {
        handle_letter(letter_of(key.control, desk_.services.prompts));
    }
    return stay();
}

bool Editor::paste() {
    if (desk_.typing || desk_.bench.clipboard.empty()) {
        return false;
    }
    const Rect& field = desk_.regions.field;
    const Vec2 place = desk_.viewport.on_field(field.contains(pointer_) ? pointer_ : field.centre());
    if (!desk_.is_dragging() && !press_) {
        desk_.work([place](Workbench& bench) { bench.put(bench.clipboard, place); });
    }
    return true;
}

void Editor::handle_letter(std::string_view letter) {
    Workbench& bench = desk_.bench;
    const std::map<std::string_view, std::function<void()>> commands{
        {"Z", [&] { is_shifted_ ? desk_.redo() : desk_.undo(); }},
        {"Y", [&] { desk_.redo(); }},
        {"A", [&] { bench.select_all(); }},
        {"S", [&] { bench.put_down(); }},
        {"C", [&] { bench.copy(); }},
        {"X",
         [&] {
             bench.copy();
             bench.remove();
         }},
        {"V", [&] { paste(); }},
        {"D", [&] { bench.clone(); }},
        {"F", [&] { bench.flip(); }},
        {"M", [&] { bench.mirror(is_shifted_ ? 1 : 0); }},
        {"R", [&] { bench.turn_by((bench.snaps ? angle_step : 1) * (is_shifted_ ? -1.0f : 1.0f)); }},
        {"L", [&] { desk_.begin_link(); }},
        {"G", [&] { bench.snaps = !bench.snaps; }},
        {"=", [&] { desk_.zoom_by(1.6f); }},
        {"-", [&] { desk_.zoom_by(1 / 1.6f); }},
        {untranslated("Space"), [&] { desk_.toggle_watching(); }},
        {untranslated("Home"), [&] { desk_.rewind(); }},
    };
    const std::size_t digit =
        letter.size() == 1 ? std::string_view{"1234567890"}.find(letter) : std::string_view::npos;
    if (digit != std::string_view::npos) {
        bench.take_brush(static_cast<Sort>(digit + 1));
    } else if (const auto command = commands.find(letter); command != commands.end()) {
        command->second();
        desk_.finish();
    }
}

void Editor::handle_direction(std::optional<Move> move) {
    if (!move) {
        if (!desk_.typing && !desk_.is_dragging()) {
            desk_.finish(); // All the steps of one held key are undone together.
        }
        return;
    }
    const Vec2 direction = vector_of(*move);
    if (held_direction_ && held_direction_->device == Device::pad) {
        hop(direction);
    } else if (desk_.typing || desk_.is_dragging()) {
        return;
    } else if (desk_.bench.selection.empty()) {
        desk_.viewport.pan(direction * -40.0f);
    } else {
        desk_.bench.move_by(direction * (is_shifted_ ? 1 : desk_.bench.grid()));
    }
}

} // namespace kw::editor
