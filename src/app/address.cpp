#include "app/address.hpp"

#include "app/app.hpp"
#include "app/option_checks.hpp"
#include "app/option_values.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"
#include "game/languages/languages.hpp"
#include "game/online/room_code.hpp"
#include "game/share/code.hpp"
#include "game/share/link.hpp"

#include <fmt/format.h>

namespace kw {
namespace {

constexpr std::array<std::string_view, 15> parameter_names{
    "mode", "seed",    "rules", "difficulty", "danger", "players", "autopilot", "set",
    "ship", "upgrade", "teams", "bot",        "relay",  "host",    "language"};

bool read_switch(std::string_view text) {
    const std::string word = lowered(text);
    if (word == "0" || word == "false") {
        return false;
    }
    if (!word.empty() && word != "1" && word != "true") {
        throw Failure(tr("expected nothing, 1 or 0, not {value}", quote(text)));
    }
    return true;
}

void read_parameter(std::string_view name, std::string_view text, Address& address) {
    if (name == "autopilot") {
        address.options.autopilot = read_switch(text);
    } else if (name == "teams") {
        address.options.teams = read_switch(text);
    } else if (name == "host") {
        address.options.host = read_switch(text);
    } else if (name == "relay") {
        address.options.relay = for_pages(read_relay_address(text));
    } else if (name == "language") {
        address.options.language = read_language_code(text);
    } else if (name == "room") {
        throw Failure(tr("a room goes at the end of the address, as {form}", untranslated("#room=CODE")));
    } else if (name == "stage") {
        throw Failure(tr("a stage goes at the end of the address, as {form}", untranslated("#stage=NAME")));
    } else if (!read_setup_option(name, text, address.options)) {
        if (const auto meant = closest(name, parameter_names)) {
            address.note += address.note.empty() ? "" : " ";
            address.note +=
                tr("The address has {typed}, which is ignored. Did you mean {meant}?", quote(name), *meant);
        }
    }
}

/// A link to a room leaves its relay out only if that is the page's own, so no setting may take its place.
void read_room_fragment(std::string_view fragment, Options& options) {
    // Some programs write the = as %3D.
    fragment.remove_prefix(std::min(fragment.size(), fragment.find_first_of(untranslated("=Dd")) + 1));
    options.room = read_room_code(fragment.substr(0, fragment.find_first_of("&?")));
    options.relay = options.relay ? options.relay : relay_beside(options.page_address.value_or(""));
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

Address read_address(const Parameters& parameters, const std::string& fragment, std::string_view page) {
    Options plain{.page_address = page_address_in(page)};
    Address address{plain};
    std::string fault;
    try {
        for (const auto& [name, text] : parameters) {
            fault = quote(name) + ": ";
            read_parameter(lowered(trimmed(name)), trimmed(text), address);
        }
        fault.clear();
        const Options& asked = address.options;
        if (lowered(fragment).starts_with("#room")) {
            read_room_fragment(fragment, address.options);
        } else if (!fragment.empty() && (asked.mode_given || asked.autopilot || asked.teams || asked.host ||
                                         !asked.seats.empty())) {
            address.options.stage = fragment;
        } else {
            address.stage_link = fragment;
        }
        check_parameters(address.options);
        return address;
    } catch (const std::runtime_error& error) {
        fault += error.what();
    }
    for (const auto& [name, text] : parameters) {
        if (lowered(trimmed(name)) == "language") {
            plain.language = language_code_for(text);
        }
    }
    return {plain, tr("This address is not one of the game's, so here is the title. {cause}.", fault)};
}

std::optional<RelayAddress> relay_beside(std::string_view page) {
    try {
        return page.empty()
                   ? std::nullopt
                   : std::optional{read_relay_address(page.substr(0, page.find('/', page.find("://") + 3)))};
    } catch (const Failure&) {
        return std::nullopt;
    }
}

Launch launch_for(const Address& address) {
    Launch launch = launch_for(address.options);
    launch.in_browser = true;
    if (const std::optional<RelayAddress>& relay = address.options.relay) {
        const std::optional<RelayAddress> own = relay_beside(address.options.page_address.value_or(""));
        launch.online.relay_is_foreign = !own || own->host != relay->host;
    }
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

std::string link_back_to(const Room& room, std::string_view page) {
    const RelayAddress relay = for_pages(room.relay());
    std::string query = relay == relay_beside(page) ? "" : "?relay=" + relay.url();
    if (room.is_host()) {
        query += query.empty() ? "?host" : "&host";
    }
    return query + "#room=" + room.code();
}

} // namespace kw
