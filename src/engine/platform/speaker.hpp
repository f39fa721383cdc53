#pragma once

#include "engine/audio/soundtrack.hpp"
#include "engine/core/time.hpp"

#include <memory>

namespace kw {

/// Plays a soundtrack through SDL_mixer. With no audio device it plays nothing, until there is one.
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

    void open();

    std::unique_ptr<Mixer> mixer_;
    Time next_attempt_{};
};

} // namespace kw
