#include "bench.hpp"
#include "engine/core/error.hpp"
#include "sandbox.hpp"

#include <fmt/format.h>

namespace kw::bench {

namespace {

/// Runs a program that lies beside this one.
double seconds_to_run(const std::string& program, const std::string& arguments) {
    const Owned<char, SDL_free> folder{SDL_GetBasePath()};
    const std::string command = fmt::format(R"("{}{}" {})", folder ? folder.get() : "./", program, arguments);
    return cost_of([&] {
               if (std::system(command.c_str()) != 0) {
                   throw Failure("this failed: " + command);
               }
           })
        .wall;
}

} // namespace

Report launch() {
    // Both are timed to their exit after one frame.
    constexpr int rounds = 15;
    const Sandbox sandbox;
    std::vector<double> ours;
    std::vector<double> bare;
    for (int round = 0; round < rounds; ++round) {
        ours.push_back(
            seconds_to_run("kirkwood", fmt::format(R"(--quit-after 0 --data-dir "{0}" >"{0}/summary")",
                                                   sandbox.folder.string())));
        bare.push_back(seconds_to_run("kirkwood-triangle", ""));
    }
    return {{"ours_ms", 1000 * percentile(ours, 0.5)},
            {"triangle_ms", 1000 * percentile(bare, 0.5)},
            {"ratio", percentile(ours, 0.5) / percentile(bare, 0.5)}};
}

} // namespace kw::bench
