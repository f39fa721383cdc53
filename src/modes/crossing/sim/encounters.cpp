#include "modes/crossing/sim/encounters.hpp"

namespace kw::crossing {
namespace {
namespace script {

using enum EnemyKind;
using enum Formation;
constexpr RockKind stone = RockKind::stone;
constexpr RockKind ice = RockKind::ice;
constexpr RockKind explosive = RockKind::explosive;
constexpr RockKind iron = RockKind::iron;
constexpr RockKind comet = RockKind::comet;
constexpr RockKind magnetic = RockKind::magnetic;

// Each takes the second at which it comes, unless the field is empty before that, and how many there are.
constexpr Group large(int second, int count, RockKind kind = stone, Formation formation = scatter) {
    return {second, count, formation, {}, kind, large_rock};
}

constexpr Group medium(int second, int count, RockKind kind = stone, Formation formation = cluster) {
    return {second, count, formation, {}, kind, medium_rock};
}

constexpr Group comets(int second, int count) {
    return {second, count, scatter, {}, comet, medium_rock};
}

constexpr Group foes(int second, int count, EnemyKind kind, Formation formation = scatter) {
    return {second, count, formation, kind};
}

// clang-format off
constexpr std::array<Encounter, std::size_t{regions} * (waves_in_a_region - 1) * encounters_for_a_place> encounters{{
    // Hungaria
    {"First stone",     {medium(0, 5, stone, lesson), large(12, 2), medium(20, 5)}},
    {"Skittles",        {medium(0, 6, stone, lesson), medium(12, 4, stone, stream), large(20, 2)}},
    {"The break",       {medium(0, 7, stone, lesson), large(14, 3, stone, cluster)}},
    {"Thin ice",        {large(0, 2, ice), medium(0, 4), foes(9, 1, saucer), large(16, 3, ice, cluster), foes(23, 1, saucer)}},
    {"Hailstones",      {medium(0, 6, ice, stream), large(6, 2), foes(11, 1, saucer), medium(18, 6, ice, stream), foes(24, 1, saucer)}},
    {"Visitors",        {large(0, 3), foes(5, 1, saucer), medium(12, 5, ice), large(20, 2, ice), foes(22, 2, saucer)}},
    {"The swarm",       {large(0, 3, ice), foes(6, 5, dart, cluster), medium(14, 6), foes(20, 6, dart, cluster), foes(26, 1, saucer)}},
    {"Cold shoulder",   {medium(0, 6, ice, ring), foes(8, 2, saucer), large(15, 3, stone, cluster), foes(23, 6, dart, stream)}},
    {"Crossfire",       {large(0, 3), foes(4, 4, dart, stream), foes(12, 2, saucer), large(17, 2, ice), foes(24, 6, dart, ring)}},
    // Vesta
    {"Short fuse",      {medium(0, 3, explosive, scatter), large(0, 3), foes(8, 2, satellite), medium(16, 7), medium(17, 2, explosive), foes(25, 2, satellite)}},
    {"Powder train",    {medium(0, 6, explosive, stream), large(2, 3), foes(9, 2, satellite), large(17, 3, ice), foes(25, 5, dart, cluster)}},
    {"Old signals",     {large(0, 3), foes(3, 2, satellite), medium(11, 4, explosive, scatter), large(18, 3, stone, cluster), foes(25, 3, satellite)}},
    {"Minefield",       {large(0, 3), foes(2, 2, minelayer), medium(10, 4, explosive, scatter), medium(17, 7), foes(21, 2, saucer), foes(27, 2, satellite)}},
    {"The sowers",      {medium(0, 6, ice), foes(3, 1, minelayer), foes(10, 6, dart, stream), large(15, 3), medium(16, 3, explosive), foes(25, 2, minelayer)}},
    {"Tinderbox",       {medium(0, 5, explosive, ring), large(3, 3), foes(9, 2, minelayer), large(18, 3, ice), foes(26, 3, satellite)}},
    {"Eruption",        {large(0, 4), medium(1, 4, explosive, scatter), foes(6, 3, satellite), foes(14, 2, minelayer), medium(20, 7, ice), foes(27, 7, dart, ring)}},
    {"Dead orbit",      {medium(0, 7, stone, ring), foes(5, 4, satellite, ring), medium(14, 4, explosive, stream), large(19, 3), foes(26, 3, saucer)}},
    {"Ash and embers",  {large(0, 3, ice), foes(3, 2, minelayer), foes(10, 2, saucer), medium(15, 5, explosive), large(20, 3), foes(27, 3, satellite)}},
    // Psyche
    {"Cold iron",       {medium(0, 2, iron, scatter), large(0, 4), foes(6, 2, lancer), medium(14, 8), large(20, 3), foes(26, 3, lancer)}},
    {"The joust",       {medium(0, 2, iron, scatter), foes(2, 2, lancer), medium(7, 8, stone, stream), large(16, 4, ice), foes(21, 6, dart, cluster), foes(28, 2, lancer)}},
    {"Hammer and anvil",{large(0, 1, iron), large(0, 4, stone, cluster), foes(7, 2, lancer), foes(14, 3, satellite), medium(20, 8), foes(27, 3, lancer, ring)}},
    {"Long sights",     {medium(0, 2, iron, scatter), large(0, 4), foes(4, 2, sniper), medium(13, 8, ice), foes(18, 2, lancer), large(22, 3), foes(28, 3, sniper)}},
    {"No cover",        {medium(0, 8, stone, ring), foes(3, 2, sniper), medium(10, 3, iron, stream), foes(15, 7, dart, stream), large(20, 4), foes(28, 3, sniper, ring)}},
    {"The foundry",     {medium(0, 3, iron), medium(0, 4, explosive, scatter), large(2, 3), foes(7, 2, sniper), foes(15, 2, minelayer), large(20, 4, ice), foes(27, 3, lancer)}},
    {"Phalanx",         {medium(0, 3, iron, scatter), large(0, 4), foes(4, 4, lancer, stream), foes(13, 2, sniper), medium(18, 9), foes(23, 3, saucer), foes(29, 3, lancer, ring)}},
    {"Shrapnel",        {large(0, 4, ice), medium(0, 2, iron), foes(5, 3, sniper), medium(13, 5, explosive, stream), foes(18, 3, lancer), large(22, 4), foes(29, 8, dart, ring)}},
    {"The gauntlet",    {medium(0, 9, stone, stream), medium(1, 2, iron), foes(4, 3, lancer), foes(12, 3, satellite), large(18, 4), foes(23, 3, sniper), foes(29, 2, lancer)}},
    // Themis
    {"Long hair",       {large(0, 5, ice), comets(4, 1), foes(7, 1, well), foes(12, 7, dart, cluster), medium(18, 9), comets(21, 2), foes(28, 3, lancer)}},
    {"The undertow",    {foes(0, 1, well), large(0, 5), foes(7, 3, saucer), comets(12, 2), medium(18, 9, ice, ring), foes(22, 1, well), foes(28, 4, satellite)}},
    {"Shooting stars",  {large(0, 5), comets(2, 2), foes(8, 3, sniper), comets(14, 2), large(18, 4, ice), foes(22, 1, well), foes(28, 8, dart, stream), comets(29, 2)}},
    {"Pickpockets",     {large(0, 5), foes(3, 2, tug), comets(9, 1), foes(13, 3, lancer), medium(18, 9, ice), foes(23, 2, tug), foes(29, 3, saucer)}},
    {"Salvage rights",  {medium(0, 9, stone, stream), foes(2, 2, tug), foes(9, 2, minelayer), comets(14, 2), large(18, 5), foes(23, 1, well), foes(29, 3, tug)}},
    {"Tug of war",      {large(0, 4, ice), medium(0, 2, iron), foes(4, 3, tug), foes(12, 3, sniper), medium(17, 5, explosive, scatter), large(21, 4), comets(25, 2), foes(29, 8, dart, ring)}},
    {"Maelstrom",       {foes(0, 2, well), large(0, 5), foes(6, 2, tug), comets(11, 2), foes(15, 8, dart, cluster), large(20, 5, ice), foes(25, 3, sniper), foes(30, 3, lancer)}},
    {"Perihelion",      {medium(0, 9, ice, ring), comets(3, 3), foes(7, 3, tug), foes(14, 1, well), large(18, 5), foes(22, 4, satellite), comets(26, 3), foes(30, 3, saucer)}},
    {"The wreckers",    {large(0, 5), foes(3, 3, lancer), foes(9, 2, tug), foes(14, 2, well), medium(19, 9), comets(22, 2), foes(26, 2, minelayer), foes(30, 3, sniper)}},
    // Trojans
    {"Lodestones",      {large(0, 2, magnetic), medium(0, 9, stone, scatter), foes(6, 1, carrier), foes(14, 3, lancer), large(19, 1, magnetic), medium(19, 9, ice, scatter), foes(28, 2, carrier)}},
    {"The Greek camp",  {large(0, 2, magnetic), large(0, 4), foes(4, 2, carrier), foes(14, 3, sniper), medium(19, 9, stone, ring), comets(23, 2), foes(29, 4, saucer)}},
    {"Wooden horse",    {foes(0, 1, carrier), large(0, 1, magnetic), medium(0, 9, ice, stream), foes(9, 4, satellite), large(17, 5), medium(18, 4, explosive, scatter), foes(23, 2, tug), foes(29, 2, carrier)}},
    {"Cat's cradle",    {large(0, 2, magnetic), large(0, 4), foes(3, 2, weaver), foes(11, 8, dart, cluster), medium(17, 9, ice), foes(22, 1, carrier), foes(29, 3, weaver)}},
    {"The loom",        {medium(0, 9, stone, stream), foes(2, 3, weaver), large(8, 2, magnetic), foes(13, 3, lancer), large(19, 5, ice), comets(23, 2), foes(29, 3, weaver)}},
    {"Snare",           {foes(0, 1, well), large(0, 5), foes(4, 2, weaver), foes(12, 3, sniper), large(17, 2, magnetic), medium(18, 9, stone, scatter), foes(24, 2, minelayer), foes(30, 3, weaver)}},
    {"The armada",      {large(0, 2, magnetic), large(0, 4, ice), foes(3, 2, carrier), foes(11, 3, weaver), foes(17, 4, lancer, ring), medium(21, 9), foes(26, 3, sniper), foes(31, 2, carrier)}},
    {"Last light",      {large(0, 5), medium(0, 2, iron), foes(3, 3, weaver), foes(10, 2, tug), comets(15, 3), medium(19, 9, magnetic, scatter), foes(24, 2, carrier), foes(31, 10, dart, ring)}},
    {"Jove's doorstep", {medium(0, 9, ice, ring), foes(2, 2, carrier), foes(9, 2, well), foes(15, 3, weaver), large(19, 2, magnetic), large(20, 4), foes(25, 4, saucer), foes(31, 4, lancer)}},
}};
// clang-format on

} // namespace script
} // namespace

const Encounter& encounter_of(const Wave& wave) {
    const int place = wave.region() * (waves_in_a_region - 1) + (wave.number - 1) % waves_in_a_region;
    return script::encounters[static_cast<std::size_t>(place) * encounters_for_a_place +
                              static_cast<std::size_t>(wave.encounter)];
}

} // namespace kw::crossing
