#include "game/replay/bytes.hpp"
#include "game/run/run.hpp"
#include "game/run/stage_setup.hpp"
#include "game/share/archive.hpp"
#include "game/share/link.hpp"

#include <zlib.h>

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

/// An archive that holds these bytes, with a checksum that is right.
std::string archive_round(const std::string& body) {
    uLongf size = compressBound(body.size());
    std::string packed(size, '\0');
    compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(body.data()),
             body.size());
    std::string file = kw::encode_archive({}).substr(0, 10);
    kw::put_fixed(file, size, 4);
    kw::put_fixed(file, body.size(), 4);
    file.append(packed, 0, size);
    kw::put_fixed(file, crc32(0, reinterpret_cast<const Bytef*>(file.data()), static_cast<uInt>(file.size())),
                  4);
    return file;
}

void try_as_archive(const std::string& file) {
    kw::Archive archive;
    try {
        archive = kw::decode_archive(file);
    } catch (const kw::Failure&) {
        return;
    }
    for (const kw::ArchivedFile& each : archive) {
        if (each.name.starts_with('.') || each.name.find_first_of("/\\:") != std::string::npos) {
            std::abort();
        }
    }
    if (kw::decode_archive(kw::encode_archive(archive)) != archive) {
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
    try_as_archive(text);
    try_as_archive(archive_round(text));
    // Whatever a file is called, its archive can be read.
    kw::decode_archive(kw::encode_archive({{.name = kw::plain_name(text), .bytes = text}}));
    return 0;
}
