#version 330 core
// A pixel canvas, with no filtering of any kind.

uniform sampler2D canvas;
uniform float brightness;

noperspective in vec2 place;
out vec4 result;

void main() {
    ivec2 size = textureSize(canvas, 0);
    ivec2 pixel = min(ivec2(vec2(place.x, 1.0 - place.y) * vec2(size)), size - 1);
    result = vec4(texelFetch(canvas, pixel, 0).rgb * brightness, 1.0);
}
