#include "engine/platform/desktop/clipboard.hpp"

#include "engine/platform/sdl.hpp"

namespace kw {

std::string clipboard_text() {
    const Owned<char, SDL_free> text{SDL_GetClipboardText()};
    return text ? text.get() : "";
}

void set_clipboard_text(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
}

} // namespace kw
