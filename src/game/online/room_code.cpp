#include "game/online/room_code.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"
#include "game/run/seeds.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kw {

std::string new_room_code() {
    std::string code;
    for (std::uint64_t bits = random_seed(); code.size() < room_code_length; bits >>= 5U) {
        code += room_code_letters[bits & 31U];
    }
    return code;
}

std::string read_room_code(std::string_view typed) {
    std::string code = uppered(trimmed(typed));
    std::erase_if(code, [](char letter) { return letter == ' ' || letter == '-'; });
    std::ranges::replace(code, 'O', '0');
    std::ranges::replace(code, 'I', '1');
    std::ranges::replace(code, 'L', '1');
    if (code.find_first_not_of(room_code_letters) != std::string::npos) {
        throw Failure(
            tr("{text} is no room code, which has only digits, and letters other than U", quote(typed)));
    }
    if (code.size() != room_code_length) {
        // Translators: {length} is always 8.
        throw Failure(tr("{text} is no room code, which has {length} letters and digits, not {typed_length}",
                         quote(typed), room_code_length, code.size()));
    }
    return code;
}

std::string spaced_room_code(std::string_view code) {
    const std::size_t half = std::min(code.size(), room_code_length / 2);
    return fmt::format("{}-{}", code.substr(0, half), code.substr(half));
}

} // namespace kw
