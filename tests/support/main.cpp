#define CATCH_CONFIG_RUNNER
#include "support/catch.hpp"

#include <SDL.h>

int main(int argc, char** argv) {
    // The same headless machine for every test, and for the programs that they start.
#ifdef __linux__
    SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);
    SDL_setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
#endif
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    SDL_setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
    SDL_setenv("TZ", "UTC0", 1); // Dates and times on the screen are local.
    SDL_setenv("LANG", "C", 1);
    for (const char* variable : {"LANGUAGE", "LC_ALL", "LC_MESSAGES"}) {
        SDL_setenv(variable, "", 1);
    }
    return Catch::Session().run(argc, argv);
}
