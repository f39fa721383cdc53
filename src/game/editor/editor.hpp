// The stage editor. `file/` reads and writes a stage's text, `model/` has what can be done to a stage and
// draws nothing, and `view/` has the page and the picture. `Desk` holds their state, and `Editor` gives it
// input.
#pragma once

#include "game/editor/view/advice.hpp"
#include "game/editor/view/field_picture.hpp"
#include "game/ui/menu.hpp"

namespace kw::editor {

class Editor {
public:
    Editor(Surroundings services, Stage stage, DraftFile file);

    Transition handle(const Input& input);

    /// Call this once a frame, after the input.
    void update();

    /// The look, the language, the screen or the device in use may have changed.
    void refresh();

    /// Ends all that is held, whose release may never be heard, and saves.
    void let_go();

    /// Puts what has been copied at the pointer. False if nothing has, or a paste is for the typing.
    bool paste();

    void draw(Frame& frame) const;

    /// Whether the last update changed the picture, input apart.
    bool is_moving() const { return is_moving_; }

    const Menu& menu() const { return menu_; }
    Desk& desk() { return desk_; }

private:
    /// A press that began on a button or in the panel. It acts when it ends, unless it has scrolled or
    /// repeated.
    struct Press {
        Vec2 start{};
        std::string label{};
        int step = 0; ///< It is -1 or 1 on an arrow of a row.
        Time next_repeat{};
        bool is_spent = false;
        bool scrolls = false;
    };

    struct Finger {
        FingerId id = 0;
        Vec2 place{};
    };

    const Page& page();
    const Item* item_at(Vec2 point) const;
    void follow_file();
    void run_playhead(float seconds);

    // pointing.cpp: one pointer, which a mouse, a finger and a pad's cursor all work.
    void press(Vec2 point);
    void move_to(Vec2 point);
    Transition release();
    void repeat_press();
    Transition handle_mouse(const ButtonEvent& button);
    Transition handle_touch(const TouchEvent& touch, Vec2 point);
    void turn_wheel(int steps);

    // shortcuts.cpp
    Transition handle_key(const ButtonEvent& key);
    void handle_typing(Typing& typing, const Input& input);
    void handle_letter(std::string_view letter);
    void handle_direction(std::optional<Move> move);

    // pad_cursor.cpp
    Transition handle_pad(const ButtonEvent& button);
    void follow_sticks(float seconds);
    void hop(Vec2 direction);
    void draw_cursor(Layer& layer) const;

    Desk desk_;
    Menu menu_;
    FieldPicture picture_;
    Advice advice_;
    std::string subject_; ///< What the panel is about. It scrolls back to its top when that changes.
    Look look_;           ///< The look that the field's pictures were made with.
    Time last_update_;
    bool is_moving_ = false;

    Vec2 pointer_{};
    std::optional<Press> press_;
    std::optional<Vec2> pan_start_; ///< Where a right or middle button went down.
    std::vector<Finger> fingers_;
    bool is_pinching_ = false; ///< It stays so until every finger has lifted.
    bool is_shifted_ = false;
    std::optional<Control> held_direction_;
};

} // namespace kw::editor
