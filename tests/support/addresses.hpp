#pragma once

#include "app/address.hpp"
#include "engine/core/text.hpp"

namespace kw::test {

/// Reads what follows the ? of a link.
inline Address address_of(std::string_view query, std::string_view page = {}) {
    const std::size_t fragment = std::min(query.find('#'), query.size());
    Parameters parameters;
    for (const std::string_view pair : split(query.substr(0, fragment), "&")) {
        const std::size_t equals = std::min(pair.find('='), pair.size());
        parameters.emplace_back(pair.substr(0, equals), pair.substr(std::min(equals + 1, pair.size())));
    }
    return read_address(parameters, std::string{query.substr(fragment)}, page);
}

} // namespace kw::test
