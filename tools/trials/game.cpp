#include "game.hpp"

#include "game/run/setup.hpp"
#include "modes/catalogue.hpp"
#include "modes/crossing/sim/rigs.hpp"

namespace kw::prover {
namespace {

trials::Trial first_moment(const SharedStage& stage) {
    Setup setup{.mode = &find_mode("trials")};
    setup.choose(stage);
    Events events;
    return trials::start(stage, crossing::Rules{setup.played_tuning(), nullptr}, events);
}

} // namespace

Game::Game(const SharedStage& stage) : trial_(first_moment(stage)) {}

void Game::step(const Commands& commands) {
    static Events unread; // Making a pool of events costs more than a tick does.
    unread.clear();
    trials::step(trial_, commands, unread);
}

Outcome Game::outcome() const {
    if (!world().won) {
        return {.ticks = trial_.ticks};
    }
    const double result = result_so_far(trial_);
    return {true, result, stage().medal_for(result), trial_.ticks};
}

bool Game::is_set(std::string_view trigger) const {
    std::size_t fixture = 0;
    for (const Thing& thing : stage().things) {
        if (thing.is_fixture() && thing.name == trigger) {
            const staging::Timing after_it{.after = trial_.staged.layout->fixtures[fixture].timing.name};
            return due_tick(trial_.staged, after_it).has_value();
        }
        fixture += thing.is_fixture() ? 1U : 0U;
    }
    throw Failure("no fixture is named " + std::string{trigger});
}

std::vector<Mark> Game::marks() const {
    std::vector<Mark> marks;
    for (const crossing::Rock& rock : world().rocks) {
        if (rock.loose() && !rock.worthless && rock.fuse == 0) {
            marks.push_back({rock.id, rock.body, world().radius(rock)});
        }
    }
    for (const crossing::Enemy& enemy : world().enemies) {
        if (enemy.present() && enemy.parent == crossing::no_entity) {
            marks.push_back({enemy.id, enemy.body, world().type(enemy).shape.reach});
        }
    }
    return marks;
}

std::optional<Mark> Game::mark_near(Vec2 place) const {
    const std::vector<Mark> all = marks();
    const auto nearest = std::ranges::min_element(
        all, {}, [&](const Mark& it) { return glm::distance(it.body.position, place); });
    return nearest != all.end() ? std::optional{*nearest} : std::nullopt;
}

std::optional<Mark> Game::mark(EntityId id) const {
    const std::vector<Mark> all = marks();
    const auto found = std::ranges::find(all, id, &Mark::id);
    return found != all.end() ? std::optional{*found} : std::nullopt;
}

const crossing::Rock* Game::load_of(const crossing::Ship& ship) const {
    const crossing::Rock* const right = rock_in_claw(world(), ship, 0);
    return right != nullptr ? right : rock_in_claw(world(), ship, 1);
}

} // namespace kw::prover
