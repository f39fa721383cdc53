#pragma once

#include "game/screens/services.hpp"

#include <map>

namespace kw {

/// Small pictures of stages, each drawn once. Drawing one starts a game, so a page gets them a frame's share
/// at a time.
class StagePictures {
public:
    explicit StagePictures(const Services& services) : services_(services) {}

    /// Draws the stage's picture in a frame. If it has none yet, it is asked for, and the frame is empty.
    void draw(const SharedStage& stage, const Rect& area, Layer& layer);

    /// Makes some of the pictures that have been asked for. True if it has made any.
    bool work();

    bool is_busy() const { return !wanted_.empty(); }

private:
    const Services& services_;
    Palette palette_{}; ///< The colours that the pictures were made in.
    std::map<SharedStage, Layer> pictures_;
    std::vector<SharedStage> wanted_;
};

} // namespace kw
