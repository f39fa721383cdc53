// The shelf of stock arenas, and the ways into an arena from the rest of the game.
#include "engine/core/text.hpp"
#include "game/screens/match_screens.hpp"
#include "game/screens/stage_shelf.hpp"
#include "game/screens/trial_screens.hpp"
#include "modes/names_shown.hpp"
#include "modes/stage/stock.hpp"

namespace kw {
namespace {

/// What a new arena starts as. It can be played at once.
constexpr std::string_view plain_arena = R"(goal = "last_ship"
walled = true
start = [
    { x = 144, y = 162, angle = 15 },
    { x = 1008, y = 486, angle = 195 },
    { x = 144, y = 486, angle = -15 },
    { x = 1008, y = 162, angle = 165 },
]
rocks = [{ x = 576, y = 162 }, { x = 576, y = 486 }]
)";

class ArenasScreen final : public StageShelf {
public:
    using StageShelf::StageShelf;

private:
    Tile tile_for(const SharedStage& arena) const {
        const auto open_card = [this, arena] {
            return open_screen(stage_card_screen(services, visit_to(services, arena)));
        };
        return {{.label = std::string{shown_title(*arena)},
                 .help = std::string{shown_hint(*arena)},
                 .press = open_card},
                arena};
    }

    Page build() override {
        const std::vector<std::string_view> names = stock_arena_names();
        const std::size_t shelves = (names.size() + most_tiles - 1) / most_tiles;
        const auto make_new = [this] {
            return open_screen(
                editor_screen(services, {.copy_of = read_stage(std::string{plain_arena}, "arena")}));
        };
        std::vector<Item> buttons{
            {.label = tr("New arena"),
             .help = tr("Make an arena of your own, in the editor."),
             .press = make_new},
            my_stages_item(services),
            {.label = tr("More →"), .press = doing([this, shelves] { shown_ = cycled(shown_, 1, shelves); })},
            {.label = tr_in("a button that leaves a page", "Back"), .press = close_screen}};
        std::vector<Tile> tiles;
        for (std::size_t i = shown_ * most_tiles; i < names.size() && tiles.size() < most_tiles; ++i) {
            tiles.push_back(tile_for(stock_stage(names[i])));
        }
        return shelf_page(tr("Arenas"), tr("Page {page} of {pages}", shown_ + 1, shelves), std::move(buttons),
                          std::move(tiles));
    }

    std::size_t shown_ = 0; ///< The page that shows, from 0.
};

} // namespace

Item arenas_item(const Services& services) {
    return {.label = tr("Arenas"),
            .help = tr("Look at the arenas, edit a copy of one, or make your own."),
            .press = [&services] { return open_screen(std::make_unique<ArenasScreen>(services)); }};
}

void keep_launched_arena(const Services& services, const Launch& launch) {
    if (launch.parcel && !launch.names_own_file() && !launch.autopilot) {
        services.profile.stages.receive(*launch.parcel);
    }
}

} // namespace kw
