#include "game/screens/seating_arenas.hpp"

#include "game/screens/match_screens.hpp"
#include "game/screens/stage_shelf.hpp"
#include "game/session/arena_order.hpp"
#include "modes/names_shown.hpp"

namespace kw {
namespace {

class ArenaPicker final : public StageShelf {
public:
    ArenaPicker(const Services& shared, MatchChoice match, std::size_t players,
                std::function<void(SharedStage)> pick)
        : StageShelf(shared), match_(std::move(match)), players_(std::max<std::size_t>(2, players)),
          pick_(std::move(pick)) {
        shared.profile.stages.open();
        const std::vector<SharedStage> all = arenas();
        shown_ = index_in(all, true, [this](const SharedStage& arena) { return is_chosen(arena); }) %
                 all.size() / most_tiles;
    }

private:
    bool is_chosen(const SharedStage& arena) const {
        return match_.arena && arena->text == match_.arena->text;
    }

    std::vector<SharedStage> arenas() const {
        std::vector<SharedStage> all = stock_arenas_of(match_.game);
        for (const KeptStage& kept : services.profile.stages.all()) {
            if (kept.state == KeptStage::State::playable && kept.stage->goal == match_.game) {
                all.push_back(kept.stage);
            }
        }
        return all;
    }

    std::function<Transition()> picking(const SharedStage& arena) const {
        return [this, arena] {
            pick_(arena);
            return close_screen();
        };
    }

    Tile tile_for(const SharedStage& arena) const {
        const std::optional<std::string> refusal = why_no_duel(*arena, players_);
        return {{.label = std::string{shown_title(*arena)},
                 .help = refusal.value_or(std::string{shown_hint(*arena)}),
                 .marked = is_chosen(arena),
                 .press = picking(arena)},
                arena,
                // Translators: the arena has too few starting places for these players.
                refusal ? tr("Too few starts") : ""};
    }

    Page build() override {
        const std::vector<SharedStage> all = arenas();
        const std::size_t shelves = (all.size() + most_tiles - 1) / most_tiles;
        shown_ = std::min(shown_, shelves - 1);
        std::vector<Item> buttons{{.label = tr("Any arena"),
                                   .help = tr("Each match is in the next of the stock arenas."),
                                   .marked = !match_.arena,
                                   .press = picking(nullptr)}};
        if (shelves > 1) {
            buttons.push_back({.label = tr("More →"),
                               .help = tr("Your own arenas, from My stages, come after the stock ones."),
                               .press = doing([this, shelves] { shown_ = cycled(shown_, 1, shelves); })});
        }
        buttons.push_back({.label = tr_in("a button that leaves a page", "Back"), .press = close_screen});

        std::vector<Tile> tiles;
        for (std::size_t i = shown_ * most_tiles; i < all.size() && tiles.size() < most_tiles; ++i) {
            tiles.push_back(tile_for(all[i]));
        }
        const std::string_view game = game_title(*all.front());
        Page page = shelf_page(tr("Choose an arena"),
                               shelves > 1 ? tr("{game}, page {page} of {pages}", game, shown_ + 1, shelves)
                                           : std::string{game},
                               std::move(buttons), std::move(tiles));
        if (const std::size_t chosen = index_in(page.items, true, &Item::marked); match_.arena) {
            page.first_focus = chosen < page.items.size() ? chosen : page.first_focus;
        }
        return page;
    }

    MatchChoice match_;
    std::size_t players_;
    std::function<void(SharedStage)> pick_;
    std::size_t shown_ = 0; ///< The page that shows, from 0.
};

} // namespace

SharedStage arena_for(const MatchChoice& match, const Sessions& sessions) {
    return match.arena ? match.arena : arena_after(sessions.last_stage(), match.game);
}

std::unique_ptr<Screen> arena_picker(const Services& services, MatchChoice match, std::size_t players,
                                     std::function<void(SharedStage)> pick) {
    return std::make_unique<ArenaPicker>(services, std::move(match), players, std::move(pick));
}

std::string_view game_help(Goal game) {
    return game == Goal::goals ? tr("Throw the iron rock into the other side's goal.")
                               : tr("The last ship flying wins the round.");
}

std::string_view teams_help(Goal game) {
    return game == Goal::goals ? tr("Goals always has teams: players 1 and 3 against 2 and 4.")
                               : tr("In teams, players 1 and 3 are against 2 and 4.");
}

} // namespace kw
