#include "game/run/run.hpp"
#include "game/run/stage_setup.hpp"

#include <cstdlib>

// The input is a stage's file. Whatever is accepted reads the same again, and can be played and drawn.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name for it.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    kw::Setup setup;
    try {
        setup = kw::setup_on(kw::read_stage({data, size}, "fuzzed"));
    } catch (const kw::Failure& failure) {
        const std::string_view message = failure.what();
        if (!message.starts_with("fuzzed") || message.find('\n') != std::string_view::npos) {
            std::abort(); // A refusal is one line, and says where.
        }
        return 0;
    }
    const kw::SharedStage again = kw::read_stage(setup.stage->text, "again");
    if (again->text != setup.stage->text || digest_of(*again) != digest_of(*setup.stage)) {
        std::abort();
    }
    // In an arena the bots are of every level, and do not wait three seconds to begin.
    setup.choose(kw::Seats{kw::Seat::hard_bot, kw::Seat::normal_bot, kw::Seat::easy_bot, kw::Seat::hard_bot});
    setup.tuning.set("duel.first_countdown", 0.1);
    kw::Run run{setup};
    run.start_presenting(setup.mode->look(setup.tuning));
    for (int tick = 0; tick < 300; ++tick) {
        run.step(run.autopilot());
        run.present();
    }
    kw::Frame frame;
    run.draw(frame, 1);
    return 0;
}
