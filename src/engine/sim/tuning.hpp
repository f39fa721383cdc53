#pragma once

#include "engine/sim/constant.hpp"

#include <span>
#include <string>
#include <vector>

namespace kw {

/// The constants of config.hpp as a value, with whatever overrides were asked for.
class Tuning {
public:
    /// As this program was built.
    Tuning();

    /// Applies "KEY=VALUE". Throws Failure, naming the key, if it is unknown or the value is not allowed.
    void assign(std::string_view assignment);
    void set(std::string_view key, double value);

    float real(std::string_view key) const;
    int whole(std::string_view key) const;

    std::span<const Constant> constants() const { return constants_; }

    /// The constants whose keys start with `group` and a dot.
    std::vector<Constant> group(std::string_view group) const;

    /// Changes with any value in the group, but not with the order of the rows.
    std::uint64_t fingerprint(std::string_view group) const;

private:
    std::size_t index_of(std::string_view key) const;

    std::vector<Constant> constants_;
};

/// A value of this constant, as one would type it.
std::string spell(const Constant& constant, double value);

/// The one function that sees config.hpp, so that an edit there rebuilds a single small file.
std::span<const Constant> built_in_constants();

} // namespace kw
