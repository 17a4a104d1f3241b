// Files between the user's computer and the program.

import { folderOf, home } from "./storage.js";

/** @import { Program } from "./jumplab.js" */
/** @typedef {{ path: string, file: Blob }} Arrival The path starts at what was picked or dropped. */

const mostFiles = 20_000;

let uploads = 0;

/**
 * Gives the program the files for as long as `take` runs.
 * @param {Program} program
 * @param {Arrival[]} arrivals
 * @param {(inbox: string) => void} take
 */
async function handOver({ FS, maxFileBytes }, arrivals, take) {
  const inbox = `/tmp/upload ${++uploads}`;
  const written = [];
  try {
    for (const { path, file } of arrivals) {
      if (file.size > maxFileBytes) {
        throw new Error(`${path} is over the limit of ${maxFileBytes >> 20} MB a file`);
      }
      FS.mkdirTree(folderOf(`${inbox}/${path}`));
      FS.writeFile(`${inbox}/${path}`, new Uint8Array(await file.arrayBuffer()));
      written.push(`${inbox}/${path}`);
    }
    take(inbox);
  } finally {
    for (const path of written) FS.unlink(path);
  }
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
    const wanted = [];
    let reason = "it is no project, level, map, tuning, tape or replay";
    for await (const arrival of arrivals) {
      if (isWanted(arrival.path)) wanted.push(arrival);
      if (/^[^/]*\.zip$/i.test(arrival.path)) reason = `${arrival.path} is a zip. Unpack it, and open its folder`;
      if (wanted.length > mostFiles) throw new Error(`it is over the limit of ${mostFiles} files`);
    }
    if (wanted.length === 0) throw new Error(reason);
    await handOver(program, wanted, (inbox) => program.receive(inbox));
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
 * For a file beside the page.
 * @param {Program} program
 * @param {string} address
 * @returns {Promise<string>} Where the program now has it.
 */
export async function fetchLinked(program, address) {
  const url = new URL(address, location.href);
  if (url.origin !== location.origin) throw new Error(`${address} is on another site`);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${address} is not there (HTTP ${response.status})`);
  const path = decodeURIComponent(url.pathname).split("/").at(-1) || "index.html";
  if (path.startsWith(".")) throw new Error(`${address} is a hidden file`);
  const kept = `${home}/from links/${path}`;
  await handOver(program, [{ path, file: await response.blob() }], (inbox) =>
    program.keepLinked(`${inbox}/${path}`, kept),
  );
  return kept;
}
