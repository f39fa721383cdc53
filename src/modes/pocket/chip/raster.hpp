#pragma once

#include "modes/pocket/chip/game.hpp"

namespace kw::pocket {

enum class Paint : unsigned char { black, white, grey, yellow, cyan, orange };

inline constexpr Array<std::uint32_t, 6> paint_colours{
    {0x000000, 0xffffff, 0x848284, 0xffff00, 0x00ffff, 0xffa600}};

struct Point {
    int x = 0;
    int y = 0;
};

/// Something to draw on. Everything drawn wraps over its edges.
struct Screen {
    /// It is given only points that are on the canvas. A cartridge can have no virtual function.
    using Put = void (*)(Screen& screen, Point point, Paint paint);

    explicit constexpr Screen(Put put_point) : put(put_point) {}

    Put put;

    void plot(Point point, Paint paint);

    /// Bresenham's, with both ends included.
    void line(Point from, Point to, Paint paint);

    /// By the midpoint rule.
    void circle(Point centre, int radius, Paint paint);

    /// These two give the corner for whatever follows.
    Point text(Point corner, const char* letters, Paint paint);
    Point number(Point corner, int value, Paint paint);
};

/// A byte to a pixel, in rows from the top. It is twice as large as all the memory of a cartridge.
struct Bitmap : Screen {
    Bitmap() : Screen{put_pixel} {}

    static void put_pixel(Screen& screen, Point point, Paint paint) {
        static_cast<Bitmap&>(screen).pixels[point.y * canvas_width + point.x] = paint;
    }

    Array<Paint, canvas_width * canvas_height> pixels{};
};

/// The picture of a game, or only its rocks, on a black screen.
void paint_game(const Game& game, Screen& screen);
void paint_rocks(const Game& game, Screen& screen);

} // namespace kw::pocket
