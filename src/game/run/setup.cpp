#include "game/run/setup.hpp"

#include "engine/core/find.hpp"
#include "engine/sim/records.hpp"
#include "game/run/seeds.hpp"

namespace kw {
namespace {

/// The value of a constant that chooses something, if these rules have it. No version changes its stock
/// value.
std::optional<int> value_in(const Setup& setup, std::string_view name) {
    const std::optional<Constant> found = setup.tuning.find(setup.key(name));
    return found && found->first_rules <= setup.content_rules()
               ? std::optional{static_cast<int>(found->value)}
               : std::nullopt;
}

std::string ship_key(std::size_t player) {
    return player == 0 ? "ship" : "ship_" + std::to_string(player + 1);
}

std::string bot_key(std::size_t player) {
    return "bot_" + std::to_string(player + 1);
}

/// The constants of a mode that has stages, which are beside Crossing's and have a version of their own.
Tuning own_tuning(const Setup& setup) {
    return setup.tuning.under_rules(setup.rules);
}

bool plays_as_released(const Tuning& tuning, const Mode& mode, int rules) {
    return digest_of_records(tuning, mode.name, rules) ==
           digest_of_records(released_tuning(), mode.name, std::min(rules, mode.latest_rules()));
}

void set_if_there(Setup& setup, std::string_view name, int value) {
    if (value_in(setup, name)) {
        setup.tuning.set(setup.key(name), value);
    }
}

} // namespace

void Setup::choose(SharedStage chosen) {
    stage = std::move(chosen);
    players = stage->is_arena() ? players : stage->players();
}

SharedStage Setup::played_stage() const {
    if (!mode->has_stages()) {
        return nullptr;
    }
    return stage ? stage : mode->first_stage(players);
}

const Mode& Setup::content_mode() const {
    return mode->has_stages() ? find_mode("crossing") : *mode;
}

Tuning Setup::rules_tuning() const {
    Tuning values = tuning.under_rules(content_rules());
    // What the launch has chosen for the campaign is not for a stage.
    for (const Constant& constant : mode->has_stages() ? tuning.overrides() : std::vector<Constant>{}) {
        if (is_campaign_choice(constant.key)) {
            values.reset(constant.key);
        }
    }
    return values;
}

std::vector<Constant> Setup::constants() const {
    std::vector<Constant> all = rules_tuning().group(content_mode().name);
    if (mode->has_stages()) {
        std::ranges::copy(own_tuning(*this).group(mode->name), std::back_inserter(all));
    }
    return all;
}

Tuning Setup::played_tuning() const {
    if (mode->has_stages()) {
        return tuning_for(*played_stage(), rules_tuning());
    }
    Tuning values = rules_tuning();
    if (const std::optional<Twist> chosen = twist()) {
        for (const auto& [name, value] : chosen->values) {
            values.set(key(name), value);
        }
    }
    return values;
}

std::uint64_t Setup::fingerprint() const {
    Setup plain = *this;
    plain.choose(Difficulty::normal);
    plain.choose(Loadout{});
    set_if_there(plain, "twist", 0);
    plain.choose_teams(false);
    plain.choose(Seats{});
    return plain.rules_tuning().fingerprint(content_mode().name) +
           (mode->has_stages() ? own_tuning(plain).fingerprint(mode->name) : 0);
}

std::optional<Difficulty> Setup::difficulty() const {
    const auto number = value_in(*this, "difficulty");
    return number ? std::optional{static_cast<Difficulty>(*number - 1)} : std::nullopt;
}

void Setup::choose(Difficulty chosen) {
    set_if_there(*this, "difficulty", static_cast<int>(chosen) + 1);
}

std::vector<ShipChoice> Setup::ships() const {
    return read_ships({rules_tuning(), mode->name});
}

std::optional<std::size_t> Setup::ship(std::size_t player) const {
    if (!value_in(*this, "ship")) {
        return std::nullopt;
    }
    const int own = player == 0 ? 0 : value_in(*this, ship_key(player)).value_or(0);
    return static_cast<std::size_t>((own > 0 ? own : played_tuning().whole(key("ship"))) - 1);
}

void Setup::choose_ship(std::size_t index, std::size_t player) {
    set_if_there(*this, ship_key(player), static_cast<int>(index) + 1);
}

ShipControls Setup::controls(std::size_t player) const {
    ShipControls fitted = mode->controls();
    if (const SharedStage played = played_stage()) {
        const Tuning terms = played_tuning();
        const std::string_view name = played->is_arena()
                                          ? ships().at(ship(player).value_or(0)).name
                                          : played->things.at(std::min(player, played->players() - 1)).kind;
        mode->fit_controls(terms, index_in(read_ships({terms, "crossing"}), name, &ShipChoice::name), fitted);
        const auto is_forbidden = [&](const auto& each) {
            return played->forbids(each.action == Action::left ? "turn" : action_names[each.action]);
        };
        std::erase_if(fitted.actions, is_forbidden);
        std::erase_if(fitted.lessons, is_forbidden);
        for (Lesson& lesson : played->is_arena() ? std::span<Lesson>{} : fitted.lessons) {
            lesson.waiting_words = {}; // A trial has its own idea, which may not be to fetch a rock.
        }
    } else if (mode->fit_controls != nullptr) {
        mode->fit_controls(rules_tuning(), ship(player).value_or(0), fitted);
    }
    return fitted;
}

std::optional<int> Setup::danger() const {
    return value_in(*this, "danger");
}

int Setup::highest_danger() const {
    return danger() ? static_cast<int>(tuning.at(key("danger")).most) : 0;
}

void Setup::choose_danger(int level) {
    set_if_there(*this, "danger", level);
}

Loadout Setup::loadout() const {
    const std::vector<ShipChoice> all = ships();
    Loadout chosen{.danger = danger().value_or(0)};
    for (std::size_t player = 0; player < players && all.size() > 1; ++player) {
        chosen.ships.emplace_back(all.at(ship(player).value_or(0)).name);
    }
    return chosen;
}

void Setup::choose(const Loadout& chosen) {
    choose_danger(chosen.danger);
    choose_ship(0);
    for (std::size_t player = 1; player < max_players; ++player) {
        set_if_there(*this, ship_key(player), 0); // The first player's.
    }
    for (std::size_t player = 0; player < std::min(players, chosen.ships.size()); ++player) {
        const std::vector<ShipChoice> all = ships();
        const std::size_t named = index_in(all, chosen.ships[player], &ShipChoice::name);
        if (const std::size_t index = named < all.size() ? named : 0; index != ship(player)) {
            choose_ship(index, player);
        }
    }
}

bool Setup::has_teams() const {
    return mode->versus && (value_in(*this, "teams") == 1 || played_stage()->goal == Goal::goals);
}

void Setup::choose_teams(bool chosen) {
    set_if_there(*this, "teams", chosen ? 1 : 0);
}

Seats Setup::seats() const {
    Seats all;
    for (std::size_t player = 0; player < players; ++player) {
        const int bot = value_in(*this, bot_key(player)).value_or(0);
        all.add(bot > 0 ? bot_seat(static_cast<Difficulty>(bot - 1)) : Seat::device);
    }
    return all;
}

void Setup::choose(const Seats& chosen) {
    const Seats all = seats_for(max_players, chosen);
    for (std::size_t player = 0; player < max_players; ++player) {
        set_if_there(*this, bot_key(player),
                     is_bot(all[player]) ? static_cast<int>(level_of(all[player])) + 1 : 0);
    }
}

std::optional<Twist> Setup::twist() const {
    const int number = value_in(*this, "twist").value_or(0);
    return number == 0
               ? std::nullopt
               : std::optional{
                     read_twists({rules_tuning(), mode->name}).at(static_cast<std::size_t>(number - 1))};
}

void Setup::choose_daily_twist() {
    const std::chrono::weekday day{std::chrono::sys_days{day_of_seed(seed)}};
    set_if_there(*this, "twist", static_cast<int>(day.iso_encoding()));
}

bool Setup::has_daily_twist() const {
    Setup of_the_day = *this;
    of_the_day.choose_daily_twist();
    return value_in(*this, "twist") == value_in(of_the_day, "twist");
}

bool has_edited_records(const Setup& setup) {
    const int version = setup.content_version();
    const auto is_too_new = [&](const Constant& constant) { return constant.first_rules > version; };
    return !plays_as_released(setup.tuning, setup.content_mode(), setup.content_rules()) ||
           (setup.mode->has_stages() && !plays_as_released(setup.tuning, *setup.mode, setup.rules)) ||
           std::ranges::any_of(setup.constants(), is_too_new);
}

const Tuning& tuning_for_stored_run(const Mode& mode, int rules) {
    return plays_as_released(catalogue_tuning(), mode, rules) ? catalogue_tuning() : released_tuning();
}

const Tuning& tuning_for_stored_run(const Setup& setup) {
    const Tuning& own = tuning_for_stored_run(*setup.mode, setup.rules);
    return &own == &catalogue_tuning() ? tuning_for_stored_run(setup.content_mode(), setup.content_version())
                                       : own;
}

bool is_tuned(const Setup& setup) {
    const auto stock = [](const Mode& mode, int rules) {
        return mode.stock_fingerprints.at(static_cast<std::size_t>(rules - 1));
    };
    return has_edited_records(setup) ||
           (value_in(setup, "twist") > 0 && !(is_daily_seed(setup.seed) && setup.has_daily_twist())) ||
           setup.fingerprint() != stock(setup.content_mode(), setup.content_version()) +
                                      (setup.mode->has_stages() ? stock(*setup.mode, setup.rules) : 0);
}

std::vector<Constant> changed_constants(const Setup& setup) {
    const Tuning built_in = catalogue_tuning().under_rules(setup.content_rules());
    std::vector<Constant> constants = setup.constants();
    std::erase_if(constants, [&](const Constant& constant) {
        return !built_in.has(constant.key) ||
               static_cast<float>(constant.value) == built_in.real(constant.key);
    });
    return constants;
}

bool allows(const Setup& setup, const Feat& feat) {
    return setup.rules >= feat.first_rules.value_or(setup.mode->latest_rules()) &&
           setup.danger().value_or(0) >= feat.least_danger && (!feat.for_two || setup.players >= 2) &&
           (!feat.on_hard || setup.difficulty() == Difficulty::hard) &&
           (!feat.ship || setup.ship() == feat.ship);
}

} // namespace kw
