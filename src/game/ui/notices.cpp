#include "game/ui/notices.hpp"

#include "game/ui/layout.hpp"

#include <utility>

namespace kw {
namespace {

constexpr float text_size = 12;
constexpr float line_height = 20;

/// It returns where the next could start.
float draw_notice(Layer& layer, std::span<const std::string> lines, float top, Ink ink,
                  const Palette& palette) {
    const TextStyle style = lettering(text_size, palette[ink], Align::centre);
    Vec2 anchor{layer.camera.extent.x / 2, top};
    Rect box{anchor, anchor};
    for (const std::string& line : lines) {
        draw_text(layer, line, anchor, style);
        const Vec2 half{text_width(line, style) / 2, 0};
        box = {glm::min(box.min, anchor - half), glm::max(box.max, anchor + half)};
        anchor.y += line_height;
    }
    draw_panel(layer, box.grown({20, 16}), palette);
    return anchor.y + 18;
}

std::vector<std::string> lines_of(std::string_view text, float page_width) {
    return wrap(text, page_width - 100, lettering(text_size, {}));
}

} // namespace

void Notices::add(std::string_view text) {
    if (queue_.empty() || queue_.back() != text) {
        queue_.emplace_back(text);
    }
}

void Notices::pin(std::vector<std::string> texts) {
    pinned_ = std::move(texts);
    repinned_ = true;
}

bool Notices::update(Time now, float page_width) {
    const bool repinned = std::exchange(repinned_, false);
    const bool expired = until_ && now >= *until_;
    if (expired) {
        queue_.pop_front();
        until_.reset();
    }
    if (queue_.empty() || until_) {
        return expired || repinned;
    }
    lines_ = lines_of(queue_.front(), page_width);

    // Long enough to read.
    until_ = now + std::chrono::seconds{2};
    for (const std::string& line : lines_) {
        *until_ += std::chrono::milliseconds{45} * line.size();
    }
    return true;
}

void Notices::draw(Layer& layer, const Palette& palette) const {
    float top = until_ ? draw_notice(layer, lines_, 24, Ink::accent, palette) : 24;
    for (const std::string& text : pinned_) {
        top = draw_notice(layer, lines_of(text, layer.camera.extent.x), top, Ink::danger, palette);
    }
}

} // namespace kw
