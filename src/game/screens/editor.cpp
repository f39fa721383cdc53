#include "game/screens/stage_screens.hpp"

namespace kw {

std::unique_ptr<Screen> editor_screen(const Services& services, EditorStart /*start*/) {
    return trials_screen(services);
}

} // namespace kw
