#include "modes/presentation.hpp"

namespace kw {

Presentation::Presentation(const Look& look, const Torus& field, int ticks_per_second, bool scrolls)
    : effects(look, field, ticks_per_second, scrolls), field_size_(field.size),
      tick_seconds_(1 / static_cast<float>(ticks_per_second)) {}

void Presentation::begin_tick() {
    effects.tick();
    sound.loops.clear();
    thud_wait_ = std::max(0.0f, thud_wait_ - tick_seconds_);
}

Vec2 Presentation::on_page(Vec2 place) const {
    return effects.camera ? effects.camera->on_page(place)
                          : Camera{field_size_}.to_pixels(place, Size{page_size});
}

Cue Presentation::cue_at(std::string_view name, Vec2 place, float volume) const {
    // Short of hard left and right, which is tiring on headphones.
    constexpr float widest_pan = 0.7f;
    if (effects.camera) {
        // What is out of the picture is heard from its side, and more faintly the farther it is.
        const Vec2 offset = effects.camera->on_page(place) * 2.0f / page_size - 1.0f;
        return {name, std::clamp(offset.x, -1.0f, 1.0f) * widest_pan,
                volume / std::max(1.0f, glm::length(offset))};
    }
    return {name, (2 * place.x / field_size_.x - 1) * widest_pan, volume};
}

void Presentation::play_thud(const Cue& cue) {
    constexpr float shortest_gap = 0.12f;
    if (thud_wait_ == 0) {
        sound.play(cue);
        thud_wait_ = shortest_gap;
    }
}

void Presentation::play_collapse() {
    if (const Collapse::Moment moment = effects.collapse.moment(); moment != Collapse::Moment::none) {
        play_at(moment == Collapse::Moment::burst ? "death" : "bang_medium", effects.collapse.place());
    }
}

void Presentation::chime_at(int degree, Vec2 place) {
    const Cue cue = cue_at({}, place);
    sound.chime({degree, cue.pan, cue.volume});
}

void Presentation::play_music(const Music& music) {
    sound.music = music;
    since_music_ended_ = 0;
}

void Presentation::end_music(std::string_view stinger, float wait) {
    since_music_ended_ += tick_seconds_;
    sound.music.muffled = true;
    if (since_music_ended_ >= wait) {
        sound.music = {stinger};
    }
}

} // namespace kw
