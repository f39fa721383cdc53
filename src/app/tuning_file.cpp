#include "app/tuning_file.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/core/unicode.hpp"
#include "engine/data/fields.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace kw {
namespace {

/// A value as --set would be given it.
std::string typed_value(const toml::node& node, std::string_view key) {
    if (const auto* const whole = node.as_integer()) {
        const bool hex = (whole->flags() & toml::value_flags::format_as_hexadecimal) ==
                         toml::value_flags::format_as_hexadecimal;
        return hex ? fmt::format("0x{:06x}", whole->get()) : fmt::format("{}", whole->get());
    }
    if (const auto* const real = node.as_floating_point()) {
        return fmt::format("{}", real->get());
    }
    if (!node.is_string()) {
        refuse(node, fmt::format("{} takes one number, or a colour in quotes", quote(key)));
    }
    return node.as_string()->get();
}

/// Gives `tuning` the values in the table, and in the tables inside it. `seen` has the keys so far.
void read_constants(const toml::table& table, const std::string& prefix, const RulesFor& rules_for,
                    Tuning& tuning, std::set<std::string>& seen) {
    for (const auto& [name, node] : table) {
        const std::string key = prefix + lowered(trimmed(name.str()));
        if (node.is_table()) {
            read_constants(*node.as_table(), key + '.', rules_for, tuning, seen);
            continue;
        }
        const std::string assignment = key + '=' + typed_value(node, key);
        try {
            tuning.assign(assignment);
        } catch (const Failure& failure) {
            refuse(node, failure.what());
        }
        if (!seen.insert(key).second) {
            refuse(node, fmt::format("{} is given twice", key));
        }
        if (const Constant constant = tuning.at(key); constant.first_rules > rules_for(constant)) {
            refuse(node, rules_needed_by(constant));
        }
    }
}

} // namespace

Tuning with_tuning_file(const Tuning& tuning, const Path& path, const RulesFor& rules_for) {
    std::string bytes = read_file(path, std::size_t{1} << 20U);
    Tuning result = tuning;
    try {
        std::set<std::string> seen;
        read_constants(parse_typed_file(decode_text(std::move(bytes)), name_of(path)), "", rules_for, result,
                       seen);
    } catch (const Failure& failure) {
        throw UsageError(failure.what());
    }
    for (const Constant& given : tuning.overrides()) {
        result.set(given.key, given.value);
    }
    return result;
}

std::string rules_needed_by(const Constant& constant) {
    return constant.first_rules == next_rules
               ? fmt::format("{} needs --rules latest", constant.key)
               : fmt::format("{} needs --rules {} or later", constant.key, constant.first_rules);
}

std::string tuning_toml(std::span<const Constant> constants, std::span<const Constant> given) {
    std::string text = "# For --tuning. To change a value, take the # from the start of its line.\n";
    std::string_view group;
    for (const Constant& constant : constants) {
        if (std::exchange(group, constant.group()) != constant.group()) {
            text += fmt::format("\n[{}]\n", group);
        }
        const bool is_colour = constant.kind == Constant::Kind::colour;
        const std::string value = spell(constant, constant.value);
        const std::string line =
            fmt::format("{}{} = {}", std::ranges::count(given, constant.key, &Constant::key) > 0 ? "" : "# ",
                        constant.key.substr(group.size() + 1), is_colour ? '"' + value + '"' : value);
        text += fmt::format("{:<36} # {} ({} to {} {})\n", line, constant.meaning,
                            spell(constant, constant.least), spell(constant, constant.most), constant.unit);
    }
    return text;
}

} // namespace kw
