// Links to stages, and whatever else a player may paste or drop.
#pragma once

#include "game/share/code.hpp"

namespace kw {

/// Some chat programs take no longer a message.
inline constexpr std::size_t longest_chat_message = 2000;

inline constexpr std::size_t longest_page_address = 200;

/// No text that is longer than this is searched for a stage.
inline constexpr std::size_t largest_sent_bytes = std::size_t{2} << 20U;

/// The address of the game's page, without any query or fragment. Nothing unless it is http or https.
std::optional<std::string> page_address_in(std::string_view text);

/// A link to the parcel at this page. With no page it is only the code.
std::string link_to(const Parcel& parcel, std::string_view page_address);

/// Whether the text is, or is what is left of, a code or a link to a stage.
bool looks_like_link(std::string_view text);

/// Opens a code, a link, a stock stage's name or a stage's own text, which `source` names in a message. A
/// code may be wrapped, quoted, percent-encoded or amid other words. Throws BadCode, or else what
/// `read_stage` does.
Parcel parcel_in(std::string text, std::string_view source);

} // namespace kw
