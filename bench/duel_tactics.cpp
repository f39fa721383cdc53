// The dull ways to play Duel that were thought of: flying blind, hiding, and leaning on one button.
#include "duel.hpp"

#include "modes/duel/pilot/cockpit.hpp"

#include <fmt/format.h>

namespace kw::duel {
namespace {

/// It sees nothing. The periods are in ticks, and 0 is never. The tractor is down for half of its period.
Player blind(int turn, int thrust_period, int grab_period, bool fires) {
    return [=](const Match& match, std::size_t /*seat*/, Mind& /*mind*/) {
        Command command{.stick_x = static_cast<std::int8_t>(turn)};
        if (thrust_period > 0 && match.tick % thrust_period < 60) {
            command.held.add(Action::thrust);
        }
        if (grab_period > 0 && match.tick % grab_period < grab_period / 2) {
            command.held.add(Action::grab);
        }
        if (fires) {
            command.held.add(Action::fire);
        }
        return command;
    };
}

/// A hard bot, whose command is then changed.
Player altered(Skill skill, const std::function<void(const Match&, std::size_t, Command&)>& alter) {
    return [=](const Match& match, std::size_t seat, Mind& mind) {
        Command command = fly(match, seat, skill, mind);
        if (match.phase == Phase::playing) {
            alter(match, seat, command);
        }
        return command;
    };
}

void set_button(Command& command, Action action, bool down) {
    Actions button;
    button.add(action);
    command.held = command.held.without(button);
    command.pressed = command.pressed.without(button);
    command.held.bits |= down ? button.bits : std::uint16_t{0};
}

/// It keeps to cover, dodges as a hard bot does, and comes in as the ring closes. It never touches a rock.
Command hide(const Match& match, std::size_t seat, Mind& mind) {
    Skill skill = skill_of(Difficulty::hard);
    skill.catches = false;
    skill.fetches = false;
    skill.cover = 1;
    skill.shoots = 0;
    return fly(match, seat, skill, mind);
}

} // namespace

std::vector<std::pair<std::string, Player>> dull_tactics() {
    Skill rusher = skill_of(Difficulty::normal); // It is even with its foe in all else, so half is fair.
    rusher.nearest = rusher.farthest = 250;
    rusher.feints = 0;
    Skill dodger = skill_of(Difficulty::hard);
    dodger.catches = false;
    Skill gunner = dodger;
    gunner.fetches = false;
    gunner.shoots = 1;
    gunner.cover = 0;
    std::vector<std::pair<std::string, Player>> tactics{
        {"rushes in", bot_player(rusher)},
        {"hides", hide},
        {"holds the tractor",
         altered(dodger, [](const Match&, std::size_t,
                            Command& command) { set_button(command, Action::grab, true); })},
        {"only shoots", altered(gunner, [](const Match&, std::size_t, Command& command) {
             set_button(command, Action::fire, true);
         })}};
    for (const int turn : {0, 40, 127}) {
        for (const int thrust : {0, 60, 240}) {
            for (const auto& [grab, fires] : {std::pair{0, true}, {12, false}, {100, false}, {100, true}}) {
                tactics.emplace_back(fmt::format("blind: turn {}, thrust {}, tractor {}{}", turn, thrust,
                                                 grab, fires ? ", fire" : ""),
                                     blind(turn, thrust, grab, fires));
            }
        }
    }
    return tactics;
}

} // namespace kw::duel
