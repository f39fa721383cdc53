// Pocket on the PRG32 console. The rules and the picture are those of src/modes/pocket/chip; this adds a
// title, a clock, sounds and scores. The firmware relocates nothing, so no pointer may be a constant.
#include "modes/pocket/chip/font.hpp"
#include "modes/pocket/chip/raster.hpp"
#include "prg32.hpp"

namespace kw::pocket {

/// scripts/build-cartridge writes this, from config.hpp.
Rules built_in_rules();

namespace {

using prg32::Host;

enum class Scene : std::uint8_t { title, playing, paused, over };

constexpr const char* game_name() {
    return "pocket";
}

Game game;
Scene scene = Scene::title;
int ticks_in_scene = 0;
Array<int, prg32::scores_kept> best_scores{};

std::uint32_t last_milliseconds = 0;
std::uint32_t owed = 0; ///< In thousandths of a tick.
std::uint32_t held = 0;
std::uint32_t pressed = 0; ///< Since the last tick.

struct HostScreen : Screen {
    explicit HostScreen(const Host& console) : Screen{put_pixel}, host(console) {}

    static void put_pixel(Screen& screen, Point point, Paint paint) {
        const Host& host = static_cast<HostScreen&>(screen).host;
        const auto index = static_cast<int>(paint);
        if (host.draws_by_index()) {
            host.call(prg32::pixel_by_index, point.x, point.y, index);
        } else {
            host.call(prg32::pixel, point.x, point.y, prg32::rgb565(paint_colours[index]));
        }
    }

    void centred(int y, const char* letters, Paint paint) {
        int count = 0;
        for (const char* letter = letters; *letter != '\0'; ++letter) {
            ++count;
        }
        text({(canvas_width - count * glyph_size) / 2, y}, letters, paint);
    }

    const Host& host;
};

void go_to(Scene next) {
    scene = next;
    ticks_in_scene = 0;
}

/// Not inlined, so that only one copy of a game is ever on the stack.
[[gnu::noinline]] void deal(bool with_ship) {
    game = new_game(built_in_rules(), last_milliseconds);
    game.lives = with_ship ? game.lives : 0;
}

void show_title(const Host& host) {
    go_to(Scene::title);
    deal(false);
    for (int rank = 0; rank < prg32::scores_kept; ++rank) {
        prg32::ScoreRecord record{}; // An empty place leaves it so.
        host.call(prg32::get_score, game_name(), rank, &record);
        best_scores[rank] = static_cast<int>(record.score);
    }
}

/// The notes of assets/sounds/pocket.toml, each on a channel of its own.
void sound(const Host& host, const News& news) {
    const auto note = [&](int channel, int pitch, int volume, int length) {
        if (host.plays_notes()) {
            host.call(prg32::note, channel, 0, pitch, volume, length);
        }
    };
    if (news.fired) {
        note(0, 89, 120, 20);
    }
    for (int hit = 0; hit < news.hit_count; ++hit) {
        note(news.hits[hit].size, 44 + 6 * news.hits[hit].size, 160, 120);
    }
    if (news.crashed) {
        note(4, 30, 220, 600);
    }
}

[[gnu::noinline]] void step(const Host& host) {
    const auto is = [](std::uint32_t buttons, prg32::Button button) { return (buttons & button) != 0; };
    const std::uint32_t active = held | pressed;
    sound(host, play_tick(game, {.left = is(active, prg32::left),
                                 .right = is(active, prg32::right),
                                 .thrust = is(active, prg32::up),
                                 .fire = is(pressed, prg32::a),
                                 .hyperspace = is(pressed, prg32::b)}));
}

void tick(const Host& host) {
    const bool start = (pressed & prg32::start) != 0;
    const bool goes_on = start || (pressed & prg32::a) != 0;
    ticks_in_scene += ticks_in_scene < 1'000'000'000 ? 1 : 0;
    if (scene == Scene::title && goes_on) {
        go_to(Scene::playing);
        deal(true);
    } else if (scene == Scene::over && goes_on && ticks_in_scene > 2 * ticks_per_second) {
        show_title(host); // Not at once, since a thumb may still be firing.
    } else if (start && (scene == Scene::playing || scene == Scene::paused)) {
        go_to(scene == Scene::playing ? Scene::paused : Scene::playing);
    } else if (scene != Scene::paused) {
        step(host);
    }
    if (scene == Scene::playing && game.lives == 0) {
        go_to(Scene::over);
        if (game.score > 0) {
            host.call(prg32::submit_score, game_name(), game.score);
        }
    }
    pressed = 0;
}

void paint_title(HostScreen& screen) {
    screen.centred(24, "KIRKWOOD POCKET", Paint::cyan);
    for (int rank = 0; rank < prg32::scores_kept && best_scores[rank] > 0; ++rank) {
        const Point after_rank = screen.number({124, 56 + 13 * rank}, rank + 1, Paint::grey);
        screen.number({after_rank.x + 2 * glyph_size, after_rank.y}, best_scores[rank], Paint::white);
    }
    if (ticks_in_scene % ticks_per_second < 20) {
        screen.centred(138, "PRESS START", Paint::yellow);
    }
    screen.centred(172, "UP THRUST   A FIRE   B JUMP", Paint::grey);
}

} // namespace

extern "C" void cartridge_init(const Host* host) {
    for (int index = 0; host->draws_by_index() && index <= static_cast<int>(Paint::orange); ++index) {
        host->call(prg32::set_palette, index, prg32::rgb565(paint_colours[index]));
    }
    last_milliseconds = host->call(prg32::milliseconds);
    held = host->call(prg32::input); // The press that chose the cartridge must not also start the game.
    show_title(*host);
}

/// A full redraw may take the console longer than a tick, so the clock sets the pace, and not the calls.
extern "C" void cartridge_update(const Host* host) {
    constexpr std::uint32_t longest_lag = 250;
    const std::uint32_t now = host->call(prg32::milliseconds);
    owed +=
        (now - last_milliseconds < longest_lag ? now - last_milliseconds : longest_lag) * ticks_per_second;
    last_milliseconds = now;

    const std::uint32_t buttons = host->call(prg32::input);
    pressed |= buttons & ~held;
    held = buttons;
    for (; owed >= 1000; owed -= 1000) {
        tick(*host);
    }
}

extern "C" void cartridge_draw(const Host* host) {
    host->call(host->draws_by_index() ? prg32::clear_by_index : prg32::clear, 0);
    HostScreen screen{*host};
    if (scene == Scene::title) {
        paint_rocks(game, screen);
        paint_title(screen);
        return;
    }
    paint_game(game, screen);
    if (scene != Scene::playing) {
        screen.centred(96, scene == Scene::paused ? "PAUSED" : "GAME OVER", Paint::yellow);
    }
}

} // namespace kw::pocket
