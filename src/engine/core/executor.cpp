#include "engine/core/executor.hpp"

namespace kw {
namespace {

class InlineExecutor final : public Executor {
public:
    void post(Job job) override { job(); }
    void wait() override {}
};

} // namespace

Executor& inline_executor() {
    static InlineExecutor executor;
    return executor;
}

} // namespace kw
