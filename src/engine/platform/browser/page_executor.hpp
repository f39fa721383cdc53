#pragma once

#include "engine/core/executor.hpp"

#include <vector>

namespace kw {

/// Keeps jobs until this tab has the data folder to itself, and up to date: see web/src/folder.ts. So a job
/// sees the folder as it would on a desktop, with other tabs as other copies of the game.
class PageExecutor final : public InlineExecutor {
public:
    void post(Job job) override;
    void wait() override {
        run([] {});
    }

    /// For when the tab has the folder. Runs the jobs that have waited, and then `more`, whose own jobs
    /// need not wait.
    void run(const Job& more);

private:
    std::vector<Job> jobs_;
    bool has_folder_ = false;
};

} // namespace kw
