#include "game/screens/seating_arenas.hpp"

#include "game/screens/stage_shelf.hpp"
#include "modes/stage/stock.hpp"

namespace kw {
namespace {

std::vector<SharedStage> stock_arenas_of(Goal game) {
    std::vector<SharedStage> arenas;
    for (const std::string_view name : stock_arena_names()) {
        if (SharedStage arena = stock_stage(name); arena->goal == game) {
            arenas.push_back(std::move(arena));
        }
    }
    return arenas;
}

class ArenasScreen final : public StageShelf {
public:
    explicit ArenasScreen(const Services& shared) : StageShelf(shared) {
        shared.profile.stages.open();
        const std::vector<SharedStage> all = arenas();
        shown_ = index_in(all, match().arena) % all.size() / most_tiles;
    }

private:
    MatchChoice& match() const { return services.party.match; }

    std::vector<SharedStage> arenas() const {
        std::vector<SharedStage> all = stock_arenas_of(match().game);
        for (const KeptStage& kept : services.profile.stages.all()) {
            if (kept.state == KeptStage::State::playable && kept.stage->goal == match().game) {
                all.push_back(kept.stage);
            }
        }
        return all;
    }

    std::function<Transition()> picking(const SharedStage& arena) const {
        return [&chosen = match().arena, arena] {
            chosen = arena;
            return close_screen();
        };
    }

    Tile tile_for(const SharedStage& arena) const {
        const std::size_t players = std::max<std::size_t>(2, services.party.lineup.places().size());
        const std::optional<std::string> refusal = why_no_duel(*arena, players);
        return {{.label = arena->title,
                 .help = refusal.value_or(arena->hint),
                 .marked = arena == match().arena,
                 .press = picking(arena)},
                arena,
                refusal ? "Too few starts" : ""};
    }

    Page build() override {
        const std::vector<SharedStage> all = arenas();
        const std::size_t shelves = (all.size() + most_tiles - 1) / most_tiles;
        shown_ = std::min(shown_, shelves - 1);
        std::vector<Item> buttons{{.label = "Any arena",
                                   .help = "Each match is in the next of the stock arenas.",
                                   .marked = !match().arena,
                                   .press = picking(nullptr)}};
        if (shelves > 1) {
            buttons.push_back({.label = "More →",
                               .help = "Your own arenas, from My stages, come after the stock ones.",
                               .press = doing([this, shelves] { shown_ = cycled(shown_, 1, shelves); })});
        }
        buttons.push_back({.label = "Back", .press = close_screen});

        std::vector<Tile> tiles;
        for (std::size_t i = shown_ * most_tiles; i < all.size() && tiles.size() < most_tiles; ++i) {
            tiles.push_back(tile_for(all[i]));
        }
        const std::string_view game = title_of_game(match().game);
        Page page = shelf_page("Arenas",
                               shelves > 1 ? fmt::format("{}, page {} of {}", game, shown_ + 1, shelves)
                                           : std::string{game},
                               std::move(buttons), std::move(tiles));
        if (const std::size_t chosen = index_in(page.items, true, &Item::marked); match().arena) {
            page.first_focus = chosen < page.items.size() ? chosen : page.first_focus;
        }
        return page;
    }

    std::size_t shown_ = 0; ///< The page that shows, from 0.
};

} // namespace

std::string_view title_of_game(Goal game) {
    return game == Goal::goals ? "Goals" : "Last ship";
}

SharedStage arena_for(const MatchChoice& match, const Sessions& sessions) {
    if (match.arena) {
        return match.arena;
    }
    const std::vector<SharedStage> arenas = stock_arenas_of(match.game);
    const SharedStage& last = sessions.last_stage();
    const std::size_t next = index_in(arenas, last ? last->name : "", &Stage::name) + 1;
    return arenas.at(next < arenas.size() ? next : 0);
}

std::unique_ptr<Screen> arenas_screen(const Services& services) {
    return std::make_unique<ArenasScreen>(services);
}

} // namespace kw
