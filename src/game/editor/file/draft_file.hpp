#pragma once

#include "game/store/data_folder.hpp"

namespace kw::editor {

/// The file of a stage that is being edited. All work on it is a job of the data folder, so no frame waits
/// for the disk. It never writes over bytes that the editor has not taken in: if the file has changed, the
/// editor's text goes to a spare file beside it.
class DraftFile {
public:
    /// What one exchange with the disk found.
    struct Report {
        std::string offered{};                ///< The editor's text at the time.
        std::optional<std::string> changed{}; ///< The bytes of the file, if something else has changed it.
        std::optional<Path> spare{};          ///< Where the offered text went, if not into the file.
        std::string failure{};                ///< Why the offered text is nowhere on the disk.
        bool exists = false;
        Path path{};
    };

    /// Reads the file, if it exists. With no path, the first save picks one under My stages. Throws Failure.
    DraftFile(DataFolder& folder, const std::optional<Path>& path);

    /// The bytes that the file had when it was opened.
    const std::optional<std::string>& first_bytes() const { return first_bytes_; }

    /// Notes that the editor has read these bytes of the file as this text. So long as its text is that,
    /// there is nothing to write.
    void take_in(std::optional<std::string> bytes, std::string text);

    /// Looks at the file, and saves the text if it is new.
    void exchange(std::string text);

    /// As `exchange`, for the last time. Trouble is reported through the folder, which tries again.
    void close(std::string text);

    bool is_busy() const { return report_.valid(); }

    /// The report of the latest exchange, once, when it is ready.
    std::optional<Report> take_report();

private:
    struct Disk;

    DataFolder& folder_;
    std::optional<std::string> first_bytes_;
    std::shared_ptr<Disk> disk_; ///< After the constructor, only jobs use it.
    std::future<Report> report_;
};

} // namespace kw::editor
