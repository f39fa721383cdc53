#include "game/editor/model/prover.hpp"

namespace kw::editor {

void Prover::follow(const Stage& stage) {
    const std::uint64_t digest = stage.proof ? digest_of(stage) : 0;
    std::string text = stage.proof ? stage.proof->text() : "";
    if (digest != digest_ || text != proof_text_) {
        digest_ = digest;
        proof_text_ = std::move(text);
        result_.reset();
        check_.reset();
        if (stage.proof && !stage.is_arena() && !flaw_of(stage)) {
            check_.emplace(std::make_shared<const Stage>(stage), *stage.proof);
        }
    }
    if (result_ && stage.medals == suggested_medals(stage, *result_)) {
        suggested_ = stage.medals;
    }
}

bool Prover::advance(const Stage& stage, Deadline deadline) {
    if (!check_ || !check_->advance(deadline)) {
        return false;
    }
    result_ = check_->outcome().value_or(Outcome{}).result;
    check_.reset();
    follow(stage);
    return true;
}

Prover::Gain Prover::take(Draft& draft, const Script& commands, double flown) {
    if (result_ && !draft.stage().beats(flown, *result_)) {
        return Gain::nothing;
    }
    if (commands.ticks() > longest_proof_ticks) {
        return Gain::too_long;
    }
    Stage& stage = draft.change();
    stage.proof = commands;
    follow(stage);
    result_ = flown; // Until the check says otherwise, as it may if the flight was tuned.
    if (stage.medals && stage.medals != suggested_ && stage.medal_for(flown) == Medal::gold) {
        return Gain::proof;
    }
    stage.medals = suggested_ = suggested_medals(stage, flown);
    return Gain::proof_and_medals;
}

} // namespace kw::editor
