#pragma once

#include "store/files.hpp"

namespace kw {

/// A file, pipe or device that the user named, written in place; "-" is standard output. Opening it
/// proves that it can be written, but what it held is kept until the first write, so a command that
/// fails early destroys nothing.
class Output {
public:
    explicit Output(Path path);
    Output(const Output&) = delete;
    Output& operator=(const Output&) = delete;
    ~Output();

    void write(std::string_view bytes);

    /// A write can fail as late as this, so an output is not done until it has been finished.
    void finish();

private:
    Path path_;
    bool created_;
    bool written_ = false;
    File file_;
};

void write_output(const Path& path, std::string_view bytes);

} // namespace kw
