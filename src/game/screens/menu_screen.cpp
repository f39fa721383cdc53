#include "game/screens/menu_screen.hpp"

namespace kw {
namespace {

class PageScreen final : public MenuScreen {
public:
    PageScreen(const Services& lent, std::function<Page()> builder)
        : MenuScreen(lent), builder_(std::move(builder)) {}

private:
    Page build() override { return builder_(); }

    std::function<Page()> builder_;
};

} // namespace

Transition MenuScreen::handle(const Input& input) {
    Transition transition = menu_.handle(input);
    if (transition.stays() && menu_.is_stale()) {
        refresh();
    }
    return transition;
}

Transition MenuScreen::interrupt(Interruption /*why*/) {
    menu_.let_go();
    return stay();
}

void MenuScreen::draw(Frame& frame) const {
    draw_menu(menu_, frame);
    if (services.by_touch() || menu_.page().takes_any_press) {
        return;
    }
    draw_caption(frame.menu,
                 Label{"{}: select      {}: back", services.prompts.confirm(), services.prompts.back()},
                 {menu_.page().size.x / 2, menu_.page().size.y - 17}, services.look.palette[Ink::faint]);
}

std::unique_ptr<Screen> page_screen(const Services& services, std::function<Page()> build) {
    return std::make_unique<PageScreen>(services, std::move(build));
}

} // namespace kw
