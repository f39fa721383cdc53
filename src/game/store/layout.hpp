// The subfolders of the data folder. docs/stored-files.md says what each holds.
#pragma once

#include <string_view>

namespace kw::subfolder {

inline constexpr std::string_view replays = "replays";
inline constexpr std::string_view trial_replays = "replays/trials";
inline constexpr std::string_view bests = "bests";
inline constexpr std::string_view stages = "stages";
inline constexpr std::string_view received_stages = "stages/received";
inline constexpr std::string_view received_ghosts = "stages/ghosts";
inline constexpr std::string_view screenshots = "screenshots";

} // namespace kw::subfolder
