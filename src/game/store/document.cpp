#include "game/store/document.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/core/unicode.hpp"
#include "game/store/safe_files.hpp"
#include "game/store/salvage.hpp"

#include <fmt/format.h>

#include <sstream>
#include <utility>

namespace kw {
namespace {

constexpr std::size_t largest_document = std::size_t{1} << 20U;

Salvage read_and_salvage(const Path& path) {
    try {
        const std::string text = decode_text(read_file(path, largest_document));
        const std::string repaired = repaired_utf8(text);
        Salvage found = salvage(repaired);
        if (repaired != text) {
            const auto line = 1 + std::count(text.begin(), std::ranges::mismatch(text, repaired).in1, '\n');
            found.problems.insert(found.problems.begin(),
                                  fmt::format("line {}: the file is not UTF-8, so some letters cannot be "
                                              "read. Save it as UTF-8",
                                              line));
        }
        return found;
    } catch (const Failure& failure) {
        return {{}, {fmt::format("all of it is left out: {}", failure.what())}};
    }
}

/// The tidiest text that reads back as exactly this table.
std::optional<std::string> faithful_text(const toml::table& table) {
    using enum toml::format_flags;
    for (const auto flags : {allow_unicode_strings | relaxed_float_precision, allow_unicode_strings, none}) {
        std::ostringstream text;
        text << toml::toml_formatter{table, flags} << '\n';
        if (const Salvage back = salvage(text.str()); back.problems.empty() && back.table == table) {
            return text.str();
        }
    }
    return std::nullopt;
}

} // namespace

void Document::save(int version) {
    if (!writable) {
        return;
    }
    put_key(table, "version", version);
    const auto text = faithful_text(table);
    if (!text) {
        throw Failure(fmt::format("{} holds something that would not read back the same", name_of(path)));
    }
    if (text->size() > largest_document) {
        throw Failure(fmt::format("{} would be larger than the limit of 1 MiB", name_of(path)));
    }
    replace_file(path, *text);
}

Document open_document(const Path& path, int version, bool may_repair, Warnings& warnings) {
    // A file that cannot even be looked at is not missing.
    std::error_code error;
    if (std::filesystem::status(path, error).type() == std::filesystem::file_type::not_found) {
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
    Document document{.path = path, .table = std::move(found.table), .damaged = !found.problems.empty()};
    if (document.damaged) {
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

void warn_of_misspelling(const Document& document, const toml::table& table,
                         std::span<const std::string_view> known, Warnings& warnings) {
    for (const auto& [key, node] : table) {
        const std::string typed = lowered(key.str());
        const auto guess = closest(typed, known);
        if (guess && *guess != typed) {
            warnings.push_back(fmt::format("{}{} is not known, and is ignored. Did you mean {}?",
                                           place_of(document, node), quote(typed), *guess));
        } else if (guess && find_key(table, typed) != &node) {
            warnings.push_back(fmt::format("{}{} is also on line {}, which is the one that counts.",
                                           place_of(document, node), typed,
                                           find_key(table, typed)->source().begin.line));
        }
    }
}

std::string place_of(const Document& document, const toml::node& node) {
    return fmt::format("{}, line {}: ", name_of(document.path.filename()), node.source().begin.line);
}

} // namespace kw
