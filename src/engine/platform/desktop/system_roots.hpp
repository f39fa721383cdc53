#pragma once

#include <string>

namespace kw {

/// The root certificates that Windows trusts for servers, as PEM. On any other system it is empty.
std::string system_roots();

} // namespace kw
