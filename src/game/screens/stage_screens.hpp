// The screens for playing, making and sharing stages.
#pragma once

#include "game/run/parcel.hpp"
#include "game/screens/menu_screen.hpp"

namespace kw {

/// The sets of trials, and My stages.
std::unique_ptr<Screen> trials_screen(const Services& services);

/// Keeps a stage that has been sent under My stages, and opens its card.
Transition receive_stage(const Services& services, const Parcel& parcel);

/// One try at a stage that is being edited.
struct TestFlight {
    Script commands;
    Outcome outcome;
    std::vector<std::vector<Vec2>> paths{}; ///< For each player, where the ship was at every fourth tick.
};

/// Plays a stage over the editor, and keeps no best or replay. It calls `landed` after each try.
std::unique_ptr<Screen> test_flight_screen(const Services& services, SharedStage stage,
                                           std::function<void(const TestFlight&)> landed);

/// What the editor opens with.
struct EditorStart {
    std::optional<Path> file{}; ///< It need not exist yet. Without one, the stage is new under My stages.
    SharedStage copy_of{};      ///< What a new stage starts as. Without one, it starts from nothing.
};
std::unique_ptr<Screen> editor_screen(const Services& services, EditorStart start);

/// Offers a link, a QR code and a file.
std::unique_ptr<Screen> share_screen(const Services& services, Parcel parcel);

/// For an item: opens the stage whose code, link or text is on the clipboard.
std::function<Transition()> pasting_stage(const Services& services);

} // namespace kw
