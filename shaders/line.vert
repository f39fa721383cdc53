#version 330 core
// Core GL has no wide lines, so each segment is one instance of a quad that covers it and its halo.

layout(location = 0) in vec4 ends;   // a and b, in the layer's units
layout(location = 1) in vec3 colour;
layout(location = 2) in vec2 pen;    // width and glow, as multiples of the style's

uniform vec4 to_pixels;   // scale in xy, offset in zw
uniform vec2 target_size;
uniform vec3 style;       // core width and halo radius in pixels; halo strength
uniform float brightness;

out vec2 place;           // pixels from the segment's middle: along it, and across
flat out vec4 shape;      // half length; where the core ends; 1 / where the halo ends; halo strength
flat out vec3 tint;

void main() {
    vec2 a = ends.xy * to_pixels.xy + to_pixels.zw;
    vec2 b = ends.zw * to_pixels.xy + to_pixels.zw;
    float half_length = 0.5 * distance(a, b);
    vec2 along = half_length > 0.0001 ? normalize(b - a) : vec2(1.0, 0.0);

    // A line thinner than a pixel would break into dots. The extra half pixel is its soft edge.
    float core = 0.5 * max(style.x * pen.x, 1.0) + 0.5;
    float reach = core + style.y * pen.y;

    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    place = corner * vec2(half_length + reach, reach);
    shape = vec4(half_length, core, 1.0 / reach, style.z * min(pen.y, 1.0));
    tint = colour * brightness;

    vec2 pixel = 0.5 * (a + b) + along * place.x + vec2(-along.y, along.x) * place.y;
    gl_Position = vec4((pixel / target_size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
