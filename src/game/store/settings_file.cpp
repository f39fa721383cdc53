// All text here stays English, since it quotes a file's keys and syntax for someone who is editing it.
#include "game/store/settings_file.hpp"

#include "engine/core/error.hpp"
#include "engine/core/find.hpp"
#include "engine/input/retired_keys.hpp"
#include "game/languages/languages.hpp"
#include "game/online/relay_address.hpp"
#include "game/share/link.hpp"
#include "game/store/loadout_file.hpp"

#include <fmt/ranges.h>

#include <cmath>

namespace kw {
namespace {

/// The name of a scheme's table in the file.
constexpr EnumArray<Scheme, std::string_view> section_names{
    {"controls_solo", "controls_first", "controls_second", "controls_twin_stick"}};

std::optional<double> flag_in(const toml::node& node) {
    const std::string word =
        node.is_boolean() ? fmt::format("{}", *node.value<bool>()) : lowered(node.value_or(std::string{}));
    if (word == "true" || word == "on" || word == "yes") {
        return 1;
    }
    const double number =
        word == "false" || word == "off" || word == "no" ? 0 : number_in(&node).value_or(-1);
    return number == 0 || number == 1 ? std::optional{number} : std::nullopt;
}

std::optional<double> value_in(const toml::node& node, const Option& option) {
    if (option.kind == Option::Kind::choice) {
        const std::size_t index = index_in(option.choices, TableReader::word_in(node));
        return index < option.choices.size() ? std::optional<double>{index} : std::nullopt;
    }
    const auto value = option.kind == Option::Kind::flag ? flag_in(node) : number_in(&node);
    const bool fits = value >= option.least && value <= option.most;
    return fits && (option.kind == Option::Kind::share || *value == std::floor(*value)) ? value
                                                                                        : std::nullopt;
}

std::string expectation(const Option& option) {
    if (option.kind == Option::Kind::flag) {
        return "true or false";
    }
    if (option.kind == Option::Kind::choice) {
        return fmt::format("one of \"{}\"", fmt::join(option.choices, "\", \""));
    }
    return fmt::format("a {}number from {} to {}", option.kind == Option::Kind::whole ? "whole " : "",
                       option.least, option.most);
}

void put_option(toml::table& table, const Option& option, double value) {
    switch (option.kind) {
    case Option::Kind::flag:
        return put_key(table, option.key, value != 0);
    case Option::Kind::share:
        return put_key(table, option.key, std::round(value * 1000) / 1000);
    case Option::Kind::whole:
        return put_key(table, option.key, static_cast<std::int64_t>(value));
    case Option::Kind::choice:
        return put_key(table, option.key, option.choices[static_cast<std::size_t>(value)]);
    }
}

/// Each control takes the first free slot for its device. Throws Failure, naming the one at fault.
Slots slots_in(const toml::node& node) {
    const toml::array list = node.is_array() ? *node.as_array() : toml::array{node};
    Slots slots{};
    for (const toml::node& entry : list) {
        const std::string name = entry.value_or(std::string{});
        const auto control = control_named(name);
        if (!control || is_reserved(*control)) {
            throw Failure(fmt::format("{} {}", entry.is_string() ? quote(name) : "what is not text in quotes",
                                      control ? "cannot be bound" : "names no control"));
        }
        std::size_t column = 0;
        while (column < slots.size() && (slots[column] || slot_devices[column] != control->device)) {
            ++column;
        }
        if (column == slots.size()) {
            throw Failure(quote(name) + " is one too many");
        }
        slots[column] = control;
    }
    return slots;
}

void read_scheme(TableReader in, Scheme scheme, Bindings& bindings) {
    for (const Role role : roles_of(scheme)) {
        const toml::node* node = in.find(role_names[role]);
        if (node == nullptr) {
            continue;
        }
        try {
            const Slots slots = slots_in(*node);
            // Through `bind`, so that a control listed twice still ends up doing one thing.
            bindings.table[scheme][role] = {};
            for (std::size_t column = 0; column < slots.size(); ++column) {
                if (slots[column]) {
                    bindings.bind({scheme, role, column}, *slots[column]);
                }
            }
        } catch (const Failure& failure) {
            in.warn(*node,
                    fmt::format(R"({} must list up to two keys, a mouse button and two pad buttons, such as )"
                                R"(["Space", "Mouse left", "Pad A"], and {}. Using the default)",
                                role_names[role], failure.what()));
        }
    }
}

/// A file from before there was a tractor may use its stock controls for other things. It then shares
/// hyperspace's.
void place_tractor(EnumArray<Role, Slots>& roles) {
    Slots& slots = roles[Role::grab];
    const Slots& spare = roles[Role::special];
    for (std::size_t column = 0; column < slots.size(); ++column) {
        if (!slots[column] && std::ranges::count(slots, spare[column]) == 0) {
            slots[column] = spare[column];
        }
    }
}

/// The bindings just as the file lists them.
Bindings bindings_in(TableReader& in) {
    Bindings bindings;
    EnumArray<Scheme, bool> lists_tractor;
    for (const Scheme scheme : every<Scheme>()) {
        const TableReader section = in.section(section_names[scheme]);
        lists_tractor[scheme] = find_key(section.table, role_names[Role::grab]) != nullptr;
        read_scheme(section, scheme, bindings);
    }
    for (const Scheme scheme : {Scheme::solo, Scheme::first, Scheme::second}) {
        if (!lists_tractor[scheme]) {
            place_tractor(bindings.table[scheme]);
        }
    }
    return bindings;
}

/// Warns of each key of `in` that is a typo for one of its own, or that belongs in another table. `settings`
/// are the keys for the top of the file.
void warn_of_stray_keys(const TableReader& in, std::span<const std::string_view> settings) {
    in.warn_of_typos();
    for (const auto& [key, node] : in.table) {
        const std::string typed = lowered(key.str());
        if (closest(typed, in.keys)) {
            continue;
        }
        std::vector<std::string_view> sections;
        for (const Scheme scheme : every<Scheme>()) {
            if (std::ranges::count(roles_of(scheme), named(role_names, typed)) > 0) {
                sections.push_back(section_names[scheme]);
            }
        }
        if (const auto meant = closest(typed, settings); meant && typed != "version") {
            in.warn(node, fmt::format("{} is ignored here. {} at the top of the file, above every [heading]",
                                      quote(typed),
                                      *meant == typed ? "It belongs"
                                                      : fmt::format("If it means {}, that belongs", *meant)));
        } else if (!sections.empty()) {
            in.warn(node, fmt::format("{} is ignored here. It belongs under [{}]", quote(typed),
                                      fmt::join(sections, "] or [")));
        }
    }
}

/// Warns of stray keys at the top of the file and in each table, which may be a scheme's with a typo in its
/// name.
void warn_of_all_stray_keys(const TableReader& top, std::span<const std::string_view> settings) {
    warn_of_stray_keys(top, settings);
    for (const auto& [key, node] : top.table) {
        if (!node.is_table()) {
            continue;
        }
        TableReader in{top.document, top.warnings, *node.as_table()};
        if (const auto scheme = named(section_names, closest(lowered(key.str()), top.keys).value_or(""))) {
            for (const Role role : roles_of(*scheme)) {
                in.keys.push_back(role_names[role]);
            }
        }
        warn_of_stray_keys(in, settings);
    }
}

/// Whether release 1.0 or 2.0 saved the file. Those wrote out their own stock keys beside the player's.
bool lists_retired_keys(const toml::table& table) {
    return find_key(table, "version") != nullptr && find_key(table, "bindings_version") == nullptr;
}

/// A table for each scheme.
toml::table table_of(const Bindings& bindings) {
    toml::table table;
    for (const Scheme scheme : every<Scheme>()) {
        for (const Role role : roles_of(scheme)) {
            toml::array& names = list_at(table_at(table, section_names[scheme]), role_names[role]);
            for (const std::optional<Control>& control : bindings.table[scheme][role]) {
                if (control) {
                    names.push_back(name_of(*control));
                }
            }
        }
    }
    return table;
}

/// All that the menus set.
toml::table table_of(const Settings& settings) {
    toml::table table = table_of(settings.bindings);
    for (const Option& option : options()) {
        put_option(table, option, option.get(settings));
    }
    put_key(table, "page_address", settings.page_address);
    put_key(table, "relay", settings.relay);
    put_key(table, "language", settings.language);
    return table;
}

/// Replaces an old file's retired keys, and marks the file, so that such a key in it is the player's own.
void retire_keys(Document& document) {
    if (lists_retired_keys(document.table)) {
        TableReader in{document};
        const Bindings listed = bindings_in(in);
        write_changes(document.table, table_of(listed), table_of(without_retired_keys(listed)));
    }
    document.table.insert(spelling_of(document.table, "bindings_version"), 2);
}

std::optional<std::string> address_in(const toml::node& node) {
    const std::optional<std::string> text = node.value_exact<std::string>();
    return text && !text->empty() ? page_address_in(*text) : text;
}

std::optional<std::string> relay_in(const toml::node& node) {
    std::optional<std::string> text = node.value_exact<std::string>();
    try {
        return text && !text->empty() ? read_relay_address(*text).url() : text;
    } catch (const Failure&) {
        return std::nullopt;
    }
}

std::optional<std::string> language_in(const toml::node& node) {
    const std::optional<std::string> text = node.value_exact<std::string>();
    if (!text) {
        return std::nullopt;
    }
    return trimmed(*text).empty() ? "" : language_code_for(*text);
}

std::optional<Size> position_in(const toml::node& node) {
    constexpr double farthest = 100000;
    const toml::array* const pair = node.as_array();
    const auto x = pair != nullptr && pair->size() == 2 ? number_in(pair->get(0)) : std::nullopt;
    const auto y = x ? number_in(pair->get(1)) : std::nullopt;
    return y && std::abs(*x) <= farthest && std::abs(*y) <= farthest ? std::optional{Size{*x, *y}}
                                                                     : std::nullopt;
}

/// The keys that no menu sets: what the game remembers from one launch to the next.
void read_memory(TableReader& in, Settings& settings) {
    settings.name = in.text("name").value_or("");
    settings.window_position = in.read("window_position", "two numbers, such as [100, 50]", position_in);
    settings.maximised = in.read("maximised", "true or false", flag_in) == 1;
    for (const toml::node& node : in.list("learned_controls", "a list of modes")) {
        settings.learned_controls.push_back(TableReader::word_in(node));
    }
    TableReader loadouts = in.section("chosen");
    for (const auto& [mode, node] : loadouts.table) {
        if (TableReader loadout = loadouts.section(mode.str()); node.is_table()) {
            settings.loadouts[lowered(mode.str())] = read_loadout(loadout);
            loadout.warn_of_typos();
        }
    }
}

toml::table memory_of(const Settings& settings) {
    toml::array modes;
    modes.insert(modes.end(), settings.learned_controls.begin(), settings.learned_controls.end());
    toml::table table{
        {"name", settings.name}, {"maximised", settings.maximised}, {"learned_controls", modes}};
    for (const auto& [mode, loadout] : settings.loadouts) {
        table_at(table, "chosen").insert(mode, loadout_table(loadout));
    }
    return table;
}

} // namespace

Settings read_settings(const Document& document, Warnings* warnings) {
    Settings settings;
    TableReader in{.document = document, .warnings = warnings, .keys = {"version", "bindings_version"}};
    for (const Option& option : options()) {
        const auto parse = [&](const toml::node& node) { return value_in(node, option); };
        if (const auto value = in.read(option.key, expectation(option), parse)) {
            option.set(settings, *value);
        }
    }
    settings.page_address =
        in.read("page_address", "an address that starts with https:// or http://", address_in).value_or("");
    settings.relay = in.read("relay", "an address such as mqtt://192.168.1.5:1883", relay_in).value_or("");
    const std::string codes =
        fmt::format("one of {}, or \"\" for the system's", fmt::join(language_codes(), ", "));
    settings.language = in.read("language", codes, language_in).value_or("");
    read_memory(in, settings);
    const std::vector<std::string_view> setting_keys = in.keys;
    settings.bindings = bindings_in(in);
    if (lists_retired_keys(document.table)) {
        settings.bindings = without_retired_keys(settings.bindings);
    }
    warn_of_all_stray_keys(in, setting_keys);
    return settings;
}

void write_settings(Document& document, const Settings& before, const Settings& after) {
    toml::table& table = document.table;
    if (table.empty()) {
        table = table_of(Settings{}); // A new file lists every setting, so that there is a line to edit.
    }
    retire_keys(document);
    write_changes(table, table_of(before), table_of(after));
    write_changes(table, memory_of(before), memory_of(after));
    if (before.window_position != after.window_position && after.window_position) {
        put_key(table, "window_position", toml::array{after.window_position->x, after.window_position->y});
    }
}

} // namespace kw
