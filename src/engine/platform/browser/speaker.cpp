// SDL would mix on the page's own thread, where a slow frame starves it. So the mixer is a second program,
// app/browser/mixer_main.cpp, on the browser's audio thread.
#include "engine/platform/speaker.hpp"

#include "engine/audio/sound_message.hpp"
#include "engine/platform/browser/page.hpp"

namespace kw {

struct Speaker::State {
    SoundMessage message;
};

Speaker::Speaker() : state_(std::make_unique<State>()) {}

Speaker::~Speaker() = default;

void Speaker::play(const Soundtrack& soundtrack) {
    state_->message.pack(soundtrack);
    page_play(&state_->message, sizeof state_->message);
}

} // namespace kw
