#version 330 core
// Triangles with a colour at each corner: skies, solids, pools of light and panels.

layout(location = 0) in vec2 position;
layout(location = 1) in vec4 colour;

uniform vec4 to_pixels;   // scale in xy, offset in zw
uniform vec2 target_size;
uniform float brightness;

noperspective out vec4 tint;

void main() {
    vec2 pixel = position * to_pixels.xy + to_pixels.zw;
    gl_Position = vec4((pixel / target_size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    tint = vec4(colour.rgb * brightness, colour.a);
}
