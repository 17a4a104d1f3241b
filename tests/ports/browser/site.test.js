import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { Visitor, openSite, root, siteFolder } from "./site.js";

const site = await openSite();
after(() => site.close());

const data = (name) => path.join(root, "tests/data", name);
const mapWithItsParts = ["room.tmx", "blocks.tsx", "hero.tx"].map((name) => data(`maps/${name}`));

function visit(name, body, options) {
  test(name, async () => {
    const visitor = await site.newVisitor(options);
    await body(visitor, visitor.page).catch(async (error) => {
      await visitor.photograph(`failed ${name}`);
      throw new Error(`${error.stack}\n${visitor.problems.join("\n")}`);
    });
    await visitor.leave();
  });
}

function runOnFile(page, command, name, bytes) {
  return page.evaluate(
    ([word, file, text]) => {
      jumplab.FS.writeFile(file, text);
      return jumplab.run([word, file]);
    },
    [command, `/tmp/${name}`, bytes.toString()],
  );
}

test("the site is under 3 MB gzipped", (context) => {
  const bytes = readdirSync(siteFolder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .reduce((sum, file) => sum + gzipSync(readFileSync(path.join(file.parentPath, file.name))).length, 0);
  context.diagnostic(`${bytes} bytes`);
  assert.ok(bytes < 3_000_000);
});

visit("the committed replays play as recorded", async (visitor, page) => {
  await visitor.open();
  const names = readdirSync(data("replays"));
  assert.ok(names.includes("swarm.replay"));
  for (const name of names) {
    const result = await runOnFile(page, "verify", name, readFileSync(data(`replays/${name}`)));
    assert.equal(result.status, 0, result.output + result.messages);
  }
});

visit("one plays, tunes, asks Reach, uploads, downloads and reloads", async (visitor, page) => {
  await visitor.open();
  await page.keyboard.down("ArrowRight");
  await visitor.frames(15);
  await visitor.press("Space");
  await visitor.photograph("play");
  await page.keyboard.up("ArrowRight");
  await visitor.press("Control+k");
  const replay = await visitor.download();
  assert.match((await runOnFile(page, "sim", replay.name, replay.bytes)).output, /,250.*jump/s);

  await visitor.click("Jump feel");
  await visitor.drag("jump.gravity", 40);
  await visitor.titleHas("default*");
  await visitor.click("Reach tab");
  await visitor.find("What changed");
  await visitor.photograph("reach");

  await visitor.upload(mapWithItsParts);
  await visitor.titleHas("room.tmx");
  await visitor.photograph("map");

  await visitor.click("Play on button", "File menu", "Save tuning as… item");
  await visitor.photograph("save");
  const tuning = await visitor.download();
  assert.equal(tuning.name, "my-default.toml");
  assert.doesNotMatch(tuning.bytes.toString(), /gravity = 1900/);

  await visitor.click("Tune tab");
  await visitor.drag("jump.speed", -40);
  await visitor.frames(40);
  await page.reload();
  await visitor.started();
  await visitor.photograph("reloaded");
  assert.ok(!(await visitor.shows("jump_height field")), "the section stays folded");
  await visitor.click("Restore button");
  await visitor.titleHas("my-default.toml*");
  await visitor.click("Preset menu");
  await visitor.find("my-default item");
});

visit("a dropped map opens, and a kit is a zip", async (visitor) => {
  await visitor.open();
  await visitor.drop(mapWithItsParts);
  await visitor.titleHas("room.tmx");
  await visitor.press("Control+e");
  await visitor.click("Godot 4 button", "Save… button");
  const kit = await visitor.download();
  assert.equal(kit.name, "jump_lab.zip");
  assert.match(execFileSync("python3", ["-m", "zipfile", "--list", kit.file]).toString(), /jump_lab\/controller\.gd/);
  execFileSync("python3", ["-m", "zipfile", "--test", kit.file]);
});

visit("a Godot project opens as a folder", async (visitor) => {
  await visitor.open();
  await visitor.upload(data("maps/godot"), "Open a folder… item");
  await visitor.find("file name");
  await visitor.photograph("folder");
});

visit(
  "text is copied and pasted",
  async (visitor, page) => {
    await visitor.open();
    await page.evaluate(() => navigator.clipboard.writeText("coyote"));
    await visitor.press("Control+f", "Control+v");
    await visitor.find("jump.coyote");
    assert.ok(!(await visitor.shows("jump.gravity")));

    await visitor.press("Control+e");
    await visitor.click("Copy button");
    assert.match(await page.evaluate(() => navigator.clipboard.readText()), /1900/);
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

visit(
  "it is sharp, and follows the window's size",
  async (visitor, page) => {
    await visitor.open("?level=demo&tuning=celeste");
    await visitor.titleHas("demo, celeste");
    await page.setViewportSize({ width: 1000, height: 620 });
    await page.waitForFunction(() => document.querySelector("canvas").width === 2000);
    await visitor.press("Tab");
    await visitor.click("Log tab");
    await visitor.find("Only reasons");
    await visitor.photograph("dense");
  },
  { deviceScaleFactor: 2 },
);

visit("a shared feel opens from a link as a blind test", async (visitor) => {
  await visitor.open("?level=gym&tuning=celeste");
  await visitor.press("b");
  await visitor.click("Preset menu", "floaty item", "File menu", "Share… item");
  site.besideThePage.set("try.jumplab", (await visitor.download()).bytes);

  const player = await site.newVisitor();
  await player.open("?open=try.jumplab");
  assert.equal(await player.page.title(), "Jump Lab: gym");
  await player.press("b", "Escape");
  await player.photograph("blind test");
  await player.click("Reveal which feel is which choice");
  await player.titleHas("try.jumplab");
  await player.leave();
});

visit("a bad link says so, and opens the lab", async (visitor) => {
  const otherSite = site.address.replace("localhost", "127.0.0.1"); // The same server, by another name.
  for (const query of ["?level=nowhere", "?level=--help", `?open=${otherSite}a.jumplab`]) {
    await visitor.open(query);
    await visitor.find("Dismiss button");
  }
  await visitor.photograph("bad link");
});

visit("one tab is not offered the unsaved work of another", async (visitor, page) => {
  await visitor.open();
  await visitor.press("Control+b");
  await visitor.click("level");
  await visitor.titleHas("*");

  const second = new Visitor(await page.context().newPage(), site.address);
  await second.open();
  assert.ok(!(await second.shows("Restore button")));
  await page.close();
  await second.open();
  await second.find("Restore button");
});

visit("neither an upload nor another tab replaces a kept file", async (visitor, page) => {
  await visitor.open();
  const second = new Visitor(await page.context().newPage(), site.address);
  await second.open();
  await second.press("Control+s");
  assert.equal((await second.download()).name, "my-default.toml");
  await second.page.close();
  await visitor.press("Control+s");
  assert.equal((await visitor.download()).name, "my-default-001.toml");

  for (const text of ["jump.speed = 1", "jump.speed = 2"]) {
    await visitor.click("Preset menu", "ice item");
    await visitor.upload({ name: "hero.toml", mimeType: "text/plain", buffer: Buffer.from(text) });
    await visitor.titleHas("hero.toml");
  }
  const kept = await page.evaluate(() => jumplab.FS.readFile("/files/hero.toml", { encoding: "utf8" }));
  assert.equal(kept, "jump.speed = 1");
});

visit("storage that is refused is named", async (visitor, page) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await visitor.open();
  await visitor.find("Dismiss button");
  await visitor.photograph("no storage");
});

visit("storage that is full is named", async (visitor, page) => {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Storage.overrideQuotaForOrigin", { origin: new URL(site.address).origin, quotaSize: 1 });
  await visitor.open();
  await visitor.press("h");
  await visitor.find("Dismiss button");
  await visitor.photograph("full storage");
});

test("without WebGL it explains itself", async () => {
  const plain = await openSite(["--disable-3d-apis"]);
  try {
    const visitor = await plain.newVisitor();
    await visitor.page.goto(plain.address);
    await visitor.page.getByText("draws with WebGL").waitFor();
    await visitor.photograph("no WebGL");
    await visitor.leave();
  } finally {
    await plain.close();
  }
});
