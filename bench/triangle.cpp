// The least that an SDL and GL program can do: open a window, show one triangle, and leave.
#include <GL/glew.h>
#include <SDL.h>

namespace {

void attach(GLuint program, GLenum presentation, const char* source) {
    const GLuint shader = glCreateShader(presentation);
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
}

} // namespace

int main() {
    SDL_Init(SDL_INIT_VIDEO);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_Window* const window = SDL_CreateWindow("Triangle", 0, 0, 1280, 720, SDL_WINDOW_OPENGL);
    if (window == nullptr || SDL_GL_CreateContext(window) == nullptr) {
        return 1;
    }
    glewInit();
    const GLuint program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER,
           "#version 330 core\nvoid main() { gl_Position = vec4(gl_VertexID & 1, gl_VertexID >> 1, 0, 2); }");
    attach(program, GL_FRAGMENT_SHADER,
           "#version 330 core\nout vec4 result;\nvoid main() { result = vec4(1); }");
    glLinkProgram(program);
    glUseProgram(program);
    GLuint vertex_array = 0;
    glGenVertexArrays(1, &vertex_array);
    glBindVertexArray(vertex_array);
    glClear(GL_COLOR_BUFFER_BIT);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    SDL_GL_SwapWindow(window);
    glFinish();
    SDL_Quit();
    return 0;
}
