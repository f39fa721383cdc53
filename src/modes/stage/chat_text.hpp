#pragma once

#include <string>
#include <string_view>

namespace kw {

/// A file's text without what a chat program or a word processor does to it: a code fence round it, hard
/// spaces, curly quotes round a value and a typeset minus. Text within quotes keeps its own, and so does a
/// comment. Lines end in LF, and keep their numbers.
std::string without_chat_marks(std::string_view text);

} // namespace kw
