#pragma once

#include "engine/gl/renderer.hpp"
#include "engine/platform/window.hpp"
#include "game/store/files.hpp"

namespace kw::test {

/// The real renderer on a headless context. Without GL, making one fails the test.
struct Offscreen {
    Window context;
    gl::Renderer renderer;

    /// Compares with tests/golden/`name`.png, or renews that if KIRKWOOD_RENEW_GOLDENS is set.
    void check_golden(const std::string& name, const Image& actual) const;
    void check_golden(const std::string& name, const Frame& frame, Quality quality = Quality::glow,
                      Size size = {640, 360});
};

Image read_png(const Path& path);

/// Whether two pictures of one size differ only as two drivers do: at most 0.1% of the pixels by more than
/// 6 levels, and no patch of 8 x 8 pixels by more than 3 levels on average.
bool is_alike(const Image& a, const Image& b);

/// How many pixels are not black, in the whole image or in a part.
int lit_pixels(const Image& image);
int lit_pixels(const Image& image, Size from, Size to);

} // namespace kw::test
