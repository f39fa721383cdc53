#include "game/replay/implied.hpp"
#include "game/replay/parts.hpp"
#include "game/replay/playback.hpp"
#include "support/catch.hpp"
#include "support/replays.hpp"

#include <bit>

using namespace kw;
using namespace kw::test;
using namespace std::string_literals;

namespace {

/// The file with its first or second part edited, and its checksums made right again.
template <class Edit>
std::string forged(const Replay& replay, PartKind kind, Edit edit) {
    const std::string file = encode_replay(replay);
    std::string out;
    std::uint32_t checksum = 0;
    put_signature(out, replay_version, checksum);
    for (PartReader parts{file}; !parts.at_end();) {
        FilePart part = parts.next();
        if (part.kind == kind) {
            edit(part.payload);
        }
        put_part(out, part.kind, part.payload, !part.payload.empty(), checksum);
    }
    return out;
}

Command random_command(Rng& rng) {
    return {{static_cast<std::uint16_t>(rng.between(0, 4095))},
            {static_cast<std::uint16_t>(rng.coin() ? rng.between(0, 4095) : 0)},
            static_cast<std::int8_t>(rng.coin() ? rng.between(-127, 127) : 0),
            static_cast<std::int8_t>(rng.coin() ? rng.between(-127, 127) : 0),
            static_cast<std::int16_t>(rng.coin() ? rng.between(0, 4095) : -1)};
}

} // namespace

TEST_CASE("A tape gives back exactly the commands that it was given") {
    Rng rng{1};
    std::vector<Commands> given;
    std::string tape;
    TapeWriter writer{2};
    for (Commands commands{}; given.size() < 20000; given.push_back(commands)) {
        if (rng.chance(0.1f)) {
            commands = {random_command(rng), random_command(rng)};
        } else if (rng.coin()) {
            commands[0].pressed = commands[1].pressed = {};
        }
        writer.add(commands, tape);
        if (rng.chance(0.01f)) {
            writer.flush(tape);
        }
    }
    writer.flush(tape);
    TapeReader reader{tape, 2};
    CHECK(TapeReader{reader}.skip_to_end() == given.size());
    CHECK(std::ranges::all_of(given, [&](const Commands& commands) { return reader.next() == commands; }));
    CHECK_THROWS_WITH(reader.next(), mentions("cut short"));
}

TEST_CASE("The bytes are as the manual lays them out") {
    const Replay replay = record(stock_setup("arcade", 0x0102), 200, [](const Run& run) {
        return run.status().tick == 0 ? tapped(Action::fire) : holding({Action::fire});
    });
    CHECK(replay.tape == "\xc7\x01\x41\x08"); // 199 more ticks; fire held, with presses; fire pressed.
    const std::string file = encode_replay(replay);
    CHECK(file.starts_with("\x89KWR\r\n\x1a\n\x01\0S"s));
    CHECK(PartReader{file}.next().payload.starts_with("\x06"
                                                      "arcade\x01\x02\x01\0\0\0\0\0\0\x01\0\0"s));
}

TEST_CASE("A replay comes back whole from its file, and verifies, whatever its tuning") {
    Setup setup = stock_setup("arcade", GENERATE(as<std::uint64_t>{}, UINT64_MAX, 20300704),
                              {"arcade.shot_speed=777.7", "arcade.shared_lives=9"});
    setup.players = 2;
    Replay replay = record_autopilot(setup, 1000);
    replay.started += std::chrono::hours{500000};
    replay.daily = replay.assists.slowed = true;
    const Replay read = decode_replay(encode_replay(replay));
    CHECK(read.started == replay.started);
    CHECK(read.daily == (setup.seed == 20300704));
    CHECK(read.assists == Assists{.slowed = true, .tuned = true});
    CHECK(read.hashes.size() == 8);
    CHECK(verify(read) == replay.ending);
    CHECK(verify(read) == replay.ending);
}

TEST_CASE("Ten minutes of frantic keyboard play fit in 20 KiB") {
    // Fire is mashed about six times a second, and turning and thrust each change about three times.
    Rng rng{1};
    std::array<int, 3> changes{};
    Actions held;
    const Replay replay = record(stock_setup("arcade", 1, {"arcade.lives=9999"}), 72000, [&](const Run& run) {
        const Actions before = held;
        const std::array actions{Action::fire, rng.coin() ? Action::left : Action::right, Action::thrust};
        for (std::size_t finger = 0; finger < 3; ++finger) {
            if (run.status().tick >= changes[finger]) {
                const Actions own{std::array<std::uint16_t, 3>{8, 3, 4}[finger]};
                changes[finger] += finger == 0 ? rng.between(6, 14) : rng.between(10, 70);
                held = held.without(own);
                if (held == before || (before.bits & own.bits) == 0) {
                    held.add(actions[finger]);
                }
            }
        }
        return Commands{Command{held, held.without(before)}};
    });
    CHECK(replay.ticks() == 72000);
    CHECK(replay.tape.size() > 20000);
    CHECK(encode_replay(replay).size() < 20480);
}

TEST_CASE("Every truncation and every changed byte is refused") {
    const std::string file = encode_replay(record_autopilot(stock_setup(), 300));
    for (std::size_t i = 0; i < file.size(); ++i) {
        REQUIRE_THROWS_WITH(decode_replay(file.substr(0, i)), mentions(i == 0 ? "empty" : "cut short"));
        std::string changed = file;
        changed[i] = static_cast<char>(changed[i] ^ (1 << (i % 8)));
        REQUIRE_THROWS_AS(decode_replay(changed), Failure);
    }
    CHECK_THROWS_WITH(decode_replay(file + "x"), mentions("follows its end"));
    CHECK_THROWS_WITH(decode_replay("\x89PNG\r\n\x1a\n"), mentions("not a Kirkwood replay"));
}

TEST_CASE("A sound file that this version cannot play is refused with the reason") {
    const Replay replay = record_autopilot(stock_setup(), 10);
    const auto with_setup = [&](auto edit) { return decode_replay(forged(replay, PartKind::setup, edit)); };
    const auto with_lives = [&](double lives) {
        return with_setup([&](std::string& setup) {
            std::string value;
            put_fixed(value, std::bit_cast<std::uint64_t>(lives), 8);
            setup.replace(setup.find("arcade.lives") + 12, 8, value);
        });
    };
    CHECK(with_lives(7).setup.tuning.whole("arcade.lives") == 7);
    CHECK_THROWS_WITH(with_lives(0), mentions("arcade.lives must be a whole number from 1 to 9999"));
    CHECK_THROWS_WITH(with_lives(std::nan("")), mentions("arcade.lives"));
    CHECK_THROWS_WITH(with_setup([](std::string& setup) { setup[1] = 'z'; }),
                      mentions("'zrcade', which needs a newer"));
    CHECK_THROWS_WITH(with_setup([](std::string& setup) { setup[7] = 2; }),
                      mentions("version 2 of Arcade's rules"));
    CHECK_THROWS_WITH(with_setup([](std::string& setup) { setup[16] = 3; }), mentions("players"));
    CHECK_THROWS_WITH(with_setup([](std::string& setup) { --setup[19]; }), mentions("its tuning lacks"));
    CHECK_THROWS_WITH(decode_replay(encode_replay(replay).replace(8, 1, "\x03")), mentions("format 3"));
}

TEST_CASE("A replay leaves out a constant only while it has the value that release 1.0 had in its code") {
    const auto file_of = [](std::string_view assignment) {
        return encode_replay(record_autopilot(stock_setup("belt", 1, {"belt.rocks=50", assignment}), 10));
    };
    for (const auto& [assignment, value] : {std::pair{"belt.top_link=50", 50}, {"belt.top_link=7", 7}}) {
        const std::string file = file_of(assignment);
        CHECK((PartReader{file}.next().payload.find("belt.top_link") == std::string::npos) == (value == 50));
        const Tuning read = decode_replay(file).setup.tuning;
        CHECK(read.whole("belt.top_link") == value);

        // So an edit of config.hpp cannot reach it.
        CHECK(std::ranges::count(read.overrides(), "belt.top_link", &Constant::key) == 1);
    }
    for (const Setup& setup : every_setup()) {
        for (const Constant& constant : setup.rules_tuning().group(setup.mode->name)) {
            INFO(constant.key);
            CHECK(
                (setup.rules > 1 || implied_value(constant.key).value_or(constant.value) == constant.value));
        }
    }
}

TEST_CASE("Under released rules, a replay's setup is written as release 1.0 wrote it") {
    const std::string name = GENERATE("arcade", "endless", "pocket", "belt");
    const std::string file = contents(fixture("format-1/" + name + ".kwr"));
    const std::string again = encode_replay(decode_replay(file));
    CHECK(PartReader{again}.next().payload == PartReader{file}.next().payload);
}

TEST_CASE("Expedition's setup is written with every constant that release 1.0 wrote, in its records' order") {
    const std::string file = contents(fixture("format-1/expedition.kwr"));
    const std::string again = encode_replay(decode_replay(file));
    const std::string before{PartReader{file}.next().payload};
    const std::string after{PartReader{again}.next().payload};
    int constants = 0;
    for (std::size_t at = before.find("expedition."); at != std::string::npos;
         at = before.find("expedition.", at + 1)) {
        // A constant is the length of its key, the key, and eight bytes of value.
        const std::string constant = before.substr(at - 1, 1 + static_cast<std::size_t>(before[at - 1]) + 8);
        CHECK(after.find(constant) != std::string::npos);
        ++constants;
    }
    CHECK(constants > 100);
}

TEST_CASE("A small file cannot claim a day and more of play, or unpack without bound") {
    Replay replay = record_autopilot(stock_setup(), 10);
    const std::string bomb =
        forged(replay, PartKind::play, [](std::string& play) { play.assign(std::size_t{64} << 20U, '\0'); });
    CHECK(bomb.size() < 100000);
    CHECK_THROWS_WITH(decode_replay(bomb), mentions("64 MiB"));
    put_varint(replay.tape, std::uint64_t{24} * 3600 * 120);
    replay.tape += '\0';
    CHECK_THROWS_WITH(decode_replay(encode_replay(replay)), mentions("24 hours"));
}

TEST_CASE("A forged score never verifies, and a changed command is named at the next hash") {
    const auto fire_at = [](int tick) {
        return record(stock_setup(), 1000, [=](const Run& run) {
            return run.status().tick == tick ? tapped(Action::fire) : Commands{};
        });
    };
    Replay replay = fire_at(500);
    replay.ending.status.score += 100;
    CHECK_THROWS_WITH(verify(decode_replay(encode_replay(replay))), mentions("at tick 1000 it claims score"));
    replay.tape = fire_at(501).tape;
    CHECK_THROWS_WITH(verify(decode_replay(encode_replay(replay))), "the hash differs at tick 600");

    Replay empty = record_autopilot(stock_setup(), 0);
    empty.ending.status.score = 1;
    CHECK_THROWS_AS(verify(decode_replay(encode_replay(empty))), Mismatch);
}

TEST_CASE("A journal cut anywhere gives the run up to its last whole part") {
    Run run{stock_setup()};
    Recorder recorder{{.setup = stock_setup()}};
    JournalEncoder encoder;
    std::string file;
    encoder.begin(recorder.replay(run), file);
    std::vector<std::pair<std::size_t, Summary>> wholes{{file.size(), run.summary()}};
    for (int part = 0; part < 4; ++part) {
        for (int tick = 0; tick < 77; ++tick) {
            const Commands taken = holding({Action::fire, Action::left});
            run.step(taken);
            recorder.record(run, taken);
        }
        encoder.extend(recorder.replay(run), file);
        wholes.emplace_back(file.size(), run.summary());
    }
    CHECK_THROWS_AS(decode_journal(file.substr(0, wholes[0].first - 1)), Failure);
    for (std::size_t size = wholes[0].first, whole = 0; size <= file.size(); ++size) {
        whole += whole + 1 < wholes.size() && size == wholes[whole + 1].first ? 1 : 0;
        REQUIRE(verify(decode_journal(file.substr(0, size))) == wholes[whole].second);
    }
    CHECK(decode_journal(file + std::string(500, '\0')).ending ==
          run.summary()); // As a power cut can leave it.
}

TEST_CASE("Every fixture replay verifies, and each version of each mode has one") {
    std::vector<std::pair<std::string_view, int>> modes;
    std::vector<Path> paths = files_in(fixture("format-1"));
    std::ranges::copy(files_in(fixture("format-2")), std::back_inserter(paths));
    for (const Path& path : paths) {
        INFO(name_of(path));
        if (path.extension() == ".kwr" || path.extension() == ".journal") {
            const std::string bytes = contents(path);
            const Replay replay = path.extension() == ".kwr" ? decode_replay(bytes) : decode_journal(bytes);
            CHECK((replay.setup.mode->versus ? replay.ending.status.level > 1
                                             : replay.ending.status.score > 0));
            modes.emplace_back(verify(replay).mode, replay.setup.rules);
        }
    }
    for (const Setup& setup : every_setup()) {
        CHECK(std::ranges::count(modes, std::pair{setup.mode->name, setup.rules}) > 0);
    }
}
