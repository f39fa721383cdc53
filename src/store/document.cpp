#include "store/document.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "store/safe_files.hpp"

#include <fmt/core.h>

#include <sstream>
#include <utility>

namespace kw {
namespace {

constexpr std::size_t largest_document = std::size_t{1} << 20U;

/// The parser recurses on each dot of a key, so a line of them without end would overflow the stack.
constexpr std::size_t longest_line = 2000;
constexpr int most_lines_dropped = 20;

struct Salvage {
    toml::table table;
    std::string problem; ///< The first, if there was any.
};

/// Parses the text, dropping the lines that are not TOML: one slip should not cost every setting.
Salvage salvage(std::string_view text) {
    Salvage result;
    const auto note = [&](std::size_t line, std::string_view problem) {
        if (result.problem.empty()) {
            result.problem = fmt::format("line {}: {}", line, problem);
        }
    };
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(take_line(text));
        if (lines.back().size() > longest_line) {
            note(lines.size(), fmt::format("it is longer than {} characters", longest_line));
            lines.back() = {};
        }
    }
    for (int dropped = 0; dropped <= most_lines_dropped && !lines.empty(); ++dropped) {
        std::string joined;
        for (const std::string_view line : lines) {
            joined.append(line).push_back('\n');
        }
        try {
            result.table = toml::parse(joined);
            break;
        } catch (const toml::parse_error& error) {
            const std::size_t line = std::clamp<std::size_t>(error.source().begin.line, 1, lines.size());
            note(line, error.description());
            lines[line - 1] = {};
        }
    }
    return result;
}

Salvage read_and_salvage(const Path& path) {
    try {
        return salvage(decode_text(read_file(path, largest_document)));
    } catch (const Failure& failure) {
        return {{}, failure.what()};
    }
}

/// Gives the file a name that nothing else has. A second link is tried first, so that the file never
/// goes missing from its own name, even for a moment.
std::optional<Path> set_aside(const Path& path) {
    std::error_code error;
    Path aside;
    for (int number = 1; number == 1 || std::filesystem::exists(aside, error); ++number) {
        aside = Path{path} += fmt::format(".unreadable-{}", number);
    }
    std::filesystem::create_hard_link(path, aside, error);
    if (error) {
        std::filesystem::rename(path, aside, error);
    }
    return error ? std::nullopt : std::optional{aside};
}

} // namespace

void Document::save(int version) {
    if (writable) {
        put_key(table, "version", version);
        std::ostringstream text;
        text << toml::toml_formatter{table, toml::format_flags::allow_unicode_strings |
                                                toml::format_flags::relaxed_float_precision}
             << '\n';
        replace_file(path, text.str());
    }
}

Document open_document(const Path& path, int version, bool may_repair, Warnings& warnings) {
    std::error_code error;
    if (!std::filesystem::exists(path, error)) {
        return {path};
    }
    const std::string name = name_of(path.filename());
    Salvage found = read_and_salvage(path);
    if (const auto stated = number_in(find_key(found.table, "version")); stated > version) {
        warnings.push_back(fmt::format(
            "{} is from a newer Kirkwood (format {}). It is left untouched, and nothing is saved to it.",
            name, *stated));
        return {.path = path, .writable = false};
    }
    Document document{path, std::move(found.table)};
    if (!found.problem.empty()) {
        const auto aside = may_repair ? set_aside(path) : std::nullopt;
        warnings.push_back(fmt::format("{} could not all be read ({}). {}", name, found.problem,
                                       aside ? fmt::format("It is kept as {}.", name_of(aside->filename()))
                                             : "It is left as it is."));
        document.writable = aside.has_value();
        document.save(version);
    }
    return document;
}

const toml::node* find_key(const toml::table& table, std::string_view key) {
    if (const toml::node* exact = table.get(key)) {
        return exact;
    }
    for (const auto& [candidate, node] : table) {
        if (lowered(candidate.str()) == key) {
            return &node;
        }
    }
    return nullptr;
}

toml::node* find_key(toml::table& table, std::string_view key) {
    return const_cast<toml::node*>(find_key(std::as_const(table), key));
}

std::optional<double> number_in(const toml::node* node) {
    if (node == nullptr) {
        return std::nullopt;
    }
    return node->is_string() ? parse_real(trimmed(node->as_string()->get())) : node->value<double>();
}

std::string place_of(const Document& document, const toml::node& node) {
    return fmt::format("{}, line {}: ", name_of(document.path.filename()), node.source().begin.line);
}

} // namespace kw
