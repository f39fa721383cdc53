#include "game/screens/menu_screen.hpp"

namespace kw {
namespace {

class PageScreen final : public MenuScreen {
public:
    PageScreen(const Services& shared, std::function<Page()> builder)
        : MenuScreen(shared), builder_(std::move(builder)) {}

private:
    Page build() override { return builder_(); }

    std::function<Page()> builder_;
};

/// Names only what would do something now.
Label prompts_for(const Menu& menu, const Prompts& prompts) {
    const bool selects = menu.focused().press || menu.focused().adjust;
    const bool goes_back = menu.page().offers_back;
    // Translators: at the foot of a menu, such as "Enter: select".
    const Label select = selects ? tr_label("{key}: select", prompts.confirm()) : Label{""};
    const Label back = goes_back ? tr_label("{key}: back", prompts.back()) : Label{""};
    return Label{"{}{}{}", std::string_view{select}, selects && goes_back ? "      " : "",
                 std::string_view{back}};
}

} // namespace

Transition MenuScreen::handle(const Input& input) {
    Transition transition = menu_.handle(input);
    if (transition.stays() && menu_.is_stale()) {
        refresh();
    }
    return transition;
}

Transition MenuScreen::update() {
    menu_.update(services.now);
    if (menu_.is_stale()) {
        refresh();
    }
    return menu_.page().poll ? menu_.page().poll() : stay();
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
    draw_caption(frame.menu, prompts_for(menu_, services.prompts),
                 {menu_.page().size.x / 2, menu_.page().size.y - 17}, services.look.palette[Ink::faint]);
}

std::unique_ptr<Screen> page_screen(const Services& services, std::function<Page()> build) {
    return std::make_unique<PageScreen>(services, std::move(build));
}

} // namespace kw
