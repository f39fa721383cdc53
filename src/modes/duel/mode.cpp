#include "modes/crossing/reports.hpp"
#include "modes/crossing/sim/rigs.hpp"
#include "modes/crossing/view/overlays.hpp"
#include "modes/duel/field_rules.hpp"
#include "modes/duel/goals.hpp"
#include "modes/duel/pilot/bot.hpp"
#include "modes/duel/view/draw.hpp"
#include "modes/stage/stock.hpp"
#include "modes/words.hpp"
#include "modes/world_simulation.hpp"

namespace kw::duel {
namespace {

void read_records(const RecordReader& reader) {
    std::ignore = std::pair{Content{reader}, reader.looks<crossing::UpgradeLook>("upgrade")};
}

std::vector<Listed> list_content(const Tuning& tuning) {
    std::vector<Listed> list;
    for (const std::string_view name : stock_arena_names()) {
        const SharedStage arena = stock_stage(name);
        list.push_back(
            {"stages", name,
             fmt::format("{}, {}: {}", arena->title,
                         arena->goal == Goal::goals ? untranslated("Goals") : untranslated("Last ship"),
                         arena->hint)});
    }
    const RecordReader reader{tuning, "duel"};
    const std::vector<crossing::UpgradeLook> looks = reader.looks<crossing::UpgradeLook>("upgrade");
    const std::vector<crossing::UpgradeType> cards = Content{reader}.cards;
    for (std::size_t i = 0; i < cards.size(); ++i) {
        const Label words = filled_label(looks[i].text, tuning, cards[i].figure);
        list.push_back(
            {"upgrades", cards[i].name, fmt::format("{}: {}", looks[i].title, std::string_view{words})});
    }
    return list;
}

std::string story_of(const Match& match) {
    if (match.phase != Phase::over || match.draws_in_a_row == 0) {
        return {};
    }
    return tr("Too many rounds in a row were drawn, so the match has ended early.");
}

} // namespace

Status status_of(const Match& match) {
    return {.tick = match.tick,
            .level = match.number,
            .lives = static_cast<int>(std::ranges::count_if(match.world().ships, &Ship::alive)),
            .over = match.phase == Phase::over};
}

Torus field_of(const Match& /*match*/) {
    return space.field;
}

ShipPose pose_of(const Match& match, std::size_t player) {
    const World& world = match.world();
    const Ship& ship = world.ships[player];
    Actions ready;
    if (crossing::rock_in_claw(world, ship, 0) == nullptr && ship.rig.wind == 0) {
        ready.add(Action::grab);
    }
    if (world.type(ship).rig == crossing::Rig::claws && crossing::rock_in_claw(world, ship, 1) == nullptr) {
        ready.add(Action::fire);
    }
    ShipPose pose = pose_of(world, player);
    pose.ready_to_catch = ship.alive ? std::optional{ready} : std::nullopt;
    return pose;
}

std::optional<PendingChoice> choice_of(const Match& match) {
    return match.phase == Phase::cards ? std::optional{PendingChoice{match.phase_age}} : std::nullopt;
}

void visit_bodies_of(Match& match, const BodyVisitor& visit) {
    visit_bodies_of(match.round.world(), visit);
}

Inspection inspection_of(const Match& match, const Rect& view) {
    return inspection_of(match.world(), view);
}

std::optional<std::vector<BuildPart>> build_of(const Match& match) {
    return build_of(match.world());
}

void draw_portrait_of(const Match& match, std::size_t player, const Rect& area, const Palette& palette,
                      Layer& layer) {
    draw_portrait_of(match.world(), player, area, palette, layer);
}

Results results_of(const Match& match, const Status& /*ending*/) {
    Results results{.story = story_of(match)};
    Standing standing{.winner = match.winner, .teams = match.round.teams};
    const bool goals = match.round.is_goals();
    for (const Figures& figures : std::span{match.figures}.first(match.players())) {
        standing.wins.push_back(figures.wins);
        results.players.push_back(
            {{tr("THROWS"), std::to_string(figures.throws)},
             {tr("CATCHES"), std::to_string(figures.catches)},
             // Translators: a rally is one rock caught and thrown back and forth, as in tennis.
             {tr("LONGEST RALLY"), std::to_string(figures.longest_rally)},
             {goals ? tr("GOALS") : tr("KNOCKOUTS"),
              std::to_string(goals ? figures.goals : figures.knockouts)}});
    }
    results.standing = std::move(standing);
    return results;
}

Mode describe() {
    return {
        .name = "duel",
        .title = marked("Duel"),
        .blurb = marked("Throw rocks at your friends, or at bots, and catch theirs."),
        .help = marked(
            "Hold the tractor to take a loose rock, and let go to throw it. To catch a throw, press just "
            "as it reaches your circle: holding does not work, and a miss leaves you open. Each return "
            "is faster, and a long rally goes through shields.\n"
            "The gun only breaks rocks, shoves, and knocks a held rock loose. The arena closes in on "
            "those who stall. Whoever is behind takes a card, and the first to win {duel.wins|#} rounds "
            "takes the match.\n"
            "In Last ship, fire blows things about once you are out. In Goals, throw the iron rock into "
            "their goal."),
        // Translators: it stands within a sentence, or in capitals.
        .level_title = marked("Round"),
        .snapshot_bytes =
            [](const Tuning& /*tuning*/) { return sizeof(Match) + 2 * sizeof(Round) + sizeof(Minds); },
        .ticks_per_second = space.ticks_per_second,
        .least_players = 2,
        .most_players = max_players,
        .versus = true,
        .actions = {{Action::thrust, marked("Thrust")},
                    {Action::fire, marked("Fire"), marked("FIRE")},
                    {Action::grab, marked("Tractor"), marked("TRACTOR")}},
        .ending = [](const Status& /*status*/) { return std::string_view{marked("Match over")}; },
        .loudness = 1.65f,
        .stock_fingerprints = {0x5b70e14dc9649780},
        .menu_order = 2,
        .feats = feats(),
        .read_records = read_records,
        .list = list_content,
        .lessons = lessons(),
        .fit_controls = fit_controls,
        .first_stage = [](std::size_t /*players*/) { return stock_stage(stock_arena_names().front()); },
        .start = [](const StartOptions& options,
                    Events& events) { return make_simulation<Minds>(new_match(options, events)); },
    };
}

} // namespace kw::duel
