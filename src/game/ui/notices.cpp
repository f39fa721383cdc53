#include "game/ui/notices.hpp"

#include "game/ui/layout.hpp"

#include <utility>

namespace kw {
namespace {

constexpr float text_size = 12;

/// It returns where the next could start.
float draw_notice(Layer& layer, std::span<const std::string> lines, float top, float size, Ink ink,
                  const Palette& palette) {
    const TextStyle style = lettering(size, palette[ink], Align::centre);
    Vec2 anchor{layer.camera.extent.x / 2, top};
    Rect box{anchor, anchor};
    for (const std::string& line : lines) {
        draw_text(layer, line, anchor, style);
        const Vec2 half{text_width(line, style) / 2, 0};
        box = {glm::min(box.min, anchor - half), glm::max(box.max, anchor + half)};
        anchor.y += size * 5 / 3;
    }
    draw_panel(layer, box.grown(Vec2{20, 16} * (size / text_size)), palette);
    return anchor.y + 18;
}

std::vector<std::string> lines_of(std::string_view text, float page_width) {
    return wrap(text, page_width - 100, lettering(text_size, {}));
}

} // namespace

void Notices::add(std::string_view text) {
    if (queue_.empty() || queue_.back().text != text) {
        queue_.push_back({std::string{text}});
    }
}

void Notices::add_for_flight(std::string_view text) {
    add(text);
    queue_.back().for_flight = true;
}

void Notices::pin(std::vector<std::string> texts) {
    pinned_ = std::move(texts);
    repinned_ = true;
}

bool Notices::update(Time now, float page_width, bool in_menu) {
    const bool repinned = std::exchange(repinned_, false);
    const bool expired = until_ && (now >= *until_ || (in_menu && queue_.front().for_flight));
    if (expired) {
        queue_.pop_front();
        until_.reset();
    }
    if (queue_.empty() || until_) {
        return expired || repinned;
    }
    const Notice& notice = queue_.front();
    size_ = notice.for_flight && is_narrow({page_width, 0}) ? 9 : text_size;
    lines_ = notice.for_flight ? wrap(notice.text, page_width - 490, lettering(size_, {}))
                               : lines_of(notice.text, page_width);

    // Long enough to read.
    until_ = now + std::chrono::seconds{2};
    for (const std::string& line : lines_) {
        *until_ += std::chrono::milliseconds{45} * line.size();
    }
    return true;
}

void Notices::draw(Layer& layer, const Palette& palette) const {
    float top = until_ ? draw_notice(layer, lines_, 24, size_, Ink::accent, palette) : 24;
    for (const std::string& text : pinned_) {
        top = draw_notice(layer, lines_of(text, layer.camera.extent.x), top, text_size, Ink::danger, palette);
    }
}

} // namespace kw
