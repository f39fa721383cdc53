#version 330 core
// The light that the lines leave round and behind themselves.

uniform sampler2D bloom;   // as a square root
uniform sampler2D trails;
uniform float pending_fade;   // the trails are still to be multiplied by this

noperspective in vec2 place;
out vec4 result;

void main() {
    vec3 glow = texture(bloom, place).rgb;
    result = vec4(max(glow * glow, texture(trails, place).rgb * pending_fade), 1.0);
}
