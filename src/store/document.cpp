#include "store/document.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "store/safe_files.hpp"
#include "store/salvage.hpp"

#include <fmt/format.h>

#include <sstream>
#include <utility>

namespace kw {
namespace {

constexpr std::size_t largest_document = std::size_t{1} << 20U;

Salvage read_and_salvage(const Path& path) {
    try {
        return salvage(decode_text(read_file(path, largest_document)));
    } catch (const Failure& failure) {
        return {{}, {failure.what()}};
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
    // The file itself, not a link to it, which would show whatever is saved next.
    const Path target = std::filesystem::weakly_canonical(path, error);
    std::filesystem::create_hard_link(target, aside, error);
    if (error) {
        std::filesystem::copy_file(target, aside, error);
    }
    if (error && !std::filesystem::is_symlink(path, error)) {
        std::filesystem::rename(path, aside, error);
    }
    return !error && std::filesystem::exists(aside, error) ? std::optional{aside} : std::nullopt;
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
    if (!found.problems.empty()) {
        const auto aside = may_repair ? set_aside(path) : std::nullopt;
        warnings.push_back(fmt::format("{} could not all be read. {}", name,
                                       aside ? fmt::format("It is kept as {}.", name_of(aside->filename()))
                                             : "It is left as it is."));
        for (const std::string& problem : found.problems) {
            warnings.push_back(fmt::format("{}, {}.", name, problem));
        }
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
