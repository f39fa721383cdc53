#include "platform/console.hpp"

#include <csignal>

#ifdef _WIN32
#include <io.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

namespace kw {

std::vector<std::string> open_console(int argc, char** argv) {
#ifndef _WIN32
    // A closed pipe or a size limit should be a failed write with a message, and not a silent death.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    return {argv + (argc > 0 ? 1 : 0), argv + argc};
}

#ifdef _WIN32

bool stderr_is_terminal() {
    return _isatty(2) != 0;
}

QuietStderr::QuietStderr() = default;
QuietStderr::~QuietStderr() = default;

#else

bool stderr_is_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

QuietStderr::QuietStderr() : saved_(dup(STDERR_FILENO)) {
    const int nowhere = open("/dev/null", O_WRONLY);
    if (saved_ >= 0 && nowhere >= 0) {
        dup2(nowhere, STDERR_FILENO);
    }
    if (nowhere >= 0) {
        close(nowhere);
    }
}

QuietStderr::~QuietStderr() {
    if (saved_ >= 0) {
        dup2(saved_, STDERR_FILENO);
        close(saved_);
    }
}

#endif

} // namespace kw
