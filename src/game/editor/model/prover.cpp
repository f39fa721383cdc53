#include "game/editor/model/prover.hpp"

#include "game/run/run.hpp"

namespace kw::editor {
namespace {

std::optional<double> fly_proof(const Stage& stage, const Script& proof) {
    Setup setup{.mode = &find_mode("trials")};
    setup.choose(std::make_shared<const Stage>(stage));
    Run run{setup};
    // A script need not go on to the end: a thrown rock may finish the stage.
    const int last = std::min(proof.ticks() + 30 * stage_ticks_per_second +
                                  static_cast<int>(stage.time) * stage_ticks_per_second,
                              longest_proof_seconds * stage_ticks_per_second);
    for (int tick = 0; tick <= last && !run.stopped(); ++tick) {
        run.step(proof.at(tick));
    }
    return run.simulation().results(run.status()).outcome.value_or(Outcome{}).result;
}

} // namespace

std::optional<double> Prover::result(const Stage& stage) {
    if (!stage.proof || flaw_of(stage)) {
        return std::nullopt;
    }
    const std::uint64_t digest = digest_of(stage);
    if (std::string text = stage.proof->text(); digest != digest_ || text != proof_text_) {
        digest_ = digest;
        proof_text_ = std::move(text);
        result_ = fly_proof(stage, *stage.proof);
    }
    if (result_ && stage.medals == suggested_medals(stage, *result_)) {
        suggested_ = stage.medals;
    }
    return result_;
}

Prover::Gain Prover::take(Draft& draft, const Script& commands, double flown) {
    if (const std::optional<double> best = result(draft.stage());
        best && !draft.stage().beats(flown, *best)) {
        return Gain::nothing;
    }
    if (commands.ticks() > longest_proof_seconds * stage_ticks_per_second) {
        return Gain::too_long;
    }
    Stage& stage = draft.change();
    stage.proof = commands;
    if (stage.medals && stage.medals != suggested_ && stage.medal_for(flown) == Medal::gold) {
        return Gain::proof;
    }
    stage.medals = suggested_ = suggested_medals(stage, flown);
    return Gain::proof_and_medals;
}

} // namespace kw::editor
