#pragma once

#include "game/editor/model/draft.hpp"
#include "game/session/try_log.hpp"

namespace kw::editor {

/// Keeps a draft's proof and medals in step with how its author has flown it.
class Prover {
public:
    /// Begins to check the stage's proof, unless it and the stage are as they were.
    void follow(const Stage& stage);

    /// Flies a slice of the proof, since a stranger's may be long. True if that has ended the check.
    bool advance(const Stage& stage, Deadline deadline);
    bool is_checking() const { return check_.has_value(); }

    /// The result of the proof. Empty if there is none, it does not finish the stage, or that is not known
    /// yet.
    std::optional<double> result() const { return result_; }

    /// What a finished flight has changed.
    enum class Gain : std::uint8_t { nothing, too_long, proof, proof_and_medals };

    /// Takes a flight that has finished the stage as its proof, if it is the best. Medals that the author
    /// has chosen stay, if the flight earns them all. It leaves the draft's step open.
    Gain take(Draft& draft, const Script& commands, double flown);

private:
    std::uint64_t digest_ = 0;
    std::string proof_text_;
    std::optional<ScriptCheck> check_;
    std::optional<double> result_;
    std::optional<MedalResults> suggested_; ///< The last medals that came from a proof.
};

} // namespace kw::editor
