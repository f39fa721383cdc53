#version 330 core
// Two triangles that cover the whole target. src/engine/gl/half_picture.hpp says why they are not one.

out vec2 place;   // 0 to 1 across the target

void main() {
    int corner = gl_VertexID < 3 ? gl_VertexID : 6 - gl_VertexID;
    place = vec2(corner & 1, corner >> 1);
    gl_Position = vec4(place * 2.0 - 1.0, 0.0, 1.0);
}
