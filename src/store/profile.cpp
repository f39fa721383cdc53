#include "store/profile.hpp"

#include "store/png.hpp"
#include "store/safe_files.hpp"
#include "store/scores_file.hpp"
#include "store/settings_file.hpp"

#include <fmt/format.h>

namespace kw {
namespace {

constexpr std::string_view settings_file = "settings.toml";
constexpr std::string_view scores_file = "scores.toml";

void report_all(DataFolder& folder, const Warnings& warnings) {
    constexpr std::size_t most = 6;
    for (const std::string& warning : std::span{warnings}.first(std::min(most, warnings.size()))) {
        folder.report(warning);
    }
    if (warnings.size() > most) {
        folder.report(fmt::format("There are {} more faults like these.", warnings.size() - most));
    }
}

/// Reads the file afresh, since another copy of the game or an editor may have changed it.
Document reopen(DataFolder& folder, std::string_view name, int version, bool may_repair = true) {
    Warnings warnings;
    Document document = open_document(folder.path() / name, version, may_repair, warnings);
    report_all(folder, warnings);
    return document;
}

} // namespace

Profile::Profile(std::optional<Path> path) : folder(std::move(path)) {
    bool loaded = false;
    folder.change([&] {
        load(true);
        loaded = true;
    });
    folder.wait_until_saved();
    if (!loaded && !folder.path().empty()) {
        load(false); // A folder that cannot be written may still be read.
    }
}

Profile::~Profile() {
    folder.wait_until_saved();
}

void Profile::load(bool may_repair) {
    Warnings warnings;
    settings_ = read_settings(reopen(folder, settings_file, settings_version, may_repair), warnings);
    scores_ = read_scores(reopen(folder, scores_file, scores_version, may_repair), warnings);
    report_all(folder, warnings);
}

void Profile::change_settings(const Settings& settings) {
    folder.change([this, before = settings_, settings] {
        unsaved_settings_.emplace_back(before, settings);
        Document document = reopen(folder, settings_file, settings_version);
        for (const auto& [from, to] : unsaved_settings_) {
            write_settings(document, from, to);
        }
        document.save(settings_version);
        unsaved_settings_.clear();
    });
    settings_ = settings;
}

std::vector<Score> Profile::scores() const {
    const std::lock_guard lock{scores_mutex_};
    return scores_;
}

void Profile::enter_score(const Score& score) {
    {
        const std::lock_guard lock{scores_mutex_};
        enter(scores_, score);
    }
    folder.change([this, score] {
        unsaved_scores_.push_back(score);
        Document document = reopen(folder, scores_file, scores_version);
        for (const Score& unsaved : unsaved_scores_) {
            write_score(document, unsaved);
        }
        document.save(scores_version);
        unsaved_scores_.clear();

        Warnings already_given;
        const std::lock_guard lock{scores_mutex_};
        for (const Score& stored : read_scores(document, already_given)) {
            if (std::ranges::count(scores_, stored.run, &Score::run) == 0) {
                enter(scores_, stored);
            }
        }
    });
}

void Profile::save_screenshot(Image image, const std::string& name) {
    folder.change([this, image = std::move(image), name] {
        Path path = folder.path() / "screenshots" / (name + ".png");
        for (int number = 2; std::filesystem::exists(path); ++number) {
            path.replace_filename(fmt::format("{}-{}.png", name, number));
        }
        make_folder(path.parent_path());
        replace_file(path, encode_png(image));
        folder.report("Saved " + name_of(path));
    });
}

} // namespace kw
