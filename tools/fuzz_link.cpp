#include "game/run/run.hpp"
#include "game/run/stage_setup.hpp"
#include "game/share/link.hpp"

#include <cstdlib>

namespace {

void play_a_little(const kw::Parcel& parcel) {
    kw::Setup setup = kw::setup_on(parcel.stage);
    setup.choose(kw::seats_for(setup.players, {}, kw::Seat::hard_bot));
    setup.tuning.set("duel.first_countdown", 0.1);
    kw::Run run{setup};
    const std::optional<kw::Script>& commands = parcel.ghost ? parcel.ghost : parcel.stage->proof;
    for (int tick = 0; tick < 60 && !run.status().over; ++tick) {
        const kw::Commands sent = commands ? commands->at(tick) : kw::Commands{};
        run.step(setup.mode->versus ? run.autopilot() : sent);
    }
}

void try_to_open(const std::string& text) {
    kw::Parcel parcel;
    try {
        parcel = kw::parcel_in(text, "fuzz");
    } catch (const kw::Failure&) {
        return; // A refusal is right. Any other exception, crash or hang is a fault.
    }
    play_a_little(parcel);
    if (kw::parcel_in(kw::code_of(parcel), "fuzz").stage->text != parcel.stage->text) {
        std::abort();
    }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name for it.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const std::string text{data, size};
    try_to_open(text);
    // As the bytes of a code whose checksum is right. Otherwise no mutation would get past that.
    try_to_open(kw::letters_of(text));
    return 0;
}
