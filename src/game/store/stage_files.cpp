#include "game/store/stage_files.hpp"

#include "engine/core/hash.hpp"
#include "engine/core/unicode.hpp"
#include "game/run/seeds.hpp"
#include "game/store/safe_files.hpp"
#include "game/store/stored_file.hpp"
#include "modes/stage/stock.hpp"

#include <fmt/format.h>

namespace kw {
namespace {

/// Whether keeping `sent` would add nothing to `kept`.
bool has_all_of(const Stage& kept, const Stage& sent) {
    const auto words = [](const Stage& of) {
        return std::tie(of.title, of.author, of.hint, of.medals, of.given_measure, of.backdrop, of.music);
    };
    return words(kept) == words(sent) && digest_of(kept) == digest_of(sent) &&
           (!sent.proof || (kept.proof && kept.proof->text() == sent.proof->text()));
}

std::optional<KeptStage> file_with(const Stage& stage, const std::vector<KeptStage>& files) {
    const auto found = std::ranges::find_if(
        files, [&](const KeptStage& each) { return each.stage && has_all_of(*each.stage, stage); });
    return found == files.end() ? std::nullopt : std::optional{*found};
}

std::uint64_t hash_of_text(std::string_view text) {
    return Hasher{}.add(text).value();
}

} // namespace

Path new_stage_path(DataFolder& folder) {
    if (folder.path().empty()) {
        return {};
    }
    const Path own = folder.path() / subfolder::stages;
    if (std::error_code ignored; folder.writable()) {
        create_directories(own, ignored);
    }
    // The name is random, since another tab or a synced machine may be making a stage too.
    return usable_path(own, fmt::format("stage-{:010x}", random_seed() >> 13U),
                       [](const Path& /*there*/) { return false; });
}

KeptStage read_kept_stage(const Path& path) {
    using enum KeptStage::State;
    try {
        const auto stage = std::make_shared<const Stage>(
            read_draft(read_file(path, largest_document), name_of(path.filename())));
        const std::optional<Flaw> flaw = flaw_of(*stage);
        return {path, false, flaw ? unfinished : playable, stage, flaw ? flaw->words : ""};
    } catch (const NewerStage& failure) {
        return {.path = path, .state = newer, .reason = failure.what()};
    } catch (const Failure& failure) {
        return {.path = path, .state = damaged, .reason = failure.what()};
    }
}

SharedStage stock_or(SharedStage stage) {
    if (!stage->name.empty()) {
        return stage;
    }
    for (const std::string_view name : stage->is_arena() ? stock_arena_names() : stock_trial_names()) {
        if (SharedStage stock = stock_stage(name); has_all_of(*stock, *stage)) {
            return stock;
        }
    }
    return stage;
}

void MyStages::open() {
    is_open_ = true;
    refresh();
}

void MyStages::refresh() {
    if (is_open_ && !folder_.path().empty()) {
        folder_.executor.post([this] { read(); });
    }
}

std::vector<KeptStage> MyStages::all() const {
    const std::lock_guard lock{mutex_};
    std::vector<KeptStage> listed = unsaved_stages_;
    std::erase_if(listed, [this](const KeptStage& each) { return file_with(*each.stage, stages_); });
    listed.insert(listed.end(), stages_.begin(), stages_.end());
    return listed;
}

std::optional<KeptStage> MyStages::find(const Stage& stage) const {
    return file_with(stage, all());
}

SharedTry MyStages::ghost_for(const Stage& stage) const {
    const std::uint64_t digest = digest_of(stage);
    const std::lock_guard lock{mutex_};
    for (const std::vector<SharedTry>* ghosts : {&unsaved_ghosts_, &ghosts_}) {
        if (const auto found = std::ranges::find(*ghosts, digest, &StoredTry::stage);
            found != ghosts->end()) {
            return *found;
        }
    }
    return nullptr;
}

void MyStages::receive(const Parcel& parcel) {
    const Stage& stage = *parcel.stage;
    const std::string commands = parcel.ghost && !stage.is_arena() ? commands_to_store(*parcel.ghost) : "";
    const bool is_stock = !stock_or(parcel.stage)->name.empty();
    {
        const std::lock_guard lock{mutex_};
        if (!is_stock && !file_with(stage, unsaved_stages_)) {
            const Path path = received_folder() / fmt::format("{:016x}.toml", hash_of_text(stage.text));
            unsaved_stages_.insert(unsaved_stages_.begin(),
                                   {.path = path, .received = true, .stage = parcel.stage});
        }
        if (!commands.empty()) {
            const StoredTry ghost{.stage = digest_of(stage),
                                  .title = stage.title,
                                  .name = repaired_utf8(parcel.ghost_name),
                                  .commands = commands};
            unsaved_ghosts_.insert(unsaved_ghosts_.begin(), std::make_shared<const StoredTry>(ghost));
        }
    }
    changed_ = true;
    open();
    folder_.change_until_done([this] { save(); });
}

void MyStages::remove(const Path& path) {
    {
        const std::lock_guard lock{mutex_};
        std::erase_if(unsaved_stages_, [&](const KeptStage& each) { return each.path == path; });
    }
    changed_ = true;
    folder_.change([this, path] {
        std::filesystem::remove(path);
        read();
    });
}

void MyStages::read() {
    if (std::exchange(language_read_in_, &language_in_use()) != &language_in_use()) {
        stage_files_ = {}; // What is wrong with each stage is kept as words.
    }
    Warnings warnings;
    const bool has_other_ghosts =
        ghost_files_.refresh({ghost_folder()}, [&](const Path& file) { return read_try(file, warnings); });
    const bool has_other_stages =
        stage_files_.refresh({own_folder(), received_folder()}, [this](const Path& file) {
            KeptStage kept = read_kept_stage(file);
            kept.received = file.parent_path() == received_folder();
            return kept;
        });
    report_all(folder_, warnings);
    if (has_other_ghosts || has_other_stages) {
        const std::lock_guard lock{mutex_};
        stages_ = stage_files_.values();
        ghosts_ = ghost_files_.values();
        std::erase(ghosts_, nullptr);
        changed_ = true;
    }
}

void MyStages::save() {
    read();
    std::unique_lock lock{mutex_};
    const std::vector<KeptStage> kept = stages_;
    const std::vector<KeptStage> stages = unsaved_stages_;
    const std::vector<SharedTry> ghosts = unsaved_ghosts_;
    lock.unlock();

    for (const KeptStage& each : stages) {
        if (!file_with(*each.stage, kept)) {
            make_folder(received_folder());
            const auto never = [](const Path& /*there*/) { return false; };
            replace_file(usable_path(received_folder(), name_of(each.path.stem()), never), each.stage->text);
        }
    }
    // One that is sent a second time is written again, which makes it the last.
    for (const SharedTry& ghost : std::vector<SharedTry>{ghosts.rbegin(), ghosts.rend()}) {
        const StoredTry& sent = *ghost;
        const auto is_the_same = [&](const Path& file) {
            Warnings unspoken;
            const SharedTry there = read_try(file, unspoken);
            return there && *there == sent;
        };
        const std::string stem =
            fmt::format("{:016x}-{:08x}", sent.stage, hash_of_text(sent.name + sent.commands) >> 32U);
        write_try(usable_path(ghost_folder(), stem, is_the_same), sent);
    }
    read();
    lock.lock();
    std::erase_if(unsaved_stages_, [&](const KeptStage& each) {
        return std::ranges::count(stages, each.stage, &KeptStage::stage) > 0;
    });
    std::erase_if(unsaved_ghosts_,
                  [&](const SharedTry& each) { return std::ranges::count(ghosts, each) > 0; });
}

} // namespace kw
