#pragma once

namespace kw {

/// Why a run's score cannot stand beside the stock ones.
struct Assists {
    bool autofire = false;
    bool slowed = false;
    bool tuned = false;

    bool any() const { return autofire || slowed || tuned; }
    bool operator==(const Assists&) const = default;
};

} // namespace kw
