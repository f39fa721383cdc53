// My stages: the files of stages/ in the data folder. The player's own are at its top, those that were sent
// are in received/, and the ghosts that came with them in ghosts/.
#pragma once

#include "engine/core/language.hpp"
#include "game/run/parcel.hpp"
#include "game/store/data_folder.hpp"
#include "game/store/folder_cache.hpp"
#include "game/store/layout.hpp"
#include "game/store/try_file.hpp"

#include <atomic>

namespace kw {

/// A path in the folder of the player's own stages that no file has yet. No title has a say in it. It is
/// empty if there is no data folder.
Path new_stage_path(DataFolder& folder);

/// One file of My stages.
struct KeptStage {
    enum class State : std::uint8_t { playable, unfinished, damaged, newer };

    Path path{};
    bool received = false;
    State state = State::playable;
    SharedStage stage{};  ///< Null if the file is damaged or newer.
    std::string reason{}; ///< Why it cannot be played.
};

/// It throws nothing: a file that cannot be read is `damaged`.
KeptStage read_kept_stage(const Path& path);

/// `stage`, or the stock one that it was sent as. A link need not carry a file's proof or comments.
SharedStage stock_or(SharedStage stage);

/// Keeps the list of My stages, and adds to it. All work on the disk is done in the background.
class MyStages {
public:
    explicit MyStages(DataFolder& folder) : folder_(folder) {}

    /// Starts to follow the folder. Until then no file is read, so a launch pays nothing for them.
    void open();

    /// Reads what has changed in the folder, if it is followed.
    void refresh();

    /// The last written comes first.
    std::vector<KeptStage> all() const;

    /// The file that has this stage, if any does.
    std::optional<KeptStage> find(const Stage& stage) const;

    /// The ghost for this stage that was sent last, or null.
    SharedTry ghost_for(const Stage& stage) const;

    /// Keeps its ghost, and its stage unless that is a stock one or is kept already. It replaces no file.
    void receive(const Parcel& parcel);

    /// Deletes a file of `all`. The stage's best and ghosts stay.
    void remove(const Path& path);

    /// True if the list or a ghost has changed since the last call.
    bool take_change() { return changed_.exchange(false); }

private:
    Path own_folder() const { return folder_.path() / subfolder::stages; }
    Path received_folder() const { return (folder_.path() / subfolder::received_stages).make_preferred(); }
    Path ghost_folder() const { return (folder_.path() / subfolder::received_ghosts).make_preferred(); }
    void read();
    void save();

    DataFolder& folder_;
    bool is_open_ = false; ///< Only the main thread uses this.
    FolderCache<KeptStage> stage_files_;
    const Language* language_read_in_ = &language_in_use();
    FolderCache<SharedTry> ghost_files_;
    std::atomic<bool> changed_ = false;

    mutable std::mutex mutex_; ///< Guards all the members that follow. In each, the newest comes first.
    std::vector<KeptStage> stages_;
    std::vector<KeptStage> unsaved_stages_;
    std::vector<SharedTry> ghosts_;
    std::vector<SharedTry> unsaved_ghosts_;
};

} // namespace kw
