#pragma once

#include "engine/audio/soundtrack.hpp"

namespace kw {

/// A soundtrack with its names in it, so that its bytes can be copied to a mixer that shares no memory with
/// the game.
class SoundMessage {
public:
    static constexpr std::size_t longest_name = 31;

    void pack(const Soundtrack& soundtrack) {
        soundtrack_ = soundtrack;
        for_each_name(
            [](std::string_view& name, Name& copy) { copy[name.copy(copy.data(), longest_name)] = 0; });
    }

    const Soundtrack& unpack() {
        for_each_name([](std::string_view& name, const Name& copy) { name = copy.data(); });
        return soundtrack_;
    }

private:
    using Name = std::array<char, longest_name + 1>;

    template <class Visit>
    void for_each_name(Visit visit) {
        std::size_t next = 0;
        visit(soundtrack_.music.track, names_[next++]);
        for (Cue& cue : soundtrack_.cues) {
            visit(cue.sound, names_[next++]);
        }
        for (Cue& cue : soundtrack_.loops) {
            visit(cue.sound, names_[next++]);
        }
    }

    Soundtrack soundtrack_;
    std::array<Name, 1 + decltype(Soundtrack::cues)::capacity + decltype(Soundtrack::loops)::capacity>
        names_{};
};

} // namespace kw
