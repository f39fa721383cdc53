#pragma once

#include <string>
#include <vector>

namespace kw {

/// Readies the standard streams, and gives the arguments after the program's name, in UTF-8.
std::vector<std::string> open_console(int argc, char** argv);

/// One line on standard error.
void report(const std::string& message);

/// Waits until it is dismissed. With no display it does nothing.
void show_message_box(const std::string& message);

/// After a double click on Windows there is none.
bool has_stderr();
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
