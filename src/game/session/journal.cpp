#include "game/session/journal.hpp"

#include "game/store/run_files.hpp"
#include "game/store/safe_files.hpp"

#include <fmt/format.h>

#include <atomic>

namespace kw {

/// The part of a journal that its jobs use. It outlives them, since the last of them holds it.
class Journal::Writer {
public:
    Writer(DataFolder& folder, Path path, File claim)
        : folder_(folder), path_(std::move(path)), file_(std::move(claim)) {
        pending.reserve(std::size_t{1} << 16U);
        bytes_.reserve(std::size_t{4} << 20U); // Hours of play.
    }

    void save() {
        {
            const std::lock_guard lock{mutex};
            bytes_ += pending;
            pending.clear();
        }
        try {
            if (!append()) {
                write_afresh();
            }
            written_ = bytes_.size();
            failed = false;
        } catch (const std::exception& error) {
            folder_.report(fmt::format("This run cannot be saved for later: {}.", error.what()));
            written_ = 0;
            failed = true;
        }
    }

    std::mutex mutex; ///< For `pending`.
    std::string pending;
    std::atomic<bool> failed = false;

private:
    bool is_intact(std::size_t size) const {
        std::error_code ignored;
        return is_still_at(file_.get(), path_) && file_size(path_, ignored) == size;
    }

    /// False if the file is no longer what was written to it.
    bool append() {
        if (written_ == 0 || !is_intact(written_)) {
            return false;
        }
        const std::string_view fresh = std::string_view{bytes_}.substr(written_);
        if (std::fwrite(fresh.data(), 1, fresh.size(), file_.get()) != fresh.size()) {
            fail_on("write", path_);
        }
        flush_to_disk(file_.get(), path_);
        return is_intact(bytes_.size());
    }

    void write_afresh() {
        // Replacing the file drops a torn last part, and means that it never exists without its start.
        // Other copies look at journals only under the folder's lock, so none sees this one unlocked.
        const File lock = folder_.lock();
        make_folder(path_.parent_path());
        file_.reset();
        rename_if_diverged(path_, decode_journal(bytes_));
        replace_file(path_, bytes_);
        file_ = open_file(path_, "ab");
        if (!file_ || !try_lock(file_.get())) {
            fail_on("write", path_);
        }
    }

    DataFolder& folder_;
    Path path_;
    File file_;
    std::string bytes_; ///< The whole journal.
    std::size_t written_ = 0;
};

Journal::Journal(Profile& profile, Path path, const Replay& so_far, File claim)
    : profile_(profile),
      writer_(std::make_shared<Writer>(profile.folder, std::move(path), std::move(claim))) {
    encoder_.begin(so_far, writer_->pending);
    profile_.folder.executor.post([writer = writer_.get()] { writer->save(); });
}

Journal::~Journal() {
    profile_.folder.executor.post(
        [writer = std::move(writer_), &profile = profile_, score = fallback_]() mutable {
            if (writer->failed && score && score->points > 0) {
                profile.add_score(*score);
                profile.folder.report(
                    fmt::format("The run was not saved. Its score of {} counts.", score->points));
            }
            writer.reset();
        });
    if (fallback_) {
        profile_.folder.change([&profile = profile_] { profile.save_scores(); });
    }
}

void Journal::extend(const Replay& replay) {
    {
        const std::lock_guard lock{writer_->mutex};
        encoder_.extend(replay, writer_->pending);
    }
    profile_.folder.executor.post([writer = writer_.get()] { writer->save(); });
}

bool Journal::failed() const {
    return writer_->failed;
}

} // namespace kw
