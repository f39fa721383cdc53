// The search for a good plan near a rough one.
#include "tries.hpp"

namespace kw::prover {
namespace {

constexpr double failure = 5; ///< The least cost of a try that does not finish.

/// Less is better. It is a logarithm, so that one slow try does not outweigh all the others.
double cost_of(const Stage& stage, const Try& tried) {
    if (!tried.outcome.result) {
        return failure + 0.3 * std::log1p(tried.remaining);
    }
    const double seconds = static_cast<double>(tried.outcome.ticks) / stage_ticks_per_second;
    switch (stage.measure()) {
    case Measure::throws:
        return std::log(5 * *tried.outcome.result + 0.3 * seconds);
    case Measure::score:
        return failure - 0.1 - 0.4 * std::log1p(*tried.outcome.result);
    case Measure::time:
        break;
    }
    return std::log(seconds);
}

struct Judge {
    Hand hand;
    double weight;
};

constexpr std::array<Judge, 9> judges{{{exact_hand, 3},
                                       {practised_hand, 1},
                                       {practised_hand, 1},
                                       {practised_hand, 1},
                                       {practised_hand, 1},
                                       {sloppy_hand, 0.7},
                                       {sloppy_hand, 0.7},
                                       {sloppy_hand, 0.7},
                                       {sloppy_hand, 0.7}}};

/// The total of the costs so far, after each judge.
using Totals = std::array<double, judges.size()>;

/// Nothing if the plan is no better than the `best`. It is given up as soon as it has fallen well behind.
std::optional<Totals> judged(const Game& start, const Plan& plan, const std::optional<Totals>& best) {
    Totals totals{};
    double total = 0;
    for (std::size_t i = 0; i < judges.size(); ++i) {
        const Try tried = fly_plan(start, plan, {judges[i].hand, i, i == 0 ? 35.0f : 50.0f});
        if (best && i == 0 && !tried.outcome.won && best->front() < judges[0].weight * failure) {
            return std::nullopt; // A proof is never given up.
        }
        total += judges[i].weight * cost_of(start.stage(), tried);
        totals[i] = total;
        if (best && total > (*best)[i] + (i + 1 == judges.size() ? -1e-3 : 0.6)) {
            return std::nullopt;
        }
    }
    return totals;
}

/// Changes one step, by a little or a lot. Figures stay round, so that a plan stays easy to read.
void vary(Plan& plan, Rng& rng) {
    std::vector<Step*> steps;
    for (Leg& leg : plan) {
        for (Step& step : leg.steps) {
            if (!step.figures.empty() && form_of(step.verb).strides.front() > 0) {
                steps.push_back(&step);
            }
        }
    }
    if (steps.empty()) {
        return;
    }
    Step& step = *steps[static_cast<std::size_t>(rng.between(0, static_cast<int>(steps.size()) - 1))];
    const float boldness = rng.chance(0.3f) ? 5 : 1.5f;
    for (std::size_t i = 0; i < step.figures.size(); ++i) {
        const float stride = form_of(step.verb).strides[i];
        const float grain = stride < 1 ? 20 : 1;
        const float figure = std::round((step.figures[i] + rng.within(boldness * stride)) * grain) / grain;
        step.figures[i] = stride < 1 ? std::max(0.0f, figure) : figure;
    }
}

} // namespace

Plan improved(const Game& start, Plan plan, int rounds) {
    Rng rng{static_cast<std::uint64_t>(rounds)};
    std::optional<Totals> best = judged(start, plan, std::nullopt);
    for (int round = 0; round < rounds; ++round) {
        Plan varied = plan;
        do {
            vary(varied, rng);
        } while (rng.chance(0.4f));
        if (const auto totals =
                text_of(varied) == text_of(plan) ? std::nullopt : judged(start, varied, best)) {
            best = totals;
            plan = varied;
        }
    }
    return plan;
}

} // namespace kw::prover
