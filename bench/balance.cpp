// How the autopilot fares: in each sector of Expedition, and with each gun and upgrade from the start.
#include "bench.hpp"
#include "game/run/run.hpp"
#include "modes/catalogue.hpp"
#include "modes/expedition/sim/rules.hpp"

namespace kw::bench {

namespace {

using expedition::last_sector;

struct Record {
    int wins = 0;
    int stalls = 0;
    double winning_minutes = 0;
    std::array<double, last_sector> entered{};
    std::array<double, last_sector> damage{};
    std::array<int, last_sector> deaths{};
};

void fly_expedition(const Setup& setup, Record& record) {
    const int minute = 60 * setup.mode->ticks_per_second;
    Run run{setup};
    const auto sector = [&] { return static_cast<std::size_t>(run.status().level - 1); };
    while (!run.stopped() && run.status().tick < 60 * minute) {
        run.step(run.autopilot());
        for (const Event& event : run.events()) {
            record.damage[sector()] += event.kind == event_kind::ship_hurt ? event.amount : 0;
        }
    }
    for (std::size_t i = 0; i <= sector(); ++i) {
        ++record.entered[i];
    }
    if (run.status().won == true) {
        ++record.wins;
        record.winning_minutes += static_cast<double>(run.status().tick) / minute;
    } else {
        ++(run.stopped() ? record.deaths[sector()] : record.stalls);
    }
}

Record fly_expeditions(int seeds, std::string_view key, int value) {
    Record record;
    Setup setup{.mode = &find_mode("expedition")};
    setup.tuning.set(key, value);
    for (setup.seed = 1; setup.seed <= static_cast<std::uint64_t>(seeds); ++setup.seed) {
        fly_expedition(setup, record);
    }
    return record;
}

Report row_of(std::string_view start, const Record& record) {
    return {{"start", start},
            {"wins", record.wins},
            {"stalls", record.stalls},
            {"minutes_to_win", record.winning_minutes / std::max(1, record.wins)}};
}

} // namespace

Report balance(int seeds) {
    Report report{{"seeds", seeds}};
    const Record stock = fly_expeditions(seeds, "expedition.first_gun", 1);
    for (std::size_t i = 0; i < last_sector; ++i) {
        report["sectors"].push_back({{"sector", i + 1},
                                     {"damage_taken", stock.damage[i] / std::max(1.0, stock.entered[i])},
                                     {"deaths", stock.deaths[i]}});
    }
    const expedition::Rules rules = expedition::read_rules(Tuning{}.under_rules("expedition", 1), 1);
    constexpr std::uint64_t sectors = 200;
    report["ms_to_make_a_sector"] =
        1000.0 / sectors * cost_of([&] {
                               for (std::uint64_t seed = 0; seed < sectors; ++seed) {
                                   expedition::generate_sector(seed, rules.plan(last_sector));
                               }
                           }).wall;
    int number = 0;
    for (const auto& gun : rules.guns.values) {
        ++number;
        report["starts"].push_back(
            row_of(gun.name, number == 1 ? stock : fly_expeditions(seeds, "expedition.first_gun", number)));
    }
    number = 0;
    for (const auto& upgrade : rules.upgrades.values) {
        report["starts"].push_back(
            row_of(upgrade.name, fly_expeditions(seeds, "expedition.first_upgrade", ++number)));
    }
    return report;
}

} // namespace kw::bench
