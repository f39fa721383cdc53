#include "game/editor/model/meanings.hpp"

#include <array>

namespace kw::editor {
namespace {

struct ChoiceMeaning {
    std::string_view key;
    std::string_view choice;
    std::string_view words;
};

constexpr auto choice_meanings = std::to_array<ChoiceMeaning>({
    {"goal", "clear", "Destroy every rock and enemy that can be destroyed."},
    {"goal", "survive", "Stay alive until the time has passed."},
    {"goal", "gates", "Pass every gate."},
    {"goal", "deliver", "Fill every zone with rocks."},
    {"goal", "guard",
     "Keep whatever has the role Guarded whole, until the time has passed or the field is clear."},
    {"goal", "destroy", "Destroy whatever has the role Target."},
    {"goal", "last_ship",
     "An arena for Duel: the last ship flying wins the round. It needs two to four ships, and rocks to "
     "throw."},
    {"goal", "goals",
     "An arena for Duel: two sides throw an iron rock into each other's zone. It needs two or four ships, "
     "and two zones."},
    {"role", "plain", "It counts toward clearing the field."},
    {"role", "spare", "No goal waits for it, and a spare rock comes back when it is gone."},
    {"role", "target", "The goal Destroy is to destroy it."},
    {"role", "guarded", "The try fails if it is destroyed."},
    {"kind", "solid", "A solid wall stops rocks, shots and ships."},
    {"kind", "fence", "A fence stops only ships and enemies."},
    {"kind", "net", "A net stops only rocks."},
    {"kind", "live", "A live wall hurts ships, and breaks rocks."},
    {"by", "ship", "A ship must fly through it."},
    {"by", "rock", "A loose or thrown rock must go through it."},
    {"by", "load", "A ship must carry a rock through it."},
    {"formation", "cluster", "They stand close together."},
    {"formation", "stream", "They stand in a line, along the angle."},
    {"formation", "ring", "They stand in a ring, and the velocity turns with each."},
    {"formation", "scatter", "They are strewn within the radius."},
    {"after", "clear", "It waits for an empty field."},
});

} // namespace

std::string_view meaning_of(std::string_view key, std::string_view choice) {
    for (const ChoiceMeaning& meaning : choice_meanings) {
        if (meaning.key == key && meaning.choice == choice) {
            return meaning.words;
        }
    }
    return {};
}

} // namespace kw::editor
