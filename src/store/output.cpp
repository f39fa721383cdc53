#include "store/output.hpp"

namespace kw {
namespace {

/// Opening /dev/stdout afresh would give it a position of its own, and the summary would overwrite it.
bool is_standard_output(const Path& path) {
    return path == "-" || path == "/dev/stdout";
}

bool is_absent(const Path& path) {
    std::error_code ignored;
    return !std::filesystem::exists(std::filesystem::symlink_status(path, ignored));
}

} // namespace

Output::Output(Path path)
    : path_(std::move(path)), created_(!is_standard_output(path_) && is_absent(path_)),
      file_(is_standard_output(path_) ? File{stdout} : open_file(path_, "ab")) {
    if (!file_) {
        fail_on("write", path_);
    }
}

Output::~Output() {
    if (created_ && !written_) {
        file_.reset();
        std::error_code ignored;
        std::filesystem::remove(path_, ignored);
    }
}

void Output::write(std::string_view bytes) {
    std::error_code error;
    if (!written_ && file_.get() != stdout && std::filesystem::is_regular_file(path_, error)) {
        file_ = open_file(path_, "wb");
    }
    written_ = true;
    if (!file_ || std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) {
        fail_on("write", file_.get() == stdout ? "to standard output" : path_);
    }
}

void Output::finish() {
    if (std::fflush(file_.get()) != 0) {
        fail_on("write", file_.get() == stdout ? "to standard output" : path_);
    }
}

void write_output(const Path& path, std::string_view bytes) {
    Output output{path};
    output.write(bytes);
    output.finish();
}

} // namespace kw
