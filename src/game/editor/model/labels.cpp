#include "game/editor/model/labels.hpp"

#include "engine/core/find.hpp"
#include "engine/core/translation.hpp"

#include <array>

namespace kw::editor {
namespace {

struct ShownName {
    std::string_view name; ///< As a stage's file has it.
    std::string_view english;
};

constexpr auto field_labels = std::to_array<ShownName>({
    {"title", marked_in("editor's field", "Title")},
    {"author", marked_in("editor's field", "Author")},
    {"hint", marked_in("editor's field", "Hint")},
    // Translators: what wins the stage.
    {"goal", marked_in("editor's field", "Goal")},
    // Translators: what the medals are given for: time, throws or score.
    {"measure", marked_in("editor's field", "Measure")},
    {"time", marked_in("editor's field", "Time")},
    // Translators: a noun: the most throws that are allowed.
    {"throws", marked_in("editor's field", "Throws")},
    {"any_order", marked_in("editor's field", "Any order")},
    // Translators: whether the field has walls for edges.
    {"walled", marked_in("editor's field", "Walled")},
    // Translators: the ship's buttons that do nothing.
    {"forbid", marked_in("editor's field", "Forbid")},
    {"backdrop", marked_in("editor's field", "Backdrop")},
    {"music", marked_in("editor's field", "Music")},
    // Translators: the seed of random numbers.
    {"seed", marked_in("editor's field", "Seed")},
    {"x", marked_in("editor's field", "X")},
    {"y", marked_in("editor's field", "Y")},
    // Translators: where a wall or a gate begins.
    {"from", marked_in("editor's field", "From")},
    // Translators: where a wall or a gate ends.
    {"to", marked_in("editor's field", "To")},
    {"velocity", marked_in("editor's field", "Velocity")},
    {"angle", marked_in("editor's field", "Angle")},
    // Translators: how fast a thing turns.
    {"spin", marked_in("editor's field", "Spin")},
    {"ship", marked_in("editor's field", "Ship")},
    {"upgrades", marked_in("editor's field", "Upgrades")},
    {"size", marked_in("editor's field", "Size")},
    {"kind", marked_in("editor's field", "Kind")},
    {"role", marked_in("editor's field", "Role")},
    {"count", marked_in("editor's field", "Count")},
    {"formation", marked_in("editor's field", "Formation")},
    {"radius", marked_in("editor's field", "Radius")},
    // Translators: the time at which a thing arrives.
    {"at", marked_in("editor's field", "At")},
    // Translators: the trigger that a thing waits for.
    {"after", marked_in("editor's field", "After")},
    // Translators: the trigger that takes a thing away.
    {"until", marked_in("editor's field", "Until")},
    // Translators: the trigger that a thing sets off.
    {"name", marked_in("editor's field", "Name")},
    // Translators: how far a wall or the like moves, there and back.
    {"slide", marked_in("editor's field", "Slide")},
    {"period", marked_in("editor's field", "Period")},
    // Translators: how hard a bumper kicks.
    {"kick", marked_in("editor's field", "Kick")},
    // Translators: what must pass a gate.
    {"by", marked_in("editor's field", "By")},
    // Translators: the kind of rock that a zone takes.
    {"takes", marked_in("editor's field", "Takes")},
    // Translators: a noun: the strength of a gravity well.
    {"pull", marked_in("editor's field", "Pull")},
    // Translators: what a gravity well pulls.
    {"pulls", marked_in("editor's field", "Pulls")},
    // Translators: the angle by which a portal turns what goes through.
    {"turn", marked_in("editor's field", "Turn")},
    // Translators: how long a switch stays on.
    {"stays", marked_in("editor's field", "Stays")},
});

constexpr auto choice_words = std::to_array<ShownName>({
    // Translators: a goal: to clear the field.
    {"clear", marked_in("editor's choice", "clear")},
    {"survive", marked_in("editor's choice", "survive")},
    // Translators: a goal: to pass the gates.
    {"gates", marked_in("editor's choice", "gates")},
    {"deliver", marked_in("editor's choice", "deliver")},
    {"guard", marked_in("editor's choice", "guard")},
    {"destroy", marked_in("editor's choice", "destroy")},
    // Translators: a game of Duel.
    {"last_ship", marked_in("editor's choice", "last ship")},
    // Translators: a game of Duel, as in football.
    {"goals", marked_in("editor's choice", "goals")},
    {"time", marked_in("editor's choice", "time")},
    // Translators: a noun: medals are for few throws.
    {"throws", marked_in("editor's choice", "throws")},
    {"score", marked_in("editor's choice", "score")},
    // Translators: one of the ship's controls, as are thrust, fire and grab.
    {"turn", marked_in("editor's choice", "turn")},
    {"thrust", marked_in("editor's choice", "thrust")},
    {"fire", marked_in("editor's choice", "fire")},
    {"grab", marked_in("editor's choice", "grab")},
    // Translators: the music of a boss.
    {"boss", marked_in("editor's choice", "boss")},
    // Translators: no music.
    {"none", marked_in("editor's choice", "none")},
    // Translators: a role of a rock or an enemy: it must be cleared.
    {"plain", marked_in("editor's choice", "plain")},
    // Translators: a role: it need not be cleared, and comes back.
    {"spare", marked_in("editor's choice", "spare")},
    {"target", marked_in("editor's choice", "target")},
    // Translators: a role: the player must protect it.
    {"guarded", marked_in("editor's choice", "guarded")},
    {"cluster", marked_in("editor's choice", "cluster")},
    // Translators: a formation: in a line.
    {"stream", marked_in("editor's choice", "stream")},
    {"ring", marked_in("editor's choice", "ring")},
    {"scatter", marked_in("editor's choice", "scatter")},
    // Translators: a kind of wall.
    {"solid", marked_in("editor's choice", "solid")},
    {"fence", marked_in("editor's choice", "fence")},
    // Translators: a kind of wall, which stops only rocks.
    {"net", marked_in("editor's choice", "net")},
    // Translators: a kind of wall: electrified.
    {"live", marked_in("editor's choice", "live")},
    {"ship", marked_in("editor's choice", "ship")},
    {"rock", marked_in("editor's choice", "rock")},
    // Translators: a gate is passed by a rock that the ship carries.
    {"load", marked_in("editor's choice", "load")},
    // Translators: a gravity well pulls everything.
    {"all", marked_in("editor's choice", "all")},
    {"rocks", marked_in("editor's choice", "rocks")},
    // Translators: a zone takes any kind of rock.
    {"any", marked_in("editor's choice", "any")},
    // Translators: the size of a rock, as are medium and large.
    {"small", marked_in("editor's choice", "small")},
    {"medium", marked_in("editor's choice", "medium")},
    {"large", marked_in("editor's choice", "large")},
    // Translators: a kind of rock, as are ice, volatile, iron, comet, magnetic, rubble, crystal and charged.
    {"stone", marked_in("editor's choice", "stone")},
    {"ice", marked_in("editor's choice", "ice")},
    // Translators: a kind of rock, which explodes.
    {"volatile", marked_in("editor's choice", "volatile")},
    {"iron", marked_in("editor's choice", "iron")},
    {"comet", marked_in("editor's choice", "comet")},
    {"magnetic", marked_in("editor's choice", "magnetic")},
    {"rubble", marked_in("editor's choice", "rubble")},
    {"crystal", marked_in("editor's choice", "crystal")},
    // Translators: a kind of rock, with an electric charge.
    {"charged", marked_in("editor's choice", "charged")},
});

} // namespace

std::string field_label(std::string_view key) {
    const ShownName* const found = find_row(field_labels, key, &ShownName::name);
    return label_for(found != nullptr ? translated_in("editor's field", found->english) : key);
}

std::string choice_word(std::string_view name) {
    const ShownName* const found = find_row(choice_words, name, &ShownName::name);
    return std::string{found != nullptr ? translated_in("editor's choice", found->english) : name};
}

std::string label_for(std::string_view words) {
    std::string label{first_capital(words)};
    std::ranges::replace(label, '_', ' ');
    return label;
}

} // namespace kw::editor
