#include "app/observer.hpp"

#include "app/outputs.hpp"
#include "app/reports.hpp"
#include "engine/platform/console.hpp"
#include "game/store/png.hpp"

#include <fmt/format.h>

namespace kw {
namespace {

constexpr std::int64_t frames_per_second = 60;
constexpr Time progress_interval = std::chrono::milliseconds{500};

} // namespace

Observer::Observer(const Options& options, Run& run, int last_tick)
    : options_(options), run_(run), last_tick_(last_tick) {
    if (options.trace) {
        trace_.emplace(*options.trace);
    }
    if (options.screenshot) {
        screenshot_.emplace(*options.screenshot);
    }
    if (options.screenshot || options.frames) {
        studio_.emplace();
        quality_ = options.quality.value_or(studio_->context.driver().default_quality());
        run.watch(run.setup().mode->look(options.setup.tuning));
    }
    if (options.frames) {
        make_folder(*options.frames);
    }
    if (stderr_is_terminal()) {
        next_progress_ = wall_time() + progress_interval;
    }
    after_tick();
}

Observer::~Observer() {
    erase_progress();
}

void Observer::after_tick() {
    if (!trace_ && !studio_ && !next_progress_) {
        return;
    }
    const int tick = run_.status().tick;
    if (trace_ && tick % options_.trace_every == 0) {
        trace_->write(trace_json(run_, map_level_ != run_.status().level));
        map_level_ = run_.status().level;
    }
    if (studio_) {
        film(tick);
    }
    show_progress(tick);
}

void Observer::film(int tick) {
    const int rate = run_.setup().mode->ticks_per_second;

    // Trails are made of the frames before, so a screenshot with them needs its last moments drawn.
    const bool for_trails = quality_ == Quality::full && last_tick_ - tick < rate / 3;

    // Frame n shows the moment n / 60 s, which falls on or before this tick.
    while ((frames_ + std::int64_t{1}) * rate <= tick * frames_per_second) {
        ++frames_;
        const float alpha = 1 - static_cast<float>(tick * frames_per_second - std::int64_t{frames_} * rate) /
                                    frames_per_second;
        if (options_.frames) {
            write_output(frame_path(frames_), encode_png(photograph(alpha)));
        } else if (for_trails) {
            photograph(alpha);
        }
    }
}

Image Observer::photograph(float alpha) {
    run_.draw(studio_->frame, alpha);
    return studio_->renderer.picture(studio_->frame, quality_, options_.size.value_or(default_picture_size));
}

void Observer::show_progress(int tick) {
    if (next_progress_ && wall_time() >= *next_progress_) {
        next_progress_ = wall_time() + progress_interval;
        progress_shown_ = true;
        fmt::print(stderr, "\r{:3}%", std::int64_t{100} * tick / std::max(last_tick_, 1));
    }
}

void Observer::erase_progress() {
    if (std::exchange(progress_shown_, false)) {
        std::fputs("\r    \r", stderr);
    }
}

Path Observer::frame_path(int number) const {
    return *options_.frames / fmt::format("frame-{:07}.png", number);
}

void Observer::finish_trace() {
    if (trace_) {
        trace_->finish();
    }
}

void Observer::finish() {
    erase_progress();
    finish_trace();
    if (std::error_code ignored; options_.frames && exists(frame_path(frames_ + 1), ignored)) {
        report(fmt::format("{} and the frames after it are left from an earlier run",
                           name_of(frame_path(frames_ + 1))));
    }
    if (screenshot_) {
        screenshot_->write(encode_png(photograph(1)));
        screenshot_->finish();
    }
    write_summary(options_, summary_json(run_.summary()));
}

} // namespace kw
