// The menu of Trials, and the ways into a stage from the rest of the game.
#include "engine/core/text.hpp"
#include "game/screens/stage_shelf.hpp"
#include "game/screens/trial_screens.hpp"
#include "game/session/trial_sets.hpp"
#include "game/ui/padlock_art.hpp"
#include "modes/names_shown.hpp"

#include <utility>

namespace kw {
namespace {

/// The first set that is open and has a stage for one player left to finish, or else the last that is open.
std::size_t set_in_progress(const Profile& profile) {
    const auto is_left = [&](const std::string& name) {
        const SharedStage stage = stock_stage(name);
        return stage->players() == 1 && !profile.bests.overall(*stage);
    };
    std::size_t set = 0;
    while (set + 1 < trial_sets().size() && trials_to_open(profile, set + 1) == 0 &&
           std::ranges::none_of(trial_sets()[set].names, is_left)) {
        ++set;
    }
    return set;
}

class TrialsScreen final : public StageShelf {
public:
    explicit TrialsScreen(const Services& shared)
        : StageShelf(shared), set_(set_in_progress(shared.profile)) {}

    /// After a stage has been played, the menu comes back with that one lit.
    void refresh() override {
        const SharedStage& played = services.sessions.last_stage();
        const std::optional<std::size_t> set = played ? set_of(*played) : std::nullopt;
        if (std::exchange(last_played_, played) != played && set) {
            show_set(*set);
        }
        std::exchange(moves_focus_, false) ? refresh_focus_too() : StageShelf::refresh();
    }

private:
    void show_set(std::size_t set) {
        set_ = set;
        moves_focus_ = true;
    }

    std::string lock_words(std::size_t set) const {
        const int left = trials_to_open(services.profile, set);
        if (left == 0) {
            return "";
        }
        // Translators: {n} more trials of the set before, whose title is {set}.
        return tr_n("To open this set, finish {n} more of {set}.",
                    "To open this set, finish {n} more of {set}.", left,
                    translated(trial_sets()[set - 1].title));
    }

    Item tab_for(std::size_t set) {
        const std::string title{translated(trial_sets()[set].title)};
        const std::string locked = lock_words(set);
        // Translators: a set of eight trials.
        return {.label = tr("Set {number}", set + 1),
                .help = locked.empty() ? title : fmt::format("{}. {}", title, locked),
                .marked = set == set_,
                .press = doing([this, set] { show_set(set); })};
    }

    Tile tile_for(const SharedStage& stage, const std::string& locked) const {
        Tile tile{.item = {.label = std::string{shown_title(*stage)}, .help = locked},
                  .stage = stage,
                  .locked = !locked.empty()};
        if (locked.empty()) {
            tile.item.help = fmt::format("{}. {}", goal_words(*stage), shown_hint(*stage));
            tile.item.press = [this, stage] {
                return open_screen(stage_card_screen(services, visit_to(services, stage)));
            };
        }
        return tile;
    }

    /// The place in the shown set of the stage that was played last, or else of the first that is not
    /// finished.
    std::size_t stage_to_light() const {
        const std::vector<std::string>& names = trial_sets()[set_].names;
        const std::size_t played = index_in(names, last_played_ ? last_played_->name : "");
        const auto left = std::ranges::find_if(names, [this](const std::string& name) {
            return !services.profile.bests.overall(*stock_stage(name));
        });
        return (played < names.size() ? played : static_cast<std::size_t>(left - names.begin())) %
               names.size();
    }

    Page build() override {
        std::vector<Item> buttons;
        for (std::size_t set = 0; set < trial_sets().size(); ++set) {
            buttons.push_back(tab_for(set));
        }
        buttons.push_back(my_stages_item(services));
        buttons.push_back({.label = tr_in("a button that leaves a page", "Back"), .press = close_screen});

        const StageSet& shown = trial_sets()[set_];
        const std::string locked = lock_words(set_);
        std::vector<Tile> tiles;
        for (const std::string& name : shown.names) {
            tiles.push_back(tile_for(stock_stage(name), locked));
        }
        const TrialCounts counts = count_trials(services.profile.bests, {&shown, 1});
        Page page = shelf_page(
            tr("Trials"),
            tr("{set}: {count} of {all} finished", translated(shown.title), counts.finished, counts.all),
            std::move(buttons), std::move(tiles));
        page.first_focus += stage_to_light();
        for (std::size_t set = 0; set < trial_sets().size(); ++set) {
            if (const Item& tab = page.items[set]; trials_to_open(services.profile, set) > 0) {
                // A long label leaves room for the lock only in the corner.
                const bool has_room = text_width(tab.label, {tab.size}) + 38 < tab.rect.size().x;
                draw_padlock(page.art,
                             has_room ? Vec2{tab.rect.min.x + 13, tab.rect.centre().y + 2}
                                      : Vec2{tab.rect.max.x - 8, tab.rect.min.y + 9},
                             has_room ? 0.8f : 0.55f, page.palette);
            }
        }
        return page;
    }

    std::size_t set_;
    SharedStage last_played_;
    bool moves_focus_ = false; ///< The next page has another set, so the focus goes to one of its stages.
};

} // namespace

std::unique_ptr<Screen> trials_screen(const Services& services) {
    return std::make_unique<TrialsScreen>(services);
}

Transition receive_stage(const Services& services, const Parcel& parcel) {
    services.profile.stages.receive(parcel);
    const SharedVisit visit = visit_to(services, stock_or(parcel.stage));
    visit->race(parcel);
    return open_screen(stage_card_screen(services, visit));
}

Transition start_trial(const Services& services, const RunChoice& game,
                       std::unique_ptr<PlaySession> taken_over) {
    const auto visit = std::make_shared<StageVisit>(services.profile, game);
    return close_all()
        .then_open(title_screen(services))
        .then_open(trials_screen(services))
        .then_open(trial_screen(services, visit, std::move(taken_over)));
}

Transition open_launched_stage(const Services& services, const Launch& launch) {
    const Parcel parcel = launch.parcel.value_or(Parcel{launch.setup.stage});
    if (launch.edits) {
        return open_screen(
            editor_screen(services, {launch.edited_file, launch.edited_file ? nullptr : parcel.stage}));
    }
    Transition opened = open_screen(trials_screen(services));
    if (!parcel.stage && !launch.autopilot) {
        return opened;
    }
    RunChoice game = services.sessions.asked_game().value_or(RunChoice{&find_mode("trials")});
    game.stage = parcel.stage ? parcel.stage : launch.setup.played_stage();

    // A stage's own file stays where its author has it, or each edit would leave another copy under My
    // stages.
    const bool is_own_file = launch.names_own_file();
    game.stage = is_own_file ? game.stage : stock_or(game.stage);
    const auto visit = std::make_shared<StageVisit>(services.profile, game);
    visit->race(parcel);
    if (is_own_file) {
        visit->file = launch.stage_file;
    } else if (!launch.autopilot) {
        services.profile.stages.receive(parcel);
    }
    // A link shows what it has brought. A command goes straight in, since scripts count on that.
    const bool stops_at_card = launch.in_browser && !launch.autopilot;
    if (stops_at_card || visit->stage().name.empty()) {
        opened = std::move(opened).then_open(stage_card_screen(services, visit));
    }
    return stops_at_card ? std::move(opened) : std::move(opened).then_open(trial_screen(services, visit));
}

} // namespace kw
