// kirkwood-trials: proves stages, sets their medals, and measures them. docs/development.md has the steps.
#include "engine/core/text.hpp"
#include "tries.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace {

using namespace kw;
using namespace kw::prover;
namespace fs = std::filesystem;

constexpr std::string_view usage =
    R"(Usage, from the root of the repository: kirkwood-trials VERB [N] STAGE_FILE...
  prove [ROUNDS]   Improve the plan, write the proof, and set medals if there are none
  measure [TRIES]  Say which medals a practised hand and a sloppy one earn
  loops            Say whether doing nothing, or a short loop of presses, earns a medal
  trace [SEED]     Print the plan's flight by an exact hand, or with a seed by a sloppy one
The plan for NAME.toml is tools/trials/plans/NAME.plan.
)";

std::string contents_of(const fs::path& path) {
    const std::ifstream file{path, std::ios::binary};
    if (!file) {
        throw Failure(fmt::format("cannot read {}", path.string()));
    }
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return bytes.str();
}

void save(const fs::path& path, const std::string& text) {
    std::ofstream file{path, std::ios::binary};
    file.exceptions(std::ios::failbit | std::ios::badbit);
    file << text << std::flush;
}

fs::path plan_path(const fs::path& stage) {
    return fs::path{"tools/trials/plans"} / stage.filename().replace_extension(".plan");
}

/// Adds a field after the last plain one, which is before the first table and its comments.
std::string with_field(std::string text, const std::string& field) {
    const std::size_t table = text.find("\n[");
    return text.insert(table == std::string::npos ? text.size() : text.rfind("\n\n", table) + 1, field);
}

std::string with_proof(std::string text, const Script& proof) {
    constexpr std::string_view opening = "proof = \"\"\"\n";
    if (text.find(opening) == std::string::npos) {
        text = with_field(text, fmt::format("\n{}\"\"\"\n", opening));
    }
    const std::size_t from = text.find(opening) + opening.size();
    return text.replace(from, text.find(R"(""")", from) - from, proof.text());
}

/// The result that this share of the tries that finished did as well as.
double result_at(const std::vector<Outcome>& outcomes, double share, double otherwise) {
    const auto finished = static_cast<double>(std::ranges::count(outcomes, true, &Outcome::won));
    return outcomes.at(static_cast<std::size_t>(share * finished)).result.value_or(otherwise);
}

/// Gold is a fifth easier than the proof, and no harder than half of a practised hand's finishes.
MedalResults medals_for(const Game& start, const Plan& plan, double proof) {
    const double practised = result_at(sample(start, plan, practised_hand, 30), 0.5, proof);
    const double sloppy = result_at(sample(start, plan, sloppy_hand, 30), 0.85, proof);
    const auto up = [](double figure, double step) { return std::ceil(figure / step) * step; };
    switch (start.stage().measure()) {
    case Measure::throws:
        return {std::max(practised + 3, sloppy), practised + 1, practised};
    case Measure::score: {
        const double gold = up(std::min(0.8 * proof, practised) - 99, 100);
        const double bronze = up(std::min(gold / 2, sloppy) - 99, 100);
        return {bronze, up((bronze + gold) / 2, 50), gold};
    }
    case Measure::time:
        break;
    }
    const double gold = up(std::max(1.2 * proof, practised), 1);
    const double bronze = up(std::max(2.2 * gold, 1.2 * sloppy), 5);
    return {bronze, std::round(std::sqrt(gold * bronze)), gold};
}

bool prove(const fs::path& path, const Game& start, int rounds) {
    const Stage& stage = start.stage();
    const Plan plan = improved(start, read_plan(contents_of(plan_path(path))), rounds);
    save(plan_path(path), text_of(plan));
    Script proof{"", "proof", {stage.players()}};
    const Try tried =
        fly_plan(start, plan,
                 {.watch = [&](const Game&, auto, const Commands& commands) { proof.add_tick(commands); }});
    if (!tried.outcome.result) {
        fmt::print("no proof: {} left after {} ticks\n", tried.remaining, tried.outcome.ticks);
        return false;
    }
    std::string text = with_proof(stage.text, proof);
    if (!stage.medals) {
        const auto [bronze, silver, gold] = medals_for(start, plan, *tried.outcome.result);
        text.insert(
            text.find('\n', text.find("\ngoal =") + 1) + 1,
            fmt::format("medals = {{ bronze = {}, silver = {}, gold = {} }}\n", bronze, silver, gold));
    }
    const Medal medal = read_stage(text, path.string())->medal_for(*tried.outcome.result);
    save(path, text);
    fmt::print("{} in {} ticks earns {}\n", result_words(stage, *tried.outcome.result), tried.outcome.ticks,
               medal_names[medal]);
    return medal == Medal::gold;
}

bool measure(const fs::path& path, const Game& start, int tries) {
    const Plan plan = read_plan(contents_of(plan_path(path)));
    for (const auto& [name, hand] : {std::pair{"practised", practised_hand}, {"sloppy", sloppy_hand}}) {
        const std::vector<Outcome> outcomes = sample(start, plan, hand, std::max(1, tries));
        const auto percent = [&](Medal least) {
            return 100 *
                   std::ranges::count_if(outcomes,
                                         [&](const Outcome& it) { return it.won && it.medal >= least; }) /
                   std::ssize(outcomes);
        };
        fmt::print("{}: median {:6.1f}, finish {:3}%, bronze {:3}%, gold {:3}%.  ", name,
                   result_at(outcomes, 0.5, 0), percent(Medal::none), percent(Medal::bronze),
                   percent(Medal::gold));
    }
    fmt::print("\n");
    return true;
}

bool loops(const Game& start) {
    const bool idles = idling_earns_a_medal(start);
    const LoopCheck check = check_loops(start);
    fmt::print("{}{} of {} loops earn a medal{}\n", idles ? "doing nothing earns a medal, and " : "",
               check.winners.size(), check.tried,
               check.winners.empty() ? "" : ", such as " + check.winners.front());
    return check.winners.empty();
}

void print_moment(const Game& game, std::span<const Pilot> pilots, const Commands& /*commands*/) {
    const crossing::World& world = game.world();
    if (world.tick % (stage_ticks_per_second / 2) != 0) {
        return;
    }
    fmt::print("\n{:4.1f} s, {} left:", fraction(world.tick, stage_ticks_per_second), game.remaining());
    for (const crossing::Ship& ship : world.ships) {
        const Step* const step = pilots[ship.player].step();
        fmt::print(" {} at {:.0f},{:.0f}{};", step != nullptr ? form_of(step->verb).name : "idle",
                   ship.body.position.x, ship.body.position.y, ship.shields == 0 ? " unshielded" : "");
    }
    for (const crossing::Enemy& enemy : world.enemies) {
        if (length_squared(enemy.body.velocity) > 0 && enemy.parent == crossing::no_entity) {
            fmt::print(" enemy {:.0f},{:.0f}", enemy.body.position.x, enemy.body.position.y);
        }
    }
    for (const crossing::Rock& rock : world.rocks) {
        if (length_squared(rock.body.velocity) > 0) {
            fmt::print(" {} {:.0f},{:.0f}", rock.hot() ? "hot" : "rock", rock.body.position.x,
                       rock.body.position.y);
        }
    }
}

bool trace(const fs::path& path, const Game& start, int seed) {
    const Try tried =
        fly_plan(start, read_plan(contents_of(plan_path(path))),
                 {seed == 0 ? exact_hand : sloppy_hand, static_cast<std::uint64_t>(seed), 60, print_moment});
    fmt::print("\n{} with {} left {}\n", tried.outcome.won ? "Won" : "Not won", tried.remaining,
               tried.mishap);
    return tried.outcome.won;
}

bool work_on(const fs::path& path, std::string_view verb, std::optional<int> number) {
    const Game start{read_stage(contents_of(path), path.string())};
    fmt::print("{:22} ", path.stem().string());
    if (verb == "prove") {
        return prove(path, start, number.value_or(200));
    }
    if (verb == "measure") {
        return measure(path, start, number.value_or(100));
    }
    return verb == "loops" ? loops(start) : trace(path, start, number.value_or(0));
}

} // namespace

int main(int argc, char** argv) {
    const std::vector<std::string_view> words(argv + 1, argv + argc);
    constexpr std::array<std::string_view, 4> verbs{"prove", "measure", "loops", "trace"};
    if (words.size() < 2 || std::ranges::count(verbs, words[0]) == 0) {
        std::fputs(usage.data(), stderr);
        return 2;
    }
    std::optional<int> number;
    if (const auto given = parse_unsigned(words[1])) {
        number = static_cast<int>(std::min<std::uint64_t>(*given, 1'000'000));
    }
    bool all_well = true;
    for (const std::string_view path : std::span{words}.subspan(number ? 2 : 1)) {
        try {
            all_well = work_on(path, words[0], number) && all_well;
        } catch (const std::exception& error) {
            std::puts(error.what());
            all_well = false;
        }
        std::fflush(stdout);
    }
    return all_well ? 0 : 1;
}
