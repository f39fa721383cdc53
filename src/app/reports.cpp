#include "app/reports.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace kw {
namespace {

/// Keys stay in order, and floats print as floats: 0.1 and not 0.10000000149011612.
using Json = nlohmann::basic_json<nlohmann::ordered_map, std::vector, std::string, bool, std::int64_t,
                                  std::uint64_t, float>;

/// Whole numbers print without a point.
Json number(float value) {
    const bool whole = value == std::floor(value) && std::abs(value) < 1e9f;
    return whole ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

void add_outcome(const Stage& stage, const Outcome& outcome, Json& json) {
    json["result"] = nullptr;
    if (outcome.result) {
        json["result"] = stage.measure() == Measure::time ? Json(static_cast<float>(*outcome.result))
                                                          : Json(static_cast<std::int64_t>(*outcome.result));
    }
    json["medal"] = outcome.medal == Medal::none ? Json(nullptr) : Json(medal_names[outcome.medal]);
}

/// Seats count from 1.
void add_standing(const Standing& standing, Json& json) {
    json["wins"] = standing.wins;
    json["winner"] = standing.winner ? Json(*standing.winner + 1) : Json(nullptr);
    json["teams"] = standing.teams;
}

} // namespace

std::string summary_json(const Run& run, std::optional<FrameCount> count,
                         std::optional<OnlineFigures> online) {
    const Summary summary = run.summary();
    const Status& status = summary.status;
    Json json{{"mode", summary.mode},  {"seed", summary.seed},
              {"ticks", status.tick},  {"score", status.score},
              {"level", status.level}, {"lives", status.lives},
              {"over", status.over},   {"hash", fmt::format("{:016x}", summary.hash)}};
    if (status.best) {
        json["best"] = *status.best;
    }
    if (status.won) {
        json["won"] = *status.won;
    }
    if (count) {
        json["frames"] = count->frames;
        json["seconds"] = seconds_in(count->duration);
    }
    json["rules"] = summary.rules;
    json["assists"] = run.assists().names();
    if (const auto difficulty = run.setup().difficulty()) {
        json["difficulty"] = difficulty_names[*difficulty];
    }
    if (const auto danger = run.setup().danger()) {
        json["danger"] = *danger;
        json["ships"] = run.setup().loadout().ships;
        const RouteMap route = run.simulation().results(status).route;
        Json& regions = json["route"] = Json::array();
        for (const std::size_t stop : route.taken) {
            regions.push_back(route.stops[stop].name);
        }
    }
    if (const SharedStage stage = run.setup().played_stage()) {
        const Results results = run.simulation().results(status);
        json["stage"] = stage->name.empty() ? stage->title : stage->name;
        if (results.standing) {
            add_standing(*results.standing, json);
            json["ships"] = run.setup().loadout().ships;
        } else {
            add_outcome(*stage, results.outcome.value_or(Outcome{}), json);
        }
    }
    if (const auto build = run.simulation().build()) {
        Json& names = json["upgrades"] = Json::array();
        for (const BuildPart& part : *build) {
            names.insert(names.end(), part.name.empty() ? 0 : static_cast<std::size_t>(part.count),
                         Json(part.name));
        }
    }
    if (online) {
        json["seat"] = online->seat + 1;
        json["rollbacks"] = online->rollbacks;
        json["waited"] = online->waited;
    }
    return json.dump() + '\n';
}

std::string tuning_json(std::span<const Constant> constants) {
    constexpr std::array kinds{"real", "whole", "colour"};
    Json list = Json::array();
    for (const Constant& constant : constants) {
        const auto value = [&](double of) {
            return constant.kind == Constant::Kind::colour ? Json(spell(constant, of))
                                                           : number(static_cast<float>(of));
        };
        list.push_back({{"key", constant.key},
                        {"value", value(constant.value)},
                        {"min", value(constant.least)},
                        {"max", value(constant.most)},
                        {"type", kinds[static_cast<std::size_t>(constant.kind)]},
                        {"unit", constant.unit},
                        {"meaning", constant.meaning}});
    }
    return list.dump(1) + '\n';
}

} // namespace kw
