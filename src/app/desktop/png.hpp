#pragma once

#include "engine/draw/image.hpp"

#include <string>

namespace kw {

std::string encode_png(const Image& image);

} // namespace kw
