#include "game/screens/stage_screens.hpp"

namespace kw {

std::unique_ptr<Screen> share_screen(const Services& services, Parcel /*parcel*/) {
    return trials_screen(services);
}

std::function<Transition()> pasting_stage(const Services& /*services*/) {
    return stay;
}

} // namespace kw
