#include "app/interruption.hpp"

#include <array>
#include <atomic>
#include <csignal>

#ifndef _WIN32
#include <unistd.h>
#endif

namespace kw {
namespace {

#ifdef _WIN32
constexpr std::array interruptions{SIGINT, SIGTERM, SIGBREAK};
#else
constexpr std::array interruptions{SIGINT, SIGTERM, SIGHUP};
#endif

std::atomic<int> held_signal = 0;

void hold_signal(int number) {
    held_signal = number;
    std::signal(number, hold_signal); // Windows forgets a handler as it calls it.
}

/// A signal that is handled in any other way, or ignored, is left so.
void swap_handlers(void (*from)(int), void (*to)(int)) {
    for (const int number : interruptions) {
        if (const auto old = std::signal(number, to); old != from) {
            std::signal(number, old);
        }
    }
}

} // namespace

HeldInterruption::HeldInterruption() {
    swap_handlers(SIG_DFL, hold_signal);
}

HeldInterruption::~HeldInterruption() {
    swap_handlers(hold_signal, SIG_DFL);
}

bool HeldInterruption::has_come() {
    return held_signal != 0;
}

void HeldInterruption::obey() {
    if (const int number = held_signal; number != 0) {
        std::signal(number, SIG_DFL);
        std::raise(number);
    }
}

#ifdef _WIN32

// There a file that is open cannot be removed.
void remove_if_interrupted(const Path& /*path*/) {}
void cancel_removal(const Path& /*path*/) {}

#else

namespace {

/// More than any command has outputs.
std::array<std::atomic<const char*>, 8> temporary_files{};

void remove_and_die(int number) {
    for (const char* const name : temporary_files) {
        if (name != nullptr) {
            unlink(name);
        }
    }
    std::signal(number, SIG_DFL);
    std::raise(number);
}

void swap_name(const char* from, const char* to) {
    for (std::atomic<const char*>& name : temporary_files) {
        if (name == from) {
            name = to;
            return;
        }
    }
}

} // namespace

void remove_if_interrupted(const Path& path) {
    swap_name(nullptr, path.c_str());
    for (const int number : interruptions) {
        // A signal that is ignored, or that SDL turns into an orderly quit, is left so.
        struct sigaction current {};
        if (sigaction(number, nullptr, &current) == 0 && current.sa_handler == SIG_DFL) {
            std::signal(number, remove_and_die);
        }
    }
}

void cancel_removal(const Path& path) {
    swap_name(path.c_str(), nullptr);
}

#endif

} // namespace kw
