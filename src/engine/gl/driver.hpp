#pragma once

#include "engine/draw/look.hpp"

#include <string>

namespace kw::gl {

struct Driver {
    std::string renderer;
    std::string version;
    Quality best_quality =
        Quality::full; ///< That needs half floats, which WebGL 2 need not be able to draw to.

    bool is_software() const;

    /// Passes over the whole picture are cheap on a GPU and dear in software.
    Quality default_quality() const { return is_software() ? Quality::glow : best_quality; }
};

/// Loads the functions of the current context. Throws Failure if it is older than OpenGL 3.3.
Driver load_driver();

} // namespace kw::gl
