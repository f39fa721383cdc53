// How hard a wave is, and what it pays: by the difficulty, the crew, the step, the lap and the level of
// danger.
#include "modes/crossing/sim/campaign/campaign.hpp"

namespace kw::crossing {
namespace {

void add_danger(Pressure& pressure, const Danger& danger) {
    pressure.score += danger.score;
    pressure.par *= danger.par;
    pressure.recharge *= danger.recharge;
    pressure.comet_ticks = danger.comets > 0 ? space.ticks(danger.comets) : pressure.comet_ticks;
    pressure.escorts += danger.escorts;
    pressure.boss_moves = std::min(2, pressure.boss_moves + danger.boss_moves);
    pressure.cards = std::max(1, pressure.cards - danger.fewer_cards);
    pressure.veterans |= danger.veterans;
    pressure.spite |= danger.spite;
    pressure.boss_life &= danger.boss_life;
}

} // namespace

std::size_t danger_level(const World& world) {
    return std::min(static_cast<std::size_t>(world.rules.whole<"danger">()), world.content().dangers.size());
}

Pressure pressure_of(const World& world) {
    const Rules& rules = world.rules;
    const int laps = is_beyond_jupiter(world) ? 0 : (world.wave.number - 1) / waves_in_a_crossing(world);
    const auto depth =
        static_cast<float>(laps > 0 ? step_of(world, waves_in_a_crossing(world)) : steps_behind(world));
    const float pace = rules.pace * (1 + rules.real<"region_pace">() * depth +
                                     for_extra_crew(world, rules.real<"crew_pace">()));
    Pressure pressure{.pace = std::min(3.0f, pace + rules.real<"lap_pace">() * static_cast<float>(laps)),
                      .enemy_hull = (1 + rules.real<"region_hull">() * depth) *
                                    (1 + for_extra_crew(world, rules.real<"crew_hull">())),
                      .boss_hull = rules.numbers,
                      .lap_hull = 1 + rules.real<"lap_hull">() * static_cast<float>(laps),
                      .depth = depth,
                      .gentle_ticks = world.wave.number == 1 ? rules.ticks<"first_par">() / 2 : 0};
    for (const Danger& danger : std::span{world.content().dangers}.first(danger_level(world))) {
        add_danger(pressure, danger);
    }
    if (current_region(world).pays == Reward::score) {
        pressure.score *= rules.real<"map_score">();
    }
    return pressure;
}

} // namespace kw::crossing
