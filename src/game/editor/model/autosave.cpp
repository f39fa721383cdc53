#include "game/editor/model/autosave.hpp"

#include "engine/core/translation.hpp"

#include <utility>

namespace kw::editor {

Autosave::Autosave(DraftFile file, Draft& draft) : file_(std::move(file)), draft_(draft) {
    file_.take_in(file_.first_bytes(), draft.stage().text);
}

Autosave::~Autosave() {
    try {
        file_.close(draft_.text_so_far());
    } catch (const std::exception&) {
        return; // The file has all but the last second, as it would after a kill.
    }
}

void Autosave::save() {
    if (std::exchange(offered_revision_, draft_.revision()) != draft_.revision()) {
        offered_text_ = draft_.text_so_far();
    }
    file_.exchange(offered_text_);
}

Autosave::News Autosave::update(Time now) {
    if (now >= next_exchange_ && !file_.is_busy()) {
        next_exchange_ = now + std::chrono::seconds{1};
        save();
    }
    std::optional<DraftFile::Report> report = file_.take_report();
    return report ? follow(std::move(*report)) : News{};
}

Autosave::News Autosave::follow(DraftFile::Report report) {
    path_ = report.exists ? report.path : Path{};
    is_failing_ = !report.failure.empty() && !report.spare;
    if (is_failing_) {
        return say_trouble(tr("Not saved: {cause}. The editor keeps trying.", report.failure));
    }
    if (!report.failure.empty()) {
        return say_trouble(tr("The file is left alone ({cause}). Your work goes to {file}.", report.failure,
                              name_of(report.spare.value_or(Path{}).filename())));
    }
    if (report.changed) {
        return reload(std::move(report));
    }
    return {.notice = std::exchange(trouble_, {}).empty() ? "" : tr("The stage is saved.")};
}

Autosave::News Autosave::reload(DraftFile::Report report) {
    const std::string spare = name_of(report.spare.value_or(Path{}).filename());
    Stage stage;
    try {
        stage = read_draft(report.changed.value_or(""), name_of(report.path.filename()));
    } catch (const Failure& mistake) {
        return say_trouble(spare.empty()
                               ? tr("The file has a mistake, and is left alone: {mistake}", mistake.what())
                               : tr("Your work goes to {file}, since the file has a mistake: {mistake}",
                                    spare, mistake.what()));
    }
    // Work that is newer than the report is on no disk yet, so the file waits for the next exchange.
    if (draft_.is_changing() || draft_.stage().text != report.offered) {
        return {};
    }
    trouble_.clear();
    file_.take_in(std::move(report.changed), stage.text);
    if (stage.text == draft_.stage().text) {
        return {};
    }
    draft_.replace(std::move(stage));
    return {true, spare.empty()
                      ? tr("The file has changed, and is read again. Undo goes back.")
                      : tr("The file has changed, and is read again. Your version is in {file}, and Undo "
                           "brings it back.",
                           spare)};
}

Autosave::News Autosave::say_trouble(std::string words) {
    return {.notice = std::exchange(trouble_, words) == words ? "" : std::move(words)};
}

} // namespace kw::editor
