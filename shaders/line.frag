#version 330 core
// The distance to the segment gives the smooth edge, the round caps and the halo, all in one pass.

noperspective in vec2 place;
flat in vec4 shape;
flat in vec3 tint;

out vec4 result;

void main() {
    float gap = length(vec2(max(abs(place.x) - shape.x, 0.0), place.y));
    float core = clamp(shape.y - gap, 0.0, 1.0);
    float halo = max(1.0 - gap * shape.z, 0.0);

    // A glowing beam burns toward white in its middle, and keeps its colour in the halo.
    vec3 hot = mix(tint, vec3(max(tint.r, max(tint.g, tint.b))), 0.6 * shape.w);
    result = vec4(mix(tint * (shape.w * halo * halo), hot, core), 1.0);
}
