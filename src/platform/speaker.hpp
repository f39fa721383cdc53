#pragma once

#include "modes/soundtrack.hpp"

#include <memory>

namespace kw {

/// Plays a soundtrack through SDL_mixer. With no audio device it plays nothing, and says nothing.
class Speaker {
public:
    Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    /// Starts the cues, and fades each loop in or out according to whether it is listed.
    void play(const Soundtrack& soundtrack);

private:
    class Mixer;
    std::unique_ptr<Mixer> mixer_;
};

} // namespace kw
