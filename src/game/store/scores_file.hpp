#pragma once

#include "game/store/document.hpp"
#include "game/store/scores.hpp"

namespace kw {

inline constexpr int scores_version = 1;

/// An entry that makes no sense gives a warning and is left out.
std::vector<Score> read_scores(const Document& document, Warnings& warnings);

/// As `enter`. Unknown keys, and entries that make no sense, stay in the file.
void write_score(Document& document, const Score& score, ScoreSource source);

} // namespace kw
