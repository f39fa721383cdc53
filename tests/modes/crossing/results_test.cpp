// The story and the route that Crossing gives the results.
#include "modes/crossing/reports.hpp"
#include "range.hpp"
#include "support/languages.hpp"

namespace kw::crossing {

namespace {

std::string story_after_loss(FiringRange& range, std::string_view cause) {
    range.world.lives = 0;
    range.ship.stats.lost_to = cause;
    return results_of(range.world, {}).story;
}

std::vector<std::string_view> regions_taken(const RouteMap& map) {
    std::vector<std::string_view> names(map.taken.size());
    std::ranges::transform(map.taken, names.begin(),
                           [&](std::size_t stop) { return map.stops.at(stop).name; });
    return names;
}

} // namespace

TEST_CASE("The story gives each cause of a loss its article, and blames a boss for its parts") {
    FiringRange range;
    for (const auto& [cause, words] : {std::pair{"rock", "a rock"},
                                       {"thrown rock", "a thrown rock"},
                                       {"dart", "a dart"},
                                       {"angler", "an angler"},
                                       {"hive_drone", "a hive drone"},
                                       {"miner", "the miner"},
                                       {"miner_jaw", "the miner"},
                                       {"twin", "the twins"},
                                       {"lighthouse_upper", "the lighthouse"},
                                       {"pod", "the machine"}}) {
        CHECK(story_after_loss(range, cause) == fmt::format("Lost to {} in Hungaria.", words));
    }
    for (const EnemyType& type : range.world.content().enemies) {
        CHECK_THAT(story_after_loss(range, type.name),
                   Catch::Matchers::Matches("Lost to (a [^aeiou]|an [aeiou]|the )[a-z ]+ in Hungaria."));
    }
}

TEST_CASE("The story of a loss is one translated sentence, with the names in it translated too") {
    static const Language german{
        "de",
        "n != 1",
        {{.english = "Hungaria", .forms = {"Ungarn"}},
         {.english = "The miner", .forms = {"Der Schürfer"}},
         {.english = "hive_drone", .forms = {"Drohne"}},
         {.english = "Lost to a thrown rock in {region}.", .forms = {"{region}: Ein Wurf traf dich."}},
         {.english = "Lost to {boss} in {region}.", .forms = {"{region}: {boss} siegte."}},
         {.english = "Lost to a {enemy} in {region}.", .forms = {"{region}: {enemy} traf dich."}}}};
    const test::Speaking speaking{german};
    FiringRange range;
    CHECK(story_after_loss(range, "thrown rock") == "Ungarn: Ein Wurf traf dich.");
    CHECK(story_after_loss(range, "miner_jaw") == "Ungarn: Der Schürfer siegte.");
    CHECK(story_after_loss(range, "hive_drone") == "Ungarn: Drohne traf dich.");
}

TEST_CASE("The results have the route that was taken, and how far into its last region the run got") {
    const FiringRange range{stock_rules({"crossing.route=8", "crossing.first_wave=11"})};
    const RouteMap map = results_of(range.world, {}).route;
    CHECK(regions_taken(map) == std::vector<std::string_view>{"hungaria", "flora", "ceres"});
    CHECK(map.stops.size() == 8);
    CHECK(map.cleared == 2.5f / 4);
    CHECK(map.last_level == 20);
    CHECK(results_of(FiringRange{stock_rules({}, 1)}.world, {}).route.stops.empty());
}

TEST_CASE("A run that goes beyond Jupiter has Chiron on its map, and the centaur in its story") {
    FiringRange range{stock_rules({"crossing.first_wave=20", "crossing.danger=5"})};
    World& world = range.world;
    const auto events = std::make_unique<Events>();
    world.won = true;
    world.wave.phase = Phase::landing;
    range.ship.hand.cursor = static_cast<int>(Landing::beyond);
    take_shared_choice(world, range.ship, *events);
    CHECK(regions_taken(results_of(world, {}).route).back() == "chiron");
    CHECK(story_after_loss(range, "centaur_leg") ==
          "You reached Jupiter, and carried on. Lost to the centaur at Chiron.");
    CHECK(results_of(world, {}).route.cleared < 1);

    world.lives = 1;
    world.wave.phase = Phase::ending;
    CHECK(results_of(world, {}).story ==
          "You went beyond Jupiter, and destroyed the centaur at Chiron, with 1 ship to spare.");
    CHECK(results_of(world, {}).route.cleared == 1);
}

} // namespace kw::crossing
