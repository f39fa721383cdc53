#version 330 core
// One direction of a Gaussian blur. Each tap falls between two texels and so reads both.

uniform sampler2D source;
uniform vec2 stride;   // one texel, along the blur

in vec2 place;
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
    result = vec4(sum / total, 1.0);
}
