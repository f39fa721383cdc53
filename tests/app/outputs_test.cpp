#include "app/output.hpp"
#include "engine/platform/desktop/file_manager.hpp"
#include "support/catch.hpp"
#include "support/pictures.hpp"
#include "support/program.hpp"

#include <nlohmann/json.hpp>

using namespace kw;
using namespace kw::test;

TEST_CASE("A file is replaced whole or not at all") {
    const Scratch folder;
    write_output(folder / "best", "precious");
    const std::string option = GENERATE("--record", "--trace");
    SECTION("when a write fails") {
        shell(folder, "ulimit -f 1; kirkwood run --autopilot " + option + " best")
            .check_refused(1, {"cannot write best"});
    }
    SECTION("when the program is stopped") {
        const std::string other = option == "--trace" ? "--record" : "--trace";
        const std::string signal = GENERATE("TERM", "HUP");
        const std::string wait = option == "--trace" ? "until [ -s best.*.tmp ]; do sleep 0.01; done"
                                                     : "until [ -s other ]; do sleep 0.01; done; rm other";
        CHECK(
            shell(
                folder,
                fmt::format(
                    R"("{}" run --mode endless --ticks 10000000 {} best {} other & {}; kill -{} $!; wait $!)",
                    KIRKWOOD_PROGRAM, option, other, wait, signal))
                .status > 128);
    }
    CHECK(contents(folder / "best") == "precious");
    CHECK(shell(folder, "ls").out == "best\n");
}

TEST_CASE("A very long name works, and a trace on standard error is not written over") {
    CHECK(shell({}, "kirkwood run --ticks 1 --record " + std::string(250, 'x')).status == 0);
    CHECK(
        shell({}, "kirkwood run --ticks 1 --trace /dev/stderr --size 9x9").err.starts_with(R"({"tick":0,)"));
}

TEST_CASE("A replaced file keeps its permissions, and a link to it") {
    const Scratch folder;
    CHECK(shell(folder, "touch real; chmod 600 real; ln -s real link; kirkwood run --record link >/dev/null;"
                        "test -L link && kirkwood replay real --verify >/dev/null && ls -l real")
              .out.starts_with("-rw-------"));
}

TEST_CASE("A replay on standard output is whole, and the summary goes to standard error") {
    const Scratch folder;
    const std::string way =
        GENERATE("- >o.kwr", "/dev/stdout | cat >o.kwr", "/dev/fd/1 >o.kwr", "o.kwr >o.kwr");
    const ShellResult made = shell(folder, "kirkwood run --autopilot --ticks 300 --record " + way);
    CHECK(shell(folder, "kirkwood replay o.kwr --verify").json() == nlohmann::json::parse(made.err));
}

TEST_CASE("So is a picture", "[gl]") {
    const Scratch folder;
    const std::string command = GENERATE("run --ticks 1", "play --quit-after 0 --data-dir data");
    CHECK_THAT(shell(folder, "kirkwood " + command + " --size 160x90 --screenshot - >o.png").err,
               mentions("\"hash\""));
    CHECK(contents(folder / "o.png").ends_with("IEND\xae\x42\x60\x82"));
}

TEST_CASE("With a standard stream closed, a file is still whole") {
    const Scratch folder;
    const std::string closed = GENERATE(">&-", "<&- >&- 2>&-");
    CHECK(shell(folder, "kirkwood run --ticks 5 --record o.kwr --trace t " + closed).status == 1);
    CHECK(shell(folder, "kirkwood replay o.kwr --trace again").status == 0);
    CHECK((contents(folder / "t") == contents(folder / "again")));
}

TEST_CASE("Two names for one file are refused") {
    const Scratch folder;
    write_output(folder / "in.txt", "1 fire");
    const std::string arguments = GENERATE(
        R"(--record n --trace "$PWD/n")", "--input - --trace in.txt <in.txt", "--record link --trace n",
        "--input /dev/stdin --record in.txt <in.txt", "--input in.txt --trace hard");
    shell(folder, "ln -s n link; ln in.txt hard; kirkwood run " + arguments)
        .check_refused(2, {"named twice"});
    shell(folder, "kirkwood run --trace - --record -").check_refused(2, {"standard output"});
    CHECK(contents(folder / "in.txt") == "1 fire");
    CHECK(shell(folder, "kirkwood run --ticks 1 --trace /dev/null --record /dev/null").status == 0);
}

TEST_CASE("An option that does nothing is said to, and changes nothing") {
    const auto [arguments, warning] = GENERATE(table<std::string, std::string>({
        {"--set belt.time=5", "--set belt.time does nothing in arcade"},
        {"--trace-every 5", "without --trace"},
        {"--size 10x10", "without --screenshot"},
    }));
    const ShellResult outcome = shell({}, "kirkwood run --ticks 9 " + arguments);
    CHECK_THAT(outcome.err, mentions(warning));
    CHECK(outcome.json() == shell({}, "kirkwood run --ticks 9").json());
}

TEST_CASE("Frames that are left from a longer run are said to be", "[gl]") {
    const Scratch folder;
    const std::string write_frames = "kirkwood run --frames film --size 32x18 --ticks ";
    CHECK(shell(folder, write_frames + "8").err.empty());
    CHECK_THAT(shell(folder, write_frames + "4").err, mentions("frame-0000003.png and the frames after it"));
    CHECK(shell(folder, write_frames + "8").err.empty());
}

#ifdef __linux__
TEST_CASE("A folder's address for the file manager has its odd letters escaped") {
    CHECK(file_url(path_of("/home/Zoë/my games/#1%")) == "file:///home/Zo%C3%AB/my%20games/%231%25");
    CHECK(file_url(path_of("C:/Users")) == "file:///C:/Users");
}

TEST_CASE("The data folder follows the XDG rules", "[gl]") {
    const Scratch folder;
    const std::string value = GENERATE("", "relative");
    CHECK(shell(folder, "XDG_DATA_HOME=" + value +
                            " kirkwood --quit-after 0 >/dev/null; stat -c %a .local/share/kirkwood; ls")
              .out == "700\n");
}
#endif
