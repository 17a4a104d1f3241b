// Keeps the program's files in IndexedDB. Each is a record of its own, so that two tabs that save
// different files do not undo each other's work.

/** @import { FileSystem } from "./jumplab.js" */
/** @typedef {{ path: string, bytes: Uint8Array, time: number }} StoredFile */

export const home = "/files";

/** @param {string} path */
export function folderOf(path) {
  return path.slice(0, path.lastIndexOf("/"));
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
      for (const { path, bytes, time } of all) {
        this.#files.mkdirTree(folderOf(path));
        this.#files.writeFile(path, bytes);
        this.#files.utime(path, time, time);
        this.#stamps.set(path, this.#stampOf(path));
      }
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
    const changed = paths.filter((path) => this.#stamps.get(path) !== this.#stampOf(path));

    try {
      const transaction = this.#database.transaction("files", "readwrite");
      transaction.onabort = () => this.#fail(changed);
      const store = transaction.objectStore("files");
      for (const path of gone) {
        store.delete(path);
        this.#stamps.delete(path);
      }
      for (const path of changed) {
        const time = this.#files.stat(path).mtime.getTime();
        store.put({ path, bytes: this.#files.readFile(path), time });
        this.#stamps.set(path, this.#stampOf(path));
      }
      transaction.commit();
    } catch {
      this.#fail(changed);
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
