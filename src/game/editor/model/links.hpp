// Links: one thing waits for a trigger, or is taken away by it, and others set it off. The file joins them by
// a name, which the author need never type.
#pragma once

#include "game/editor/model/draft.hpp"

namespace kw::editor {

struct Link {
    std::size_t source = 0;
    std::size_t target = 0;
    bool opens = false; ///< The target goes, as a door does. Otherwise it arrives.
};

/// Up to `most` of the stage's links.
std::vector<Link> links_of(const Stage& stage, std::size_t most);

/// Whether it can be done with, and so set off a trigger.
bool can_trigger(const Thing& thing);

/// The names that the stage's things have, in order.
std::vector<std::string> trigger_names(const Stage& stage);

enum class Linking : std::uint8_t { refused, opens, brings, parted };

/// Makes the sources open a barrier, or bring in any other thing. If they do so already, it parts them.
Linking toggle_link(Draft& draft, const Selection& sources, std::size_t target);

/// Gives copies triggers of their own, where they have both ends of a link.
void rename_inner_links(std::vector<Thing>& copies, const Stage& stage);

/// Frees whatever waits for one of these names, if no thing has it any more.
void drop_loose_links(Stage& stage, const std::vector<std::string>& names);

} // namespace kw::editor
