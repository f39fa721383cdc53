#include "game/store/stage_files.hpp"

namespace kw {

Path new_stage_path(DataFolder& /*folder*/) {
    return {};
}

} // namespace kw
