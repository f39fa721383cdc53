// The real program, started as a process through a POSIX shell.
#pragma once

#include "support/stock.hpp"

#include <nlohmann/json_fwd.hpp>

namespace kw::test {

struct ShellResult {
    int status = -1;
    std::string out;
    std::string err;

    /// Requires success, and gives standard output as JSON.
    nlohmann::json json() const;

    /// Checks for this status, and for one line on standard error that has each of the parts.
    void check_refused(int expected_status, std::initializer_list<std::string> parts) const;
};

/// Runs a shell command in the folder. In it, `kirkwood` is the program $STOCK is --set for every
/// stock constant of the first rules, and $LATEST the same for the latest. The folder also stands in for the
/// user's home.
ShellResult shell(const Scratch& folder, const std::string& command);

} // namespace kw::test
