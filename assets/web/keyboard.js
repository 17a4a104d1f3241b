// SDL takes every key for the program. This gives the browser its own back.

/** @import { Program } from "./jumplab.js" */

/** @param {KeyboardEvent} event */
function isTheBrowsers({ key, ctrlKey, metaKey, shiftKey }) {
  const withControl = shiftKey ? /^[rijck+]$/i : /^([rl0-9+=-]|Tab|PageUp|PageDown)$/i;
  return /^F(5|6|11|12)$/.test(key) || ((ctrlKey || metaKey) && withControl.test(key));
}

/** @param {Program} program */
export function shareKeyboard(program) {
  /** @param {KeyboardEvent} event */
  const sort = (event) => {
    if (isTheBrowsers(event)) return event.stopImmediatePropagation();
    // Both need this one, since only the browser can read the clipboard.
    if ((event.ctrlKey || event.metaKey) && event.keyCode === "V".charCodeAt(0)) {
      event.preventDefault = () => {};
    } else if (event.metaKey && /^[a-z]$/i.test(event.key)) {
      event.preventDefault(); // SDL does so only with Ctrl.
    }
  };
  addEventListener("keydown", sort, { capture: true });
  // SDL cancels the click that would bring the keyboard to a frame.
  addEventListener("mousedown", () => window.focus(), { capture: true });
  addEventListener("paste", (event) => program.paste(event.clipboardData?.getData("text") ?? ""));
}

/**
 * WebKit opens a file picker or writes the clipboard only while it is handling a gesture. Call this
 * once the window is open, so that SDL sees each event first.
 * @param {Program} program
 */
export function actWithinGestures(program) {
  addEventListener("mouseup", () => program.settle());
  addEventListener("keydown", (event) => {
    if ((event.ctrlKey || event.metaKey) && /^[ocx]$/i.test(event.key)) program.settle();
  });
}

/**
 * @param {Program} program
 * @param {string} text
 */
export async function copy(program, text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    program.warn("The browser did not let the page copy that. Most allow it only over HTTPS.");
  }
}
