#include "engine/data/fields.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/core/unicode.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>

namespace kw {
namespace {

/// The parser recurses on each dot of a key, so a line without end would overflow the stack.
constexpr std::size_t longest_typed_line = 600;

bool is_capital(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

char small_letter(char letter) {
    return is_capital(letter) ? static_cast<char>(letter - 'A' + 'a') : letter;
}

std::string at_line(std::string_view path, std::size_t line, std::string_view problem) {
    return fmt::format("{}: line {}: {}", path, line, printable(problem, 300));
}

[[noreturn]] void refuse_line(std::string_view path, std::size_t line, std::string_view problem) {
    throw Failure(at_line(path, line, problem));
}

} // namespace

std::string decode_file(std::string bytes, std::string_view path) {
    try {
        return decode_text(std::move(bytes));
    } catch (const Failure& failure) {
        throw Failure(fmt::format("{}: {}", path, failure.what()));
    }
}

toml::table parse_typed_file(std::string_view text, std::string_view path, std::size_t most_bytes) {
    if (text.size() > most_bytes) {
        throw Failure(fmt::format("{} is larger than the limit of {} bytes", path, most_bytes));
    }
    std::size_t number = 1;
    for (std::string_view rest = text; !rest.empty(); ++number) {
        if (take_line(rest).size() > longest_typed_line) {
            refuse_line(path, number, fmt::format("a line may have at most {} bytes", longest_typed_line));
        }
    }
    try {
        return toml::parse(text, path);
    } catch (const toml::parse_error& error) {
        // The parser takes a bare word for a broken `true`, `false`, `inf` or `nan`, or cannot place it.
        const std::string_view cause = error.description();
        const bool is_bare =
            std::ranges::any_of(std::array{"value type", "parsing boolean", "'inf'", "'nan'"},
                                [&](const char* sign) { return cause.find(sign) != std::string_view::npos; });
        refuse_line(path, error.source().begin.line,
                    std::string{cause} + (is_bare ? ". If it is text, it needs straight quotes" : ""));
    }
}

std::string at_line_of(const toml::node& node, std::string_view problem) {
    return at_line(node.source().path ? *node.source().path : "", std::max(1U, node.source().begin.line),
                   problem);
}

void refuse(const toml::node& node, std::string_view problem) {
    throw Failure(at_line_of(node, problem));
}

void refuse_word(const toml::node& node, std::string_view word, std::string_view problem) {
    // From the end, since a newline just after the opening quotes is not part of the text.
    const std::string_view text = read_text(node);
    const auto lines_after =
        std::ranges::count(text.substr(static_cast<std::size_t>(word.data() - text.data())), '\n');
    const toml::source_region& where = node.source();
    const auto line = std::max<std::int64_t>(where.begin.line, std::int64_t{where.end.line} - lines_after);
    refuse_line(*where.path, static_cast<std::size_t>(line), problem);
}

std::string no_such(std::string_view kind, std::string_view name, std::span<const std::string_view> known) {
    const auto guess = closest(lowered(name), known);
    constexpr std::size_t most_listed = 20;
    const std::string list = known.empty() || known.size() > most_listed
                                 ? ""
                                 : fmt::format("; choose from {}", fmt::join(known, ", "));
    return fmt::format("there is no {} {}{}", kind, quote(name),
                       guess ? fmt::format("; did you mean {}?", *guess) : list);
}

double read_number(const toml::node& node, double least, double most) {
    const auto value = node.is_number() ? node.value<double>() : std::nullopt;
    if (!value || !(*value >= least && *value <= most)) {
        refuse(node, fmt::format("expected a number from {} to {}", least, most));
    }
    return *value;
}

std::string_view read_text(const toml::node& node) {
    if (!node.is_string()) {
        refuse(node, "expected text in quotes");
    }
    return node.as_string()->get();
}

bool read_flag(const toml::node& node) {
    if (!node.is_boolean()) {
        refuse(node, "expected true or false");
    }
    return node.as_boolean()->get();
}

std::string read_name(const toml::node& node, std::string_view text) {
    std::string name = lowered(trimmed(text));
    if (name.empty() || name.size() > 40 ||
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos) {
        refuse(node,
               fmt::format("the name {} must be up to 40 of the letters a to z, digits and _", quote(text)));
    }
    return name;
}

const toml::table& read_table(const toml::node& node) {
    if (!node.is_table()) {
        refuse(node, "expected a table");
    }
    const auto has_capital = [](const auto& field) {
        return std::ranges::any_of(field.first.str(), is_capital);
    };
    if (std::none_of(node.as_table()->begin(), node.as_table()->end(), has_capital)) {
        return *node.as_table();
    }
    std::set<std::string> names;
    for (const auto& [name, value] : *node.as_table()) {
        if (!names.insert(lowered(name.str())).second) {
            refuse(value, fmt::format("{} is given twice", quote(name.str())));
        }
    }
    return *node.as_table();
}

const toml::array& read_list(const toml::node& node) {
    if (!node.is_array()) {
        refuse(node, "expected a list");
    }
    return *node.as_array();
}

const toml::node* field_of(const toml::table& table, std::string_view name) {
    for (const auto& [key, node] : table) {
        if (key.length() == name.size() && std::ranges::equal(key.str(), name, {}, small_letter)) {
            return &node;
        }
    }
    return nullptr;
}

std::size_t read_choice(const toml::node& node, std::string_view kind,
                        std::span<const std::string_view> names) {
    const auto found = std::ranges::find(names, lowered(trimmed(read_text(node))));
    if (found == names.end()) {
        const auto guess = closest(lowered(trimmed(read_text(node))), names);
        refuse(node,
               fmt::format("there is no {} {}; {}choose from {}", kind, quote(read_text(node)),
                           guess ? fmt::format("did you mean {}? Or ", *guess) : "", fmt::join(names, ", ")));
    }
    return static_cast<std::size_t>(found - names.begin());
}

Fields::Fields(const toml::node& node, std::string_view kind, std::string_view keys)
    : table_(read_table(node)), kind_(kind) {
    const std::vector<std::string_view> known = split(keys);
    for (const auto& [key, value] : table_) {
        if (std::ranges::count(known, lowered(key.str())) == 0) {
            refuse(value, fmt::format("in {}, {}", kind, no_such("key", key.str(), known)));
        }
    }
}

const toml::node* Fields::find(std::string_view key) const {
    return field_of(table_, key);
}

const toml::node& Fields::need(std::string_view key) const {
    const toml::node* node = find(key);
    if (node == nullptr) {
        refuse(table_, fmt::format("{} needs '{}'", kind_, key));
    }
    return *node;
}

void Fields::read(std::string_view key, bool& value) const {
    if (const toml::node* node = find(key)) {
        value = read_flag(*node);
    }
}

} // namespace kw
