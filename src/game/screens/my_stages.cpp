// My stages: those that the player has made, and those that they have been sent.
#include "game/screens/stage_shelf.hpp"
#include "game/screens/trial_screens.hpp"
#include "modes/names_shown.hpp"

#include <utility>

namespace kw {
namespace {

std::string title_of(const KeptStage& kept) {
    return kept.stage ? std::string{shown_title(*kept.stage)} : name_of(kept.path.filename());
}

Page delete_stage_page(const Services& services, const KeptStage& kept) {
    Layout layout{services.look, tr("Delete this stage?"), 520};
    layout.paragraph(title_of(kept), Ink::accent, Align::centre, 14);
    layout.paragraph(kept.received ? tr("Its link or its file would bring it back, with your best.")
                                   : tr("This cannot be undone."));
    layout.take(8);
    layout.button(tr("Keep it"), close_screen);
    layout.button(tr("Delete it"), [&services, path = kept.path] {
        services.profile.stages.remove(path);
        return close_screen();
    });
    return layout.finish();
}

Page unreadable_stage_page(const Services& services, const KeptStage& kept) {
    const bool is_newer = kept.state == KeptStage::State::newer;
    Layout layout{services.look, is_newer ? tr("From a newer version") : tr_in("a stage", "Damaged"), 620};
    layout.paragraph(kept.reason);
    layout.take(6);
    layout.paragraph(services.sessions.is_in_browser()
                         ? tr("It is left as it is.")
                         : tr("It is left as it is, at {path}", name_of(kept.path)),
                     Ink::faint, Align::centre, 11);
    layout.take(8);
    return layout.finish_with_back();
}

Transition open_kept(const Services& services, const KeptStage& kept) {
    if (!kept.stage) {
        return open_page(unreadable_stage_page, services, kept);
    }
    const std::optional<Path> file = kept.received ? std::nullopt : std::optional{kept.path};
    if (kept.state == KeptStage::State::unfinished) {
        return open_screen(editor_screen(services, {file, file ? nullptr : kept.stage}));
    }
    const SharedVisit visit = visit_to(services, kept.stage);
    visit->file = file;
    return open_screen(stage_card_screen(services, visit));
}

std::string help_for(const KeptStage& kept) {
    // A kept reason is in the language that was in use when the file was read.
    if (const auto flaw = kept.state == KeptStage::State::unfinished ? flaw_of(*kept.stage) : std::nullopt) {
        return flaw->words;
    }
    if (kept.state != KeptStage::State::playable) {
        return kept.reason;
    }
    if (!kept.received) {
        // Translators: {goal} is such as "Clear the field".
        return tr("Your own. {goal}.", goal_words(*kept.stage));
    }
    return kept.stage->author.empty() ? tr("Sent to you. {goal}.", goal_words(*kept.stage))
                                      : tr("Sent to you, and made by {author}. {goal}.", kept.stage->author,
                                           goal_words(*kept.stage));
}

class MyStagesScreen final : public StageShelf {
public:
    explicit MyStagesScreen(const Services& shared) : StageShelf(shared) { shared.profile.stages.open(); }

private:
    Tile tile_for(const KeptStage& kept) {
        const std::array<const char*, 4> notes{"", tr_in("a stage", "Unfinished"),
                                               tr_in("a stage", "Damaged"), tr("Needs a newer version")};
        const auto press = [this, kept] {
            return std::exchange(is_deleting_, false) ? open_page(delete_stage_page, services, kept)
                                                      : open_kept(services, kept);
        };
        return {{.label = title_of(kept), .help = help_for(kept), .marked = is_deleting_, .press = press},
                kept.stage,
                notes.at(static_cast<std::size_t>(kept.state))};
    }

    Page build() override {
        const std::vector<KeptStage> kept = services.profile.stages.all();
        const std::size_t shelves = std::max<std::size_t>(1, (kept.size() + most_tiles - 1) / most_tiles);
        shown_ = std::min(shown_, shelves - 1);
        std::vector<Item> buttons{
            new_stage_item(services),
            {.label = tr("Paste"),
             .help = tr("Open the stage whose link, code or text you have copied."),
             .press = pasting_stage(services)},
            {.label = is_deleting_ ? tr("Cancel") : tr("Delete"),
             .help = tr("Choose a stage to delete."),
             .press = doing([this, any = !kept.empty()] { is_deleting_ = any && !is_deleting_; })}};
        if (shelves > 1) {
            for (const int by : {-1, 1}) {
                buttons.push_back(
                    {.label = by < 0 ? tr("← Newer") : tr("Older →"),
                     .press = doing([this, by, shelves] { shown_ = cycled(shown_, by, shelves); })});
            }
        }
        buttons.push_back({.label = tr_in("a button that leaves a page", "Back"), .press = close_screen});

        std::vector<Tile> tiles;
        for (std::size_t i = shown_ * most_tiles; i < kept.size() && tiles.size() < most_tiles; ++i) {
            tiles.push_back(tile_for(kept[i]));
        }
        const std::string place = shelves > 1 ? tr("Page {page} of {pages}", shown_ + 1, shelves) : "";
        Page page = shelf_page(tr("My stages"), is_deleting_ ? tr("Which stage is to be deleted?") : place,
                               std::move(buttons), std::move(tiles));
        if (kept.empty()) {
            write_within(page.art, tr("The stages that you make, and those that you are sent, will be here."),
                         page.size / 2.0f, lettering(13, page.palette[Ink::faint], Align::centre),
                         page.size.x - 80);
        }
        if (is_deleting_) {
            page.back = doing([this] { is_deleting_ = false; });
        }
        return page;
    }

    std::size_t shown_ = 0;    ///< The page that shows, from 0.
    bool is_deleting_ = false; ///< The next stage that is chosen is to be deleted.
};

} // namespace

Item my_stages_item(const Services& services) {
    return {.label = tr("My stages"),
            .help = tr("The stages that you have made, and those that you have been sent."),
            .press = [&services] { return open_screen(std::make_unique<MyStagesScreen>(services)); }};
}

Item new_stage_item(const Services& services) {
    return {.label = tr("New stage"),
            .help = tr("Make a stage of your own, in the editor."),
            .press = opening(editor_screen, services, EditorStart{})};
}

} // namespace kw
