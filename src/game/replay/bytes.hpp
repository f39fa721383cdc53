// Numbers as bytes, least significant first, on any machine.
#pragma once

#include "engine/core/translation.hpp"

#include <cstdint>
#include <string>
#include <string_view>

namespace kw {

void put_fixed(std::string& out, std::uint64_t value, std::size_t bytes);

/// Seven bits to a byte, with the top bit set on all but the last.
void put_varint(std::string& out, std::uint64_t value);

/// Writes the text's length as a varint, and then its bytes.
void put_text(std::string& out, std::string_view text);

/// Throws Failure, saying that the file is damaged and has this `fault`, unless it `is_intact`. A fault
/// names a part of the format, so it stays English.
void check_intact(bool is_intact, std::string_view fault);

/// Reads what the functions above write. Throws Failure rather than pass the end or a limit.
struct ByteReader {
    std::string_view rest;

    std::string_view take(std::uint64_t count);
    std::uint64_t fixed(std::size_t bytes);
    std::uint64_t varint(std::uint64_t most, std::string_view what);
    std::string_view text() { return take(varint(UINT32_MAX, untranslated("a length"))); }
};

} // namespace kw
