// My stages: the files of stages/ in the data folder.
#pragma once

#include "game/store/data_folder.hpp"

namespace kw {

/// A path in the folder of the player's own stages that no file has yet. No title has a say in it.
Path new_stage_path(DataFolder& folder);

} // namespace kw
