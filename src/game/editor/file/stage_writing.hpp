#pragma once

#include "modes/stage/stage.hpp"

#include <span>

namespace kw::editor {

/// For each thing of an edited stage, its place in the things of the stage as it was. A new one has none.
using Origins = std::vector<std::optional<std::size_t>>;

/// The text of `before`, changed only as far as it takes to mean `after`. Every comment stays, and new text
/// leaves out what is a default. The things that stay must keep their order, and new ones come last in their
/// sort.
std::string rewritten(const Stage& before, const Stage& after, const Origins& origins);

/// Whether a file would say the same of the two, in all that `rewritten` writes.
bool means_the_same(const Stage& a, const Stage& b);

} // namespace kw::editor
