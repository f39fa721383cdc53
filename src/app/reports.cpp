#include "app/reports.hpp"

#include "modes/trace.hpp"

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

Json pair_json(Vec2 point) {
    return Json::array({number(point.x), number(point.y)});
}

Json thing_json(Json json, const Trace::Thing& thing, const Outline& outline = {}) {
    json["x"] = number(thing.position.x);
    json["y"] = number(thing.position.y);
    json["vx"] = number(thing.velocity.x);
    json["vy"] = number(thing.velocity.y);
    for (const Vec2 corner : outline) {
        json["outline"].push_back(pair_json(corner));
    }
    return json;
}

Json item_json(const Trace::Ship& ship) {
    return thing_json({{"alive", ship.alive}, {"safe", ship.safe}, {"angle", number(ship.angle)}}, ship,
                      ship.outline);
}

Json item_json(const Trace::Rock& rock) {
    return thing_json({{"id", rock.id}, {"size", rock.size}}, rock, rock.outline);
}

Json item_json(const Trace::Shot& shot) {
    Json json = thing_json({{"id", shot.id}, {"hostile", shot.hostile}}, shot);
    if (shot.life) {
        json["life"] = *shot.life;
    }
    return json;
}

Json item_json(const Trace::Saucer& saucer) {
    return thing_json({{"size", saucer.size}}, saucer, saucer.outline);
}

Json item_json(const Trace::Enemy& enemy) {
    return thing_json(
        {{"id", enemy.id}, {"role", enemy.role}, {"hull", number(enemy.hull)}, {"arrived", enemy.arrived}},
        enemy);
}

Json item_json(const Event& event) {
    Json json{{"kind", event_names[event.kind]}};
    if (event.rock) {
        json["rock"] = *event.rock;
    }
    json["x"] = number(event.position.x);
    json["y"] = number(event.position.y);
    if (event.player) {
        json["player"] = *event.player + 1;
    }
    if (event.points > 0) {
        json["points"] = event.points;
    }
    if (event.amount > 0) {
        json["amount"] = event.amount;
    }
    if (!event.name.empty()) {
        json["name"] = event.name;
    }
    return json;
}

template <class Items>
Json list_json(const Items& items) {
    Json list = Json::array();
    for (const auto& item : items) {
        list.push_back(item_json(item));
    }
    return list;
}

} // namespace

std::string summary_json(const Summary& summary, std::optional<FrameCount> count) {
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
    return json.dump() + '\n';
}

std::string trace_json(const Run& run, bool with_map) {
    const Status status = run.status();
    const Trace trace = run.simulation().trace();
    Json json{{"tick", status.tick},
              {"field", pair_json(run.simulation().field().size)},
              {"score", status.score},
              {"level", status.level},
              {"lives", status.lives},
              {"ships", list_json(trace.ships)},
              {"rocks", list_json(trace.rocks)},
              {"shots", list_json(trace.shots)},
              {"saucers", list_json(trace.saucers)},
              {"events", list_json(run.events())}};
    for (const Trace::Gauge& gauge : trace.gauges) {
        json[std::string{gauge.name}] = number(gauge.value);
    }
    if (trace.enemies) {
        json["enemies"] = list_json(*trace.enemies);
    }
    if (with_map && trace.map) {
        const Trace::Map map = trace.map();
        json["map"] = {{"rows", map.rows}, {"start", pair_json(map.start)}, {"exit", pair_json(map.exit)}};
    }
    return json.dump() + '\n';
}

std::string tuning_json(const Tuning& tuning) {
    constexpr std::array kinds{"real", "whole", "colour"};
    Json list = Json::array();
    for (const Constant& constant : tuning.constants()) {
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
