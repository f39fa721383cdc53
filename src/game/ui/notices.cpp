#include "game/ui/notices.hpp"

#include "engine/core/unicode.hpp"
#include "game/ui/layout.hpp"

#include <utility>

namespace kw {
namespace {

constexpr float text_size = 12;
constexpr float menu_margin = 50;
constexpr std::size_t lines_in_flight = 2;
constexpr std::size_t most_briefs = 3;
constexpr Time brief_time = std::chrono::milliseconds{3500};

/// The panel's top is at `top`. It returns where the next could start.
float draw_notice(Layer& layer, std::span<const std::string> lines, float top, float size, float border,
                  Ink ink, const Palette& palette) {
    const TextStyle style = lettering(size, palette[ink], Align::centre);
    Vec2 anchor{layer.camera.extent.x / 2, top + border};
    Rect box{anchor, anchor};
    for (const std::string& line : lines) {
        draw_text(layer, line, anchor, style);
        const Vec2 half{text_width(line, style) / 2, 0};
        box = {glm::min(box.min, anchor - half), glm::max(box.max, anchor + half)};
        anchor.y += size * 5 / 3;
    }
    draw_panel(layer, box.grown({1.25f * border, border}), palette);
    return box.max.y + border + 6;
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

void Notices::add_brief(std::string text, Ink ink) {
    std::erase_if(briefs_, [&](const Brief& brief) { return brief.text == text; });
    briefs_.push_back({std::move(text), ink});
    if (briefs_.size() > most_briefs) {
        briefs_.pop_front();
    }
}

/// True if any has come or gone.
bool Notices::update_briefs(Time now) {
    bool changed =
        std::erase_if(briefs_, [now](const Brief& brief) { return brief.until && now >= brief.until; }) > 0;
    for (Brief& brief : briefs_) {
        changed |= !brief.until;
        brief.until = brief.until.value_or(now + brief_time);
    }
    return changed;
}

void Notices::pin(std::vector<std::string> texts, std::string news) {
    if (until_ && queue_.front().text == news_) {
        until_.reset();
    }
    std::erase_if(queue_, [this](const Notice& notice) { return notice.text == news_; });
    news_ = std::move(news);
    if (!news_.empty()) {
        add(news_);
    }
    pinned_ = std::move(texts);
    repinned_ = true;
}

void Notices::lay_out(Time now, float page_width, bool in_menu) {
    constexpr float corners = 230; // The widest of any HUD, with the panel's padding, on a narrow page.
    const bool narrow = is_narrow({page_width, 0});
    in_menu_ = in_menu;
    size_ = narrow ? 9 : text_size;
    const float margin = in_menu ? menu_margin : corners + (narrow ? 0.0f : 45.0f);
    lines_ = wrap(queue_.front().text, page_width - 2 * margin, lettering(size_, {}));
    start_page(now);
}

std::span<const std::string> Notices::page() const {
    return std::span{lines_}.first(in_menu_ ? lines_.size() : std::min(lines_.size(), lines_in_flight));
}

void Notices::start_page(Time now) {
    // Long enough to read.
    until_ = now + std::chrono::seconds{2};
    for (const std::string& line : page()) {
        *until_ += std::chrono::milliseconds{45} * count_characters(line);
    }
}

bool Notices::update(Time now, float page_width, bool in_menu) {
    bool changed = std::exchange(repinned_, false);
    changed |= update_briefs(now);
    if (until_ && (now >= *until_ || (in_menu && queue_.front().for_flight))) {
        const std::size_t read = now >= *until_ ? page().size() : lines_.size();
        lines_.erase(lines_.begin(), lines_.begin() + static_cast<std::ptrdiff_t>(read));
        if (lines_.empty()) {
            queue_.pop_front();
            until_.reset();
        } else {
            start_page(now);
        }
        changed = true;
    }
    if (!queue_.empty() && (!until_ || in_menu != in_menu_)) {
        lay_out(now, page_width, in_menu);
        changed = true;
    }
    return changed;
}

void Notices::draw(Layer& layer, const Palette& palette) const {
    float top = 8;
    if (until_) {
        // A narrow page's heading is near its top, as the HUD is.
        const bool has_room = in_menu_ && !is_narrow(layer.camera.extent);
        top = draw_notice(layer, page(), has_room ? top : 3, size_, has_room ? 16 : size_, Ink::accent,
                          palette);
    }
    for (const Brief& brief : briefs_) {
        const float usual = is_narrow(layer.camera.extent) ? 9 : text_size;
        const float size = shrunk_to_fit(brief.text, {usual}, layer.camera.extent.x - 3 * usual).size;
        top = draw_notice(layer, {&brief.text, 1}, top, size, usual, brief.ink, palette) - 3;
    }
    for (const std::string& text : pinned_) {
        const auto lines = wrap(text, layer.camera.extent.x - 2 * menu_margin, lettering(text_size, {}));
        top = draw_notice(layer, lines, top, text_size, 16, Ink::danger, palette);
    }
}

} // namespace kw
