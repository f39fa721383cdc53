#include "game/editor/file/draft_file.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"
#include "engine/core/unicode.hpp"
#include "game/store/safe_files.hpp"
#include "game/store/stage_files.hpp"
#include "modes/stage/stage.hpp"

#include <fmt/format.h>

namespace kw::editor {
namespace {

std::optional<std::string> bytes_at(const Path& path) {
    std::error_code ignored;
    if (path.empty() || !std::filesystem::exists(path, ignored)) {
        return std::nullopt;
    }
    return read_file(path, largest_stage_file_bytes);
}

/// The text as UTF-8, with the line ends and the byte order mark of the bytes that it replaces.
std::string with_line_ends_of(const std::string& old_bytes, const std::string& text) {
    const std::string old = decode_text(old_bytes);
    const std::size_t end = old.find_first_of("\r\n");
    std::string bytes{old.size() != old_bytes.size() ? utf8_byte_order_mark : ""};
    if (end == std::string::npos || old[end] == '\n') {
        return bytes + text;
    }
    return bytes + with_line_ending(text, old.compare(end, 2, "\r\n") == 0 ? "\r\n" : "\r");
}

Path free_name_beside(const Path& path) {
    std::error_code ignored;
    for (int number = 1;; ++number) {
        Path spare = path.parent_path() / path.stem();
        spare += fmt::format("-unsaved-{}.toml", number);
        if (!std::filesystem::exists(spare, ignored)) {
            return spare;
        }
    }
}

} // namespace

struct DraftFile::Disk {
    Path path;
    std::optional<std::string> known_bytes{}; ///< What the file held when it was last written or taken in.
    std::string known_text{};                 ///< The editor's text at that time.
    std::optional<Path> spare{};
    std::string spare_text{};

    /// Callers hold the folder's lock, if it has one. Throws Failure, and leaves in `report` what it has
    /// found.
    void exchange(DataFolder& folder, Report& report) {
        std::optional<std::string> bytes;
        try {
            bytes = bytes_at(path);
        } catch (const Failure&) {
            keep_spare(report); // What cannot be read cannot have been seen.
            throw;
        }
        report.exists = bytes.has_value();
        if (bytes && bytes != known_bytes) {
            report.changed = std::move(bytes);
            keep_spare(report);
        } else if (report.offered != known_text || (known_bytes && !bytes)) {
            write(folder, report.offered);
            report.exists = true;
        }
    }

    void write(DataFolder& folder, const std::string& text) {
        if (path.empty() && !folder.writable()) {
            throw Failure(tr("there is no folder for saved data"));
        }
        const Path target = path.empty() ? new_stage_path(folder) : path;
        if (target.has_parent_path()) {
            make_folder(target.parent_path());
        }
        std::string bytes = with_line_ends_of(known_bytes.value_or(""), text);
        replace_file(target, bytes);
        path = target;
        known_bytes = std::move(bytes);
        known_text = text;
    }

    void keep_spare(Report& report) {
        if (report.offered == known_text && !spare) {
            return;
        }
        if (report.offered != spare_text) {
            const Path target = spare.value_or(free_name_beside(path));
            replace_file(target, report.offered);
            spare = target;
            spare_text = report.offered;
        }
        report.spare = spare;
    }
};

DraftFile::DraftFile(DataFolder& folder, const std::optional<Path>& path)
    : folder_(folder), first_bytes_(bytes_at(path.value_or(Path{}))),
      disk_(std::make_shared<Disk>(Disk{path.value_or(Path{})})) {}

void DraftFile::take_in(std::optional<std::string> bytes, std::string text) {
    folder_.executor.post([disk = disk_, bytes = std::move(bytes), text = std::move(text)] {
        *disk = {disk->path, bytes, text};
    });
}

void DraftFile::exchange(std::string text) {
    report_ = folder_.fetch([disk = disk_, &folder = folder_, text = std::move(text)] {
        Report report{text};
        try {
            const File lock = folder.writable() ? folder.lock() : nullptr;
            disk->exchange(folder, report);
        } catch (const std::exception& failure) {
            report.failure = failure.what();
        }
        report.path = disk->path;
        return report;
    });
}

void DraftFile::close(std::string text) {
    const auto job = [disk = disk_, &folder = folder_, text = std::move(text)] {
        if (text == disk->known_text) {
            return;
        }
        Report report{text};
        disk->exchange(folder, report);
        if (report.spare) {
            folder.report(tr("The file has changed, so your work is in {file}.", name_of(*report.spare)));
        }
    };
    if (folder_.writable()) {
        folder_.change_until_done(job);
        return;
    }
    folder_.executor.post([job, &folder = folder_] {
        try {
            job();
        } catch (const std::exception& failure) {
            folder.report(tr("Not saved: {cause}.", failure.what()));
        }
    });
}

std::optional<DraftFile::Report> DraftFile::take_report() {
    return is_ready(report_) ? std::optional{report_.get()} : std::nullopt;
}

} // namespace kw::editor
