#include "game/screens/attract.hpp"

#include "engine/draw/backdrop/sky.hpp"
#include "engine/draw/inset.hpp"
#include "modes/stage/stock.hpp"

namespace kw {
namespace {

constexpr Theme title_theme{
    .sky = {0.12f, 0.2f, 0.95f},
    .clouds = {0.85f, 0.3f, 0.95f},
    .planet = {.place = {975, 575}, .radius = 235, .tilt = -0.38f, .rings = 1, .bands = 1}};

/// A game opens on an empty field, so it is played unseen until something has been hit.
void skip_the_opening(Run& run) {
    const int most = 12 * run.setup().mode->ticks_per_second;
    while (run.status().score == 0 && run.status().tick < most && !run.stopped()) {
        run.step(run.autopilot());
    }
    run.cut();
}

/// Four hard bots. The seed chooses their ships and their arena.
void seat_bots(Setup& setup) {
    const std::vector<std::string_view> arenas = stock_arena_names();
    const std::size_t ships = setup.ships().size();
    setup.players = max_players;
    setup.choose(stock_stage(arenas[setup.seed % arenas.size()]));
    setup.choose(seats_for(max_players, {}, Seat::hard_bot));
    for (std::size_t player = 0; player < max_players; ++player) {
        setup.choose_ship((setup.seed + player) % ships, player);
    }
}

/// A match opens with a countdown, and has no score to wait for.
void skip_the_countdown(Run& run) {
    const Setup& setup = run.setup();
    const float seconds = setup.tuning.real(setup.key("first_countdown"));
    while (static_cast<float>(run.status().tick) <
           seconds * static_cast<float>(setup.mode->ticks_per_second)) {
        run.step({});
    }
    run.cut();
}

} // namespace

Attract::Attract(const Sessions& sessions, const Look& menu_look, Time now)
    : sessions_(sessions), menu_look_(menu_look), seed_(~sessions.setup().seed),
      live_(start(*modes_in_menu_order().front(), now)) {}

LiveRun Attract::start(const Mode& mode, Time now) {
    Setup setup{.mode = &mode,
                .seed = seed_++,
                .tuning = sessions_.setup().tuning,
                .rules = mode.latest_rules(),
                .takes_additions = true};
    setup.choose(Loadout{sessions_.loadout(mode).ships});
    for (const auto& [name, value] : mode.showcase) {
        setup.tuning.set(setup.key(name), value);
    }
    if (mode.versus) {
        seat_bots(setup);
    } else if (mode.has_trials()) { // The proofs of the later sets would give their tricks away.
        const std::span<const StageSet> sets = trial_sets();
        const std::vector<std::string>& names = sets.front().names;
        setup.choose(stock_stage(names[setup.seed % names.size()]));
    }
    LiveRun live{setup, sessions_.look_of(mode), now};
    if (mode.versus) {
        skip_the_countdown(live.run);
    } else if (mode.menu_order > 0 && mode.has_scores()) {
        skip_the_opening(live.run);
    }
    return live;
}

void Attract::show(const std::optional<Preview>& preview, Time now) {
    // A page with no preview may have changed the ship.
    const bool has_other_ship =
        preview && !window_ && !live_.run.setup().mode->versus && live_.run.setup().ships().size() > 1 &&
        live_.run.setup().loadout().ships.front() != sessions_.loadout(*live_.run.setup().mode).ships.front();
    window_ = preview ? std::optional{preview->window} : std::nullopt;
    if (preview && (has_other_ship || preview->mode != live_.run.setup().mode)) {
        live_ = start(*preview->mode, now);
    }
}

void Attract::play_until(Time time) {
    Run& run = live_.run;
    live_.play_until(time, 1, [&] {
        run.step(run.autopilot());
        run.present();
    });
    // A stage is over at its best moment, which is left a second to be seen.
    const Mode& mode = *run.setup().mode;
    const int ticks_over = run.simulation().status().tick - run.status().tick;
    if (run.stopped() && (!mode.has_stages() || ticks_over >= mode.ticks_per_second)) {
        live_ = start(mode, time);
    }
}

void Attract::draw_run(Frame& frame, bool /*covered*/) const {
    frame.clear();
    frame.beam = menu_look_.beam;
    if (const Dimmer dim{menu_look_}; !dim.is_off()) {
        const SkyView view{title_theme, dim, {}, {}, 0, {}, menu_look_.stars};
        frame.paper = plain_sky(view);
        draw_sky(frame.sky, view);
    }
    if (window_) {
        live_.draw(picture_);
        draw_inset(picture_, *window_, {menu_look_.page()}, frame);
        frame.time = picture_.time;
    }
}

} // namespace kw
