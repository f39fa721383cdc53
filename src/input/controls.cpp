#include "input/controls.hpp"

#include <utility>

namespace kw {
namespace {

constexpr std::array<std::pair<Key, Action>, 9> bindings{{{Key::left, Action::left},
                                                          {Key::a, Action::left},
                                                          {Key::right, Action::right},
                                                          {Key::d, Action::right},
                                                          {Key::up, Action::thrust},
                                                          {Key::w, Action::thrust},
                                                          {Key::space, Action::fire},
                                                          {Key::h, Action::hyperspace},
                                                          {Key::enter, Action::hyperspace}}};

} // namespace

void Controls::handle(const KeyEvent& event) {
    for (const auto& [key, action] : bindings) {
        if (key == event.key) {
            down_[static_cast<std::size_t>(key)] = event.down;
            if (event.down) {
                pressed_.add(action);
            }
        }
    }
}

void Controls::release_all() {
    *this = {};
}

Commands Controls::take() {
    Command command{.pressed = std::exchange(pressed_, {})};
    for (const auto& [key, action] : bindings) {
        if (down_[static_cast<std::size_t>(key)]) {
            command.held.add(action);
        }
    }
    return {command};
}

} // namespace kw
