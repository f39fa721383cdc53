#pragma once

#include "game/store/settings.hpp"

namespace kw {

/// `own`, with each choice of `other` that it has left at the default. What belongs to one machine or one
/// network is never taken: the window, the frame rate, the quality, the relay and the page's address.
Settings with_carried_settings(Settings own, const Settings& other);

} // namespace kw
