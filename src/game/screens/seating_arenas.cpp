#include "game/screens/seating_arenas.hpp"

#include "game/screens/match_screens.hpp"
#include "game/screens/stage_shelf.hpp"
#include "game/session/arena_order.hpp"

namespace kw {
namespace {

class ArenaPicker final : public StageShelf {
public:
    explicit ArenaPicker(const Services& shared) : StageShelf(shared) {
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
        const std::string_view game = game_title(*all.front());
        Page page = shelf_page("Choose an arena",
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

SharedStage arena_for(const MatchChoice& match, const Sessions& sessions) {
    return match.arena ? match.arena : arena_after(sessions.last_stage(), match.game);
}

std::unique_ptr<Screen> arena_picker(const Services& services) {
    return std::make_unique<ArenaPicker>(services);
}

} // namespace kw
