#pragma once

#include "app/options.hpp"
#include "game/session/sessions.hpp"

namespace kw {

void play_command(const Options& options, Executor& executor);
void run_command(const Options& options, Executor& executor);
void online_run_command(const Options& options, Executor& executor);
void replay_command(const Options& options, Executor& executor);
void tuning_command(const Options& options);
void list_command(const Options& options);
void share_command(const Options& options);
void export_command(const Options& options);
void import_command(const Options& options);

/// What `play` and a watched `replay` share: opens the window, and writes the outputs when it closes.
void play_in_window(const Options& options, Launch launch, Executor& executor);

} // namespace kw
