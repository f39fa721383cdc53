#include "engine/audio/sequencer.hpp"

#include <utility>

namespace kw {

bool Sequencer::follow(const Track* track, std::size_t variation, float intensity) {
    intensity_ = intensity;
    highest_intensity_ = std::max(highest_intensity_, intensity);
    wanted_ = track == nullptr ? nullptr : &track->variations[variation % track->variations.size()];
    if (std::exchange(track_, track) == track) {
        return false;
    }
    variation_ = nullptr;
    highest_intensity_ = intensity;
    samples_into_bar_ = 0;
    steps_into_bar_ = 0;
    if (track != nullptr) {
        begin_bar();
    }
    return true;
}

void Sequencer::begin_bar() {
    if (std::exchange(variation_, wanted_) != wanted_ ||
        (step_ == variation_->bars * steps_per_bar && track_->repeats)) {
        step_ = 0;
        next_note_ = 0;
        key_ = variation_->key.value_or(key_);
    }
    for (const Part part : every<Part>()) {
        playing_[part] = highest_intensity_ >= track_->enters[part];
    }
    highest_intensity_ = intensity_;
}

std::span<const Note> Sequencer::advance() {
    if (variation_ == nullptr) {
        return {};
    }
    const auto step_samples = [this] { return variation_->step_seconds() * sample_rate; };
    samples_into_bar_ += block_samples;
    if (samples_into_bar_ > steps_per_bar * step_samples()) {
        samples_into_bar_ -= steps_per_bar * step_samples();
        steps_into_bar_ = 0;
        begin_bar();
    }
    const double late = steps_into_bar_ % 2 == 1 ? static_cast<double>(variation_->swing) : 0;
    if (samples_into_bar_ <= (steps_into_bar_ + late) * step_samples() ||
        step_ == variation_->bars * steps_per_bar) {
        return {};
    }
    const std::span<const Note> notes = variation_->notes;
    const std::size_t first = next_note_;
    while (next_note_ < notes.size() && notes[next_note_].step == step_) {
        ++next_note_;
    }
    ++step_;
    ++steps_into_bar_;
    return notes.subspan(first, next_note_ - first);
}

} // namespace kw
