#include "game/online/trouble.hpp"

#include "engine/core/translation.hpp"
#include "engine/core/typos.hpp"
#include "game/online/room_code.hpp"

#include <fmt/format.h>

namespace kw {
namespace {

std::string relay_words(const RelayAddress& relay, Disconnected::Cause cause) {
    const std::string url = relay.url();
    switch (cause) {
    case Disconnected::Cause::unknown_host:
        // Translators: this host is a machine on the network, and not the player who opens a room.
        return tr("There is no host called {host}. Check the relay's address, and your network.", relay.host);
    case Disconnected::Cause::bad_certificate:
        return tr("The certificate of the relay at {address} cannot be trusted, so nothing was sent. Use the "
                  "name that it is for, check your clock, or ask its owner to renew it.",
                  url);
    case Disconnected::Cause::refused:
        return tr("The relay at {address} has turned this game away. It may be full, or not set up for "
                  "Kirkwood. Try again later, or ask its owner.",
                  url);
    case Disconnected::Cause::not_a_relay:
        return tr("What answers at {address} is no relay. Check the port, and whether it has TLS.", url);
    case Disconnected::Cause::insecure:
        return tr("A page that came by HTTPS cannot use {address}. Use a wss:// relay, or open the page that "
                  "this relay serves.",
                  url);
    case Disconnected::Cause::unreachable:
        break;
    }
    // A browser does not say why a WebSocket failed.
    return relay.is_web && relay.is_secure
               ? tr("The relay at {address} does not answer, or its certificate cannot be trusted. Check the "
                    "address, and ask its owner whether it is running.",
                    url)
               : tr("The relay at {address} does not answer. Check the address, and that the relay is "
                    "running.",
                    url);
}

} // namespace

Trouble relay_trouble(const RelayAddress& relay, const Disconnected& failure) {
    const std::string words = relay_words(relay, failure.cause);
    return {Trouble::Kind::relay,
            failure.detail.empty()
                ? words
                : fmt::format("{} ({})", words, printable(translated(failure.detail), 160))};
}

Trouble no_such_room(const RelayAddress& relay, std::string_view code) {
    return {Trouble::Kind::no_such_room,
            tr("Nobody is in room {code} on {host}. Check the code, and that the host has the game open on "
               "the same relay.",
               spaced_room_code(code), relay.host)};
}

Trouble room_is_full() {
    return {Trouble::Kind::room_is_full,
            tr("That room is full. Ask for a seat to be freed, or host your own.")};
}

Trouble this_side_is_older() {
    return {Trouble::Kind::version,
            tr("That room has a newer Kirkwood. Update yours, or reload the page, to join.")};
}

Trouble the_room_is_older() {
    return {Trouble::Kind::version,
            tr("That room has an older Kirkwood. Its players must update before you can join.")};
}

Trouble unreadable_game(std::string_view cause) {
    return {Trouble::Kind::version,
            tr("The host's game cannot be played here: {cause}. Both of you should update to the same "
               "Kirkwood.",
               cause)};
}

Trouble removed_by_host() {
    return {Trouble::Kind::removed, tr("The host has freed your seat. Ask before you join again.")};
}

Trouble out_of_step(int tick) {
    return {Trouble::Kind::out_of_step,
            tr("The machines disagree about the game at tick {tick}, so it has stopped. Check that all "
               "have the same Kirkwood. If they do, please report it, with each one's replay.",
               tick),
            tick};
}

Trouble timed_out(bool relay_is_gone) {
    return {Trouble::Kind::timed_out,
            relay_is_gone ? tr("The relay has been gone for a minute. Check your network, and the relay.")
                          : tr("Nobody has answered for a minute. Ask the others for a new room.")};
}

Trouble left_behind() {
    return {Trouble::Kind::timed_out,
            tr("The others ended the game while you were away. Join them again for the next.")};
}

Trouble seat_taken() {
    return {Trouble::Kind::seat_taken,
            tr("Somebody else took over your ship while you were away. You can join the next game.")};
}

} // namespace kw
