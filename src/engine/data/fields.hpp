// What the readers of records, sounds, music and tuning files share. Every fault throws Failure with the
// file, line and cause.
#pragma once

#include <toml++/toml.h>

#include <optional>
#include <span>
#include <string_view>

namespace kw {

/// `decode_text`, with the path in its message.
std::string decode_file(std::string bytes, std::string_view path);

toml::table parse_typed_file(std::string_view text, std::string_view path, std::size_t most_bytes = 200'000);

/// A message that begins with the node's file and line.
std::string at_line_of(const toml::node& node, std::string_view problem);

[[noreturn]] void refuse(const toml::node& node, std::string_view problem);

/// `word` is a part of the node's text, which may run over several lines.
[[noreturn]] void refuse_word(const toml::node& node, std::string_view word, std::string_view problem);

/// "there is no `kind` 'name'", and the nearest that there is.
std::string no_such(std::string_view kind, std::string_view name, std::span<const std::string_view> known);

double read_number(const toml::node& node, double least, double most);
std::string_view read_text(const toml::node& node);
bool read_flag(const toml::node& node);

/// `text` in lower case, if it is fit to be part of a tuning key. It is the node's text or its key.
std::string read_name(const toml::node& node, std::string_view text);

const toml::array& read_list(const toml::node& node);

/// Names are taken in any letter case, so two that differ only in that are refused.
const toml::table& read_table(const toml::node& node);

/// The field of this name in any letter case, or null.
const toml::node* field_of(const toml::table& table, std::string_view name);

/// Which of the `names` the node is.
std::size_t read_choice(const toml::node& node, std::string_view kind,
                        std::span<const std::string_view> names);

/// A table with a fixed set of keys, which may be in any letter case.
class Fields {
public:
    /// `keys` has spaces between them. Any other key is refused.
    Fields(const toml::node& node, std::string_view kind, std::string_view keys);

    const toml::node* find(std::string_view key) const;
    const toml::node& need(std::string_view key) const;

    /// These leave the value alone if the key is absent.
    void read(std::string_view key, bool& value) const;
    template <class Number>
    void read(std::string_view key, Number& value, double least, double most) const {
        if (const toml::node* node = find(key)) {
            value = static_cast<Number>(read_number(*node, least, most));
        }
    }

private:
    const toml::table& table_;
    std::string_view kind_;
};

} // namespace kw
