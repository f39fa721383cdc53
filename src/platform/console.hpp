#pragma once

#include <string>
#include <vector>

namespace kw {

/// Readies the standard streams, and gives the arguments after the program's name, in UTF-8.
std::vector<std::string> open_console(int argc, char** argv);

/// One line on standard error or, after a double click on Windows, in a message box.
void report_error(const char* message);

bool stderr_is_terminal();

/// Hushes standard error for as long as it lives. ALSA, Wayland and Mesa print pages of their own
/// while SDL probes them, which would bury the one line that says what is wrong.
class QuietStderr {
public:
    QuietStderr();
    QuietStderr(const QuietStderr&) = delete;
    QuietStderr& operator=(const QuietStderr&) = delete;
    ~QuietStderr();

private:
    int saved_ = -1;
};

} // namespace kw
