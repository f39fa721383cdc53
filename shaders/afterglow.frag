#version 330 core
// The light that the lines leave round and behind themselves.

uniform sampler2D bloom;
uniform sampler2D trails;
uniform float bloom_strength;

in vec2 place;
out vec4 result;

void main() {
    vec3 glow = texture(bloom, place).rgb * bloom_strength;
    glow /= 1.0 + 1.5 * glow; // A crowd of lines must not wash out into a blob.
    result = vec4(max(glow, texture(trails, place).rgb), 1.0);
}
