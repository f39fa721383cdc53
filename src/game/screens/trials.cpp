#include "game/screens/stage_screens.hpp"

namespace kw {

std::unique_ptr<Screen> trials_screen(const Services& services) {
    return page_screen(services, [&services] {
        Layout layout{services.look, "Trials", 420};
        layout.button("Back", close_screen);
        return layout.finish();
    });
}

Transition receive_stage(const Services& services, const Parcel& /*parcel*/) {
    return open_screen(trials_screen(services));
}

std::unique_ptr<Screen> test_flight_screen(const Services& services, SharedStage /*stage*/,
                                           std::function<void(const TestFlight&)> /*landed*/) {
    return trials_screen(services);
}

} // namespace kw
