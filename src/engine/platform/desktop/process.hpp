#pragma once

#include <string>
#include <vector>

namespace kw {

/// Runs the program that the first word names, with no shell, and waits for it. True if it succeeded.
bool run_program(std::vector<std::string> words);

} // namespace kw
