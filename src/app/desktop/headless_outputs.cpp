#include "app/desktop/headless_outputs.hpp"

#include "app/desktop/png.hpp"
#include "app/reports.hpp"
#include "engine/platform/console.hpp"

#include <fmt/format.h>

namespace kw {
namespace {

constexpr std::int64_t frames_per_second = 60;
constexpr Time progress_interval = std::chrono::milliseconds{500};

} // namespace

HeadlessOutputs::HeadlessOutputs(const Options& options, Run& run, int last_tick)
    : options_(options), run_(run), last_tick_(last_tick) {
    if (options.trace) {
        trace_.emplace(*options.trace, true);
    }
    if (options.screenshot) {
        screenshot_.emplace(*options.screenshot);
    }
    if (options.screenshot || options.frames) {
        offscreen_.emplace();
        quality_ = options.quality.value_or(offscreen_->context.driver().default_quality());
    }
    if (options.audio) {
        audio_.emplace(*options.audio, last_tick, run.setup().mode->ticks_per_second);
    }
    if (offscreen_ || audio_) {
        run.start_presenting(run.setup().mode->look(run.setup().rules_tuning()));
    }
    if (options.frames) {
        make_folder(*options.frames);
    }
    if (stderr_is_terminal() && !options.step) {
        next_progress_ = wall_time() + progress_interval;
    }
    write_tick();
}

void HeadlessOutputs::after_tick() {
    run_.present();
    if (audio_) {
        audio_->add_tick(run_.presentation().sound);
    }
    write_tick();
}

void HeadlessOutputs::write_tick() {
    if (!trace_ && !offscreen_ && !next_progress_) {
        return;
    }
    const int tick = run_.status().tick;
    if (trace_ && tick % options_.trace_every == 0) {
        trace_writer_.note_events(run_);
        trace_->write(trace_writer_.line(run_));
    }
    if (offscreen_) {
        write_frames(tick);
    }
    if (next_progress_ && wall_time() >= *next_progress_) {
        next_progress_ = wall_time() + progress_interval;
        progress_shown_ = true;
        fmt::print(stderr, "\r{:3}%", std::int64_t{100} * tick / std::max(last_tick_, 1));
    }
}

void HeadlessOutputs::write_frames(int tick) {
    const int rate = run_.setup().mode->ticks_per_second;

    // Trails are made of the frames before, so a screenshot with them needs its last moments drawn.
    const bool for_trails = quality_ == Quality::full && last_tick_ - tick < rate / 3;

    // Frame n shows the moment n / 60 s, which falls on or before this tick.
    while ((frames_ + std::int64_t{1}) * rate <= tick * frames_per_second) {
        ++frames_;
        const float alpha = 1 - static_cast<float>(tick * frames_per_second - std::int64_t{frames_} * rate) /
                                    frames_per_second;
        if (options_.frames) {
            write_output(frame_path(frames_), encode_png(render(alpha)));
        } else if (for_trails) {
            render(alpha);
        }
    }
}

Image HeadlessOutputs::render(float alpha) {
    run_.draw(offscreen_->frame, alpha);
    return offscreen_->renderer.picture(offscreen_->frame, quality_,
                                        options_.size.value_or(default_picture_size));
}

void HeadlessOutputs::erase_progress() {
    if (std::exchange(progress_shown_, false)) {
        std::fputs("\r    \r", stderr);
    }
}

Path HeadlessOutputs::frame_path(int number) const {
    return *options_.frames / fmt::format("frame-{:07}.png", number);
}

void HeadlessOutputs::finish_trace() {
    if (trace_) {
        trace_->finish();
    }
}

void HeadlessOutputs::finish_files() {
    erase_progress();
    finish_trace();
    if (std::error_code ignored; options_.frames && exists(frame_path(frames_ + 1), ignored)) {
        report(fmt::format("{} and the frames after it are left from an earlier run",
                           name_of(frame_path(frames_ + 1))));
    }
    if (audio_) {
        audio_->finish();
    }
    if (screenshot_) {
        screenshot_->write(encode_png(render(1)));
        screenshot_->finish();
    }
}

void HeadlessOutputs::finish() {
    finish_files();
    write_summary(options_, summary_json(run_));
}

} // namespace kw
