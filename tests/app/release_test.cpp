// What release 1.0 printed, it prints for ever. tests/fixtures/release-1.0/README.md says how that was kept.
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

std::string run_as_released(const Ordered& arguments, std::string_view more = "") {
    const Outcome outcome =
        shell({}, fmt::format(R"(cd "{}" && kirkwood run $STOCK {} {})", name_of(fixture("release-1.0")),
                              arguments.get<std::string>(), more));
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

TEST_CASE("run prints release 1.0's traces and summaries") {
    const std::string mode = GENERATE("arcade", "endless", "pocket", "expedition", "belt");
    int runs = 0;
    for (const auto& entry : std::filesystem::directory_iterator{fixture("release-1.0/runs")}) {
        if (!name_of(entry.path().filename()).starts_with(mode)) {
            continue;
        }
        ++runs;
        const std::vector<Ordered> then = ordered_lines(contents(entry.path()));
        const std::string printed = run_as_released(then.front(), "--trace -");
        const std::vector<std::string_view> now = split(printed, "\n");
        REQUIRE(now.size() == then.back()["ticks"].get<std::size_t>() + 2);
        for (const Ordered& line : std::span{then}.subspan(1)) {
            const std::size_t index = line.value("tick", now.size() - 1);
            INFO(entry.path().filename() << ", line " << index);
            REQUIRE(only_adds(line, Ordered::parse(now[index])));
        }
    }
    CHECK(runs >= 2);
}

TEST_CASE("Long runs end as they did in release 1.0", "[slow]") {
    const std::vector<Ordered> then = ordered_lines(contents(fixture("release-1.0/long-runs.jsonl")));
    REQUIRE(then.size() >= 10);
    for (std::size_t i = 0; i < then.size(); i += 2) {
        INFO(then[i]);
        CHECK(only_adds(then[i + 1], Ordered::parse(run_as_released(then[i]))));
    }
}

TEST_CASE("Every tuning key of release 1.0 is still there, and takes all that it took") {
    std::map<std::string, nlohmann::json> now;
    for (const nlohmann::json& row : shell({}, "kirkwood tuning --json").json()) {
        now[row["key"].get<std::string>()] = row;
    }
    const auto then = nlohmann::json::parse(contents(fixture("release-1.0/tuning.json")));
    REQUIRE(then.size() == 296);
    for (const nlohmann::json& row : then) {
        INFO(row);
        nlohmann::json& same = now[row["key"].get<std::string>()];
        CHECK(same["type"] == row["type"]);
        CHECK(same["min"] <= row["min"]);
        CHECK(same["max"] >= row["max"]);
    }
}
