#pragma once

#include <stdexcept>

namespace kw {

/// Something could not be done. The message is one line for the user, and names the cause.
struct Failure : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The command line asks for something that makes no sense.
struct UsageError : Failure {
    using Failure::Failure;
};

} // namespace kw
