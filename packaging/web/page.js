// Downloads the game, starts it, and passes on what the browser gives: links, files and pastes.

const { stamp, size, later } = document.body.dataset;
const element = (id) => document.getElementById(id);
const PASSED_FOLDER = "/passed";
// One byte more than the game reads of any file, so that it can say that a file is too large.
const LARGEST_FILE = 128 * 1024 * 1024 + 1;
const RETRY_MS = 10000;

let game = null;
let isRunning = false;
const untoldTroubles = [];

function showFailure(sentence) {
  isRunning = false;
  element("curtain").hidden = false;
  element("progress").hidden = true;
  element("status").textContent = sentence;
}

function call(name, ...values) {
  try {
    game.ccall(name, null, values.map((value) => typeof value), values);
  } catch (error) {
    console.error(error);
    showFailure("The game has stopped with an error. Reload the page to go on.");
  }
}

/** Calls the game with a file that holds `contents`. */
function pass(name, file, contents, ...values) {
  if (isRunning) {
    game.FS.writeFile(file, contents);
    call(name, file, ...values);
    game.FS.unlink(file);
  }
}

function step() {
  if (isRunning) {
    call("game_step");
  }
}

function tell(trouble, detail = "") {
  untoldTroubles.push([trouble, detail]);
}

function takePaste(text) {
  pass("game_take_paste", "paste", text);
}

function takeLink() {
  if (location.hash.length > 1) {
    pass("game_take_link", "link", location.hash.slice(1));
  }
}

async function takeFiles(files) {
  for (const file of [...files]) {
    const bytes = await file.slice(0, LARGEST_FILE).arrayBuffer().catch(() => []);
    pass("game_take_file", file.name.replaceAll("/", "_") || "file", new Uint8Array(bytes));
  }
}

// What bridge.js calls.
const page = {
  storage: null,
  wantedFullscreen: null,
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      tell("copy", text.slice(0, 400));
    }
  },
  async askForPaste(question) {
    await null; // the game must have returned before it is called again
    const text = await (navigator.clipboard?.readText() ?? Promise.reject())
      .catch(() => prompt(question));
    if (text !== null) {
      takePaste(text);
    }
  },
  askForFile() {
    element("chooser").value = "";
    element("chooser").click();
  },
  download(name, bytes) {
    const link = document.createElement("a");
    link.download = name;
    link.href = URL.createObjectURL(new Blob([bytes]));
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
  },
  async setFullscreen(isWanted) {
    this.wantedFullscreen = isWanted;
    try {
      await (isWanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    } catch {
      // The setting goes back by itself.
    }
    this.wantedFullscreen = null;
  },
  isFullscreen() {
    return this.wantedFullscreen ?? Boolean(document.fullscreenElement);
  },
  say(words, language, cutsOff) {
    const line = Object.assign(document.createElement("p"), { lang: language, textContent: words });
    element("speech").setAttribute("aria-live", cutsOff ? "assertive" : "polite");
    cutsOff ? element("speech").replaceChildren(line) : element("speech").append(line);
  },
  // The address keeps a link's puzzle only while a puzzle is played.
  noteMode(mode) {
    const address = mode === "puzzle" ? location.href : location.pathname + location.search;
    history.replaceState({ mode }, "", address);
  },
};

/** Whether the key is the browser's to handle. SDL would take every one. */
function isBrowserKey(event) {
  if (["Control", "Meta", "Shift"].includes(event.key)) {
    return false; // SDL must know that they are down
  }
  if (event.ctrlKey || event.metaKey) {
    const isUndo = ["z", "y"].includes(event.key.toLowerCase());
    const isCopy = event.key.toLowerCase() === "c" && !event.shiftKey;
    return !isUndo && !isCopy && !event.getModifierState("AltGraph");
  }
  return /^(F(?!2$)\d+|Browser.*)$/.test(event.key) || (event.altKey && event.key.startsWith("Arrow"));
}

function listen() {
  const hideFromSdl = (isHidden) => (event) => isHidden(event) && event.stopImmediatePropagation();
  for (const type of ["keydown", "keypress"]) {
    addEventListener(type, hideFromSdl(isBrowserKey), true);
  }
  addEventListener("wheel", hideFromSdl((event) => event.ctrlKey), true);
  // A browser allows copying, fullscreen and choosing a file only in answer to an event.
  for (const type of ["keydown", "mousedown", "touchend"]) {
    addEventListener(type, step);
  }
  addEventListener("contextmenu", (event) => event.preventDefault());
  addEventListener("paste", (event) => takePaste(event.clipboardData.getData("text")));
  addEventListener("hashchange", takeLink);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const { files } = event.dataTransfer;
    files.length > 0 ? takeFiles(files) : takePaste(event.dataTransfer.getData("text"));
  });
  element("chooser").addEventListener("change", (event) => takeFiles(event.target.files));
  element("canvas").addEventListener("webglcontextlost", () => {
    save();
    showFailure("The browser has taken back the game's picture. Reload the page to go on.");
  });
  const save = () => {
    step();
    if (isRunning) {
      call("game_save");
    }
  };
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);
}

function runFrames() {
  while (isRunning && untoldTroubles.length > 0) {
    call("game_tell", ...untoldTroubles.shift());
  }
  step();
  requestAnimationFrame(runFrames);
}

async function fetchWhole(name) {
  const response = await fetch(`${name}?${stamp}`);
  if (!response.ok) {
    throw new Error(`${name}: ${response.status}`);
  }
  return response;
}

async function fetchModule() {
  const reader = (await fetchWhole("backstep.wasm")).body.getReader();
  const bytes = new Uint8Array(Number(size));
  let received = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    bytes.set(part.value, received);
    received += part.value.length;
    element("progress").value = received / bytes.length;
  }
  if (received !== bytes.length) {
    throw new Error("backstep.wasm is cut short");
  }
  return bytes;
}

function loadScript(name) {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    Object.assign(script, { src: `${name}?${stamp}`, onload: resolve, onerror: reject });
    document.head.append(script);
  });
}

async function fetchLaterFiles() {
  const isOwnLanguage = (name) => name.startsWith(`po/${navigator.language.slice(0, 2)}`);
  const waiting = later.split(" ").sort((a, b) => isOwnLanguage(b) - isOwnLanguage(a));
  let hasFailed = false;
  const work = async () => {
    for (let name = waiting.shift(); name; name = waiting.shift()) {
      try {
        const bytes = await (await fetchWhole(name)).arrayBuffer();
        pass("game_take_asset", "asset", new Uint8Array(bytes), name);
      } catch {
        waiting.push(name);
        if (!hasFailed) {
          hasFailed = true;
          tell("download");
        }
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  };
  await Promise.all([work(), work(), work()]);
}

async function start() {
  element("stuck").remove();
  if (typeof WebAssembly !== "object") {
    return showFailure("This game needs WebAssembly, which this browser lacks or has turned off.");
  }
  let bytes, Storage;
  try {
    [bytes, { Storage }] = await Promise.all(
      [fetchModule(), import(`./storage.js?${stamp}`), loadScript("backstep.js")]);
  } catch (error) {
    console.error(error);
    return showFailure(location.protocol === "file:"
      ? "This page must come from a web server, and not from a folder."
      : "The game could not be downloaded. Check the connection, and reload the page.");
  }
  try {
    game = await window.loadBackstep({ wasmBinary: bytes, canvas: element("canvas"), page });
  } catch (error) {
    console.error(error);
    return showFailure("This browser's WebAssembly cannot run the game. Try a newer browser.");
  }
  game.FS.mkdir(PASSED_FOLDER);
  game.FS.chdir(PASSED_FOLDER);
  page.storage = new Storage(game.FS, tell);
  await page.storage.open();

  const mode = history.state?.mode ?? "";
  const isTouched = matchMedia("(pointer: coarse)").matches;
  isRunning = true;
  element("curtain").hidden = true;
  call("game_start", location.origin + location.pathname, mode, Number(isTouched));
  if (mode === "") {
    takeLink();
  }
  listen();
  element("canvas").focus();
  runFrames();
  await fetchLaterFiles();
}

start();
