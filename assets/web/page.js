// Loads the program, and starts it as the page's address asks.

import load from "./jumplab.js";
import { actWithinGestures, copy, shareKeyboard } from "./keyboard.js";
import { Locks } from "./locks.js";
import { Storage, home } from "./storage.js";
import { acceptDrops, download, fetchLinked, pick } from "./transfer.js";

/** @import { Program } from "./jumplab.js" */

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {unknown} error */
const reasonOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {string} text */
function cover(text) {
  element("status").textContent = text;
  element("progress").hidden = true;
  element("cover").hidden = false;
}

async function fetchModule() {
  const response = await fetch("jumplab.wasm");
  if (!response.ok) throw new Error(`jumplab.wasm did not load (HTTP ${response.status})`);
  const progress = /** @type {HTMLProgressElement} */ (element("progress"));
  progress.hidden = false;
  /** @type {TransformStream<Uint8Array, Uint8Array>} */
  const counter = new TransformStream({
    transform(chunk, next) {
      progress.value += chunk.length;
      next.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(counter)).arrayBuffer();
}

/**
 * Opens the window as `jumplab --tuning TUNING LEVEL` would. Throws if that does not work.
 * @param {Program} program
 * @param {URLSearchParams} query
 */
async function openWindow(program, query) {
  const [linked, tuning] = [query.get("open"), query.get("tuning")];
  const subject = linked ? await fetchLinked(program, linked) : query.get("level");
  const words = [...(tuning ? [`--tuning=${tuning}`] : []), ...(subject ? ["--", subject] : [])];
  const { status, messages } = program.run(words);
  if (status !== 0) throw new Error(messages.replaceAll("jumplab: ", "").trim());
}

/**
 * With no query, a reload opens the user's last work.
 * @param {string} name
 */
function showCourse(name) {
  const query = new URLSearchParams(name ? location.search : "");
  query.delete("open");
  if (name) query.set("level", name);
  try {
    history.replaceState(null, "", `${location.pathname}${name ? "?" : ""}${query}`);
  } catch {
    // A sandboxed frame keeps its address.
  }
}

/**
 * @param {Program} program
 * @param {Storage} storage
 */
function guardUnsavedWork(program, storage) {
  addEventListener("beforeunload", (event) => {
    if (!program.canLeave(storage.works)) event.preventDefault();
  });
  addEventListener("visibilitychange", () => program.canLeave(storage.works));
}

async function start() {
  cover("Loading…");
  const program = await load({ wasmBinary: await fetchModule(), canvas: element("canvas") });

  // Warnings wait until there is a window to show them in.
  /** @type {string[]} */
  const warnings = [];
  /** @param {string} text */
  let warn = (text) => void warnings.push(text);
  const storage = new Storage(program.FS, (text) => warn(text));
  const locks = new Locks();
  await storage.restore();
  await locks.lookAtOtherTabs();
  program.FS.chdir(home);
  program.host = {
    home,
    keepFolder: (folder) => storage.keepFolder(folder),
    lock: (name) => locks.lock(name),
    unlock: (name) => locks.unlock(name),
    pick: (wholeFolder) => pick(program, wholeFolder),
    download: (path) => download(program, path),
    copy: (text) => copy(program, text),
    showCourse,
  };

  shareKeyboard(program);
  try {
    await openWindow(program, new URLSearchParams(location.search));
  } catch (error) {
    warn(`The link did not open: ${reasonOf(error)}.`);
    await openWindow(program, new URLSearchParams());
  }
  warn = (text) => void program.warn(text);
  if (warnings.length > 0) warn(warnings.join(" "));

  acceptDrops(program);
  actWithinGestures(program);
  guardUnsavedWork(program, storage);
  addEventListener("contextmenu", (event) => event.preventDefault());
  addEventListener("error", (event) =>
    cover(`Jump Lab has stopped (${event.message}). Reload the page to get your unsaved work back.`),
  );
  element("canvas").addEventListener("webglcontextlost", () =>
    cover("The browser has taken the graphics card away. Reload the page to get your work back."),
  );
  element("cover").hidden = true;
  Object.assign(window, { jumplab: program });
}

function startOrSayWhyNot() {
  element("anyway").hidden = true;
  start().catch((error) => cover(`Jump Lab could not start: ${reasonOf(error)}.`));
}

const isOnAPhone = matchMedia("(pointer: coarse)").matches && !matchMedia("(any-pointer: fine)").matches;
if (isOnAPhone || (innerWidth > 0 && innerWidth < 600)) {
  cover("Jump Lab needs a keyboard and a larger window. Open this page on a computer.");
  element("anyway").hidden = false;
  element("anyway").onclick = startOrSayWhyNot;
} else if (document.createElement("canvas").getContext("webgl")) {
  startOrSayWhyNot();
} else {
  cover(
    "Jump Lab draws with WebGL, which this browser lacks or has switched off. Turn on hardware " +
      "acceleration in its settings, try another browser, or use Jump Lab for Windows or Linux.",
  );
}
