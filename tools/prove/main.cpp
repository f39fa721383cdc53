// kirkwood-prove FOLDER [MODE]: writes a replay for each feat that none of the folder's replays earns, once
// with auto-fire and once without. First it removes those that no longer prove anything. docs/development.md
// says when to run it.
#include "game/replay/format.hpp"
#include "game/replay/playback.hpp"
#include "modes/stage/stock.hpp"
#include "pilots.hpp"
#include "search.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <filesystem>
#include <fstream>
#include <set>
#include <span>
#include <sstream>
#include <stdexcept>

namespace {

using namespace kw;
namespace fs = std::filesystem;

constexpr std::uint64_t last_seed = 12;

/// The feats that have a proof, each with whether auto-fire was on in it.
using Proved = std::set<std::pair<const Feat*, bool>>;

void note_feats(const Replay& replay, Proved& proved) {
    Run run{replay.setup};
    play_through(replay, run, replay.ticks(), [] {});
    const std::vector<Feat>& feats = replay.setup.mode->feats;
    for (std::size_t i = 0; i < feats.size(); ++i) {
        if (allows(replay.setup, feats[i]) && run.tally().attempts.at(i).best() >= feats[i].goal) {
            proved.emplace(&feats[i], replay.assists.autofire);
        }
    }
}

/// False if the file is not a stock run of the latest rules, or no longer plays as it did.
bool note_proof(const fs::path& path, Proved& proved) {
    std::ostringstream bytes;
    bytes << std::ifstream{path, std::ios::binary}.rdbuf();
    try {
        const Replay replay = decode_replay(bytes.str());
        if (replay.setup.rules < replay.setup.mode->latest_rules() || is_tuned(replay.setup)) {
            return false;
        }
        note_feats(replay, proved);
        return true;
    } catch (const std::runtime_error&) {
        return false;
    }
}

Setup setup_for(const Mode& mode, const Feat& feat) {
    Setup setup{.mode = &mode, .players = feat.for_two ? 2U : 1U, .rules = mode.latest_rules()};
    setup.choose(feat.on_hard ? Difficulty::hard : Difficulty::normal);
    setup.choose_danger(feat.least_danger);
    setup.choose_ship(feat.ship.value_or(0));
    if (mode.versus) {
        const prove::Style style = prove::style_for(feat);
        setup.players = 2;
        setup.stage = stock_stage(style.arena);
        setup.choose(Seats{Seat::device, bot_seat(style.foe)});
        setup.choose(Loadout{{setup.loadout().ships.front(), std::string{style.foe_ship}}});
    }
    return setup;
}

bool write_proof(const fs::path& folder, const Mode& mode, std::size_t feat, bool autofire, Proved& proved) {
    const std::string name =
        fmt::format("{}-{}{}.kwr", mode.name, mode.feats[feat].name, autofire ? "-autofire" : "");
    for (Setup setup = setup_for(mode, mode.feats[feat]); setup.seed <= last_seed; ++setup.seed) {
        if (const auto replay = prove::search(setup, feat, autofire)) {
            std::ofstream file{folder / name, std::ios::binary};
            file.exceptions(std::ios::failbit | std::ios::badbit);
            file << encode_replay(*replay) << std::flush;
            note_feats(*replay, proved);
            fmt::print(stderr, "{}: seed {}, {} s\n", name, setup.seed,
                       replay->ticks() / mode.ticks_per_second);
            return true;
        }
    }
    fmt::print(stderr, "{}: not found. Give the feat a style in tools/prove/pilots.cpp\n", name);
    return false;
}

/// The number of proofs that are still missing.
int prove_mode(const fs::path& folder, const Mode& mode) {
    Proved proved;
    if (is_tuned({.mode = &mode, .rules = mode.latest_rules()})) {
        throw std::runtime_error(
            fmt::format("{} is not stock in this build, so it can prove nothing", mode.name));
    }
    for (const fs::path& path : std::set<fs::path>{fs::directory_iterator{folder}, {}}) {
        if (path.filename().string().starts_with(fmt::format("{}-", mode.name)) &&
            path.extension() == ".kwr" && !note_proof(path, proved)) {
            fs::remove(path);
            fmt::print(stderr, "{}: removed, since it is out of date\n", path.filename().string());
        }
    }
    int missing = 0;
    for (const bool autofire : {false, true}) {
        // The last feats are the longest, and a run for one of them earns others on the way.
        for (std::size_t feat = mode.feats.size(); feat-- > 0;) {
            if (!proved.contains({&mode.feats[feat], autofire}) &&
                !write_proof(folder, mode, feat, autofire, proved)) {
                ++missing;
            }
        }
    }
    return missing;
}

} // namespace

int main(int argc, char** argv) {
    const std::span arguments{argv + 1, argv + argc};
    if (arguments.empty() || arguments.size() > 2) {
        std::fputs("usage: kirkwood-prove FOLDER [MODE]\n", stderr);
        return 2;
    }
    try {
        int missing = 0;
        for (const Mode& mode :
             arguments.size() == 2 ? std::span{&find_mode(arguments[1]), 1} : catalogue()) {
            missing += prove_mode(arguments[0], mode);
        }
        return missing == 0 ? 0 : 1;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "kirkwood-prove: %s\n", error.what());
        return 1;
    }
}
