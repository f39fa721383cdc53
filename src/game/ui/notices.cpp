#include "game/ui/notices.hpp"

#include "game/ui/layout.hpp"

namespace kw {
namespace {

constexpr float text_size = 12;
constexpr float line_height = 20;

} // namespace

void Notices::add(std::string_view text) {
    if (queue_.empty() || queue_.back() != text) {
        queue_.emplace_back(text);
    }
}

bool Notices::update(Time now, float page_width) {
    const bool expired = until_ && now >= *until_;
    if (expired) {
        queue_.pop_front();
        until_.reset();
    }
    if (queue_.empty() || until_) {
        return expired;
    }
    lines_ = wrap(queue_.front(), page_width - 100, lettering(text_size, {}));

    // Long enough to read.
    until_ = now + std::chrono::seconds{2};
    for (const std::string& line : lines_) {
        *until_ += std::chrono::milliseconds{45} * line.size();
    }
    return true;
}

void Notices::draw(Layer& layer, const Palette& palette) const {
    if (!until_) {
        return;
    }
    const TextStyle style = lettering(text_size, palette[Ink::accent], Align::centre);
    Vec2 anchor{layer.camera.extent.x / 2, 24};
    Rect box{anchor, anchor};
    for (const std::string& line : lines_) {
        draw_text(layer, line, anchor, style);
        const Vec2 half{text_width(line, style) / 2, 0};
        box = {glm::min(box.min, anchor - half), glm::max(box.max, anchor + half)};
        anchor.y += line_height;
    }
    draw_panel(layer, box.grown({20, 16}), palette);
}

} // namespace kw
