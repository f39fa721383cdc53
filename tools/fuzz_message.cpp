// The input is messages, each after its length. Each is read, and those that are sound go to a game that is
// on.
#include "engine/core/error.hpp"
#include "game/replay/bytes.hpp"
#include "online/table.hpp"

#include <cstdlib>

namespace {

using namespace std::chrono_literals;

std::vector<kw::Envelope> sound_messages_in(std::string_view input) {
    std::vector<kw::Envelope> envelopes;
    try {
        for (kw::ByteReader reader{input}; !reader.rest.empty();) {
            const std::string_view bytes = reader.text();
            envelopes.push_back(
                {kw::read_message_head(bytes).value_or(kw::MessageHead{}).sender, kw::decode_message(bytes)});
            if (kw::decode_message(kw::encode_message(1, envelopes.back().message)) !=
                envelopes.back().message) {
                std::abort();
            }
        }
    } catch (const kw::Failure&) {
        return {}; // A refusal is right. Any other exception, crash or hang is a fault.
    }
    return envelopes;
}

/// No mutation would guess the game's id.
void aim_at(std::uint64_t game, auto& message) {
    if constexpr (requires { message.game; }) {
        message.game = message.game == 0 ? 0 : game;
    } else if constexpr (requires { message.status; }) {
        if (message.status) {
            message.status->game = game;
        }
    }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name for it.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    std::vector<kw::Envelope> envelopes = sound_messages_in({data, size});
    if (envelopes.empty()) {
        return 0;
    }
    std::uint64_t game = 0;
    kw::lab::Table table;
    table.add({.request = kw::lab::hosting("crossing"),
               .on_ticket = [&game](const kw::Ticket& ticket) { game = ticket.exchange->game(); }});
    table.add({});
    if (!table.start(1)) {
        std::abort();
    }
    for (kw::Envelope& envelope : envelopes) {
        std::visit([game](auto& message) { aim_at(game, message); }, envelope.message);
        table.relay.publish("kw/" + std::string{kw::lab::table_code} + "/all",
                            kw::encode_message(envelope.sender, envelope.message));
        table.run_for(20ms);
    }
    table.run_for(300ms);
    return 0;
}
