#include "game/session/journal.hpp"

#include "engine/core/translation.hpp"
#include "game/store/run_files.hpp"
#include "game/store/safe_files.hpp"

#include <atomic>

namespace kw {

/// The part of a journal that its jobs use. It outlives them, since the last of them holds it.
class Journal::Writer {
public:
    Writer(DataFolder& folder, Path path, File claim, std::shared_ptr<const Replay> ghost)
        : kept(claim != nullptr), folder_(folder), path_(std::move(path)), file_(std::move(claim)),
          ghost_(std::move(ghost)) {
        pending.reserve(std::size_t{1} << 16U);
        bytes_.reserve(std::size_t{4} << 20U); // Hours of play.
    }

    void save() {
        if (kept) {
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
            folder_.report(tr("This run cannot be saved for later: {cause}.", error.what()));
            written_.reset();
            failed = true;
        }
    }

    void close() { file_.reset(); }
    void remove() const { remove_journal(path_); }

    /// Replacing the file drops a torn last part, and means that it never exists without its start. Callers
    /// hold the folder's lock.
    void write_whole() const {
        if (is_being_played(path_)) {
            throw Failure(tr("an earlier save of that run is being played"));
        }
        make_folder(path_.parent_path());
        if (!bytes_.empty()) {
            rename_if_diverged(path_, decode_journal(bytes_));
        }
        replace_file(path_, bytes_);
        if (ghost_) {
            replace_file(ghost_path(path_), encode_replay(*ghost_));
        }
    }

    std::mutex mutex; ///< For `pending`.
    std::string pending;
    std::atomic<bool> kept;
    std::atomic<bool> failed = false;

private:
    bool is_intact(std::size_t size) const {
        std::error_code ignored;
        return is_still_at(file_.get(), path_) && file_size(path_, ignored) == size;
    }

    /// False if the file is no longer what was written to it.
    bool append() {
        if (!written_ || !is_intact(*written_)) {
            return false;
        }
        write_to(file_.get(), std::string_view{bytes_}.substr(*written_), path_);
        flush_to_disk(file_.get(), path_);
        return is_intact(bytes_.size());
    }

    void write_afresh() {
        // Other copies look at journals only under the folder's lock, so none sees this one unlocked.
        const File lock = folder_.lock();
        close();
        write_whole();
        file_ = open_file(path_, "ab");
        if (!file_ || !try_lock(file_.get())) {
            fail_on("write", path_);
        }
    }

    DataFolder& folder_;
    Path path_;
    File file_;
    std::shared_ptr<const Replay> ghost_;
    std::string bytes_;                  ///< The whole journal.
    std::optional<std::size_t> written_; ///< How many of those bytes are in the file, if that is known.
};

Journal::Journal(Profile& profile, Path path, const Replay& so_far, File claim,
                 std::shared_ptr<const Replay> ghost)
    : profile_(profile),
      writer_(std::make_shared<Writer>(profile.folder, std::move(path), std::move(claim), std::move(ghost))) {
    encoder_.begin(so_far, writer_->pending);
    profile_.folder.executor.post([writer = writer_.get()] { writer->save(); });
}

Journal::~Journal() {
    DataFolder& folder = profile_.folder;
    folder.executor.post([writer = writer_, &profile = profile_, score = fallback_] {
        writer->close();
        if (writer->failed && score && score->points > 0) {
            profile.add_score(*score);
        }
    });
    if (!is_kept()) {
        folder.change([writer = writer_] { writer->remove(); });
    } else if (fallback_) {
        folder.change_until_done([writer = writer_] {
            if (writer->failed) {
                writer->write_whole();
            }
        });
        profile_.save_changes();
    }
}

void Journal::keep(bool kept) {
    writer_->kept = kept;
}

bool Journal::is_kept() const {
    return writer_->kept;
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
