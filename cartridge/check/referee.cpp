// Plays a cartridge in the host, and the game's own Pocket beside it, and compares them.
// Usage: cartridge-referee CARTRIDGE ADDRESS ABI_MINOR FRAMES PICTURE_PREFIX >TO_HOST <FROM_HOST
#include "check/messages.hpp"
#include "engine/core/error.hpp"
#include "game/run/run.hpp"
#include "prg32.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <cstring>
#include <fstream>
#include <iostream>
#include <sstream>

namespace {

using namespace kw;
using pocket::canvas_height;
using pocket::canvas_width;

void require(bool holds, std::string_view what) {
    if (!holds) {
        throw Failure(fmt::format("not so: {}", what));
    }
}

/// The host, with the cartridge in it.
class Console {
public:
    Console(const std::string& file, std::uint32_t address, std::uint32_t abi_minor) {
        constexpr std::uint32_t header_size = 100;
        require(file.size() > header_size && file.starts_with("PRG2"), "it is a cartridge");
        const auto word = [&](std::size_t place) {
            std::uint32_t value = 0;
            std::memcpy(&value, &file[place], sizeof value);
            return value;
        };
        const std::string payload = file.substr(header_size);
        require(word(4) == 0x10001 && word(8) == (4 << 16 | header_size) && word(12) == 0x40800000 &&
                    word(96) == 1,
                "its versions, flags, address and import model are the firmware's");
        require(word(16) == payload.size() && word(20) >= word(16) && word(20) <= 32768,
                "its sizes are right");
        require(word(36) == crc32_z(0, reinterpret_cast<const Bytef*>(payload.data()), payload.size()),
                "its CRC is right");
        require(word(72) == (abi_minor >= 6 ? 0x260f6136 : 0xec21efe2), "it has this firmware's hash");
        require(word(76) == 0, "it needs no feature");
        send(check::Job{address, abi_minor, word(16), word(24), word(28), word(32)});
        std::cout << payload;
    }

    /// Goes on by so many ticks, in one frame.
    void frame(std::uint32_t buttons, std::uint32_t ticks = 1) {
        ticks_ += ticks;
        send(check::Input{milliseconds(), buttons});
        require(!std::cin.read(reinterpret_cast<char*>(&shown), sizeof shown).fail(), "the host goes on");
    }

    std::uint32_t milliseconds() const { return (ticks_ * 1000 + 29) / 30; }

    /// The rows in which the picture is not that of the run.
    int rows_unlike(const Run& run) {
        run.draw(frame_, 1);
        int rows = 0;
        for (int y = 0; y < canvas_height; ++y) {
            bool unlike = false;
            for (int x = 0; x < canvas_width; ++x) {
                const auto [red, green, blue] = frame_.canvas.at(x, y);
                unlike |= shown.pixels[y * canvas_width + x] != (red / 8 * 2048 + green / 4 * 32 + blue / 8);
            }
            rows += unlike ? 1 : 0;
        }
        return rows;
    }

    void save_picture(const std::string& path) const {
        std::ofstream file{path + ".ppm", std::ios::binary};
        file << "P6 320 200 255\n";
        for (const std::uint16_t pixel : shown.pixels) {
            for (const int level :
                 {pixel / 2048 * 255 / 31, pixel / 32 % 64 * 255 / 63, pixel % 32 * 255 / 31}) {
                file.put(static_cast<char>(level));
            }
        }
    }

    check::Output shown{};

private:
    template <class Message>
    static void send(const Message& message) {
        std::cout.write(reinterpret_cast<const char*>(&message), sizeof message).flush();
    }

    std::uint32_t ticks_ = 0;
    Frame frame_;
};

/// One game, on the console and beside it.
class Match {
public:
    explicit Match(Console& console)
        : console_(console), run_({.mode = &find_mode("pocket"), .seed = console.milliseconds()}) {
        run_.start_presenting({});
    }

    /// The autopilot's buttons, and now and then a jump. A button must be let go before it can be pressed
    /// again.
    std::uint32_t pilot() const {
        const Command command = run_.autopilot()[0];
        std::uint32_t buttons = run_.status().tick % 700 == 30 ? prg32::b : 0U;
        for (const auto& [action, button] : meanings) {
            buttons |= command.active(action) ? button : 0U;
        }
        buttons |= command.stick_x < -63 ? prg32::left : 0U;
        buttons |= command.stick_x > 63 ? prg32::right : 0U;
        return buttons & ~(held_ & prg32::a);
    }

    void play(std::uint32_t buttons, std::uint32_t ticks = 1) {
        console_.frame(buttons, ticks);
        for (; ticks > 0; --ticks) {
            Commands commands{};
            for (const auto& [action, button] : meanings) {
                if ((buttons & button & ~held_) != 0) {
                    commands[0].tap(action);
                } else if ((buttons & button) != 0) {
                    commands[0].held.add(action);
                }
            }
            held_ = buttons;
            run_.step(commands);
            sounds += static_cast<std::uint32_t>(std::ranges::count_if(run_.events(), [](const Event& event) {
                return event.kind == event_kind::fire || event.kind == event_kind::rock_hit ||
                       event.kind == event_kind::ship_lost;
            }));
        }
        require(run_.status().over || console_.rows_unlike(run_) == 0,
                fmt::format("the pictures match at tick {}", run_.status().tick));
    }

    const Run& run() const { return run_; }

    std::uint32_t sounds = 0;

private:
    static constexpr std::array<std::pair<Action, std::uint32_t>, 5> meanings{{{Action::left, prg32::left},
                                                                               {Action::right, prg32::right},
                                                                               {Action::thrust, prg32::up},
                                                                               {Action::fire, prg32::a},
                                                                               {Action::special, prg32::b}}};

    Console& console_;
    Run run_;
    std::uint32_t held_ = 0;
};

void referee(Console& console, bool has_sound, int frames, const std::string& pictures) {
    console.frame(0, 5);
    console.frame(prg32::start);
    Match match{console};
    for (int frame = 0; frame < frames; ++frame) {
        match.play(match.pilot(), frame % 50 == 49 ? 2 : 1); // Some frames are slow.
    }
    require(!match.run().status().over, "the pilot lasts for all of the frames");
    console.save_picture(pictures + "play");
    if (frames < 1000) {
        return; // So short a match is for counting instructions.
    }

    // PAUSED, and then GAME OVER, are one line of text over the same picture.
    constexpr int text_rows = 7;
    match.play(0);
    console.frame(prg32::start);
    console.frame(0, 7);
    require(console.rows_unlike(match.run()) == text_rows, "it pauses");
    console.frame(prg32::start);
    while (!match.run().status().over) {
        match.play(prg32::up | (match.run().status().tick % 40 == 0 ? prg32::left : 0U));
    }
    require(console.rows_unlike(match.run()) == text_rows, "the game is over");
    console.save_picture(pictures + "over");
    require(console.shown.notes == (has_sound ? match.sounds : 0), "each shot, hit and wreck has its note");
    for (int frame = 0; frame < 12; ++frame) {
        console.frame(frame == 11 ? prg32::start : 0U, 6);
    }
    console.save_picture(pictures + "title");
    require(console.shown.scores_submitted == 1 && console.shown.best_score == match.run().status().score,
            "the console has the score, once");

    console.frame(0);
    console.frame(prg32::start);
    Match{console}.play(0);
    require(console.shown.deepest_stack > 0 && console.shown.deepest_stack <= 2048,
            "it needs at most 2 KiB of stack");
    fmt::print(stderr, "{} ticks match, to a score of {}, with {} notes and {} bytes of stack\n",
               match.run().status().tick, console.shown.best_score, console.shown.notes,
               console.shown.deepest_stack);
}

} // namespace

int main(int argc, char** argv) {
    try {
        const std::vector<std::string> words{argv, argv + argc};
        std::ostringstream file;
        file << std::ifstream{words.at(1), std::ios::binary}.rdbuf();
        const auto abi_minor = static_cast<std::uint32_t>(std::stoul(words.at(3)));
        Console console{file.str(), static_cast<std::uint32_t>(std::stoul(words.at(2), nullptr, 0)),
                        abi_minor};
        referee(console, abi_minor >= 6, std::stoi(words.at(4)), words.at(5));
    } catch (const std::exception& error) {
        std::cerr << "cartridge-referee: " << error.what() << '\n';
        return 1;
    }
}
