#version 330 core
// line.frag for lines with no halo, which is less work.

noperspective in vec2 place;
flat in vec4 shape;
flat in vec3 tint;

out vec4 result;

void main() {
    float gap = length(vec2(max(abs(place.x) - shape.x, 0.0), place.y));
    result = vec4(tint * clamp(shape.y - gap, 0.0, 1.0), 1.0);
}
