// How to write a screen that is a menu:
//
// - Write a function that builds its Page, and pass that to `open_page` or `opening_page`. They keep its
//   arguments, so one that it takes by reference can hold state, such as which mode is shown.
// - For more than that, derive from MenuScreen, keep the data in members, and override `build`.
//
// The page is built again whenever an item has been used, so an item only changes the data or returns a
// Transition.
#pragma once

#include "engine/core/find.hpp"
#include "game/screens/services.hpp"
#include "game/ui/layout.hpp"
#include "game/ui/menu.hpp"

namespace kw {

class MenuScreen : public Screen {
public:
    explicit MenuScreen(const Services& shared) : services(shared), menu_(shared.sound) {}

    Transition handle(const Input& input) override;
    Transition update() override;
    Transition interrupt(Interruption why) override;
    void refresh() override { menu_.show(build()); }
    void draw(Frame& frame) const override;
    ScreenTraits traits() const override { return {.closes_on_drop = menu_.page().poll != nullptr}; }
    const Menu* menu() const override { return &menu_; }

protected:
    virtual Page build() = 0;

    /// As `refresh`, and the new page says where the focus goes.
    void refresh_focus_too() { menu_.show_afresh(build()); }

    const Services& services;

private:
    Menu menu_;
};

std::unique_ptr<Screen> page_screen(const Services& services, std::function<Page()> build);

/// For an item: opens `screen(services, arguments...)`.
template <class Factory, class... Arguments>
std::function<Transition()> opening(Factory screen, const Services& services, Arguments... arguments) {
    return [=, &services] { return open_screen(screen(services, arguments...)); };
}

/// Opens a screen that shows `page(services, state...)`, and owns the state.
template <class Builder, class... State>
Transition open_page(Builder page, const Services& services, State... state) {
    return open_screen(page_screen(services, [=, &services]() mutable { return page(services, state...); }));
}

/// For an item: opens a screen as `open_page` does.
template <class Builder, class... State>
std::function<Transition()> opening_page(Builder page, const Services& services, State... state) {
    return [=, &services] { return open_page(page, services, state...); };
}

/// For an item: does this, and stays.
template <class Change>
std::function<Transition()> doing(Change change) {
    return [change] {
        change();
        return stay();
    };
}

/// The index `by` places on from `index` in a ring of `count`.
inline std::size_t cycled(std::size_t index, int by, std::size_t count) {
    return (index + (by < 0 ? count - 1 : 1)) % count;
}

/// The value `by` places on from `value` in a ring of `values`.
template <class Values, class Value>
Value next_in(const Values& values, const Value& value, int by) {
    return values[cycled(index_in(values, value), by, values.size())];
}

} // namespace kw
