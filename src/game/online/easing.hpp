#pragma once

#include "modes/simulation.hpp"

namespace kw {

/// Hides the jump that a correction gives to ships, rocks and enemies. Each is drawn where it seemed to be,
/// and glides from there to where it is.
class Easing {
public:
    explicit Easing(const Simulation& shown) : copy_(shown.clone()) {}

    /// Call these on either side of a correction.
    void note_before(const Simulation& shown);
    void note_after(const Simulation& shown);

    /// Call this in each tick.
    void fade();

    void clear() { offsets_.clear(); }

    /// The simulation as it is to be drawn. It is good until the next call of any member.
    const Simulation& eased(const Simulation& shown) const;

private:
    struct Pose {
        EntityId id;
        Vec2 position;
        float angle;
    };

    std::unique_ptr<Simulation> copy_;
    std::vector<Pose> seen_;    ///< Where each thing was drawn before the correction.
    std::vector<Pose> offsets_; ///< How far each thing is drawn from where it is.
};

} // namespace kw
