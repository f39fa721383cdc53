#pragma once

#include <cstddef>

namespace kw::test {

/// How many times this thread has called `operator new`.
std::size_t allocations();

/// That, less the blocks that it has freed.
std::size_t blocks_in_use();

} // namespace kw::test
