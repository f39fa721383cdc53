#pragma once

#include <cstddef>

namespace kw::test {

/// How many times this thread has called `operator new`.
std::size_t allocations();

} // namespace kw::test
