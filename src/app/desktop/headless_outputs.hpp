#pragma once

#include "app/desktop/audio_output.hpp"
#include "app/options.hpp"
#include "app/output.hpp"
#include "app/trace_writer.hpp"
#include "engine/gl/renderer.hpp"
#include "engine/platform/window.hpp"

namespace kw {

/// Writes what the options ask for from a headless run: trace, frames, sound, screenshot, progress, summary.
class HeadlessOutputs {
public:
    /// Opens everything now, so that a fault shows before the work and not after it.
    HeadlessOutputs(const Options& options, Run& run, int last_tick);
    HeadlessOutputs(const HeadlessOutputs&) = delete;
    HeadlessOutputs& operator=(const HeadlessOutputs&) = delete;
    ~HeadlessOutputs() { erase_progress(); }

    void after_tick();
    void finish_trace();
    void finish_files();

    /// Finishes the files, and writes the summary.
    void finish();

private:
    struct Offscreen {
        Window context;
        gl::Renderer renderer;
        Frame frame;
    };

    void write_tick();
    void write_frames(int tick);
    Image render(float alpha);
    void erase_progress();
    Path frame_path(int number) const;

    const Options& options_;
    Run& run_;
    int last_tick_;
    TraceWriter trace_writer_;
    std::optional<Offscreen> offscreen_;
    Quality quality_ = Quality::plain;
    std::optional<Output> trace_;
    std::optional<Output> screenshot_;
    std::optional<AudioOutput> audio_;
    int frames_ = 0;
    std::optional<Time> next_progress_;
    bool progress_shown_ = false;
};

} // namespace kw
