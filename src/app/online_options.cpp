#include "app/online_options.hpp"

#include "engine/core/text.hpp"
#include "game/online/room.hpp"

#include <fmt/format.h>

namespace kw {

void read_room(std::string_view text, Options& options) {
    const Invitation invitation = read_invitation(text);
    options.room = invitation.code;
    options.relay = options.relay ? options.relay : invitation.relay;
    options.host |= invitation.hosts;
}

void choose_online_game(Options& options) {
    Setup& setup = options.setup;
    if (!std::exchange(options.mode_given, true)) {
        setup.mode = &find_mode("duel");
    }
    if (!plays_online(*setup.mode)) {
        throw UsageError(fmt::format("{}: {} is not played online; use --mode duel or --mode crossing",
                                     options.host ? "--host" : "--room", setup.mode->name));
    }
    if (options.players_given && setup.players < 2 && options.host) {
        throw UsageError("--players: a room has 2 to 4 seats");
    }
    setup.players = std::max<std::size_t>(setup.players, 2);
    if (options.step || options.watch) {
        throw UsageError(options.step ? "--step cannot be used online, where the game waits for nobody"
                                      : "--watch cannot be used online, where all must have the same game");
    }
}

void check_online(const Options& options) {
    if (options.verb == Options::Verb::run && !options.relay) {
        throw UsageError(fmt::format("{} needs --relay, such as --relay mqtt://192.168.1.5:1883, since run "
                                     "reads no settings",
                                     options.host ? "--host" : "--room"));
    }
    if (!options.host) {
        return;
    }
    if (options.ticks > longest_online_ticks) {
        throw UsageError(fmt::format("--ticks: the limit online is {} ticks", longest_online_ticks));
    }
    const bool has_only_these_seats = options.verb == Options::Verb::run || options.players_given;
    if (has_only_these_seats && std::ranges::all_of(options.seats, is_bot)) {
        throw UsageError("--bot: the host needs a seat too; use --autopilot to have that one flown");
    }
    if (const std::optional<std::string> refusal = why_not_online(options.setup)) {
        throw UsageError("--host: " + refusal->substr(0, refusal->find_last_not_of('.') + 1));
    }
}

bool is_the_hosts_choice(const Options& options, std::string_view name) {
    constexpr std::array<std::string_view, 11> choices{"--mode",       "--stage",  "--seed",   "--players",
                                                       "--teams",      "--bot",    "--rules",  "--ticks",
                                                       "--difficulty", "--danger", "--upgrade"};
    // In a window, constants may be of this machine's look.
    const bool is_tuning = options.verb == Options::Verb::run && (name == "--set" || name == "--tuning");
    return is_tuning || std::ranges::count(choices, name) > 0;
}

} // namespace kw
