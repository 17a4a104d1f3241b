// Files between the user's computer and the program.

import { folderOf, home } from "./storage.js";

/** @import { Program } from "./jumplab.js" */
/** @typedef {{ path: string, file: Blob }} Arrival The path starts at what was picked or dropped. */

const mostFiles = 20_000;

/**
 * @param {Program} program
 * @param {Arrival} arrival
 * @returns {Promise<string>} Where the program now has it.
 */
async function store(program, { path, file }) {
  if (file.size > program.maxFileBytes) {
    throw new Error(`${path} is over the limit of ${program.maxFileBytes >> 20} MB a file`);
  }
  const stored = `${home}/${path}`;
  const bytes = new Uint8Array(await file.arrayBuffer());
  program.FS.mkdirTree(folderOf(stored));
  program.FS.writeFile(stored, bytes);
  return stored;
}

/**
 * Of a game's folder it takes only what the program can read, and leaves the art and the sound.
 * @param {Program} program
 * @param {Iterable<Arrival> | AsyncIterable<Arrival>} arrivals
 */
async function open(program, arrivals) {
  const extensions = program.readableExtensions();
  /** @param {string} path */
  const isWanted = (path) =>
    !path.includes("/.") && extensions.some((end) => path.toLowerCase().endsWith(end));
  try {
    const paths = [];
    for await (const arrival of arrivals) {
      if (isWanted(arrival.path)) paths.push(await store(program, arrival));
      if (paths.length > mostFiles) throw new Error(`it is over the limit of ${mostFiles} files`);
    }
    if (paths.length === 0) throw new Error("it is no project, level, map, tuning, tape or replay");
    new Set(paths.map(folderOf)).forEach((folder) => program.host.keepFolder(folder));
    paths.forEach((path) => program.drop(path));
  } catch (error) {
    program.warn(`That was not opened: ${error instanceof Error ? error.message : "it cannot be stored"}.`);
  }
}

/**
 * @param {FileSystemEntry[]} entries
 * @returns {AsyncGenerator<Arrival>}
 */
async function* filesIn(entries) {
  for (const entry of entries.filter(({ name }) => !name.startsWith("."))) {
    if (entry.isFile) {
      const fileEntry = /** @type {FileSystemFileEntry} */ (entry);
      /** @type {File} */
      const file = await new Promise((resolve, reject) => fileEntry.file(resolve, reject));
      yield { path: entry.fullPath.slice(1), file };
      continue;
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    /** @returns {Promise<FileSystemEntry[]>} */
    const next = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    for (let batch = await next(); batch.length > 0; batch = await next()) yield* filesIn(batch);
  }
}

/** @param {Program} program */
export function acceptDrops(program) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const items = [...(event.dataTransfer?.items ?? [])];
    const entries = items.flatMap((item) => item.webkitGetAsEntry() ?? []);
    if (entries.length > 0) open(program, filesIn(entries));
  });
}

/**
 * @param {Program} program
 * @param {boolean} wholeFolder
 */
export function pick(program, wholeFolder) {
  const input = document.createElement("input");
  input.type = "file";
  input.multiple = true;
  input.webkitdirectory = wholeFolder;
  input.accept = program.readableExtensions().join();
  input.onchange = () => {
    const files = [...(input.files ?? [])];
    open(program, files.map((file) => ({ path: file.webkitRelativePath || file.name, file })));
  };
  input.click();
}

/**
 * @param {Program} program
 * @param {string} path
 */
export function download(program, path) {
  const link = document.createElement("a");
  link.download = path.slice(path.lastIndexOf("/") + 1);
  link.href = URL.createObjectURL(new Blob([program.FS.readFile(path)], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * For a file beside the page. It gets a folder of its own, so that a link replaces nobody's work.
 * @param {Program} program
 * @param {string} address
 * @returns {Promise<string>} Where the program now has it.
 */
export async function fetchLinked(program, address) {
  const url = new URL(address, location.href);
  if (url.origin !== location.origin) throw new Error(`${address} is on another site`);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${address} is not there (HTTP ${response.status})`);
  const name = decodeURIComponent(url.pathname).split("/").at(-1);
  const stored = await store(program, { path: `from links/${name}`, file: await response.blob() });
  program.host.keepFolder(folderOf(stored));
  return stored;
}
