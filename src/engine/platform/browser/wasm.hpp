// Marks the functions that cross between C++ and the page. They need no header of Emscripten's, so a desktop
// build can compile the browser's files too, for its warnings and its linter.
#pragma once

#ifdef __wasm__
#define KIRKWOOD_IMPORT(name) extern "C" __attribute__((import_module("page"), import_name(#name)))
#define KIRKWOOD_EXPORT(name) extern "C" __attribute__((export_name(#name)))
#else
#define KIRKWOOD_IMPORT(name) extern "C"
#define KIRKWOOD_EXPORT(name) extern "C"
#endif
