// Which replays are removed for being old.
#pragma once

#include "game/store/profile.hpp"

namespace kw {

/// This many finished runs are listed, and keep their replays.
inline constexpr std::size_t recent_count = 20;

/// For a job that holds the lock. It removes the replays that are neither recent nor a score's.
void remove_old_replays(const Profile& profile, const std::string& just_played);

/// For a job that holds the lock, and has added replays. If there are now too many, none of them will be
/// removed for being old.
void spare_present_replays(const Path& folder);

} // namespace kw
