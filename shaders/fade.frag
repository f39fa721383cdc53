#version 330 core
// The target is multiplied by this, which dims the phosphor trails.

uniform float kept;

out vec4 result;

void main() {
    result = vec4(kept);
}
