// Keeps the program's files in IndexedDB. Each is a record of its own, and the site's tabs tell
// each other what they save, so that they share the files as two windows share a disk.

/** @import { FileSystem } from "./jumplab.js" */
/** @typedef {{ path: string, bytes: Uint8Array, time: number }} StoredFile */

export const home = "/files";

/** @param {string} path */
export function folderOf(path) {
  return path.slice(0, path.lastIndexOf("/"));
}

/** @param {string} path Settings are not worth a question, and a link can be followed again. */
function isTheUsers(path) {
  return !path.startsWith(`${home}/from links/`) && (!path.includes("/.") || path.includes("/presets/"));
}

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Storage {
  /** Whether all that was saved is kept. */
  works = false;

  #files;
  #warn;
  /** @type {IDBDatabase | undefined} */
  #database;
  /** What each stored file was like when it was stored. @type {Map<string, string>} */
  #stamps = new Map();
  /** @type {BroadcastChannel | undefined} */
  #otherTabs;
  #hasAskedToPersist = false;

  /**
   * @param {FileSystem} files
   * @param {(text: string) => void} warn
   */
  constructor(files, warn) {
    this.#files = files;
    this.#warn = warn;
  }

  /** Brings back the files of earlier visits. */
  async restore() {
    this.#files.mkdirTree(home);
    try {
      const opening = indexedDB.open("jumplab", 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "path" });
      this.#database = await resultOf(opening);
      /** @type {StoredFile[]} */
      const all = await resultOf(this.#database.transaction("files").objectStore("files").getAll());
      this.#take(all, []);
      this.#otherTabs = new BroadcastChannel("jumplab files");
      this.#otherTabs.onmessage = ({ data }) => this.#take(data.saved, data.gone);
      this.works = true;
    } catch {
      this.#warn(
        "This browser lets the page store nothing, so settings and unsaved work will not survive " +
          "a reload. What you save is still downloaded.",
      );
    }
  }

  /**
   * Stores what has changed in that folder.
   * @param {string} folder
   */
  keepFolder(folder) {
    if (!this.#database) return;
    const paths = this.#files
      .readdir(folder)
      .map((name) => `${folder}/${name}`)
      .filter((path) => this.#files.isFile(this.#files.stat(path).mode));
    const gone = [...this.#stamps.keys()].filter(
      (path) => folderOf(path) === folder && !paths.includes(path),
    );
    const saved = paths
      .filter((path) => this.#stamps.get(path) !== this.#stampOf(path))
      .map((path) => ({
        path,
        bytes: this.#files.readFile(path),
        time: this.#files.stat(path).mtime.getTime(),
      }));
    const touched = [...gone, ...saved.map(({ path }) => path)];
    if (touched.length === 0) return;

    if (saved.some(({ path }) => isTheUsers(path))) this.#askToPersist();
    for (const path of gone) this.#stamps.delete(path);
    for (const { path } of saved) this.#stamps.set(path, this.#stampOf(path));
    this.#otherTabs?.postMessage({ saved, gone });
    try {
      const transaction = this.#database.transaction("files", "readwrite");
      transaction.onabort = () => this.#fail(touched);
      transaction.oncomplete = () => (this.works = ![...this.#stamps.values()].includes(""));
      for (const path of gone) transaction.objectStore("files").delete(path);
      for (const file of saved) transaction.objectStore("files").put(file);
      transaction.commit();
    } catch {
      this.#fail(touched);
    }
  }

  /** Safari clears a site's files after seven days without a visit, unless it has agreed not to. */
  async #askToPersist() {
    if (this.#hasAskedToPersist) return;
    this.#hasAskedToPersist = true;
    const isTheFirstFile = ![...this.#stamps.keys()].some(isTheUsers);
    const persists = await navigator.storage?.persist?.().catch(() => false);
    if (persists || !isTheFirstFile) return;
    this.#warn(
      "This browser has not agreed to keep your files for good, and may clear them after a week " +
        "without a visit. Keep your downloads.",
    );
  }

  /**
   * @param {StoredFile[]} saved
   * @param {string[]} gone
   */
  #take(saved, gone) {
    for (const { path, bytes, time } of saved) {
      this.#files.mkdirTree(folderOf(path));
      this.#files.writeFile(path, bytes);
      this.#files.utime(path, time, time);
      this.#stamps.set(path, this.#stampOf(path));
    }
    for (const path of gone) {
      if (this.#files.analyzePath(path).exists) this.#files.unlink(path);
      this.#stamps.delete(path);
    }
  }

  /** @param {string} path */
  #stampOf(path) {
    const { ino, size, mtime } = this.#files.stat(path);
    return `${ino} ${size} ${mtime.getTime()}`;
  }

  /** @param {string[]} paths These are tried again with the next save in their folder. */
  #fail(paths) {
    for (const path of paths) this.#stamps.set(path, "");
    if (!this.works) return;
    this.works = false;
    this.#warn(
      "The browser's storage for this page is full or closed, so changes will not survive a " +
        "reload. Save your work, which downloads it.",
    );
  }
}
