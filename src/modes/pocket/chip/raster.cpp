#include "modes/pocket/chip/raster.hpp"

#include "modes/pocket/chip/font.hpp"

namespace kw::pocket {

void Screen::plot(Point point, Paint paint) {
    put(*this, {wrapped(point.x, canvas_width), wrapped(point.y, canvas_height)}, paint);
}

void Screen::line(Point from, Point to, Paint paint) {
    const Point step{from.x < to.x ? 1 : -1, from.y < to.y ? 1 : -1};
    const int wide = (to.x - from.x) * step.x;
    const int tall = (to.y - from.y) * step.y;

    // The error says which side of the true line the next diagonal pixel lies on.
    int error = wide - tall;
    for (plot(from, paint); from.x != to.x || from.y != to.y; plot(from, paint)) {
        const int twice = 2 * error;
        if (twice >= -tall) {
            error -= tall;
            from.x += step.x;
        }
        if (twice <= wide) {
            error += wide;
            from.y += step.y;
        }
    }
}

void Screen::circle(Point centre, int radius, Paint paint) {
    // One eighth is walked, and mirrored. The decision is whether the next midpoint is inside.
    for (int x = 0, y = radius, decision = 1 - radius; x <= y; ++x) {
        for (Point spoke : Array<Point, 2>{{{x, y}, {y, x}}}) {
            for (int quarter = 0; quarter < 4; ++quarter) {
                plot({centre.x + spoke.x, centre.y + spoke.y}, paint);
                spoke = {-spoke.y, spoke.x};
            }
        }
        if (decision < 0) {
            decision += 2 * x + 3;
        } else {
            decision += 2 * (x - y) + 5;
            --y;
        }
    }
}

Point Screen::text(Point corner, const char* letters, Paint paint) {
    for (; *letters != '\0'; ++letters, corner.x += glyph_size) {
        for (const Glyph& glyph : glyphs) {
            for (int bit = 0; glyph.character == *letters && bit < glyph_size * glyph_size; ++bit) {
                const Point at{bit % glyph_size, bit / glyph_size};
                if ((glyph.rows[at.y] & (0x80 >> at.x)) != 0) {
                    plot({corner.x + at.x, corner.y + at.y}, paint);
                }
            }
        }
    }
    return corner;
}

Point Screen::number(Point corner, int value, Paint paint) {
    Array<char, 11> digits{};
    int first = 10;
    do {
        digits[--first] = static_cast<char>('0' + value % 10);
        value /= 10;
    } while (value > 0);
    return text(corner, &digits[first], paint);
}

} // namespace kw::pocket
