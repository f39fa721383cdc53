#include "app/output.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"

using namespace kw;
using namespace kw::test;

TEST_CASE("Wrong usage exits with 2 and names what was wrong") {
    using Row = std::pair<std::string, std::string>;
    const auto [arguments, message] = GENERATE(values<Row>({
        {"fly", "unknown command 'fly'"},
        {"--warp", "no option '--warp'"},
        {"run --fullscreen", "run has no option '--fullscreen'"},
        {"run extra", "'extra'"},
        {"run --seed", "--seed"},
        {"run --seed -1", "--seed"},
        {"run --seed 18446744073709551616", "from 0 to 18446744073709551615"},
        {"run --mode chess", "unknown mode 'chess'"},
        {"run --rules 2", "arcade has no version 2; the latest is 1"},
        {"tuning --rules 0", "'latest' or a whole number"},
        {"run --players 5", "--players: expected a whole number from 1 to 4"},
        {"run --players 3", "--players: arcade is for one player or two; the modes for 3 are crossing, duel"},
        {"run --set arcade.nothing=1", "'arcade.nothing'"},
        {"run --set arcade.lives=0", "arcade.lives must be a whole number from 1 to 9999"},
        {"run --set arcade.shot_speed=nan", "arcade.shot_speed"},
        {"run --ticks 10368001", "to 10368000"},
        {"run --trace-every 0", "--trace-every"},
        {"run --size 8193x100", "from 1 to 8192"},
        {"run --size 100", "WIDTHxHEIGHT"},
        {"run --quality best", "plain, glow or full"},
        {"run --autopilot --input -", "--autopilot and --input"},
        {"run --record --autopilot", "not the option '--autopilot'"},
        {"run --input a --trace ./a", "named twice"},
        {"play --quit-after inf", "--quit-after"},
        {"play --max-fps 0", "--max-fps"},
    }));
    INFO(arguments);
    shell({}, "kirkwood " + arguments).check_refused(2, {message});
}

TEST_CASE("A script that cannot be used exits with 1, and leaves the outputs as they were") {
    const Scratch folder;
    write_output(folder / "bad.txt", "1 fire\n2 dance\n");
    write_output(folder / "old.jsonl", "precious");
    shell(folder, "kirkwood run --input bad.txt --trace old.jsonl")
        .check_refused(1, {"bad.txt: line 2", "'dance'"});
    shell(folder, "kirkwood run --input absent.txt").check_refused(1, {"cannot read absent.txt"});
    shell(folder, "kirkwood run --input .").check_refused(1, {"cannot read ."});
    shell(folder, "kirkwood run --input /dev/zero").check_refused(1, {"64 MiB"});
    CHECK(contents(folder / "old.jsonl") == "precious");
}

TEST_CASE("An output that cannot be written exits with 1, and costs no other output") {
    const Scratch folder;
    write_output(folder / "old.jsonl", "precious");
    shell(folder, "kirkwood run --trace old.jsonl --screenshot no/where.png")
        .check_refused(1, {"cannot write no/where.png"});
    CHECK(contents(folder / "old.jsonl") == "precious");
    shell(folder, "kirkwood run --trace new.jsonl --screenshot .").check_refused(1, {"cannot write ."});
    CHECK_FALSE(std::filesystem::exists(folder / "new.jsonl"));
    CHECK_THAT(shell(folder, "kirkwood run --trace - | true").err,
               mentions("cannot write to standard output"));
}

#ifdef __linux__

TEST_CASE("A full disk is an error, even for the last few bytes") {
    shell({}, "kirkwood run --ticks 0 --trace /dev/full").check_refused(1, {"/dev/full", "No space"});
    shell({}, "kirkwood run >/dev/full").check_refused(1, {"standard output"});
}

TEST_CASE("With no display, play says so and names the headless command") {
    shell({}, "unset SDL_VIDEODRIVER DISPLAY WAYLAND_DISPLAY XDG_RUNTIME_DIR; kirkwood --quit-after 0")
        .check_refused(1, {"no display", "kirkwood run"});
}

TEST_CASE("Without OpenGL 3.3, or with a shader that does not compile, there is one clear line", "[gl]") {
    const std::string command = GENERATE("kirkwood run --screenshot a.png", "kirkwood --quit-after 0");
    shell({}, "export SDL_VIDEODRIVER=dummy; " + command).check_refused(1, {"OpenGL 3.3"});
    shell({}, "export MESA_GL_VERSION_OVERRIDE=3.1; " + command).check_refused(1, {"OpenGL 3.3"});
    shell({}, "export MESA_GLSL_VERSION_OVERRIDE=150 MESA_GL_VERSION_OVERRIDE=3.3; " + command)
        .check_refused(1, {"shaders/line.vert does not compile"});
}

#endif
