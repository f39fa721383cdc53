#include "app/address.hpp"

#include "app/app.hpp"
#include "app/option_checks.hpp"
#include "app/option_values.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "game/share/code.hpp"

#include <fmt/format.h>

namespace kw {
namespace {

constexpr std::array<std::string_view, 12> parameter_names{"mode",   "seed",    "rules",     "difficulty",
                                                           "danger", "players", "autopilot", "set",
                                                           "ship",   "upgrade", "teams",     "bot"};

bool read_switch(std::string_view text) {
    const std::string word = lowered(text);
    if (word == "0" || word == "false") {
        return false;
    }
    if (!word.empty() && word != "1" && word != "true") {
        throw Failure(fmt::format("expected nothing, 1 or 0, not {}", quote(text)));
    }
    return true;
}

void read_parameter(std::string_view name, std::string_view text, Address& address) {
    if (name == "autopilot") {
        address.options.autopilot = read_switch(text);
    } else if (name == "teams") {
        address.options.teams = read_switch(text);
    } else if (name == "stage") {
        throw Failure("a stage goes at the end of the address, as #stage=NAME");
    } else if (!read_setup_option(name, text, address.options)) {
        if (const auto meant = closest(name, parameter_names)) {
            address.note += fmt::format("{}The address has {}, which is ignored. Did you mean {}?",
                                        address.note.empty() ? "" : " ", quote(name), *meant);
        }
    }
}

/// The checks name the command line's options, which in an address have no dashes.
void check_parameters(Options& options) {
    try {
        check_together(options, {});
    } catch (const UsageError& error) {
        std::string cause = error.what();
        std::erase(cause, '-');
        throw Failure(cause);
    }
}

} // namespace

Address read_address(const Parameters& parameters, const std::string& stage_link) {
    Address address;
    std::string fault;
    try {
        for (const auto& [name, text] : parameters) {
            fault = quote(name) + ": ";
            read_parameter(lowered(trimmed(name)), trimmed(text), address);
        }
        fault.clear();
        const Options& asked = address.options;
        if (!stage_link.empty() &&
            (asked.mode_given || asked.autopilot || asked.teams || !asked.seats.empty())) {
            address.options.stage = stage_link;
        } else {
            address.stage_link = stage_link;
        }
        check_parameters(address.options);
        return address;
    } catch (const std::runtime_error& error) {
        fault += error.what();
    }
    return {.complaint =
                fmt::format("This address is not one of the game's, so here is the title. {}.", fault)};
}

Launch launch_for(const Address& address) {
    Launch launch = launch_for(address.options);
    launch.in_browser = true;
    launch.setup.tuning = catalogue_tuning();
    for (const Constant& constant : address.options.setup.tuning.overrides()) {
        if (std::ranges::count(catalogue(), constant.group(), &Mode::name) > 0) {
            launch.game_constants.push_back(constant);
        } else {
            launch.setup.tuning.set(constant.key, constant.value);
        }
    }
    return launch;
}

std::string query_for(const Setup& setup) {
    std::string query = fmt::format("mode={}&seed={}&rules={}", setup.mode->name, setup.seed, setup.rules);
    if (const auto difficulty = setup.difficulty()) {
        query += fmt::format("&difficulty={}", difficulty_names[*difficulty]);
    }
    if (setup.players > 1) {
        query += fmt::format("&players={}", setup.players);
    }
    if (const int danger = setup.danger().value_or(0); danger > 0) {
        query += fmt::format("&danger={}", danger);
    }
    query += asks_for_teams(setup) ? "&teams" : "";
    const Seats seats = setup.seats();
    for (std::size_t player = 0; player < seats.size(); ++player) {
        if (is_bot(seats[player])) {
            query += fmt::format("&bot={}={}", player + 1, difficulty_names[level_of(seats[player])]);
        }
    }
    Setup rest = setup; // Without the constants that have had a parameter of their own.
    rest.choose(Difficulty::normal);
    rest.choose_danger(0);
    rest.choose_teams(false);
    rest.choose(Seats{});
    for (const Constant& constant : changed_constants(rest)) {
        query += fmt::format("&set={}={}", constant.key, spell(constant, constant.value));
    }
    if (const SharedStage stage = setup.played_stage()) {
        query += "#stage=" + (stage->name.empty() ? code_of({stage}) : stage->name);
    }
    return query;
}

} // namespace kw
