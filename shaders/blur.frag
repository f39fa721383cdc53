#version 330 core
// One direction of a Gaussian blur. Each tap falls between two texels and so reads both.
// `blur_texels` in src/engine/gl/afterglow.cpp must cover its reach.

uniform sampler2D source;
uniform vec2 stride;      // one texel of the small lines, along the blur
uniform float strength;
uniform bool last_pass;

noperspective in vec2 place;
out vec4 result;

void main() {
    const float sigma = 4.0;
    vec3 sum = vec3(0.0);
    float total = 0.0;
    for (int tap = -5; tap < 5; ++tap) {
        float offset = 2.0 * float(tap) + 1.0;
        float weight = exp(-0.5 * offset * offset / (sigma * sigma));
        sum += weight * texture(source, place + stride * offset * 1.1).rgb;
        total += weight;
    }
    vec3 glow = sum / total * strength;
    // A crowd of lines must not wash out into a blob. The square root keeps a dim glow from showing in bands.
    result = vec4(last_pass ? sqrt(glow / (1.0 + 1.5 * glow)) : glow, 1.0);
}
