#version 330 core
// One triangle that covers the whole target, with no seam down its diagonal.

noperspective out vec2 place;   // 0 to 1 across the target

void main() {
    place = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(place * 2.0 - 1.0, 0.0, 1.0);
}
