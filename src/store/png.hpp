#pragma once

#include "draw/image.hpp"

#include <string>

namespace kw {

std::string encode_png(const Image& image);

} // namespace kw
