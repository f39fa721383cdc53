// All text here stays English: a player is told only that the code is damaged.
#include "game/share/packed_commands.hpp"

#include "game/share/bit_coder.hpp"

#include <bit>
#include <cstdlib>

namespace kw {
namespace {

/// The count of bits in `number`, or `most` if that is less.
std::size_t width_up_to(int number, std::size_t most) {
    return std::min(static_cast<std::size_t>(std::bit_width(static_cast<unsigned>(number))), most);
}

/// Foretells one player's buttons from which are held, and for how long nothing has changed.
class ButtonModel {
public:
    template <class Coder>
    Actions code(Coder& coder, Actions actions) {
        const unsigned flips = unsigned{actions.bits} ^ held_;
        ++age_;
        if (coder.code(changes_[width_up_to(age_, changes_.size() - 1)], flips != 0)) {
            age_ = 0;
            bool has_flipped = false;
            for (unsigned button = 0; button < flips_.size(); ++button) {
                BitOdds& odds = flips_[button][(held_ >> button) & 1U][has_flipped ? 1U : 0U];
                if (coder.code(odds, ((flips >> button) & 1U) != 0)) {
                    held_ ^= 1U << button;
                    has_flipped = true;
                }
            }
        }
        return {static_cast<std::uint16_t>(held_)};
    }

private:
    unsigned held_ = 0;
    int age_ = 0; ///< Ticks since the last change.
    std::array<BitOdds, 9> changes_{};
    std::array<std::array<std::array<BitOdds, 2>, 2>, 16> flips_{};
};

/// Foretells one axis of a stick, or the aim. A pad's stick creeps, once in each frame. Steering toward a
/// finger or a pointer leaps between rest and the two ends, with one value on the way.
class AxisModel {
public:
    AxisModel(int least, int rest, int most) : stops_{rest, least, most}, value_(rest) {}

    template <class Coder>
    int code(Coder& coder, int value) {
        const std::size_t from = stop_at(value_);
        const std::size_t wait = age_ < 4 ? static_cast<std::size_t>(age_) : 1 + width_up_to(age_, 6);
        ++age_;
        if (!coder.code(changes_[from][wait], value != value_)) {
            return value_;
        }
        age_ = 0;
        std::size_t to = 0;
        while (to < stops_.size() &&
               (to == from || !coder.code(stops_next_[from][to], value == stops_[to]))) {
            ++to;
        }
        value_ = to < stops_.size() ? stops_[to] : value_ + code_step(coder, value - value_, from);
        check_intact(value_ >= stops_[1] && value_ <= stops_[2], "a stick is beyond its reach");
        return value_;
    }

private:
    static constexpr std::size_t widest = 13; ///< The most bits in a step.

    /// The place of a value in `stops_`, or 3 if it is between them.
    std::size_t stop_at(int value) const {
        return static_cast<std::size_t>(std::ranges::find(stops_, value) - stops_.begin());
    }

    /// A step is its sign, the count of its bits, and then those below the first.
    template <class Coder>
    int code_step(Coder& coder, int step, std::size_t from) {
        const bool falls = coder.code(falls_[from][last_step_ < 0 ? 1U : 0U], step < 0);
        const auto size = static_cast<unsigned>(std::abs(step));
        const std::size_t like =
            from < stops_.size() ? from : stops_.size() + width_up_to(std::abs(last_step_), 5);
        std::size_t width = 1;
        while (width < widest && coder.code(wider_[like][width], size >> width != 0)) {
            ++width;
        }
        int coded = 1;
        for (std::size_t bit = width - 1; bit-- > 0;) {
            coded = 2 * coded +
                    (coder.code(digits_[width][coded == 1 ? 0U : 1U], ((size >> bit) & 1U) != 0) ? 1 : 0);
        }
        last_step_ = falls ? -coded : coded;
        return last_step_;
    }

    std::array<int, 3> stops_;
    int value_;
    int age_ = 0; ///< Ticks since the last change.
    int last_step_ = 0;
    std::array<std::array<BitOdds, 8>, 4> changes_{};
    std::array<std::array<BitOdds, 3>, 4> stops_next_{};
    std::array<std::array<BitOdds, 2>, 4> falls_{};
    std::array<std::array<BitOdds, widest>, 9> wider_{};
    std::array<std::array<BitOdds, 2>, widest + 1> digits_{};
};

struct PlayerModel {
    ButtonModel buttons{};
    AxisModel stick_x{-Command::stick_full, 0, Command::stick_full};
    AxisModel stick_y{-Command::stick_full, 0, Command::stick_full};
    AxisModel aim{-1, -1, Command::aim_steps - 1};

    template <class Coder>
    Command code(Coder& coder, const Command& command) {
        return {.held = buttons.code(coder, command.held),
                .stick_x = static_cast<std::int8_t>(stick_x.code(coder, command.stick_x)),
                .stick_y = static_cast<std::int8_t>(stick_y.code(coder, command.stick_y)),
                .aim = static_cast<std::int16_t>(aim.code(coder, command.aim))};
    }
};

/// The count of players up to the last who does anything.
std::size_t players_in(std::span<const Commands> ticks) {
    std::size_t players = 0;
    for (const Commands& commands : ticks) {
        for (std::size_t player = players; player < max_players; ++player) {
            players = commands[player] == Command{} ? players : player + 1;
        }
    }
    return players;
}

} // namespace

void put_commands(std::string& out, std::span<const Commands> ticks) {
    std::vector<PlayerModel> models(players_in(ticks));
    BitEncoder encoder;
    for (const Commands& commands : ticks) {
        for (std::size_t player = 0; player < models.size(); ++player) {
            models[player].code(encoder, commands[player]);
        }
    }
    put_varint(out, ticks.size());
    put_varint(out, models.size());
    put_text(out, encoder.finished());
}

std::vector<Commands> read_commands(ByteReader& bytes, int most_ticks) {
    const std::uint64_t count =
        bytes.varint(static_cast<std::uint64_t>(most_ticks), "a run's count of ticks");
    std::vector<Commands> ticks(static_cast<std::size_t>(count));
    std::vector<PlayerModel> models(
        static_cast<std::size_t>(bytes.varint(max_players, "the count of players")));
    BitDecoder decoder{bytes.text()};
    for (Commands& commands : ticks) {
        for (std::size_t player = 0; player < models.size(); ++player) {
            commands[player] = models[player].code(decoder, {});
            check_intact(commands[player].held.bits >> count_of<Action> == 0, "it holds an unknown button");
        }
    }
    return ticks;
}

} // namespace kw
