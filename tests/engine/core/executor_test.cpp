#include "engine/core/thread_executor.hpp"
#include "support/catch.hpp"

#include <algorithm>

using namespace kw;

TEST_CASE("Shared work is done once for each part, also when a job shares out its own meanwhile",
          "[threads]") {
    ThreadExecutor executor;
    const auto count_calls = [&](std::vector<int>& calls) {
        for (int round = 0; round < 50; ++round) {
            for (std::size_t parts = 0; parts <= calls.size(); ++parts) {
                executor.for_each(parts, [&](std::size_t part) { ++calls[part]; });
            }
        }
    };
    std::vector<int> in_job(4);
    std::vector<int> here(5);
    executor.post([&] { count_calls(in_job); });
    count_calls(here);
    executor.wait();
    CHECK(in_job == std::vector{200, 150, 100, 50});
    CHECK(here == std::vector{250, 200, 150, 100, 50});
}
