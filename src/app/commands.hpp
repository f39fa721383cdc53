#pragma once

#include "app/options.hpp"

namespace kw {

void play_command(const Options& options);
void run_command(const Options& options);
void replay_command(const Options& options);
void tuning_command(const Options& options);

} // namespace kw
