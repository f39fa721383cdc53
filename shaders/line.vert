#version 330 core
// A corner of a triangle round a segment. src/engine/gl/line_mesh.hpp says what each input is.

layout(location = 0) in vec4 corner;   // its pixel in xy, and its place in zw
layout(location = 1) in vec4 line_shape;
layout(location = 2) in vec3 line_tint;

uniform vec2 target_size;

noperspective out vec2 place;
flat out vec4 shape;
flat out vec3 tint;

void main() {
    place = corner.zw;
    shape = line_shape;
    tint = line_tint;
    gl_Position = vec4((corner.xy / target_size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
