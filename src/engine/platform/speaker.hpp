#pragma once

#include "engine/audio/mixer.hpp"
#include "engine/core/time.hpp"

#include <memory>

namespace kw {

/// Lets SDL's audio device pull from the mixer. With no device it plays nothing, until there is one.
class Speaker {
public:
    explicit Speaker(SoundLibrary library);
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    void play(const Soundtrack& soundtrack);

private:
    class Device;

    void open();

    std::unique_ptr<Mixer> mixer_;
    std::unique_ptr<Device> device_; ///< After the mixer, so that it stops first.
    Time next_attempt_{};
};

} // namespace kw
