#pragma once

#include <string>

namespace kw {

/// OpenSSL finds the system's root certificates by itself, but on Windows. There this is a temporary file
/// that has them, since a file is all that libmosquitto takes.
class RootsFile {
public:
    RootsFile();
    RootsFile(RootsFile&&) = delete;
    ~RootsFile();

    /// Empty if there is no need of a file, or it could not be written.
    const std::string& name() const { return name_; }

private:
    std::string name_;
};

} // namespace kw
