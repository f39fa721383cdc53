#pragma once

#include "engine/audio/library.hpp"
#include "engine/audio/soundtrack.hpp"

#include <memory>

namespace kw {

/// Lets the audio device pull from a mixer of the built-in sounds. With no device it plays nothing, until
/// there is one.
class Speaker {
public:
    Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    void play(const Soundtrack& soundtrack);

    /// Carries on with these, and starts the music again. A browser's speaker does not have this.
    void change_sounds(SoundLibrary library);

private:
    struct State;

    std::unique_ptr<State> state_;
};

} // namespace kw
