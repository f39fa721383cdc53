#include "engine/platform/browser/page_executor.hpp"

#include "engine/platform/browser/page.hpp"

#include <cerrno>
#include <utility>

/// In place of Emscripten's, which locks nothing. The game asks only for a whole lock that does not wait.
extern "C" int flock(int descriptor, int /*operation*/) noexcept {
    errno = EWOULDBLOCK;
    return page_lock_file(descriptor) ? 0 : -1;
}

namespace kw {

void PageExecutor::post(Job job) {
    if (has_folder_) {
        job();
        return;
    }
    jobs_.push_back(std::move(job));
    if (jobs_.size() == 1) {
        page_ask_for_folder();
    }
}

void PageExecutor::run(const Job& more) {
    has_folder_ = true;
    for (const Job& job : std::exchange(jobs_, {})) {
        job();
    }
    more();
    has_folder_ = false;
}

} // namespace kw
