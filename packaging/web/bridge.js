// The functions that src/app/platform/page.hpp says the page has. Emscripten links this file into the game.
// Each turns its arguments into JavaScript's values and calls page.js.
/* global mergeInto, LibraryManager, Module, UTF8ToString, HEAPU8 */
mergeInto(LibraryManager.library, {
  // SDL's own scripts call these two, and nothing else would link them.
  page_copy__deps: ["$autoResumeAudioContext", "$dynCall"],
  page_copy: function (text) { Module.page.copy(UTF8ToString(text)); },
  page_ask_for_paste: function (question) { Module.page.askForPaste(UTF8ToString(question)); },
  page_ask_for_file: function () { Module.page.askForFile(); },
  page_download: function (name, bytes, size) {
    Module.page.download(UTF8ToString(name), HEAPU8.slice(bytes, bytes + size));
  },
  page_set_fullscreen: function (isWanted) { Module.page.setFullscreen(isWanted !== 0); },
  page_is_fullscreen: function () { return Module.page.isFullscreen(); },
  page_is_storage_failing: function () { return Module.page.storage.isFailing; },
  page_is_locked_out: function () { return Module.page.storage.isLockedOut; },
  page_say: function (words, language, cutsOff) {
    Module.page.say(UTF8ToString(words), UTF8ToString(language), cutsOff !== 0);
  },
  page_note_mode: function (mode) { Module.page.noteMode(UTF8ToString(mode)); },

  // In place of Emscripten's own. A window smaller than the game's least is drawn at twice its size
  // and shrunk, so that every screen fits.
  emscripten_get_device_pixel_ratio: function () {
    const isSmall = Math.min(window.innerWidth, window.innerHeight) < 480 || window.innerWidth < 640;
    return Math.max(window.devicePixelRatio, isSmall ? 2 : 1);
  },
});
