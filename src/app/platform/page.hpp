// What the game calls in its page, and the page in the game. packaging/web/bridge.js is the other
// side. Anything that may be long is passed as a file, since arguments go on a small stack.
#pragma once

#include <cstddef>

extern "C" {

void page_copy(const char* text);
/// `question` is for a box to paste into, if the browser will not give the clipboard.
void page_ask_for_paste(const char* question);
void page_ask_for_file();
void page_download(const char* name, const char* bytes, std::size_t size);
void page_set_fullscreen(int is_wanted);
int page_is_fullscreen();
int page_is_storage_failing();
/// Through the live region, for a screen reader.
void page_say(const char* words, const char* language, int cuts_off);
/// Notes what a reload should return to.
void page_note_mode(const char* mode);

/// `mode` is as `page_note_mode` last had it, or empty.
void game_start(const char* site, const char* mode, int is_touched);
/// Handles what has happened, and draws if a frame is due.
void game_step();
/// Writes what is waiting to be saved.
void game_save();
/// Each of these reads a file in the working folder.
void game_take_file(const char* file);
void game_take_paste(const char* file);
void game_take_link(const char* file);
void game_take_asset(const char* file, const char* name);
/// `trouble` is one of the names in page_game.cpp.
void game_tell(const char* trouble, const char* detail);
}
