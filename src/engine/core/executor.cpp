#include "engine/core/executor.hpp"

namespace kw {

void InlineExecutor::for_each(std::size_t count, const std::function<void(std::size_t)>& work) {
    for (std::size_t part = 0; part < count; ++part) {
        work(part);
    }
}

Executor& inline_executor() {
    static InlineExecutor executor;
    return executor;
}

} // namespace kw
