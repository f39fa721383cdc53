// OpenGL 3.3 on a desktop, and WebGL 2, which is OpenGL ES 3.0, in a browser. The renderer uses only what
// both have.
#pragma once

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#else
#include <GL/glew.h>
#endif

#include <string_view>

namespace kw::gl {

/// This takes the place of each shader's first line. Nothing here is in perspective, so `noperspective` only
/// saves a division, and WebGL does without it. A triangle's corners agree on whatever is `flat`, so that
/// only saves interpolating. A browser does without it too: on Metal and Direct3D 11 it has to emulate
/// `flat`, which is slow, and hangs iPadOS 16.
#ifdef __EMSCRIPTEN__
inline constexpr std::string_view shader_preamble =
    "#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp sampler2D;\n"
    "#define noperspective\n#define flat\n#line 1";
#else
inline constexpr std::string_view shader_preamble = "#version 330 core";
#endif

/// The order of a target's channels in memory. A desktop's window has blue first, and so llvmpipe's quick
/// ways are for that order. WebGL lacks it.
#ifdef __EMSCRIPTEN__
inline constexpr GLenum channel_order = GL_RGBA;
#else
inline constexpr GLenum channel_order = GL_BGRA;
#endif

} // namespace kw::gl
