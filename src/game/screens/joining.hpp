// Joins texts that are each translated whole. Empty ones are left out.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

namespace kw {

inline std::string join_texts(std::initializer_list<std::string_view> texts, std::string_view between) {
    std::string joined;
    for (const std::string_view text : texts) {
        joined += joined.empty() || text.empty() ? "" : between;
        joined += text;
    }
    return joined;
}

inline std::string join_sentences(std::initializer_list<std::string_view> sentences) {
    return join_texts(sentences, " ");
}

inline std::string join_list(std::initializer_list<std::string_view> entries) {
    return join_texts(entries, ", ");
}

} // namespace kw
