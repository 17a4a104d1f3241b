// The compiled program, as src/cli/ports/web exports it, and what it asks of the page.

export interface FileSystem {
  analyzePath(path: string): { exists: boolean };
  unlink(path: string): void;
  chdir(folder: string): void;
  mkdirTree(folder: string): void;
  readdir(folder: string): string[];
  stat(path: string): { mode: number; size: number; ino: number; mtime: Date };
  isFile(mode: number): boolean;
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, bytes: Uint8Array): void;
  utime(path: string, accessed: number, modified: number): void;
}

export interface Host {
  /** The folder whose files outlast the page. */
  home: string;
  /** A file in it has been saved or removed. */
  keepFolder(folder: string): void;
  /** Returns whether no tab had it. */
  lock(name: string): boolean;
  unlock(name: string): void;
  pick(wholeFolder: boolean): void;
  download(path: string): void;
  copy(text: string): void;
  /** The course of the demo that is being played. It is empty if there is none. */
  showCourse(name: string): void;
}

export interface Program {
  FS: FileSystem;
  host: Host;
  maxFileBytes: number;
  /** Does what `jumplab WORDS...` does. All below but the next need a window that it has opened. */
  run(words: string[]): { status: number; output: string; messages: string };
  readableExtensions(): string[];
  /** Takes in and opens all that lies in that folder. */
  receive(inbox: string): void;
  /** Copies a file to `path`, and keeps any other content that is there. It needs no window. */
  keepLinked(file: string, path: string): void;
  /** Acts at once on the events so far. */
  settle(): void;
  paste(text: string): void;
  warn(text: string): void;
  /** Saves what it can, and returns whether closing the page would lose nothing. */
  canLeave(storageWorks: boolean): boolean;
  /** For tests: the left, top, right and bottom of a control, in the canvas's pixels. */
  landmark(name: string): number[] | null;
}

export default function load(options: {
  wasmBinary?: ArrayBuffer;
  canvas?: HTMLElement;
}): Promise<Program>;
