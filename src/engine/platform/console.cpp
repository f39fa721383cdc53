#include "engine/platform/console.hpp"

#include "engine/core/text.hpp"

#include <csignal>
#include <cstdio>

#include <SDL.h>

#ifdef _WIN32
#include <io.h>
#include <windows.h>
// After windows.h, which it needs.
#include <shellapi.h>
#else
#include <unistd.h>
#endif
#include <fcntl.h>

namespace kw {

#ifdef _WIN32

namespace {

bool is_connected(std::FILE* stream) {
    return _fileno(stream) >= 0 && _get_osfhandle(_fileno(stream)) >= 0;
}

std::string to_utf8(const wchar_t* wide) {
    std::string text(
        static_cast<std::size_t>(WideCharToMultiByte(CP_UTF8, 0, wide, -1, nullptr, 0, nullptr, nullptr)),
        '\0');
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, text.data(), static_cast<int>(text.size()), nullptr, nullptr);
    text.pop_back();
    return text;
}

} // namespace

std::vector<std::string> open_console(int /*argc*/, char** /*argv*/) {
    // A windowed program is given the pipes and files that it is sent to, but not its terminal.
    const bool has_terminal = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    if (has_terminal) {
        SetConsoleOutputCP(CP_UTF8);
    }
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        if (is_connected(stream) && _isatty(_fileno(stream)) == 0) {
            _setmode(_fileno(stream), _O_BINARY);
        } else if (has_terminal && !is_connected(stream)) {
            std::freopen(stream == stdin ? "CONIN$" : "CONOUT$", stream == stdin ? "r" : "w", stream);
        }
    }

    // argv is in the local code page, which cannot spell every file's name.
    int count = 0;
    wchar_t** const wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int i = 1; i < count; ++i) {
        arguments.push_back(to_utf8(wide[i]));
    }
    LocalFree(wide);
    return arguments;
}

bool has_stderr() {
    return is_connected(stderr);
}

bool stderr_is_terminal() {
    return is_connected(stderr) && _isatty(_fileno(stderr)) != 0;
}

QuietStderr::QuietStderr() = default;
QuietStderr::~QuietStderr() = default;

#else

std::vector<std::string> open_console(int argc, char** argv) {
    // A closed pipe or a size limit should be a failed write with a message, and not a silent death.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);

    // The next file to be opened would take the number of a stream that is closed, and get its text. So the
    // number is filled, with something on which reading the input or writing the output still fails.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) < 0) {
            open("/dev/null", stream == STDOUT_FILENO ? O_RDONLY : O_WRONLY);
        }
    }
    return {argv + (argc > 0 ? 1 : 0), argv + argc};
}

bool has_stderr() {
    return true;
}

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

void report(const std::string& message) {
    std::fprintf(stderr, "kirkwood: %s\n", message.c_str());
}

void show_message_box(const std::string& message) {
    // A driver is named by those who want no window: SDL would try the others for its box.
    const char* const driver = SDL_getenv("SDL_VIDEODRIVER");
    if (const std::string_view name = driver == nullptr ? "" : driver;
        name != "offscreen" && name != "dummy") {
        const QuietStderr quiet;
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Kirkwood", printable(message, 1000).c_str(), nullptr);
    }
}

} // namespace kw
