#version 330 core
// Two triangles that cover the whole target. src/engine/gl/half_picture.hpp says why they are not one.

uniform vec2 inset;   // the share of the picture that is left out at each side

out vec2 place;   // within the picture

void main() {
    int corner = gl_VertexID < 3 ? gl_VertexID : 6 - gl_VertexID;
    vec2 side = vec2(corner & 1, corner >> 1);
    place = mix(inset, 1.0 - inset, side);
    gl_Position = vec4(side * 2.0 - 1.0, 0.0, 1.0);
}
