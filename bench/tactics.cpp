#include "bench.hpp"
#include "game/run/run.hpp"

namespace kw::bench {

namespace {

template <class Tactic>
Report scores_of(std::string_view name, int seeds, Tactic tactic) {
    std::vector<double> scores;
    std::vector<double> chains;
    double crashes = 0;
    for (int seed = 1; seed <= seeds; ++seed) {
        Run run{{.mode = &find_mode("belt"), .seed = static_cast<std::uint64_t>(seed)}};
        while (!run.stopped()) {
            run.step(tactic(run));
            crashes +=
                static_cast<double>(std::ranges::count(run.events(), event_kind::ship_lost, &Event::kind));
        }
        scores.push_back(static_cast<double>(run.status().score));
        chains.push_back(run.status().level);
    }
    return {{"tactic", name},
            {"least", percentile(scores, 0)},
            {"median", percentile(scores, 0.5)},
            {"most", percentile(scores, 1)},
            {"longest_chain", percentile(chains, 0.5)},
            {"crashes", crashes / seeds}};
}

Commands always(std::initializer_list<Action> actions) {
    Commands commands{};
    for (const Action action : actions) {
        commands[0].tap(action);
    }
    return commands;
}

} // namespace

Report tactics(int seeds) {
    using enum Action;
    return {{"seeds", seeds},
            {"tactics",
             {scores_of("autopilot", seeds, [](const Run& run) { return run.autopilot(); }),
              scores_of("spin", seeds,
                        [](const Run&) {
                            return always({right, fire, special});
                        }),
              scores_of("charge", seeds, [](const Run&) {
                  return always({thrust, fire, special});
              })}}};
}

} // namespace kw::bench
