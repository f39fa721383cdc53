#include "engine/platform/speaker.hpp"

#include "engine/audio/files/built_in.hpp"
#include "engine/audio/mixer.hpp"
#include "engine/platform/console.hpp"
#include "engine/platform/sdl.hpp"

#include <atomic>

namespace kw {

namespace {

class AudioDevice {
public:
    explicit AudioDevice(Mixer& mixer) {
        const QuietStderr quiet;
        SDL_AudioSpec format{};
        format.freq = sample_rate;
        format.format = AUDIO_S16SYS;
        format.channels = 2;
        format.samples = 512;
        format.callback = fill;
        format.userdata = &mixer;
        SDL_AddEventWatch(watch_for_loss, this);

        // No change of format is allowed, so SDL converts if it must.
        id_ = audio_.running() ? SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0) : 0;
        if (id_ != 0) {
            SDL_PauseAudioDevice(id_, 0);
        }
    }
    AudioDevice(const AudioDevice&) = delete;
    AudioDevice& operator=(const AudioDevice&) = delete;

    ~AudioDevice() {
        if (id_ != 0) {
            SDL_CloseAudioDevice(id_);
        }
        SDL_DelEventWatch(watch_for_loss, this);
    }

    bool is_heard() const { return id_ != 0 && !lost_; }

private:
    /// SDL calls this on a thread of its own.
    static void fill(void* mixer, Uint8* stream, int bytes) {
        static_cast<Mixer*>(mixer)->render(
            {reinterpret_cast<PcmSample*>(stream), static_cast<std::size_t>(bytes) / sizeof(PcmSample)});
    }

    /// SDL calls this on whichever thread finds out.
    static int watch_for_loss(void* self, SDL_Event* event) {
        if (event->type == SDL_AUDIODEVICEREMOVED && event->adevice.iscapture == 0) {
            static_cast<AudioDevice*>(self)->lost_ = true;
        }
        return 0;
    }

    Subsystem audio_{SDL_INIT_AUDIO};
    SDL_AudioDeviceID id_ = 0;
    std::atomic<bool> lost_ = false;
};

} // namespace

struct Speaker::State {
    explicit State(SoundLibrary library) : mixer(std::move(library)) { open(); }

    void open() {
        // All of SDL's audio starts afresh, since it keeps its connection to a sound server that has gone.
        const Time start = wall_time();
        device.emplace(mixer);

        // Looking for a device holds up a frame, so where that is slow it is done less often.
        next_attempt = wall_time() + std::clamp<Time>(200 * (wall_time() - start), std::chrono::seconds{2},
                                                      std::chrono::seconds{10});
    }

    Mixer mixer;
    std::optional<AudioDevice> device; ///< After the mixer, so that it stops first.
    Time next_attempt{};
};

Speaker::Speaker() : state_(std::make_unique<State>(built_in_sounds())) {}

Speaker::~Speaker() = default;

void Speaker::change_sounds(SoundLibrary library) {
    state_.reset(); // Some devices can be opened only once.
    state_ = std::make_unique<State>(std::move(library));
}

void Speaker::play(const Soundtrack& soundtrack) {
    if (!state_->device->is_heard() && wall_time() >= state_->next_attempt) {
        state_->open();
    }
    if (state_->device->is_heard()) {
        state_->mixer.play(soundtrack);
    }
}

} // namespace kw
