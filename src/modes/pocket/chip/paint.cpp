// All text here stays English. The chip is also a cartridge for another console, with its own pixel letters.
#include "modes/pocket/chip/font.hpp"
#include "modes/pocket/chip/raster.hpp"
#include "modes/pocket/chip/sine.hpp"

namespace kw::pocket {
namespace {

Point pixel_of(const Mover& mover) {
    return {mover.x / subpixels, mover.y / subpixels};
}

void paint_ship(const Game& game, Screen& screen) {
    const Ship& ship = game.ship;
    const auto out = [&](int turn, int pixels) {
        const Point centre = pixel_of(ship);
        return Point{centre.x + sine(ship.angle + turn) * pixels / 256,
                     centre.y - cosine(ship.angle + turn) * pixels / 256};
    };
    const Point nose = out(0, 9);
    const Point right = out(140, 7);
    const Point left = out(220, 7);
    if (ship.safe == 0 || game.tick % 8 < 5) {
        screen.line(nose, right, Paint::cyan);
        screen.line(right, left, Paint::cyan);
        screen.line(left, nose, Paint::cyan);
    }
    if (ship.thrusting && game.tick % 4 < 2) {
        screen.line(right, out(180, 9), Paint::orange);
        screen.line(left, out(180, 9), Paint::orange);
    }
}

void paint_top_line(const Game& game, Screen& screen) {
    constexpr int margin = 4;
    screen.number(screen.text({margin, margin}, "SCORE ", Paint::grey), game.score, Paint::white);
    screen.number(screen.text({148, margin}, "WAVE ", Paint::grey), game.wave, Paint::white);
    const int letters = game.lives < 10 ? 7 : 8;
    screen.number(screen.text({canvas_width - margin - letters * glyph_size, margin}, "SHIPS ", Paint::grey),
                  game.lives, Paint::white);
}

} // namespace

void paint_rocks(const Game& game, Screen& screen) {
    for (const Boulder& rock : game.rocks) {
        if (rock.size > 0) {
            screen.circle(pixel_of(rock), game.rules.radius[rock.size], Paint::white);
            screen.circle(pixel_of(rock), game.rules.radius[rock.size] - 2, Paint::grey);
        }
    }
}

void paint_game(const Game& game, Screen& screen) {
    paint_rocks(game, screen);
    for (const Bullet& shot : game.shots) {
        for (int pixel = 0; shot.life > 0 && pixel < 4; ++pixel) {
            screen.plot({pixel_of(shot).x + pixel % 2, pixel_of(shot).y + pixel / 2}, Paint::yellow);
        }
    }
    if (game.lives > 0) {
        paint_ship(game, screen);
    }
    paint_top_line(game, screen);
}

} // namespace kw::pocket
