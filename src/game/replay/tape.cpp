// All text here stays English, since it names parts of the format.
#include "game/replay/tape.hpp"

#include <utility>

namespace kw {
namespace {

// A command starts with its held actions, shifted left over these flags for what else follows.
constexpr unsigned has_pressed = 1;
constexpr unsigned has_stick = 2;
constexpr unsigned has_aim = 4;
constexpr unsigned flag_bits = 3;
constexpr unsigned all_actions = (1U << count_of<Action>)-1;

std::int8_t read_stick(ByteReader& bytes) {
    const std::uint64_t byte = bytes.fixed(1);
    check_intact(byte != 0x80, "a stick is beyond its reach");
    return static_cast<std::int8_t>(byte);
}

/// Presses belong to a record's first tick only.
Commands carried_on(Commands commands) {
    for (Command& command : commands) {
        command.pressed = {};
    }
    return commands;
}

} // namespace

void put_command(std::string& tape, const Command& command) {
    const bool stick = command.stick_x != 0 || command.stick_y != 0;
    put_varint(tape, (unsigned{command.held.bits} << flag_bits) |
                         (command.pressed.bits != 0 ? has_pressed : 0) | (stick ? has_stick : 0) |
                         (command.aim >= 0 ? has_aim : 0));
    if (command.pressed.bits != 0) {
        put_varint(tape, command.pressed.bits);
    }
    if (stick) {
        put_fixed(tape, static_cast<std::uint8_t>(command.stick_x), 1);
        put_fixed(tape, static_cast<std::uint8_t>(command.stick_y), 1);
    }
    if (command.aim >= 0) {
        put_varint(tape, static_cast<std::uint16_t>(command.aim));
    }
}

Command read_command(ByteReader& bytes) {
    const std::uint64_t head = bytes.varint(((all_actions + 1) << flag_bits) - 1, "a command");
    Command command{.held = {static_cast<std::uint16_t>(head >> flag_bits)}};
    if ((head & has_pressed) != 0) {
        command.pressed.bits = static_cast<std::uint16_t>(bytes.varint(all_actions, "a command"));
    }
    if ((head & has_stick) != 0) {
        command.stick_x = read_stick(bytes);
        command.stick_y = read_stick(bytes);
    }
    if ((head & has_aim) != 0) {
        command.aim = static_cast<std::int16_t>(bytes.varint(Command::aim_steps - 1, "an aim"));
    }
    return command;
}

void TapeWriter::add(const Commands& commands, std::string& tape) {
    if (count_ == 0 || commands != carried_on(first_)) {
        flush(tape);
        first_ = commands;
    }
    ++count_;
}

void TapeWriter::flush(std::string& tape) {
    if (count_ > 0) {
        put_varint(tape, std::exchange(count_, 0) - 1);
        for (std::size_t player = 0; player < players_; ++player) {
            put_command(tape, first_[player]);
        }
    }
}

void TapeReader::read_record() {
    left_ = bytes_.varint(INT32_MAX, "a count of ticks") + 1;
    for (std::size_t player = 0; player < players_; ++player) {
        commands_[player] = read_command(bytes_);
        met_autofire_ |= commands_[player].active(Action::autofire);
    }
}

Commands TapeReader::next() {
    if (left_ == 0) {
        read_record();
    }
    --left_;
    return std::exchange(commands_, carried_on(commands_));
}

std::uint64_t TapeReader::skip_to_end() {
    std::uint64_t ticks = std::exchange(left_, 0);
    while (!bytes_.rest.empty()) {
        read_record();
        ticks += std::exchange(left_, 0);
    }
    return ticks;
}

} // namespace kw
