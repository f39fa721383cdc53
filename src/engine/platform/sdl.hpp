#pragma once

#include "engine/core/time.hpp"

#include <SDL.h>

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace kw {

/// A `unique_ptr` for something that SDL frees with the function `Free`.
template <auto Free>
struct FreeWith {
    template <class T>
    void operator()(T* handle) const {
        Free(handle);
    }
};
template <class T, auto Free>
using Owned = std::unique_ptr<T, FreeWith<Free>>;

/// Keeps one of SDL's subsystems running.
class Subsystem {
public:
    explicit Subsystem(Uint32 flag);
    Subsystem(const Subsystem&) = delete;
    Subsystem& operator=(const Subsystem&) = delete;
    ~Subsystem();

    /// If not, SDL_GetError says why.
    bool running() const { return running_; }

private:
    Uint32 flag_;
    bool running_ = false;
};

/// With no display SDL falls back to a video driver that shows nothing.
bool driver_shows_nothing();

/// Where this user's saved data belongs, in UTF-8; the folder is made if it can be.
std::optional<std::string> preference_folder();

/// The folder that this program is in, in UTF-8. It is empty if that is not known.
std::string program_folder();

/// The languages that the system or the browser asks for, such as "de_AT", the most wanted first.
std::vector<std::string> system_languages();

/// The performance counter, which never jumps.
Time wall_time();

/// Sleeps for the whole milliseconds in `time`, and at least one.
void nap(Time time);

} // namespace kw
