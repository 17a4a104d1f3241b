// Serves build/web as a plain static host would, and works the page in a browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { chromium } from "playwright-core";

export const root = process.env.JUMPLAB_ROOT;
export const siteFolder = path.join(root, "build/web");

const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

// As a store's page holds a game. It is asked for by another name, so the frame is of another site.
const host = `<link rel="icon" href="data:,">
<body style="margin: 0"><iframe style="width: 1200px; height: 660px; border: 0"></iframe><br><input>
<script>frames[0].location = location.href.replace("127.0.0.1", "localhost").replace("host.html", "")</script>`;

export async function serve(besideThePage = new Map()) {
  besideThePage.set("host.html", host);
  // It lies in a folder, as on most hosts.
  const server = createServer(async (request, response) => {
    const name = path.basename(new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html"));
    const bytes = besideThePage.get(name) ?? (await readFile(path.join(siteFolder, name)).catch(() => null));
    response.writeHead(bytes ? 200 : 404, { "Content-Type": types[path.extname(name)] ?? "application/octet-stream" });
    response.end(bytes);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `http://localhost:${server.address().port}/lab/`;
}

export async function openInChromium(moreFlags = []) {
  const besideThePage = new Map();
  const address = await serve(besideThePage);
  const browser = await chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"]).toString().trim(),
    args: ["--enable-unsafe-swiftshader", ...moreFlags],
  });

  return {
    address,
    besideThePage,
    async newVisitor(options = {}) {
      const context = await browser.newContext({ viewport: { width: 1280, height: 760 }, ...options });
      return new Visitor(await context.newPage(), address);
    },
    close: () => browser.close(),
  };
}

export class Visitor {
  problems = [];

  constructor(page, address) {
    this.page = this.frame = page;
    this.address = address;
    page.on("console", (message) => message.type() === "error" && this.problems.push(message.text()));
    page.on("pageerror", (error) => this.problems.push(error.message));
    page.on("request", (request) => {
      if (!request.url().replace("127.0.0.1", "localhost").startsWith(address)) this.problems.push(`it asked for ${request.url()}`);
    });
  }

  async open(query = "") {
    await this.page.goto(this.address + query);
    await this.started();
  }

  async openInAFrame() {
    await this.page.goto(`${this.address.replace("localhost", "127.0.0.1")}host.html`);
    await this.enterFrame();
    await this.started();
  }

  async enterFrame() {
    this.frame = await (await this.page.waitForSelector("iframe")).contentFrame();
    await this.frame.waitForURL(this.address);
  }

  async clickBesideFrame() {
    await this.page.click("input");
  }

  async reload() {
    await this.frames(40);
    await this.page.reload();
    await this.started();
  }

  async started() {
    await this.frame.waitForFunction(() => window.jumplab);
    await this.frames(3);
  }

  async frames(count) {
    await this.frame.evaluate(async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }

  async find(control) {
    const found = await this.frame.waitForFunction(
      (name) => jumplab.landmark(name)?.map((side) => side / devicePixelRatio),
      control,
      { timeout: 120_000 },
    );
    const [left, top, right, bottom] = await found.jsonValue();
    return { x: (left + right) / 2, y: (top + bottom) / 2 };
  }

  shows(control) {
    return this.frame.evaluate((name) => jumplab.landmark(name) !== null, control);
  }

  async click(...controls) {
    for (const control of controls) {
      await this.find(control);
      await this.frames(3);
      const { x, y } = await this.find(control);
      await this.page.mouse.click(x, y);
      await this.frames(4);
    }
  }

  async drag(control, by) {
    const { x, y } = await this.find(control);
    await this.page.mouse.move(x, y);
    await this.page.mouse.down();
    await this.frames(3);
    await this.page.mouse.move(x + by, y, { steps: 4 });
    await this.frames(3);
    await this.page.mouse.up();
    await this.frames(3);
  }

  async press(...chords) {
    for (const chord of chords) {
      await this.page.keyboard.press(chord);
      await this.frames(8);
    }
  }

  async titleHas(text) {
    await this.frame.waitForFunction((wanted) => document.title.includes(wanted), text);
  }

  read(file) {
    return this.frame.evaluate((name) => jumplab.FS.readFile(name, { encoding: "utf8" }), file);
  }

  // Answers the file dialog that is up with the name that it suggests.
  async download() {
    const coming = this.page.waitForEvent("download");
    await this.click("Save button");
    const download = await coming;
    const file = await download.path();
    return { name: download.suggestedFilename(), file, bytes: await readFile(file) };
  }

  async upload(files, item = "Open… item") {
    const coming = this.page.waitForEvent("filechooser");
    await this.click("File menu", item);
    await (await coming).setFiles(files);
  }

  copied() {
    return this.frame.evaluate(() => navigator.clipboard.readText());
  }

  async drop(files) {
    const browser = await this.page.context().newCDPSession(this.page);
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await browser.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data: { items: [], files, dragOperationsMask: 1 } });
    }
  }

  async photograph(name) {
    await this.page.screenshot({ path: path.join(root, "build/cross/screenshots", `${process.env.JUMPLAB_BROWSER} ${name}.png`) });
  }

  async assertNoProblem() {
    assert.deepEqual(this.problems, []);
  }

  async leave() {
    await this.page.context().close();
  }
}
