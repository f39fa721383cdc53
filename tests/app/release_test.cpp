// What a release printed for a script or a replay, the game prints still. The README in each
// tests/fixtures/release-* says how that was kept.
#include "engine/core/text.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"

#include <nlohmann/json.hpp>

#include <map>

using namespace kw;
using namespace kw::test;

namespace {

using Ordered = nlohmann::ordered_json;

std::vector<Ordered> ordered_lines(const std::string& text) {
    std::vector<Ordered> lines;
    for (const std::string_view line : split(text, "\n")) {
        lines.push_back(Ordered::parse(line));
    }
    return lines;
}

/// Whether `now` is `then` with nothing but fields added: the old ones keep their values and their order.
bool only_adds(const Ordered& then, const Ordered& now) {
    if (then.type() != now.type() || !then.is_structured()) {
        return then.dump() == now.dump();
    }
    if (then.is_array()) {
        return std::equal(then.begin(), then.end(), now.begin(), now.end(), only_adds);
    }
    auto field = now.begin();
    for (const auto& [key, value] : then.items()) {
        while (field != now.end() && field.key() != key) {
            ++field;
        }
        if (field == now.end() || !only_adds(value, *field)) {
            return false;
        }
    }
    return true;
}

Path release_file(std::string_view release, std::string_view name) {
    return fixture(fmt::format("release-{}/{}", release, name));
}

/// Options that set each of a mode's constants, but for those that a player chooses.
std::string stock_values(std::string_view mode, int rules) {
    std::string options;
    const Tuning stock = stock_tuning().under_rules(rules);
    for (const Constant& constant : stock.group(mode)) {
        if (!constant.optional && !constant.key.ends_with(".difficulty")) {
            options += fmt::format(" --set {}={}", constant.key, spell(constant, constant.value));
        }
    }
    return options;
}

/// Options that give the rules which that release had, and undo any edit of config.hpp, for a run with these
/// arguments.
std::string stock_options(std::string_view release, const std::string& arguments) {
    if (release == "1.0") {
        return "$STOCK --rules 1";
    }
    const std::string_view mode = split(arguments).at(1);
    if (mode == "duel" || mode == "trials") {
        return "--rules 1" + stock_values(mode, 1) + stock_values("crossing", 2);
    }
    const int rules = (mode == "crossing" ? 1 : 2) + (release == "3.0" ? 1 : 0);
    return fmt::format("--rules {}", rules) + stock_values(mode, rules);
}

std::string trace_as_released(std::string_view release, const std::string& arguments) {
    const ShellResult outcome = shell({}, fmt::format(R"(cd "{}" && kirkwood run {} {} --trace -)",
                                                      name_of(release_file(release, "")),
                                                      stock_options(release, arguments), arguments));
    REQUIRE(outcome.status == 0);
    return outcome.out;
}

} // namespace

TEST_CASE("The comparison with the release allows a new field, and nothing else") {
    const auto allows = [](const char* now) {
        return only_adds(Ordered::parse(R"({"a":1,"b":[{"c":2}]})"), Ordered::parse(now));
    };
    CHECK(allows(R"({"z":0,"a":1,"b":[{"c":2,"d":3}],"e":4})"));
    for (const char* changed :
         {R"({"a":1.0,"b":[{"c":2}]})", R"({"b":[{"c":2}],"a":1})", R"({"a":1,"b":[{}]})",
          R"({"a":1,"b":[{"c":2},{"c":2}]})", R"({"a":1,"b":[{"c":3}]})"}) {
        CHECK_FALSE(allows(changed));
    }
}

TEST_CASE("run prints each release's traces and summaries") {
    const auto [release, mode] = GENERATE(table<std::string, std::string>({{"1.0", "arcade"},
                                                                           {"1.0", "endless"},
                                                                           {"1.0", "pocket"},
                                                                           {"1.0", "expedition"},
                                                                           {"1.0", "belt"},
                                                                           {"2.0", "crossing"},
                                                                           {"2.0", "expedition"},
                                                                           {"2.0", "belt"},
                                                                           {"3.0", "crossing"},
                                                                           {"3.0", "expedition"},
                                                                           {"3.0", "duel"},
                                                                           {"3.0", "trials"}}));
    int runs = 0;
    for (const auto& entry : std::filesystem::directory_iterator{release_file(release, "runs")}) {
        if (!name_of(entry.path().filename()).starts_with(mode)) {
            continue;
        }
        ++runs;
        const std::vector<Ordered> then = ordered_lines(contents(entry.path()));
        const std::string printed = trace_as_released(release, then.front().get<std::string>());
        const std::vector<std::string_view> now = split(printed, "\n");
        REQUIRE(now.size() == then.back()["ticks"].get<std::size_t>() + 2);
        for (const Ordered& line : std::span{then}.subspan(1)) {
            const std::size_t index = line.value("tick", now.size() - 1);
            INFO(entry.path().filename() << ", line " << index);
            REQUIRE(only_adds(line, Ordered::parse(now[index])));
        }
    }
    CHECK(runs >= 1);
}

TEST_CASE("Long runs end as they did in each release", "[slow]") {
    const std::string release = GENERATE("1.0", "2.0", "3.0");
    const std::vector<Ordered> then = ordered_lines(contents(release_file(release, "long-runs.jsonl")));
    REQUIRE(then.size() >= 10);
    for (std::size_t i = 0; i < then.size(); i += 2) {
        INFO(then[i]);
        const Ordered& summary = then[i + 1];
        const Path replay =
            release_file(release, fmt::format("long-runs/{}-{}.kwr", summary["mode"].get<std::string>(),
                                              summary["seed"].dump()));
        const ShellResult outcome =
            shell({}, fmt::format(R"(kirkwood replay "{}" --verify)", name_of(replay)));
        REQUIRE(outcome.status == 0);
        CHECK(only_adds(summary, Ordered::parse(outcome.out)));
    }
}

TEST_CASE("Every tuning key of each release is still there, and takes all that it took") {
    const auto [release, keys] =
        GENERATE(table<std::string, std::size_t>({{"1.0", 296}, {"2.0", 1110}, {"3.0", 778}}));
    std::map<std::string, nlohmann::json> now;
    for (const nlohmann::json& row : shell({}, "kirkwood tuning --json").json()) {
        now[row["key"].get<std::string>()] = row;
    }
    const auto then = nlohmann::json::parse(contents(release_file(release, "tuning.json")));
    REQUIRE(then.size() == keys);
    for (const nlohmann::json& row : then) {
        INFO(row);
        nlohmann::json& same = now[row["key"].get<std::string>()];
        CHECK(same["type"] == row["type"]);
        CHECK(same["min"] <= row["min"]);
        CHECK(same["max"] >= row["max"]);
    }
}
