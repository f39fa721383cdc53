#version 330 core
// A smaller picture, stretched smoothly over the target.

uniform sampler2D picture;

in vec2 place;
out vec4 result;

void main() {
    result = texture(picture, place);
}
