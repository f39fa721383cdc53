// The rows of the panel. They are made from `fields_of` and `stage_fields`, so a new field needs no code
// here, but only its words in labels.cpp.
#pragma once

#include "game/editor/model/workbench.hpp"

#include <functional>

namespace kw::editor {

/// One of the values that a property offers.
struct Option {
    std::string name;
    bool is_on = false;
    std::function<void()> choose{};
    std::optional<Thing> picture{}; ///< The thing as it would be, where that can be seen.
    std::string_view help{};
};

/// How a property is typed.
struct Typable {
    std::string text;
    std::size_t longest = 0; ///< In characters.
    bool is_number = false;
    std::function<void(const std::string&)> set{};
};

/// One value that can be changed. Each change is left as the draft's open step.
struct Property {
    std::string_view key{}; ///< The key of its field, if it has one.
    std::string label{};
    std::string value{};
    std::string help{};
    bool is_plain = false; ///< It has its default.
    std::function<void(int)> step{};
    std::function<std::vector<Option>()> options{};
    bool takes_several = false; ///< Choosing one option leaves the others as they are.
    std::optional<Typable> typable{};
};

/// The fields that all of the selected things have.
std::vector<Property> selection_properties(Workbench& bench);

/// The choices for what a brush puts down. The first is its kind, if it has kinds.
std::vector<Property> brush_properties(Workbench& bench, Sort sort);

std::vector<Property> stage_properties(Draft& draft);

/// Bronze, silver and gold, if the stage has medals. Each pushes the others so that they stay in order.
std::vector<Property> medal_properties(Draft& draft);

} // namespace kw::editor
