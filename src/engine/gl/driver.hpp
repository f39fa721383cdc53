#pragma once

#include "engine/draw/look.hpp"

#include <string>

namespace kw::gl {

struct Driver {
    std::string renderer;
    std::string version;

    bool is_software() const;

    /// Whether it has the quick way that half_picture.hpp describes, so that a soft picture saves time.
    bool stretches_quickly() const;

    /// Passes over the whole picture are cheap on a GPU and dear in software.
    Quality default_quality() const { return is_software() ? Quality::glow : Quality::full; }
};

/// Loads the functions of the current context. Throws Failure if it is older than OpenGL 3.3.
Driver load_driver();

} // namespace kw::gl
