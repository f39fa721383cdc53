#include "engine/sim/script.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace kw {
namespace {

constexpr std::size_t longest_line = 4096; // Without its comment.

std::int16_t parse_aim(std::string_view text) {
    const auto degrees = parse_real(text);
    if (!degrees) {
        throw Failure(fmt::format("aim needs a number of degrees, not {}", quote(text)));
    }
    const double turns = std::fmod(*degrees, 360) / 360 + 1;
    return static_cast<std::int16_t>(std::lround(turns * Command::aim_steps) % Command::aim_steps);
}

void parse_stick(std::string_view text, Command& command) {
    const std::size_t comma = text.find(',');
    const auto x = parse_real(text.substr(0, comma));
    const auto y = comma == std::string_view::npos ? std::nullopt : parse_real(text.substr(comma + 1));
    if (!x || !y || std::abs(*x) > 1 || std::abs(*y) > 1) {
        throw Failure(fmt::format("stick needs X,Y, each from -1 to 1, not {}", quote(text)));
    }
    command.stick_x = quantise_stick(static_cast<float>(*x));
    command.stick_y = quantise_stick(static_cast<float>(*y));
}

/// The player whom a word is for. It takes the prefix, such as "p2:", off the word.
std::size_t take_player(std::string_view& word, const Script::Limits& limits) {
    const bool has_prefix =
        word.size() >= 3 && word[0] == 'p' && word[1] >= '1' && word[1] <= '9' && word[2] == ':';
    const std::size_t player = has_prefix ? static_cast<std::size_t>(word[1] - '1') : 0;
    if (player >= max_players) {
        throw Failure(fmt::format("{} is for player {}, but no game has more than {}", quote(word),
                                  player + 1, max_players));
    }
    if (player >= limits.players) {
        throw Failure(
            fmt::format("{0} is for player {1}, which needs --players {1}", quote(word), player + 1));
    }
    if (limits.bots[player]) {
        throw Failure(
            fmt::format("{} is for player {}, whose seat --bot has given to a bot", quote(word), player + 1));
    }
    word.remove_prefix(has_prefix ? 3 : 0);
    return player;
}

void parse_word(std::string_view word, const Script::Limits& limits, Commands& commands) {
    Command& command = commands[take_player(word, limits)];
    if (word.starts_with("aim=")) {
        command.aim = parse_aim(word.substr(4));
    } else if (word.starts_with("stick=")) {
        parse_stick(word.substr(6), command);
    } else if (const auto action = named(action_names, word)) {
        command.held.add(*action);
    } else {
        throw Failure(fmt::format("unknown action {}; the actions are {}, aim=DEGREES and stick=X,Y",
                                  quote(word), fmt::join(action_names.values, ", ")));
    }
}

int parse_count(std::string_view word, int ticks_so_far, int ticks_per_second) {
    if (word.find_first_not_of("0123456789") != std::string_view::npos) {
        throw Failure(fmt::format("a line must start with a whole number of ticks, not {}", quote(word)));
    }
    const int longest = longest_run_ticks(ticks_per_second);
    const auto count = parse_unsigned(word);
    if (!count || *count > static_cast<std::uint64_t>(longest - ticks_so_far)) {
        throw Failure(
            fmt::format("the script is longer than {} hours ({} ticks)", longest_run_hours, longest));
    }
    return static_cast<int>(*count);
}

/// Each word of a command, after this `prefix`. Its numbers have just the digits that give it back.
std::string words_of(const Command& command, std::string_view prefix) {
    std::string words;
    for (const Action action : every<Action>()) {
        words += command.held.has(action) ? fmt::format("{}{}", prefix, action_names[action]) : "";
    }
    if (command.stick_x != 0 || command.stick_y != 0) {
        const auto deflection = [](int steps) {
            return std::round(1000.0 * steps / Command::stick_full) / 1000;
        };
        words +=
            fmt::format("{}stick={},{}", prefix, deflection(command.stick_x), deflection(command.stick_y));
    }
    if (command.aim >= 0) {
        words += fmt::format("{}aim={:.2f}", prefix, 360.0 * command.aim / Command::aim_steps);
    }
    return words;
}

} // namespace

Script::Script(std::string_view text, std::string_view name, Limits limits) : name_(name), limits_(limits) {
    while (!text.empty()) {
        add_line(take_line(text));
    }
}

bool Script::add_line(std::string_view text) {
    ++lines_read_;
    const std::string line = lowered(trimmed(text.substr(0, text.find('#'))));
    if (line.empty()) {
        return false;
    }
    try {
        if (line.size() > longest_line) {
            throw Failure(fmt::format("it is longer than {} characters", longest_line));
        }
        const std::vector<std::string_view> words = split(line);
        const int count = parse_count(words.front(), ticks(), limits_.ticks_per_second);
        Commands commands{};
        for (const std::string_view word : std::span{words}.subspan(1)) {
            parse_word(word, limits_, commands);
        }
        hold(commands, count);
        return true;
    } catch (const Failure& failure) {
        throw Failure(fmt::format("{}: line {}: {}", name_, lines_read_, failure.what()));
    }
}

void Script::hold(const Commands& commands, int count) {
    if (!lines_.empty() && lines_.back().commands == commands) {
        lines_.back().end += count;
    } else if (count > 0) {
        lines_.push_back({ticks() + count, commands});
    }
}

void Script::add_tick(Commands commands) {
    for (Command& command : commands) {
        command.held.bits |= std::exchange(command.pressed, {}).bits;
    }
    hold(commands, 1);
}

std::string Script::text() const {
    std::string text;
    int tick = 0;
    for (const Line& line : lines_) {
        text += fmt::format("{}", line.end - tick);
        tick = line.end;
        for (std::size_t player = 0; player < limits_.players; ++player) {
            text += words_of(line.commands[player], player == 0 ? " " : fmt::format(" p{}:", player + 1));
        }
        text += '\n';
    }
    return text;
}

Commands Script::at(int tick) const {
    const auto line = std::ranges::upper_bound(lines_, tick, {}, &Line::end);
    if (line == lines_.end()) {
        return {};
    }
    const Line before = line == lines_.begin() ? Line{} : *(line - 1);
    Commands commands = line->commands;
    if (tick == before.end) {
        for (std::size_t player = 0; player < max_players; ++player) {
            commands[player].pressed = commands[player].held.without(before.commands[player].held);
        }
    }
    return commands;
}

} // namespace kw
