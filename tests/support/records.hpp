#pragma once

#include "support/stock.hpp"

namespace kw::test {

/// These records with the stock constants, whatever has been edited in config.hpp.
inline Tuning stock_tuning_with(const Sources& files) {
    const Tuning stock = stock_tuning();
    Tuning tuning = tuning_with_records(files);
    for (const Constant& constant : built_in_constants()) {
        if (const double value = stock.at(constant.key).value; value != constant.value) {
            tuning.set(constant.key, value);
        }
    }
    return tuning;
}

/// A new game of a mode's latest rules, with one more file of records: assets/MODE/mine.toml.
inline Setup setup_with_file(std::string_view mode, std::string text, std::uint64_t seed = 1) {
    Sources files = built_in_records();
    files["assets/" + std::string{mode} + "/mine.toml"] = std::move(text);
    const Mode& found = find_mode(mode);
    return {&found, seed, 1, stock_tuning_with(files), found.latest_rules(), true};
}

/// The same with the first `old` in one of the stock files replaced.
inline Setup setup_with_edit(std::string_view mode, std::string_view file, std::string_view old,
                             std::string_view replacement) {
    Sources files = built_in_records();
    std::string& text = files.at("assets/" + std::string{mode} + '/' + std::string{file});
    text.replace(text.find(old), old.size(), replacement);
    const Mode& found = find_mode(mode);
    return {&found, 1, 1, stock_tuning_with(files), found.latest_rules(), true};
}

} // namespace kw::test
