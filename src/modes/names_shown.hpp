// What the screens call things whose own names are identifiers, in the language in use.
#pragma once

#include "engine/core/translation.hpp"
#include "engine/sim/difficulty.hpp"
#include "modes/medal.hpp"
#include "modes/stage/stage.hpp"

namespace kw {

inline std::string_view difficulty_word(Difficulty difficulty) {
    constexpr EnumArray<Difficulty, std::string_view> words{
        {marked_in("a difficulty, or a bot's level", "easy"),
         marked_in("a difficulty, or a bot's level", "normal"),
         marked_in("a difficulty, or a bot's level", "hard")}};
    return translated_in("a difficulty, or a bot's level", words[difficulty]);
}

inline std::string_view medal_word(Medal medal) {
    constexpr EnumArray<Medal, std::string_view> words{
        {marked_in("a medal", "none"), marked_in("a medal", "bronze"), marked_in("a medal", "silver"),
         marked_in("a medal", "gold")}};
    return translated_in("a medal", words[medal]);
}

/// A player's own stage keeps its words.
inline std::string_view shown_title(const Stage& stage) {
    const bool is_own = stage.name.empty() && stage.title != default_stage_title;
    return is_own ? std::string_view{stage.title} : translated(stage.title);
}

inline std::string_view shown_hint(const Stage& stage) {
    return stage.name.empty() ? std::string_view{stage.hint} : translated(stage.hint);
}

} // namespace kw
