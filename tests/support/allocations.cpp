#include "support/allocations.hpp"

#include <cstdlib>
#include <new>

namespace {

thread_local std::size_t count = 0;
thread_local std::size_t freed = 0;

} // namespace

std::size_t kw::test::allocations() {
    return count;
}

std::size_t kw::test::blocks_in_use() {
    return count - freed;
}

void* operator new(std::size_t size, const std::nothrow_t& /*unused*/) noexcept {
    ++count;
    return std::malloc(size == 0 ? 1 : size);
}

void* operator new(std::size_t size) {
    if (void* memory = operator new(size, std::nothrow)) {
        return memory;
    }
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
    freed += memory == nullptr ? 0 : 1;
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    operator delete(memory);
}
