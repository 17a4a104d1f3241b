// The same for Firefox and WebKitGTK, which Playwright drives only in builds of its own.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { Builder, By, Key } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { Visitor, serve } from "./site.js";

// With no name resolved, Firefox gets to nothing but this machine. The rest keeps it from trying.
const offline = {
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "browser.safebrowsing.update.enabled": false,
  "browser.region.update.enabled": false,
  "app.normandy.enabled": false,
  "dom.push.connection.enabled": false,
  "extensions.getAddons.cache.enabled": false,
  "media.gmp-manager.updateEnabled": false,
};

// WebKitGTK's test browser has no services that call out.
const drivers = {
  firefox: {
    command: "geckodriver",
    capabilities: (prefs) => ({
      browserName: "firefox",
      "moz:firefoxOptions": {
        binary: "/usr/bin/firefox-esr",
        prefs: { ...offline, "webgl.force-enabled": true, ...prefs },
      },
    }),
  },
  webkit: { command: "WebKitWebDriver", capabilities: () => ({ browserName: "MiniBrowser" }) },
};

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function openByWebDriver(browser, prefs = {}) {
  const port = await freePort();
  const home = mkdtempSync(path.join(tmpdir(), "jumplab-browser-"));
  const server = spawn(drivers[browser].command, [`--port=${port}`], {
    stdio: "ignore",
    env: { ...process.env, HOME: home },
  });
  await waitForServer(`http://127.0.0.1:${port}`, 20_000);
  const driver = await new Builder()
    .usingServer(`http://127.0.0.1:${port}`)
    .withCapabilities({ ...drivers[browser].capabilities(prefs), unhandledPromptBehavior: "accept" })
    .build();
  await driver.manage().window().setRect({ width: 1280, height: 860 });

  const besideThePage = new Map();
  return {
    besideThePage,
    // A port of its own gives each visitor a storage of their own.
    newVisitor: async () => new DrivenVisitor(driver, await serve(besideThePage), home),
    async close() {
      await driver.quit();
      server.kill();
    },
  };
}

const keyOf = (name) =>
  ({ Control: Key.CONTROL, Tab: Key.TAB, Escape: Key.ESCAPE, Space: Key.SPACE, ArrowRight: Key.ARROW_RIGHT })[name] ??
  name;

// As much of Playwright's page as a visitor uses.
function asPage(driver) {
  const act = (steps) => steps(driver.actions({ async: true })).perform();
  const to = (x, y) => ({ x: Math.round(x), y: Math.round(y), duration: 0 });
  const evaluate = (script, argument) => driver.executeScript(`return (${script})(arguments[0])`, argument);
  return {
    on() {},
    evaluate,
    goto: (address) => driver.get(address),
    reload: () => driver.navigate().refresh(),
    async waitForFunction(script, argument, { timeout = 30_000 } = {}) {
      const check = `(argument) => { const found = (${script})(argument); return Array.isArray(found) ? found : !!found; }`;
      const found = await driver.wait(() => evaluate(check, argument), timeout, `${script} of ${argument}`, 30);
      return { jsonValue: () => found };
    },
    mouse: {
      click: (x, y) => act((steps) => steps.move(to(x, y)).press().release()),
      move: (x, y) => act((steps) => steps.move(to(x, y))),
      down: () => act((steps) => steps.press()),
      up: () => act((steps) => steps.release()),
    },
    keyboard: {
      down: (name) => act((steps) => steps.keyDown(keyOf(name))),
      up: (name) => act((steps) => steps.keyUp(keyOf(name))),
      press: (chord) =>
        act((steps) => {
          const keys = chord.split("+").map(keyOf);
          for (const key of keys) steps.keyDown(key);
          for (const key of keys.reverse()) steps.keyUp(key);
          return steps;
        }),
    },
    async screenshot({ path: file }) {
      mkdirSync(path.dirname(file), { recursive: true });
      // Firefox takes none from inside a frame of another site.
      if (await evaluate(() => window !== top)) return;
      writeFileSync(file, await driver.takeScreenshot(), "base64");
    },
  };
}

// WebDriver can work neither a file picker nor a download, so the page's calls for them are caught.
function catchTransfers() {
  const isInAGesture = () => window.event?.isTrusted === true;
  HTMLInputElement.prototype.click = function () {
    window.picker = { input: this, isInAGesture: isInAGesture() };
  };
  const blobs = new Map();
  URL.createObjectURL = (blob) => {
    const address = `blob:${blobs.size}`;
    blobs.set(address, blob);
    return address;
  };
  HTMLAnchorElement.prototype.click = async function () {
    window.downloaded = [this.download, ...new Uint8Array(await blobs.get(this.href).arrayBuffer())];
  };
  navigator.clipboard.writeText = async (text) => void (window.copied = [text, isInAGesture()]);
}

function pickFiles(files) {
  const { input, isInAGesture } = window.picker;
  window.picker = undefined;
  const picked = files.map(([name, bytes]) =>
    Object.defineProperty(new File([Uint8Array.from(bytes)], name.split("/").at(-1)), "webkitRelativePath", {
      value: input.webkitdirectory ? name : "",
    }),
  );
  Object.defineProperty(input, "files", { value: picked });
  input.dispatchEvent(new Event("change"));
  return isInAGesture;
}

class DrivenVisitor extends Visitor {
  constructor(driver, address, folder) {
    super(asPage(driver), address);
    this.driver = driver;
    this.folder = folder;
  }

  async started() {
    await super.started();
    await this.frame.evaluate(catchTransfers);
  }

  enterFrame() {
    return this.driver.switchTo().frame(0);
  }

  async clickBesideFrame() {
    await this.driver.switchTo().defaultContent();
    await this.driver.findElement(By.css("input")).click();
    await this.enterFrame();
  }

  async download() {
    await this.frame.evaluate(() => void (window.downloaded = undefined));
    await this.click("Save button");
    const [name, ...numbers] = await (await this.frame.waitForFunction(() => window.downloaded)).jsonValue();
    const [file, bytes] = [path.join(this.folder, name), Buffer.from(numbers)];
    writeFileSync(file, bytes);
    return { name, file, bytes };
  }

  async upload(files, item = "Open… item") {
    await this.click("File menu", item);
    await this.frame.waitForFunction(() => window.picker);
    const base = path.dirname([files].flat()[0]);
    const all = Array.isArray(files) ? files : readdirSync(files, { recursive: true }).map((name) => path.join(files, name));
    const contents = all.filter((file) => statSync(file).isFile()).map((file) => [path.relative(base, file), [...readFileSync(file)]]);
    assert.ok(await this.frame.evaluate(pickFiles, contents), "the picker was opened within a gesture");
  }

  async copied() {
    const [text, isInAGesture] = await (await this.frame.waitForFunction(() => window.copied)).jsonValue();
    assert.ok(isInAGesture, "the clipboard was written within a gesture");
    return text;
  }

  async assertNoProblem() {
    assert.ok(await this.frame.evaluate(() => document.getElementById("cover").hidden), "the page has not stopped");
  }

  async leave() {
    await this.driver.get("about:blank");
  }
}
