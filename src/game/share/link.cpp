#include "game/share/link.hpp"

#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"
#include "engine/core/unicode.hpp"
#include "modes/stage/stock.hpp"

#include <fmt/format.h>

#include <charconv>

namespace kw {
namespace {

constexpr std::string_view stage_parameter = "#stage=";
constexpr std::string_view name_letters = "abcdefghijklmnopqrstuvwxyz0123456789_-";

std::string percent_decoded(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        unsigned byte = 0;
        const bool is_escape =
            text.size() >= 3 && text.front() == '%' &&
            std::from_chars(text.data() + 1, text.data() + 3, byte, 16).ptr == text.data() + 3;
        plain += is_escape ? static_cast<char>(byte) : text.front();
        text.remove_prefix(is_escape ? 3 : 1);
    }
    return plain;
}

/// A link that a mail filter has put inside its own link is encoded twice.
std::string unescaped_link(std::string_view text) {
    return percent_decoded(percent_decoded(text));
}

/// Whether any line starts as a heading or a field does.
bool looks_like_toml(std::string_view text) {
    while (!text.empty()) {
        const std::string line = lowered(trimmed(take_line(text)));
        const std::size_t key_end = std::min(line.find_first_not_of(name_letters), line.size());
        const bool is_field = key_end > 0 && trimmed(std::string_view{line}.substr(key_end)).starts_with('=');
        if (line.starts_with("[[") || (is_field && !line.starts_with("stage="))) {
            return true;
        }
    }
    return false;
}

/// For text that has no code. Throws Failure unless it is a stock stage's name, or a link to one.
SharedStage stage_named_in(std::string_view text) {
    const std::string words = lowered(text);
    const std::size_t parameter = words.find(stage_parameter);
    if (parameter == std::string::npos) {
        const std::vector<std::string_view> parts = split(words, " \t\r\n");
        const SharedStage stage = parts.size() == 1 ? stock_stage(parts.front()) : nullptr;
        return stage ? stage : throw BadCode(BadCode::Fault::foreign);
    }
    const std::string rest = words.substr(parameter + stage_parameter.size());
    const std::string name = rest.substr(0, rest.find_first_not_of(name_letters));
    if (SharedStage stage = stock_stage(name)) {
        return stage;
    }
    if (std::string_view{"kw"}.starts_with(name)) {
        throw BadCode(BadCode::Fault::cut_short);
    }
    if (constexpr std::size_t longest_stock_name = 40; name.size() > longest_stock_name) {
        throw BadCode(BadCode::Fault::damaged);
    }
    std::vector<std::string_view> names = stock_trial_names();
    std::ranges::copy(stock_arena_names(), std::back_inserter(names));
    const auto meant = closest(name, names);
    throw Failure(meant ? tr("there is no stock stage {name}. Did you mean {guess}?", quote(name), *meant)
                        : tr("there is no stock stage {name}. It may be from a newer Kirkwood", quote(name)));
}

} // namespace

std::optional<std::string> page_address_in(std::string_view text) {
    text = trimmed(text);
    text = text.substr(0, text.find_first_of("?#"));
    const std::size_t scheme_end = std::min(text.find("://"), text.size());
    const std::string scheme = lowered(text.substr(0, scheme_end));
    const std::string_view rest = text.substr(std::min(scheme_end + 3, text.size()));
    const std::string_view host = rest.substr(0, rest.find('/'));
    const bool is_plain = std::ranges::all_of(rest, [](char letter) {
        return letter > ' ' && letter <= '~' &&
               std::string_view{"\"<>\\`"}.find(letter) == std::string_view::npos;
    });
    // A name and a password before the host would go out in every link.
    if ((scheme != "http" && scheme != "https") || host.empty() || host.find('@') != std::string_view::npos ||
        !is_plain || text.size() >= longest_page_address) {
        return std::nullopt;
    }
    return fmt::format("{}://{}{}", scheme, rest, host == rest ? "/" : "");
}

std::string link_to(const Parcel& parcel, std::string_view page_address) {
    return fmt::format("{}{}{}", page_address, page_address.empty() ? "" : stage_parameter, code_of(parcel));
}

bool looks_like_link(std::string_view text) {
    const std::string plain = unescaped_link(text);
    try {
        return plain.find(stage_parameter) != std::string::npos || plain.find("://") != std::string::npos ||
               bytes_of_code_in(plain);
    } catch (const BadCode&) {
        return true;
    }
}

Parcel parcel_in(std::string text, std::string_view source) {
    if (text.size() > largest_sent_bytes) {
        throw Failure(tr("it is far larger than a stage's limit of 256 KiB"));
    }
    const std::string decoded = decode_text(text);
    const std::string plain = unescaped_link(decoded);
    if (!looks_like_toml(decoded)) {
        const auto bytes = bytes_of_code_in(plain);
        return bytes ? unpack_parcel(*bytes) : Parcel{stage_named_in(plain)};
    }
    // A stage's comment may have a link, and a chat message round a link may have a line like a field.
    try {
        return {recognised(read_stage(std::move(text), source))};
    } catch (const Failure&) {
        const bool is_stage = decoded.find("[[") != std::string::npos;
        if (const auto bytes = is_stage ? std::nullopt : bytes_of_code_in(plain)) {
            return unpack_parcel(*bytes);
        }
        throw;
    }
}

} // namespace kw
