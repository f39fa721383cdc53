// What the game asks of the page round it. web/src/main.ts supplies these.
#pragma once

#include "engine/platform/browser/wasm.hpp"

#include <cstddef>

/// Shows a message until it is dismissed.
KIRKWOOD_IMPORT(page_say) void page_say(const char* message);

/// `query` is what follows the ? of an address.
KIRKWOOD_IMPORT(page_offer_link) void page_offer_link(const char* query);
KIRKWOOD_IMPORT(page_download) void page_download(const char* name, const char* bytes, std::size_t size);

/// The page answers with `open_file`, and passes `is_archive` on to that.
KIRKWOOD_IMPORT(page_pick_file) void page_pick_file(bool is_archive);

/// If the browser refuses either, the page shows a box to copy from or to paste in. It answers with
/// `paste_text`.
KIRKWOOD_IMPORT(page_copy) void page_copy(const char* text);
KIRKWOOD_IMPORT(page_paste) void page_paste();

/// False on an iPhone, and in a frame whose host does not allow it.
KIRKWOOD_IMPORT(page_has_fullscreen) bool page_has_fullscreen();

/// True from the request until the browser refuses it, or the player leaves fullscreen.
KIRKWOOD_IMPORT(page_is_fullscreen) bool page_is_fullscreen();
KIRKWOOD_IMPORT(page_set_fullscreen) void page_set_fullscreen(bool fullscreen);

/// Says whether a run or a replay is playing, or a room is open. The page then keeps the screen on, and its
/// messages off the game.
KIRKWOOD_IMPORT(page_set_playing) void page_set_playing(bool playing);

/// What a notch or a rounded corner may hide, in CSS pixels. The sides are left, top, right and bottom.
KIRKWOOD_IMPORT(page_inset) float page_inset(int side);
KIRKWOOD_IMPORT(page_is_for_fingers) bool page_is_for_fingers();

/// Gives a PadFamily. `pad` is a place among the connected pads, oldest first.
KIRKWOOD_IMPORT(page_pad_family) int page_pad_family(int pad);

/// `pad` is as for `page_pad_family`, and `strength` is from 0 to 1.
KIRKWOOD_IMPORT(page_rumble) void page_rumble(int pad, float strength, int milliseconds);

/// Sends a SoundMessage to the mixer on the audio thread.
KIRKWOOD_IMPORT(page_play) void page_play(const void* message, std::size_t size);

/// Keeps a connection to a relay for `transport` until `page_disconnect`. `login` is JSON: see
/// web/src/relay.ts. The page answers with `relay_connected`, `relay_disconnected` and `relay_message`.
KIRKWOOD_IMPORT(page_connect) void page_connect(void* transport, const char* login);
KIRKWOOD_IMPORT(page_publish)
void page_publish(void* transport, const char* topic, const char* bytes, std::size_t size);
KIRKWOOD_IMPORT(page_disconnect) void page_disconnect(void* transport);

/// The page calls `run_jobs` as soon as this tab has the data folder to itself.
KIRKWOOD_IMPORT(page_ask_for_folder) void page_ask_for_folder();

/// Locks an open file against every tab until it is closed. False if it is locked already.
KIRKWOOD_IMPORT(page_lock_file) bool page_lock_file(int descriptor);
