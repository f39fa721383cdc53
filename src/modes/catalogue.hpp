#pragma once

#include "modes/mode.hpp"

namespace kw {

/// Every mode, the default first.
std::span<const Mode> catalogue();

/// Every mode as the menus list them: the lead modes, and then the classics.
std::vector<const Mode*> billed_modes();

/// The constants of those modes, with no overrides.
Tuning catalogue_tuning();

/// Throws Failure, listing the modes, if there is none of this name.
const Mode& find_mode(std::string_view name);

/// Adds a mode and its constants to the catalogue for as long as it lives. It is for tests, and must outlive
/// all that is made from the catalogue meanwhile.
class ExtraMode {
public:
    ExtraMode(const Mode& mode, std::span<const Constant> constants);
    ExtraMode(const ExtraMode&) = delete;
    ExtraMode& operator=(const ExtraMode&) = delete;
    ~ExtraMode();

private:
    std::vector<Mode> modes_;
    std::vector<Constant> constants_;
    std::span<const Mode> modes_before_;
    std::span<const Constant> constants_before_;
};

} // namespace kw
