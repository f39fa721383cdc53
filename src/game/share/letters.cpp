#include "game/share/letters.hpp"

#include "engine/core/translation.hpp"
#include "game/replay/bytes.hpp"
#include "game/replay/packing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

namespace kw {
namespace {

constexpr std::string_view alphabet = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

// Every version's code starts with the same head: the mark, its version, its length and a check of those.
constexpr std::string_view code_mark = untranslated("KW");
constexpr char code_version = '1';
constexpr std::size_t length_letters = 4;
constexpr std::size_t check_letters = 3;
constexpr std::size_t head_letters = code_mark.size() + 1 + length_letters + check_letters;
constexpr char end_mark = 'Z';
constexpr std::size_t checksum_bytes = 4;

/// The first 60 letters stand for six bits each. The last two stand for five: 11110 and 11111.
constexpr unsigned six_bit_letters = 60;

std::string_view words_for(BadCode::Fault fault) {
    switch (fault) {
    case BadCode::Fault::foreign:
        // Translators: this file's messages say why a stage's code cannot be opened. A full stop is added.
        return tr("it is not a Kirkwood stage, or the code or link of one");
    case BadCode::Fault::cut_short:
        return tr("the code was cut short");
    case BadCode::Fault::damaged:
        return tr("the code is damaged");
    case BadCode::Fault::newer:
        return tr("the code is from a newer Kirkwood, and needs an update to open");
    case BadCode::Fault::oversized:
        break;
    }
    return tr("the code holds more than a stage's limit of 256 KiB");
}

/// The last `count` digits of a number in base 62.
std::string base_62(std::size_t number, std::size_t count) {
    std::string digits(count, '0');
    for (; count-- > 0; number /= alphabet.size()) {
        digits[count] = alphabet[number % alphabet.size()];
    }
    return digits;
}

std::string head_of(char version, std::size_t length) {
    const std::string start = fmt::format("{}{}{}", code_mark, version, base_62(length, length_letters));
    return start + base_62(checksum_of(start), check_letters);
}

/// The length of the code that `letters` start with, if they start with a sound head.
std::optional<std::size_t> length_in_head(std::string_view letters) {
    if (letters.size() < head_letters) {
        return std::nullopt;
    }
    std::size_t length = 0;
    for (const char digit : letters.substr(code_mark.size() + 1, length_letters)) {
        length = length * alphabet.size() + alphabet.find(digit);
    }
    const bool is_sound =
        length > head_letters && letters.starts_with(head_of(letters[code_mark.size()], length));
    return is_sound ? std::optional{length} : std::nullopt;
}

std::string spelled(std::string_view bytes) {
    const auto bit_at = [&](std::size_t place) {
        return place / 8 < bytes.size()
                   ? (static_cast<unsigned char>(bytes[place / 8]) >> (7 - place % 8)) & 1
                   : 0;
    };
    std::string letters;
    for (std::size_t place = 0; place < 8 * bytes.size();) {
        unsigned six = 0;
        for (std::size_t i = 0; i < 6; ++i) {
            six = 2 * six + static_cast<unsigned>(bit_at(place + i));
        }
        letters += alphabet[six < six_bit_letters ? six : six_bit_letters / 2 + six / 2];
        place += six < six_bit_letters ? 6 : 5;
    }
    return letters;
}

std::string unspelled(std::string_view letters) {
    std::string bytes;
    unsigned bits = 0;
    unsigned count = 0;
    for (const char letter : letters) {
        const auto value = static_cast<unsigned>(alphabet.find(letter));
        const unsigned width = value < six_bit_letters ? 6 : 5;
        bits = (bits << width) | (value < six_bit_letters ? value : value - six_bit_letters / 2);
        count += width;
        if (count >= 8) {
            count -= 8;
            bytes += static_cast<char>(bits >> count);
        }
    }
    return bytes;
}

/// Text with all but its letters and digits left out.
struct Sifted {
    std::string letters;
    std::vector<std::size_t> gaps; ///< The place of each letter that had something else before it, in order.

    explicit Sifted(std::string_view text) {
        for (const char character : text) {
            if (alphabet.find(character) != std::string_view::npos) {
                letters += character;
            } else if (gaps.empty() || gaps.back() != letters.size()) {
                gaps.push_back(letters.size());
            }
        }
        gaps.push_back(letters.size());
    }

    bool starts_word(std::size_t place) const {
        return place == 0 || std::ranges::binary_search(gaps, place);
    }
    std::size_t word_length(std::size_t place) const {
        return *std::ranges::upper_bound(gaps, place) - place;
    }
};

/// The bytes of the code that has a sound head at `start`. Throws BadCode.
std::string bytes_at(const Sifted& text, std::size_t start, std::size_t length) {
    const std::string_view code = std::string_view{text.letters}.substr(start, length);
    if (code[code_mark.size()] != code_version) {
        throw BadCode(BadCode::Fault::newer);
    }
    if (code.size() == length) {
        const std::string bytes = unspelled(code.substr(head_letters, length - head_letters - 1));
        ByteReader reader{bytes};
        if (bytes.size() >= checksum_bytes) {
            const std::uint64_t checksum = reader.fixed(checksum_bytes);
            if (checksum == checksum_of(reader.rest)) {
                return std::string{reader.rest};
            }
        }
        // The words that follow a code that was cut short can make up its length, but they will not end as it
        // does.
        if (text.word_length(start) >= length ||
            (code.back() == end_mark && text.starts_word(start + length))) {
            throw BadCode(BadCode::Fault::damaged, tr("Ask for it again"));
        }
    }
    throw BadCode(BadCode::Fault::cut_short,
                  tr_n("It should have {length} character. Ask for all of it, or for the file",
                       "It should have {length} characters. Ask for all of it, or for the file", length,
                       length));
}

/// What is wrong with the mark at `start`, which has no sound head. Nothing if it is just a word.
std::optional<BadCode::Fault> fault_of_head(const Sifted& text, std::size_t start) {
    const std::size_t length = text.word_length(start);
    if (!text.starts_word(start) || length <= code_mark.size()) {
        return std::nullopt;
    }
    if (length < head_letters && text.letters[start + code_mark.size()] == code_version) {
        return BadCode::Fault::cut_short;
    }
    return length >= 2 * head_letters ? std::optional{BadCode::Fault::damaged} : std::nullopt;
}

} // namespace

BadCode::BadCode(Fault cause, std::string_view detail)
    : Failure(fmt::format("{}{}{}", words_for(cause), detail.empty() ? "" : ". ", detail)), fault(cause) {}

std::string letters_of(std::string_view bytes) {
    std::string sealed;
    put_fixed(sealed, checksum_of(bytes), checksum_bytes);
    const std::string body = spelled(sealed.append(bytes)) + end_mark;
    return head_of(code_version, head_letters + body.size()) + body;
}

std::optional<std::string> bytes_of_code_in(std::string_view text) {
    // A chat program may show the start of a link before the whole of it. Each try can take a pass over the
    // text.
    int tries_left = 8;
    const Sifted sifted{text};
    std::optional<BadCode> refusal;
    std::optional<BadCode::Fault> head_fault;
    for (std::size_t start = sifted.letters.find(code_mark); start != std::string::npos && tries_left > 0;
         start = sifted.letters.find(code_mark, start + 1)) {
        const auto length = length_in_head(std::string_view{sifted.letters}.substr(start));
        if (!length) {
            head_fault = head_fault ? head_fault : fault_of_head(sifted, start);
            continue;
        }
        try {
            return bytes_at(sifted, start, *length);
        } catch (const BadCode& bad) {
            refusal = bad;
            --tries_left;
        }
    }
    if (refusal || head_fault) {
        throw refusal ? *refusal : BadCode(head_fault.value_or(BadCode::Fault::damaged));
    }
    return std::nullopt;
}

} // namespace kw
