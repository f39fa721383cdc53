#pragma once

#include "game/editor/model/draft.hpp"
#include "modes/simulation.hpp"

namespace kw::editor {

/// Keeps a draft's proof and medals in step with how its author has flown it.
class Prover {
public:
    /// The result of the proof, found by flying it. Empty if there is none, or it does not finish the stage.
    std::optional<double> result(const Stage& stage);

    /// What a finished flight has changed.
    enum class Gain : std::uint8_t { nothing, too_long, proof, proof_and_medals };

    /// Takes a flight that has finished the stage as its proof, if it is the best. Medals that the author
    /// has chosen stay, if the flight earns them all. It leaves the draft's step open.
    Gain take(Draft& draft, const Script& commands, double flown);

private:
    std::uint64_t digest_ = 0;
    std::string proof_text_;
    std::optional<double> result_;
    std::optional<MedalResults> suggested_; ///< The last medals that came from a proof.
};

} // namespace kw::editor
