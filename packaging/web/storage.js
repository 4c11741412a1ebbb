// Keeps the game's data folder in IndexedDB. Only the tab that holds the Web Lock writes.

const FOLDER = "/saves/";
const STORE = "files";
const RETRY_MS = 5000;
// After a reload, the lock of the page before takes a moment to come free.
const LOCK_PATIENCE_MS = 500;

const finished = (transaction) => new Promise((resolve, reject) => {
  transaction.oncomplete = resolve;
  transaction.onabort = () => reject(transaction.error);
});

const openDatabase = () => new Promise((resolve, reject) => {
  const request = indexedDB.open("backstep", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

export class Storage {
  isFailing = false;
  isLockedOut = false;
  #files;
  #tell;
  #database = null;
  /** The paths that are still to be stored. */
  #changed = new Set();
  #retry;
  #loadedPaths = [];
  #hasToldOfFull = false;

  /** `files` is Emscripten's file system. `tell` is given the name of a trouble. */
  constructor(files, tell) {
    this.#files = files;
    this.#tell = tell;
  }

  /** Fills the folder. If that cannot be done, the game plays on with an empty one. */
  async open() {
    this.#files.mkdir(FOLDER.slice(0, -1));
    try {
      this.#database = await openDatabase();
      await this.#lockAndLoad();
      this.#watchFolder();
    } catch {
      this.isFailing = true;
      this.isLockedOut = false;
      this.#tell(window.isSecureContext ? "blocked" : "insecure");
    }
  }

  async #lockAndLoad() {
    const locked = new Promise((resolve, reject) => {
      navigator.locks.request("backstep-saves", () => {
        resolve(true);
        return new Promise(() => {}); // held until the page ends
      }).catch(reject);
    });
    const late = new Promise((resolve) => setTimeout(resolve, LOCK_PATIENCE_MS, false));
    this.isLockedOut = !await Promise.race([locked, late]);
    await this.#load();
    if (this.isLockedOut) {
      // The game then compares what the other tab left with what it has itself.
      locked.then(() => this.#load()).then(() => { this.isLockedOut = false; });
    }
  }

  async #load() {
    const transaction = this.#database.transaction(STORE);
    const paths = transaction.objectStore(STORE).getAllKeys();
    const contents = transaction.objectStore(STORE).getAll();
    await finished(transaction);
    this.#loadedPaths.forEach((path) => this.#files.unlink(path));
    this.#loadedPaths = paths.result;
    paths.result.forEach((path, index) => {
      this.#files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      this.#files.writeFile(path, contents.result[index]);
    });
  }

  // The game ends every change to its folder by renaming a file.
  #watchFolder() {
    const rename = this.#files.rename;
    this.#files.rename = (from, to) => {
      rename(from, to);
      this.#changed.add(from).add(to);
      queueMicrotask(() => this.#write());
    };
  }

  // What changed together is stored together or not at all.
  async #write() {
    const paths = [...this.#changed];
    this.#changed.clear();
    if (paths.length === 0) {
      return;
    }
    try {
      const transaction = this.#database.transaction(STORE, "readwrite");
      const store = transaction.objectStore(STORE);
      for (const path of paths) {
        if (this.#files.analyzePath(path).exists) {
          store.put(this.#files.readFile(path), path);
        } else {
          store.delete(path);
        }
      }
      transaction.commit(); // at once, since the page may be closing
      await finished(transaction);
      this.isFailing &&= this.#changed.size > 0;
    } catch {
      paths.forEach((path) => this.#changed.add(path));
      this.#fail();
    }
  }

  #fail() {
    this.isFailing = true;
    if (!this.#hasToldOfFull) {
      this.#hasToldOfFull = true;
      this.#tell("full");
    }
    clearTimeout(this.#retry);
    this.#retry = setTimeout(async () => {
      // A browser may close the database of a page that was in the background.
      this.#database = await openDatabase().catch(() => this.#database);
      this.#write();
    }, RETRY_MS);
  }
}
