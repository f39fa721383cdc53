#pragma once

#include "game/screens/menu_screen.hpp"
#include "game/screens/stage_pictures.hpp"

namespace kw {

/// One stage of a shelf.
struct Tile {
    Item item;           ///< Its label is the title.
    SharedStage stage{}; ///< Null if there is nothing to draw.
    std::string note{};  ///< Words in place of its best.
    bool locked = false;
};

/// A screen that shows stages as pictures, eight at a time, under a heading and a row of buttons.
class StageShelf : public MenuScreen {
public:
    static constexpr std::size_t tiles_across = 4;
    static constexpr std::size_t most_tiles = 2 * tiles_across;

    explicit StageShelf(const Services& shared) : MenuScreen(shared), pictures_(shared) {}

    Transition update() override;
    ScreenTraits traits() const override { return {.is_busy = pictures_.is_busy()}; }

protected:
    /// The page's items are the buttons, and then the tiles. `remark` is written beside the heading.
    Page shelf_page(std::string name, std::string_view remark, std::vector<Item> buttons,
                    std::vector<Tile> tiles);

private:
    void add_tile(Tile tile, const Rect& area, Page& page);

    StagePictures pictures_;
};

} // namespace kw
