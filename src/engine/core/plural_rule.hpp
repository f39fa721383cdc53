#pragma once

#include <cstdint>
#include <string_view>

namespace kw {

/// Which plural form a count takes, from 0. `rule` is the C expression in `n` of a PO file's Plural-Forms,
/// such as "n != 1". msgfmt has checked it; what cannot be read counts as 0.
std::size_t plural_form(std::string_view rule, std::uint64_t count);

} // namespace kw
