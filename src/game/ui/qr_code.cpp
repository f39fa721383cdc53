#include "game/ui/qr_code.hpp"

#include <qrencode.h>

#include <memory>
#include <string>

namespace kw {

int QrCode::module_points(float room, const Camera& page, Size screen) const {
    return static_cast<int>(room * page.pixels_per_unit(screen)) / (width + 2 * margin);
}

std::optional<QrCode> qr_code_of(std::string_view text) {
    // A screen is not torn or stained, so the least error correction will do, and it gives the largest
    // modules.
    const std::unique_ptr<QRcode, decltype(&QRcode_free)> made{
        QRcode_encodeString8bit(std::string{text}.c_str(), 0, QR_ECLEVEL_L), QRcode_free};
    if (!made) {
        return std::nullopt;
    }
    QrCode code{made->width};
    for (int i = 0; i < made->width * made->width; ++i) {
        code.dark.push_back((made->data[i] & 1U) != 0);
    }
    return code;
}

void draw_qr_code(Layer& layer, const QrCode& code, const Rect& room, const Camera& page, Size screen) {
    const auto points =
        static_cast<float>(code.module_points(std::min(room.size().x, room.size().y), page, screen));
    const Vec2 corner =
        glm::round(page.to_pixels(room.centre(), screen) - points * static_cast<float>(code.width) / 2);
    const auto fill = [&](Size from, Size to, Colour colour) {
        const Rect rect{page.from_pixels(corner + points * Vec2{from}, screen),
                        page.from_pixels(corner + points * Vec2{to}, screen)};
        layer.fill(outline_of(rect), colour, 1);
    };
    fill(Size{-QrCode::margin}, Size{code.width + QrCode::margin}, Colour{1});
    auto module = code.dark.begin();
    for (int row = 0; row < code.width; ++row) {
        int start = 0; // Where the present stretch of dark modules starts.
        for (int column = 0; column <= code.width; ++column) {
            if (column < code.width && *module++) {
                continue;
            }
            if (start < column) {
                fill({start, row}, {column, row + 1}, {});
            }
            start = column + 1;
        }
    }
}

} // namespace kw
