#include "game/replay/format.hpp"

#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"
#include "engine/sim/script.hpp"
#include "game/replay/implied.hpp"
#include "game/replay/parts.hpp"
#include "game/replay/tape.hpp"
#include "game/run/seeds.hpp"
#include "modes/stage/stock.hpp"

#include <bit>
#include <set>

namespace kw {
namespace {

constexpr unsigned over_flag = 1;
constexpr unsigned autofire_flag = 2;
constexpr unsigned slowed_flag = 4;
constexpr unsigned best_flag = 8;
constexpr unsigned winnable_flag = 16;
constexpr unsigned won_flag = 32;
constexpr std::uint64_t highest_score = std::uint64_t{1} << 53U;
constexpr std::uint64_t end_of_year_9999 = 253402300799;

int version_for(const Setup& setup) {
    return setup.mode->has_stages() ? 2 : 1;
}

std::string setup_payload(const Replay& replay) {
    const Setup& setup = replay.setup;
    std::string out;
    put_text(out, setup.mode->name);
    put_varint(out, static_cast<std::uint64_t>(setup.rules));
    put_fixed(out, setup.seed, 8);
    put_varint(out, setup.players);
    put_varint(out, static_cast<std::uint64_t>(
                        std::max<std::int64_t>(0, replay.started.time_since_epoch().count())));
    put_varint(out, replay.daily ? 1 : 0);
    if (const SharedStage stage = setup.played_stage()) {
        put_text(out, stage->text);
    }
    std::vector<Constant> constants = setup.constants();
    std::erase_if(constants, [](const Constant& each) {
        return each.is_left_out() || implied_value(each.key) == each.value;
    });
    put_varint(out, constants.size());
    for (const Constant& constant : constants) {
        put_text(out, constant.key);
        put_fixed(out, std::bit_cast<std::uint64_t>(constant.value), 8);
    }
    return out;
}

/// Each player's wins, and then the winner's seat from 1, or else 0.
void put_standing(std::string& out, Standing standing, std::size_t players) {
    standing.wins.resize(players);
    for (const int wins : standing.wins) {
        put_varint(out, static_cast<std::uint64_t>(wins));
    }
    put_varint(out, standing.winner ? *standing.winner + 1 : 0);
}

Standing read_standing(ByteReader& bytes, const Setup& setup) {
    Standing standing{.teams = setup.has_teams()};
    for (std::size_t player = 0; player < setup.players; ++player) {
        standing.wins.push_back(static_cast<int>(bytes.varint(INT32_MAX, untranslated("the count of wins"))));
    }
    if (const std::uint64_t seat = bytes.varint(setup.players, untranslated("the winner")); seat > 0) {
        standing.winner = static_cast<std::size_t>(seat - 1);
    }
    return standing;
}

void put_play(std::string& out, const Replay& replay, std::size_t tape_from, std::size_t hashes_from) {
    put_text(out, std::string_view{replay.tape}.substr(tape_from));
    put_varint(out, replay.hashes.size() - hashes_from);
    for (const std::uint32_t hash : std::span{replay.hashes}.subspan(hashes_from)) {
        put_fixed(out, hash, 4);
    }
    const Status& status = replay.ending.status;
    for (const std::int64_t value :
         {std::int64_t{status.tick}, status.score, std::int64_t{status.level}, std::int64_t{status.lives}}) {
        put_varint(out, static_cast<std::uint64_t>(value));
    }
    put_varint(out, (status.over ? over_flag : 0) | (replay.assists.autofire ? autofire_flag : 0) |
                        (replay.assists.slowed ? slowed_flag : 0) | (status.best ? best_flag : 0) |
                        (status.won ? winnable_flag : 0) | (status.won.value_or(false) ? won_flag : 0));
    if (status.best) {
        put_varint(out, static_cast<std::uint64_t>(*status.best));
    }
    put_fixed(out, replay.ending.hash, 8);
    if (replay.setup.mode->versus) {
        put_standing(out, replay.standing, replay.setup.players);
    }
}

void read_mode(ByteReader& bytes, Setup& setup) {
    const std::string_view name = bytes.text();
    const std::uint64_t rules = bytes.varint(INT32_MAX, untranslated("the rules version"));
    const auto mode = std::ranges::find(catalogue(), name, &Mode::name);
    if (mode == catalogue().end()) {
        // Translators: "it" is a replay's file.
        throw NewerReplay(tr("it is of the mode {mode}, which needs a newer Kirkwood", quote(name)));
    }
    if (rules > static_cast<std::uint64_t>(mode->latest_rules())) {
        // Translators: "it" is a replay's file.
        throw NewerReplay(tr("it has version {version} of {mode}'s rules, which needs a newer Kirkwood",
                             rules, translated(mode->title)));
    }
    check_intact(rules > 0, untranslated("it has no rules version"));
    setup.mode = &*mode;
    setup.rules = static_cast<int>(rules);
}

void read_carried_stage(ByteReader& bytes, Setup& setup) {
    try {
        setup.stage = recognised(read_stage(std::string{bytes.text()}, untranslated("its stage")));
    } catch (const NewerStage& newer) {
        throw NewerReplay(newer.what());
    }
    const Stage& stage = *setup.stage;
    check_intact(stage.is_arena() == setup.mode->versus, untranslated("its stage is for another mode"));
    check_intact(stage.is_arena() ? stage.players() >= setup.players : stage.players() == setup.players,
                 untranslated("its stage is for another count of players"));
}

/// Every constant that these rules have must be there, or implied: this build's own values may have been
/// edited. A record's constant that is left out has its released value.
void read_tuning(ByteReader& bytes, Setup& setup) {
    setup.tuning = tuning_for_stored_run(setup);
    std::set<std::string_view> missing;
    for (const Constant& constant : setup.constants()) {
        missing.insert(constant.key);
    }
    for (std::uint64_t count = bytes.varint(4096, untranslated("the count of constants")); count > 0;
         --count) {
        const std::string_view key = bytes.text();
        if (missing.erase(key) == 0) {
            // Translators: "it" is a replay's file.
            throw Failure(tr("its tuning has {key}, which is repeated or unknown here", quote(key)));
        }
        setup.tuning.set(key, std::bit_cast<double>(bytes.fixed(8)));
    }
    const Tuning released = released_tuning().under_rules(setup.content_version());
    for (const std::string_view key : missing) {
        const std::optional<Constant> stock = released.find(key);
        const std::optional<double> value = stock && stock->of_record ? stock->value : implied_value(key);
        if (!value) {
            // Translators: "it" is a replay's file.
            throw Failure(tr("its tuning lacks {key}", key));
        }
        setup.tuning.set(key, *value);
    }
}

void expect_end(const ByteReader& bytes) {
    check_intact(bytes.rest.empty(), untranslated("a part is longer than its contents"));
}

Replay read_setup(PartReader& parts) {
    if (parts.version() > replay_version) {
        throw NewerReplay(
            // Translators: "it" is a replay's file.
            tr("it has format {version}, which needs a newer Kirkwood; this one reads up to {newest}",
               parts.version(), replay_version));
    }
    const FilePart part = parts.next();
    check_intact(part.kind == PartKind::setup && parts.version() > 0,
                 untranslated("it does not start with a setup"));
    ByteReader bytes{part.payload};
    Replay replay;
    Setup& setup = replay.setup;
    read_mode(bytes, setup);
    setup.seed = bytes.fixed(8);
    setup.players = static_cast<std::size_t>(
        bytes.varint(setup.mode->most_players, untranslated("the count of players")));
    check_intact(setup.players >= setup.mode->least_players, untranslated("it has too few players"));
    check_intact(setup.players <= setup.mode->most_players_in(setup.rules),
                 untranslated("it has too many players"));
    replay.started += std::chrono::seconds{bytes.varint(end_of_year_9999, untranslated("the date"))};
    replay.daily = bytes.varint(1, untranslated("the daily flag")) != 0 && is_daily_seed(setup.seed);
    check_intact(static_cast<int>(parts.version()) >= version_for(setup),
                 untranslated("its mode is not of its format"));
    if (setup.mode->has_stages()) {
        read_carried_stage(bytes, setup);
    }
    read_tuning(bytes, setup);
    expect_end(bytes);
    replay.daily &= setup.has_daily_twist();
    replay.assists.tuned = is_tuned(setup);
    replay.ending = {setup.mode->name, setup.rules, setup.seed};
    return replay;
}

/// Adds a part to the replay, or throws and leaves the replay as it was.
void read_play(const FilePart& part, Replay& replay) {
    check_intact(part.kind == PartKind::play, untranslated("a part is of an unknown kind"));
    const auto rate = static_cast<std::uint64_t>(replay.setup.mode->ticks_per_second);
    ByteReader bytes{part.payload};
    const std::string_view tape = bytes.text();
    TapeReader commands{tape, replay.setup.players};
    const std::uint64_t ticks = static_cast<std::uint64_t>(replay.ticks()) + commands.skip_to_end();
    if (ticks > static_cast<std::uint64_t>(longest_run_ticks(replay.setup.mode->ticks_per_second))) {
        // Translators: "it" is a replay's file.
        throw Failure(tr_n("it is longer than the limit of {n} hour",
                           "it is longer than the limit of {n} hours", longest_run_hours));
    }
    ByteReader hashes{bytes.take(4 * bytes.varint(UINT32_MAX, untranslated("the count of hashes")))};
    Status status;
    status.tick = static_cast<int>(bytes.varint(INT32_MAX, untranslated("the tick")));
    status.score = static_cast<std::int64_t>(bytes.varint(highest_score, untranslated("the score")));
    status.level = static_cast<int>(bytes.varint(INT32_MAX, untranslated("the level")));
    status.lives = static_cast<int>(bytes.varint(INT32_MAX, untranslated("the count of lives")));
    const std::uint64_t flags = bytes.varint(2 * won_flag - 1, untranslated("the flags"));
    if ((flags & best_flag) != 0) {
        status.best = static_cast<std::int64_t>(bytes.varint(highest_score, untranslated("the best score")));
    }
    const std::uint64_t hash = bytes.fixed(8);
    const Standing standing = replay.setup.mode->versus ? read_standing(bytes, replay.setup) : Standing{};
    expect_end(bytes);
    const std::size_t hash_count = replay.hashes.size() + hashes.rest.size() / 4;
    check_intact(static_cast<std::uint64_t>(status.tick) == ticks && hash_count == ticks / rate,
                 untranslated("its commands, hashes and length disagree"));

    replay.tape += tape;
    while (!hashes.rest.empty()) {
        replay.hashes.push_back(static_cast<std::uint32_t>(hashes.fixed(4)));
    }
    status.over = (flags & over_flag) != 0;
    if ((flags & winnable_flag) != 0) {
        status.won = (flags & won_flag) != 0;
    }
    replay.assists.autofire |= commands.has_met_autofire(); // The commands are believed, and not the flag.
    replay.assists.slowed |= (flags & slowed_flag) != 0;
    replay.ending.status = status;
    replay.ending.hash = hash;
    replay.standing = standing;
}

} // namespace

std::string encode_replay(const Replay& replay) {
    const std::string setup = setup_payload(replay);
    std::string play;
    put_play(play, replay, 0, 0);
    if (setup.size() + play.size() > largest_run_bytes) {
        throw Failure(
            tr("the replay would be larger than the limit of {size} MiB", largest_run_bytes >> 20U));
    }
    std::string out;
    std::uint32_t checksum = 0;
    put_signature(out, version_for(replay.setup), checksum);
    put_part(out, PartKind::setup, setup, true, checksum);
    put_part(out, PartKind::play, play, true, checksum);
    put_part(out, PartKind::end, {}, false, checksum);
    return out;
}

Replay decode_replay(std::string_view bytes) {
    PartReader parts{bytes};
    Replay replay = read_setup(parts);
    FilePart part = parts.next();
    do {
        read_play(part, replay);
        part = parts.next();
    } while (part.kind != PartKind::end);
    check_intact(part.payload.empty() && parts.at_end(), untranslated("something follows its end"));
    return replay;
}

void JournalEncoder::begin(const Replay& replay, std::string& out) {
    tape_written_ = hashes_written_ = 0;
    put_signature(out, version_for(replay.setup), checksum_);
    put_part(out, PartKind::setup, setup_payload(replay), false, checksum_);
    extend(replay, out);
}

void JournalEncoder::extend(const Replay& replay, std::string& out) {
    payload_.clear();
    put_play(payload_, replay, tape_written_, hashes_written_);
    put_part(out, PartKind::play, payload_, false, checksum_);
    tape_written_ = replay.tape.size();
    hashes_written_ = replay.hashes.size();
}

Replay decode_journal(std::string_view bytes) {
    PartReader parts{bytes};
    Replay replay = read_setup(parts);
    read_play(parts.next(), replay);
    try {
        while (!parts.at_end()) {
            read_play(parts.next(), replay);
        }
    } catch (const Failure&) {
        return replay; // The game died while it wrote this part. All before it is sound.
    }
    return replay;
}

} // namespace kw
