#include "app/seat_options.hpp"

#include "app/option_values.hpp"
#include "engine/core/text.hpp"

#include <fmt/ranges.h>

namespace kw {
namespace {

[[noreturn]] void refuse_players(const Setup& setup) {
    const Mode& mode = *setup.mode;
    const std::size_t most = setup.mode->most_players_in(setup.rules);
    if (setup.players <= mode.most_players) {
        throw UsageError(fmt::format("--players: {} takes at most {} in rules {}, and up to {} in rules {}",
                                     mode.name, most, setup.rules, mode.most_players, mode.latest_rules()));
    }
    std::vector<std::string_view> others;
    for (const Mode* other : modes_in_menu_order()) {
        if (other->most_players >= setup.players) {
            others.push_back(other->name);
        }
    }
    throw UsageError(fmt::format("--players: {} is for {}; the modes for {} are {}", mode.name,
                                 most == 1 ? "one player only" : "one player or two", setup.players,
                                 fmt::join(others, ", ")));
}

void check_players(Options& options) {
    Setup& setup = options.setup;
    const Mode& mode = *setup.mode;
    if (!options.players_given) {
        setup.players = std::max(setup.players, mode.least_players);
    }
    if (setup.players < mode.least_players) {
        throw UsageError(fmt::format("--players: {} takes {} to {}; to play alone, give the other seat to a "
                                     "bot, as in --bot 2=normal",
                                     mode.name, mode.least_players, mode.most_players));
    }
    if (setup.players > setup.mode->most_players_in(setup.rules)) {
        refuse_players(setup);
    }
    if (const auto reason = mode.versus ? why_no_duel(*setup.played_stage(), setup.players) : std::nullopt) {
        throw UsageError(fmt::format("--stage: {}", reason->substr(0, reason->find_last_not_of('.') + 1)));
    }
}

/// The last of the seats that were asked for is a bot's.
void check_bots(const Options& options) {
    const Setup& setup = options.setup;
    const std::size_t seat = options.seats.size();
    if (seat <= setup.players) {
        return;
    }
    const SharedStage stage = setup.played_stage();
    const std::size_t most = stage ? stage->players() : setup.mode->most_players_in(setup.rules);
    if (seat <= most) {
        throw UsageError(fmt::format("--bot: seat {0} needs --players {0}, since this game has {1}", seat,
                                     count_words(setup.players, "seat")));
    }
    throw UsageError(fmt::format("--bot: there is no seat {}, since {} has only {}", seat,
                                 stage ? "this stage" : setup.mode->name, count_words(most, "seat")));
}

} // namespace

void read_bot(std::string_view text, Seats& seats) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos) {
        throw Failure(fmt::format("expected SEAT=LEVEL, such as 2=hard, not {}", quote(text)));
    }
    const std::string_view seat_text = trimmed(text.substr(0, equals));
    const std::uint64_t seat = parse_unsigned(seat_text).value_or(0);
    if (seat < 1 || seat > max_players) {
        throw Failure(fmt::format("expected a seat from 1 to {} before the =, as in 2=hard, not {}",
                                  max_players, quote(seat_text)));
    }
    const std::string_view level_text = trimmed(text.substr(equals + 1));
    const std::optional<Difficulty> level = named(difficulty_names, lowered(level_text));
    if (!level) {
        throw Failure(
            fmt::format("expected the level easy, normal or hard after the =, not {}", quote(level_text)));
    }
    const auto player = static_cast<std::size_t>(seat - 1);
    seats = seats_for(std::max(seats.size(), player + 1), seats);
    if (is_bot(seats[player])) {
        throw Failure(fmt::format("seat {} is named twice", seat));
    }
    seats[player] = bot_seat(*level);
}

void choose_seats(Options& options) {
    Setup& setup = options.setup;
    check_players(options);
    check_bots(options);
    if (options.teams && !setup.mode->versus) {
        throw UsageError(fmt::format("--teams: {} has none; use --mode duel", setup.mode->name));
    }
    if (options.teams) {
        setup.choose_teams(true);
    }
    // A match's bots are constants, so --set may have seated some already.
    Seats seats = setup.seats();
    for (std::size_t player = 0; player < options.seats.size(); ++player) {
        seats[player] = is_bot(options.seats[player]) ? options.seats[player] : seats[player];
    }
    if (!options.seats.empty()) {
        setup.choose(seats);
    }
    options.seats = seats;
}

} // namespace kw
