#include "engine/gl/driver.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/gl/api.hpp"

#include <fmt/format.h>
#ifdef __EMSCRIPTEN__
#include <emscripten/html5_webgl.h>
#endif

#include <algorithm>

namespace kw::gl {
namespace {

std::string text_of(const GLubyte* text) {
    return text == nullptr ? "unknown" : reinterpret_cast<const char*>(text);
}

} // namespace

bool Driver::is_software() const {
    constexpr std::array signs{"llvmpipe", "softpipe", "swiftshader", "software", "basic render"};
    return std::ranges::any_of(
        signs, [name = lowered(renderer)](const char* sign) { return name.find(sign) != std::string::npos; });
}

bool Driver::stretches_quickly() const {
#if defined(__x86_64__) || defined(_M_X64)
    return renderer.find("llvmpipe") != std::string::npos;
#else
    return false; // The quick way is written for SSE2, and a browser has no BGRA.
#endif
}

#ifdef __EMSCRIPTEN__

Driver load_driver() {
    constexpr GLenum unmasked_renderer = 0x9246;
    const bool unmasked = emscripten_webgl_enable_extension(emscripten_webgl_get_current_context(),
                                                            "WEBGL_debug_renderer_info");
    return {text_of(glGetString(unmasked ? unmasked_renderer : GL_RENDERER)),
            text_of(glGetString(GL_VERSION))};
}

#else

Driver load_driver() {
    glewExperimental = GL_TRUE;

    // GLEW loads GL first, and then fails if the context is not of the kind that it was built for, GLX or
    // EGL. So its status says nothing about GL, and the version is checked instead.
    glewInit();
    Driver driver{text_of(glGetString(GL_RENDERER)), text_of(glGetString(GL_VERSION))};
    if (!GLEW_VERSION_3_3) {
        throw Failure(fmt::format("OpenGL 3.3 is needed, but {} offers {}", driver.renderer, driver.version));
    }
    glGetError(); // GLEW can leave an error behind in a core context.
    return driver;
}

#endif

} // namespace kw::gl
