#include "app/option_values.hpp"

#include "app/online_options.hpp"
#include "app/seat_options.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/draw/image.hpp"
#include "game/languages/languages.hpp"
#include "game/run/seeds.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace kw {
namespace {

[[noreturn]] void refuse_value(std::string_view text, std::string_view wanted) {
    throw Failure(fmt::format("expected {}, not {}", wanted, quote(text)));
}

/// The value that was read from `text`. If there is none, it says what was `wanted`.
template <class Value>
Value expect(const std::optional<Value>& value, std::string_view text, std::string_view wanted) {
    if (!value) {
        refuse_value(text, wanted);
    }
    return *value;
}

std::optional<int> whole_within(std::string_view text, int least, int most) {
    const auto value = parse_unsigned(text);
    if (!value || *value < static_cast<std::uint64_t>(least) || *value > static_cast<std::uint64_t>(most)) {
        return std::nullopt;
    }
    return static_cast<int>(*value);
}

} // namespace

int read_whole(std::string_view text, int least, int most) {
    return expect(whole_within(text, least, most), text,
                  fmt::format("a whole number from {} to {}", least, most));
}

double read_real(std::string_view text, double least, double most) {
    const auto value = parse_real(text);
    if (!value || *value < least || *value > most) {
        refuse_value(text, fmt::format("a number from {} to {}", least, most));
    }
    return *value;
}

Size read_size(std::string_view text) {
    const std::size_t cross = std::min(text.find_first_of("xX"), text.size());
    const auto width = whole_within(text.substr(0, cross), 1, largest_picture_side);
    const auto height = whole_within(text.substr(std::min(cross + 1, text.size())), 1, largest_picture_side);
    if (!width || !height) {
        refuse_value(text, fmt::format("WIDTHxHEIGHT, each from 1 to {}", largest_picture_side));
    }
    return {*width, *height};
}

Quality read_quality(std::string_view text) {
    return expect(named(quality_names, lowered(text)), text, "plain, glow or full");
}

Path read_path(std::string_view text) {
    if (text.empty()) {
        refuse_value(text, "a name");
    }
    if (text.starts_with("--")) {
        throw Failure(fmt::format(
            "expected a name, not the option {}; for a file of that name, start with ./", quote(text)));
    }
    return path_of(text);
}

std::string read_language_code(std::string_view text) {
    return expect(language_code_for(text), text, fmt::format("one of {}", fmt::join(language_codes(), ", ")));
}

std::string count_words(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

bool read_setup_option(std::string_view name, std::string_view text, Options& options) {
    if (name == "mode") {
        options.setup.mode = &find_mode(lowered(text));
        options.mode_given = true;
    } else if (name == "seed") {
        options.seed_given = true;
        options.daily = lowered(text) == "daily";
        options.setup.seed = expect(options.daily ? daily_seed(date_of(utc_now())) : parse_unsigned(text),
                                    text, fmt::format("'daily' or a whole number from 0 to {}", UINT64_MAX));
    } else if (name == "players") {
        options.players_given = true;
        options.setup.players = static_cast<std::size_t>(read_whole(text, 1, static_cast<int>(max_players)));
    } else if (name == "bot") {
        read_bot(text, options.seats);
    } else if (name == "difficulty") {
        options.difficulty = expect(named(difficulty_names, lowered(text)), text, "easy, normal or hard");
    } else if (name == "rules") {
        const auto rules = lowered(text) == "latest" ? latest_rules : whole_within(text, 1, latest_rules - 1);
        options.rules = expect(rules, text, "'latest' or a whole number from 1");
    } else if (name == "ship" || name == "upgrade") {
        (name == "ship" ? options.ships : options.upgrades).push_back(lowered(trimmed(text)));
    } else if (name == "stage") {
        options.stage = text;
    } else if (name == "danger") {
        options.danger = trimmed(text);
    } else if (name == "relay") {
        options.relay = read_relay_address(text);
    } else if (name == "room") {
        read_room(text, options);
    } else if (name == "set") {
        options.setup.tuning.assign(text);
    } else {
        return false;
    }
    return true;
}

} // namespace kw
