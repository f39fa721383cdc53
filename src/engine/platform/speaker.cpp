#include "engine/platform/speaker.hpp"

#include "engine/audio/recipes.hpp"
#include "engine/core/find.hpp"
#include "engine/core/rng.hpp"
#include "engine/platform/console.hpp"
#include "engine/platform/sdl.hpp"

#include <SDL_mixer.h>

#include <atomic>
#include <cmath>
#include <deque>
#include <span>

namespace kw {
namespace {

constexpr int channel_count = 32;
constexpr int buffer_samples = 512;
constexpr float full_scale = 32767;

/// SDL_mixer clips a sum that is too loud. So sounds are mixed this much quieter, and the sum is
/// brought back up through a limiter.
constexpr float headroom = 6;

/// SDL_mixer cannot change a pitch, so a sound that varies is made at several.
constexpr std::array<double, 3> detunings{0, -1, 1};

using StereoSample = std::array<Sint16, 2>;

struct Take {
    std::vector<StereoSample> samples; ///< The chunk only points at these.
    Owned<Mix_Chunk, Mix_FreeChunk> chunk;
};

Take make_take(const Recipe& recipe, double detune) {
    Take take;
    for (const float sample : synthesise(recipe, detune)) {
        const auto level = static_cast<Sint16>(sample * (full_scale / headroom));
        take.samples.push_back({level, level});
    }
    take.chunk.reset(Mix_QuickLoad_RAW(reinterpret_cast<Uint8*>(take.samples.data()),
                                       static_cast<Uint32>(take.samples.size() * sizeof(StereoSample))));
    return take;
}

std::span<StereoSample> samples_in(void* stream, int bytes) {
    return {static_cast<StereoSample*>(stream), static_cast<std::size_t>(bytes) / sizeof(StereoSample)};
}

/// Left and right, with the same power wherever the sound is panned.
std::array<float, 2> gains_of(const Cue& cue) {
    return {cue.volume * std::sqrt((1 - cue.pan) / 2), cue.volume * std::sqrt((1 + cue.pan) / 2)};
}

/// The volume of a loop. SDL_mixer's own fades step once a buffer, which clicks; this one glides.
struct Fader {
    std::array<std::atomic<float>, 2> wanted{};
    std::array<float, 2> gain{}; ///< Only the audio thread touches this.

    static void apply(int /*channel*/, void* stream, int bytes, void* self) {
        constexpr float most_change = 1 / (0.025f * sample_rate);
        Fader& fader = *static_cast<Fader*>(self);
        for (std::size_t side = 0; side < 2; ++side) {
            const float target = fader.wanted[side];
            for (StereoSample& sample : samples_in(stream, bytes)) {
                fader.gain[side] += std::clamp(target - fader.gain[side], -most_change, most_change);
                sample[side] = static_cast<Sint16>(static_cast<float>(sample[side]) * fader.gain[side]);
            }
        }
    }
};

void limit(void* /*unused*/, Uint8* stream, int bytes) {
    for (StereoSample& sample : samples_in(stream, bytes)) {
        for (Sint16& side : sample) {
            side = static_cast<Sint16>(full_scale *
                                       soft_limit(static_cast<float>(side) * (headroom / full_scale)));
        }
    }
}

struct Sound {
    Recipe recipe;
    std::vector<Take> takes;
    Fader fader;
};

const Cue* cue_for(const Sound& sound, const Soundtrack& soundtrack) {
    const Recipe& recipe = sound.recipe;
    return recipe.loop ? find_row(soundtrack.loops, recipe.name, &Cue::sound)
                       : find_row(soundtrack.cues, recipe.name, &Cue::sound);
}

} // namespace

class Speaker::Mixer {
public:
    Mixer() {
        const QuietStderr quiet;
        // No change of format is allowed, so SDL converts if it must and the samples stay as made.
        open_ = audio_.running() &&
                Mix_OpenAudioDevice(sample_rate, AUDIO_S16SYS, 2, buffer_samples, nullptr, 0) == 0;
        SDL_AddEventWatch(watch_for_loss, this);
    }
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;

    ~Mixer() {
        SDL_DelEventWatch(watch_for_loss, this);
        if (open_) {
            Mix_HaltChannel(-1);
            sounds_.clear();
            Mix_CloseAudio();
        }
    }

    bool is_heard() const { return open_ && !lost_; }

    void load(const std::vector<Recipe>& recipes) {
        Mix_AllocateChannels(channel_count);
        Mix_SetPostMix(limit, nullptr);
        for (const Recipe& recipe : recipes) {
            sounds_.emplace_back().recipe = recipe;
        }
    }

    void play(const Soundtrack& soundtrack) {
        // Making them all at once would delay the launch, so one is made in each frame, and any that is
        // wanted.
        if (next_to_make_ < sounds_.size()) {
            make(sounds_[next_to_make_++]);
        }
        // First, so that sounds that are asked for together start together.
        for (Sound& sound : sounds_) {
            if (cue_for(sound, soundtrack) != nullptr) {
                make(sound);
            }
        }
        for (Sound& sound : sounds_) {
            const Cue* const cue = cue_for(sound, soundtrack);
            if (sound.recipe.loop) {
                const std::array<float, 2> gains = cue == nullptr ? std::array<float, 2>{} : gains_of(*cue);
                sound.fader.wanted[0] = gains[0];
                sound.fader.wanted[1] = gains[1];
            } else if (cue != nullptr) {
                start(sound, *cue);
            }
        }
    }

private:
    /// SDL calls this on whichever thread finds out.
    static int watch_for_loss(void* self, SDL_Event* event) {
        if (event->type == SDL_AUDIODEVICEREMOVED && event->adevice.iscapture == 0) {
            static_cast<Mixer*>(self)->lost_ = true;
        }
        return 0;
    }

    static void make(Sound& sound) {
        const Recipe& recipe = sound.recipe;
        if (!sound.takes.empty()) {
            return;
        }
        for (const double detuning : std::span{detunings}.first(recipe.vary > 0 ? detunings.size() : 1)) {
            sound.takes.push_back(make_take(recipe, 1 + detuning * recipe.vary));
        }
        if (recipe.loop) {
            // A loop plays for ever on a channel of its own, mostly at no volume.
            const int channel = Mix_AllocateChannels(Mix_AllocateChannels(-1) + 1) - 1;
            Mix_RegisterEffect(channel, Fader::apply, nullptr, &sound.fader);
            Mix_PlayChannel(channel, sound.takes.front().chunk.get(), -1);
        }
    }

    void start(const Sound& sound, const Cue& cue) {
        // With every channel busy the new sound is dropped: cutting an old one short would click.
        const int channel = Mix_GroupAvailable(-1);
        if (channel < 0) {
            return;
        }
        const auto [left, right] = gains_of(cue);
        Mix_SetPanning(channel, static_cast<Uint8>(left * 255), static_cast<Uint8>(right * 255));
        Mix_PlayChannel(channel, sound.takes[rng_.next() % sound.takes.size()].chunk.get(), 0);
    }

    Subsystem audio_{SDL_INIT_AUDIO};
    bool open_ = false;
    std::atomic<bool> lost_ = false;
    Rng rng_;
    std::size_t next_to_make_ = 0;
    std::deque<Sound> sounds_; ///< A deque never moves them, and the audio thread holds their faders.
};

Speaker::Speaker() {
    open();
}

Speaker::~Speaker() = default;

void Speaker::open() {
    // All of SDL's audio starts afresh, since it keeps its connection to a sound server that has gone.
    const Time start = wall_time();
    mixer_.reset();
    mixer_ = std::make_unique<Mixer>();
    if (mixer_->is_heard()) {
        mixer_->load(built_in_recipes());
    }
    // Looking for a device holds up a frame, so where that is slow it is done less often.
    next_attempt_ = wall_time() + std::clamp<Time>(200 * (wall_time() - start), std::chrono::seconds{2},
                                                   std::chrono::seconds{10});
}

void Speaker::play(const Soundtrack& soundtrack) {
    if (!mixer_->is_heard() && wall_time() >= next_attempt_) {
        open();
    }
    mixer_->play(soundtrack);
}

} // namespace kw
