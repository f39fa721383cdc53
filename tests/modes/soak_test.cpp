// Long play in every mode: by the autopilot, at random, and at the ends of the tuning.
#include "modes/stage/stock.hpp"
#include "modes/trace.hpp"
#include "support/allocations.hpp"
#include "support/catch.hpp"
#include "support/soak.hpp"
#include "support/stock.hpp"

using namespace kw;
using namespace kw::test;

namespace {

template <class Things>
bool all_sane(const Things& things, Vec2 field) {
    return std::ranges::all_of(things, [&](const Trace::Thing& thing) {
        return Rect{{}, field}.contains(thing.position) && std::isfinite(glm::length(thing.velocity));
    });
}

bool is_finite(const TraceValue& value) {
    if (const auto* list = std::get_if<TraceValue::List>(&value.value)) {
        return std::ranges::all_of(*list, is_finite);
    }
    if (const auto* fields = std::get_if<TraceValue::Object>(&value.value)) {
        return std::ranges::all_of(*fields, is_finite, &TraceField::value);
    }
    const float* number = std::get_if<float>(&value.value);
    return number == nullptr || std::abs(*number) < 1e9f;
}

bool is_sane(const Run& run) {
    const Trace trace = run.simulation().trace();
    const Vec2 field = run.simulation().field().size;
    return all_sane(trace.ships, field) && all_sane(trace.rocks, field) && all_sane(trace.shots, field) &&
           is_finite({trace.own}) && run.status().score >= 0;
}

Command any_command(Rng& rng) {
    const auto bits = [&] {
        return Actions{static_cast<std::uint16_t>(rng.next() % (1U << count_of<Action>))};
    };
    return {bits(), bits(), quantise_stick(rng.within(1)), quantise_stick(rng.within(1)),
            static_cast<std::int16_t>(rng.between(-1, Command::aim_steps - 1))};
}

void play_a_second(Run& run, float recklessness, Rng& rng) {
    const int rate = run.setup().mode->ticks_per_second;
    for (int part = 0; part < 5; ++part) {
        const bool reckless = rng.chance(recklessness);
        const Commands commands{any_command(rng), any_command(rng), any_command(rng), any_command(rng)};
        for (int tick = 0; tick < rate / 5; ++tick) {
            run.step(reckless ? commands : run.autopilot());
            run.present();
        }
    }
}

/// Games of at most twenty minutes, each with the next seed. `recklessness` is the share of the time spent
/// on random commands; the autopilot has the rest, or some modes would never leave their first room.
void play_for(Setup setup, int seconds, float recklessness, bool watched) {
    Rng rng{1};
    Frame frame;
    std::vector<SharedStage> stages;
    std::ranges::transform(setup.mode->versus ? stock_arena_names() : stock_trial_names(),
                           std::back_inserter(stages), stock_stage);
    std::size_t held = 0;
    for (; seconds > 0; ++setup.seed) {
        // Each game gives back all the memory that it took.
        REQUIRE((setup.seed <= 2 || blocks_in_use() <= held + 8));
        held = setup.seed == 2 ? blocks_in_use() : held;
        const std::size_t least = setup.mode->least_players;
        setup.players = least + setup.seed % (setup.mode->most_players_in(setup.rules) + 1 - least);
        if (setup.mode->has_stages()) {
            setup.choose(stages[setup.seed % stages.size()]);
        }
        Run run{setup};
        if (watched) {
            run.start_presenting(setup.mode->look(setup.tuning));
        }
        bool sane = true;
        for (int left = std::min(seconds, 1200); left > 0 && sane && !run.stopped(); --left, --seconds) {
            play_a_second(run, recklessness, rng);
            if (watched) {
                run.draw(frame, 0.5f);
            }
            sane = is_sane(run);
        }
        INFO(setup.mode->name << ", seed " << setup.seed << ", tick " << run.status().tick);
        REQUIRE(sane);
    }
}

void play_each_mode(int seconds, int belt_seconds) {
    for (const Setup& setup : every_setup()) {
        for (const float recklessness : {0.0f, 0.6f}) {
            play_for(setup, setup.mode->name == "belt" ? belt_seconds : seconds, recklessness, false);
        }
    }
}

void play_each_extreme(int seconds) {
    for (const Mode& mode : catalogue()) {
        std::vector<Constant> constants = stock_tuning().group(mode.name);
        std::ranges::copy(stock_tuning().group("look"), std::back_inserter(constants));
        for (const Constant& constant : constants) {
            for (const double value : {constant.least, constant.most}) {
                INFO(constant.key << "=" << value);
                // Expedition and Crossing begin where there is every kind of enemy, and Belt is small unless
                // that is the point.
                Setup setup =
                    latest_setup(mode.name, 1,
                                 {"expedition.first_sector=6", "expedition.chambers=2",
                                  "expedition.side_chambers=0", "expedition.head_start=20", "belt.rocks=1000",
                                  "crossing.first_wave=19", "crossing.head_start=24"});
                setup.tuning.set(constant.key, value);
                play_for(setup, constant.key == "belt.rocks" ? std::min(seconds, 2) : seconds, 0.1f, true);
            }
        }
    }
}

} // namespace

TEST_CASE("Every mode stays sane for some minutes, flown well or at random") {
    play_each_mode(180, 20);
}

TEST_CASE("Every mode stays sane for a day, and Belt for an hour", "[.][soak]") {
    play_each_mode(soak_length(24 * 3600), soak_length(3600));
}

TEST_CASE("Every constant works at both ends of its range", "[slow]") {
    play_each_extreme(10);
}

TEST_CASE("Every constant works at both ends of its range, for minutes", "[.][soak]") {
    play_each_extreme(std::max(10, soak_length(150)));
}
