#pragma once

#include <algorithm>

namespace kw {

/// The first row of a table whose `field` is `key`, or null. Unlike an iterator, it is a pointer with every
/// standard library.
template <class Table, class Key, class Field>
auto* find_row(Table& table, const Key& key, Field field) {
    const auto found = std::ranges::find(table, key, field); // NOLINT(readability-qualified-auto)
    return found == table.end() ? nullptr : &*found;
}

} // namespace kw
