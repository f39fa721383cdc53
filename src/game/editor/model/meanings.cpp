#include "game/editor/model/meanings.hpp"

#include "engine/core/translation.hpp"

#include <array>

namespace kw::editor {
namespace {

struct ChoiceMeaning {
    std::string_view key;
    std::string_view choice;
    std::string_view words;
};

constexpr auto choice_meanings = std::to_array<ChoiceMeaning>({
    {"goal", "clear", marked("Destroy every rock and enemy that can be destroyed.")},
    {"goal", "survive", marked("Stay alive until the time has passed.")},
    {"goal", "gates", marked("Pass every gate.")},
    {"goal", "deliver", marked("Fill every zone with rocks.")},
    {"goal", "guard",
     marked("Keep whatever has the role Guarded whole, until the time has passed or the field is clear.")},
    {"goal", "destroy", marked("Destroy whatever has the role Target.")},
    {"goal", "last_ship",
     marked(
         "An arena for Duel: the last ship flying wins the round. It needs two to four ships, and rocks to "
         "throw.")},
    {"goal", "goals",
     marked("An arena for Duel: two sides throw an iron rock into each other's zone. It needs two or four "
            "ships, "
            "and two zones.")},
    {"role", "plain", marked("It counts toward clearing the field.")},
    {"role", "spare", marked("No goal waits for it, and a spare rock comes back when it is gone.")},
    {"role", "target", marked("The goal Destroy is to destroy it.")},
    {"role", "guarded", marked("The try fails if it is destroyed.")},
    {"kind", "solid", marked("A solid wall stops rocks, shots and ships.")},
    {"kind", "fence", marked("A fence stops only ships and enemies.")},
    {"kind", "net", marked("A net stops only rocks.")},
    {"kind", "live", marked("A live wall hurts ships, and breaks rocks.")},
    {"by", "ship", marked("A ship must fly through it.")},
    {"by", "rock", marked("A loose or thrown rock must go through it.")},
    {"by", "load", marked("A ship must carry a rock through it.")},
    {"formation", "cluster", marked("They stand close together.")},
    {"formation", "stream", marked("They stand in a line, along the angle.")},
    {"formation", "ring", marked("They stand in a ring, and the velocity turns with each.")},
    {"formation", "scatter", marked("They are strewn within the radius.")},
    {"after", "clear", marked("It waits for an empty field.")},
});

} // namespace

std::string_view meaning_of(std::string_view key, std::string_view choice) {
    for (const ChoiceMeaning& meaning : choice_meanings) {
        if (meaning.key == key && meaning.choice == choice) {
            return translated(meaning.words);
        }
    }
    return {};
}

} // namespace kw::editor
