#include "engine/gl/batches.hpp"

namespace kw::gl {
namespace {

struct Attribute {
    GLint floats;
    std::size_t offset;
};

/// Tells a vertex array how the structs in its buffer are laid out.
void describe(const Object& vertex_array, const Object& buffer, GLsizei stride,
              std::initializer_list<Attribute> attributes) {
    glBindVertexArray(vertex_array.name());
    glBindBuffer(GL_ARRAY_BUFFER, buffer.name());
    GLuint location = 0;
    for (const Attribute& attribute : attributes) {
        glEnableVertexAttribArray(location);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes the offset disguised as a pointer.
        const auto* const offset = reinterpret_cast<const void*>(attribute.offset);
        glVertexAttribPointer(location++, attribute.floats, GL_FLOAT, GL_FALSE, stride, offset);
    }
}

/// Giving the buffer new storage each time means never waiting for the GPU to finish with the old.
template <class T>
void stream(const Object& vertex_array, const Object& buffer, const std::vector<T>& items) {
    glBindVertexArray(vertex_array.name());
    glBindBuffer(GL_ARRAY_BUFFER, buffer.name());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(items.size() * sizeof(T)), items.data(),
                 GL_STREAM_DRAW);
}

/// Readies a program to draw on the surface, clipped to the camera's view.
ToPixels aim(const Program& program, const Camera& camera, Size picture, const Surface& surface,
             Size largest) {
    const Vec2 stretch = Vec2{surface.size} / Vec2{picture};
    const Size margin = surface.bind_with_margin(largest);
    program.use();
    program.set("target_size", Vec2{surface.size + 2 * margin});
    surface.keep_out_of(margin_of(camera, picture, surface));
    return {camera.pixels_per_unit(picture) * stretch,
            camera.to_pixels({}, picture) * stretch + Vec2{margin},
            {margin, margin + surface.size}};
}

} // namespace

Size margin_of(const Camera& camera, Size picture, const Surface& surface) {
    return glm::round(camera.to_pixels(camera.origin, picture) * (Vec2{surface.size} / Vec2{picture}));
}

LineBatch::LineBatch(const Sources& shaders)
    : glowing_(shaders, "shaders/line.vert", "shaders/line.frag"),
      bare_(shaders, "shaders/line.vert", "shaders/bare_line.frag") {
    describe(vertex_array_, buffer_, sizeof(LineVertex),
             {{4, offsetof(LineVertex, pixel)},
              {4, offsetof(LineVertex, shape)},
              {3, offsetof(LineVertex, tint)}});
    mesh_.reserve(6 * std::size_t{8192}); // More segments than a layer has in ordinary play.
}

void LineBatch::draw(const Layer& layer, Stroke stroke, Size picture, const Surface& surface) {
    if (layer.segments.empty()) {
        return;
    }
    const bool glows =
        stroke.halo_strength > 0 &&
        std::ranges::any_of(layer.segments, [](const Segment& line) { return line.pen.glow > 0; });
    stroke.brightness *= layer.brightness;
    make_line_mesh(layer.segments, stroke,
                   aim(glows ? glowing_ : bare_, layer.camera, picture, surface, largest_viewport_), mesh_);
    stream(vertex_array_, buffer_, mesh_);

    // The brighter of two lines wins. Adding them would put a bead of light on every corner.
    glEnable(GL_BLEND);
    glBlendEquation(GL_MAX);
    glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(mesh_.size()));
}

FillBatch::FillBatch(const Sources& shaders) : program_(shaders, "shaders/fill.vert", "shaders/fill.frag") {
    describe(vertex_array_, buffer_, sizeof(FillVertex),
             {{2, offsetof(FillVertex, position)}, {4, offsetof(FillVertex, colour)}});
}

void FillBatch::draw(const Layer& layer, Size picture, const Surface& surface) const {
    if (layer.fills.empty()) {
        return;
    }
    const ToPixels to_pixels = aim(program_, layer.camera, picture, surface, largest_viewport_);
    program_.set("to_pixels", glm::vec4{to_pixels.scale, to_pixels.offset});
    program_.set("brightness", layer.brightness);
    stream(vertex_array_, buffer_, layer.fills);

    // Opaque triangles at the start need no blending, which is half of a software renderer's work.
    const auto translucent =
        std::ranges::find_if(layer.fills, [](const FillVertex& corner) { return corner.colour.a < 1; });
    const auto opaque = static_cast<GLsizei>((translucent - layer.fills.begin()) / 3 * 3);
    glDisable(GL_BLEND);
    glDrawArrays(GL_TRIANGLES, 0, opaque);

    glEnable(GL_BLEND);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glDrawArrays(GL_TRIANGLES, opaque, static_cast<GLsizei>(layer.fills.size()) - opaque);
}

} // namespace kw::gl
