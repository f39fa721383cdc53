// Words whose figures follow the tuning. A figure is written in braces:
//
//     {belt.finale}                               the constant's value, in its unit: "20 seconds"
//     {arcade.lives|1=one life|# lives}           the form for that value, or else the last; # is the figure
//     {}  or  {|1=another shot|# more shots}      the same for a figure that the caller gives
//
// In a translation, the forms that name no value are the language's plural forms, in gettext's order.
#pragma once

#include "engine/draw/font.hpp"
#include "engine/sim/tuning.hpp"

#include <string>
#include <string_view>

namespace kw {

/// Translates marked words, or a record's, and fills in their figures. Throws Failure if the words name a
/// constant that does not exist.
std::string filled_in(std::string_view words, const Tuning& tuning);

/// The same for a card or a banner, with `own` for the braces that name no constant. It allocates nothing.
Label filled_label(std::string_view words, const Tuning& tuning, float own = 0);

/// Whether the words have braces that name no constant.
bool has_own_figure(std::string_view words);

/// A share from 0 to 1, such as "25%".
Label percent_words(double share);

} // namespace kw
