// The time of a tick in Chromium and natively, and how long Reach holds up the page.

import { execFileSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { openInChromium, root } from "./site.js";

const tape = "60 right\n20 right jump\n60 left\n20 left jump\n";
const tapeFile = path.join(root, "build/cross/bench.tape");
const scenes = [["gym", 400_000], ["lab", 400_000], ["pits", 400_000], ["swarm", 3000]];

function timeNatively(words) {
  const start = performance.now();
  execFileSync(path.join(root, "build/release/jumplab"), words);
  return performance.now() - start;
}

function timeInPage(words) {
  const start = performance.now();
  const { status, messages } = jumplab.run(words);
  if (status !== 0) throw new Error(messages);
  return performance.now() - start;
}

// The best of five, less the best of five runs that only load.
async function microsecondsATick(time, level, ticks, file) {
  const best = async (count) => {
    const times = [];
    const words = ["sim", level, "--tape", file, "--ticks", String(count), "--trace", "none"];
    while (times.length < 5) times.push(await time(words));
    return Math.min(...times);
  };
  return (1000 * ((await best(ticks)) - (await best(0)))) / ticks;
}

const site = await openInChromium();
const visitor = await site.newVisitor();
await visitor.open();
await visitor.press("p");
await visitor.page.waitForTimeout(2000);
for (const [level, ticks] of scenes) {
  const text = tape.repeat(Math.ceil(ticks / 160));
  writeFileSync(tapeFile, text);
  await visitor.page.evaluate((lines) => jumplab.FS.writeFile("/tmp/bench.tape", lines), text);
  const native = await microsecondsATick(timeNatively, level, ticks, tapeFile);
  const web = await microsecondsATick((words) => visitor.page.evaluate(timeInPage, words), level, ticks, "/tmp/bench.tape");
  console.log(`${level}: ${web.toFixed(2)} µs a tick, against ${native.toFixed(2)} natively: ${(web / native).toFixed(2)} times`);
}
rmSync(tapeFile);

await visitor.open("?level=summit&tuning=all-moves");
await visitor.press("Tab");
await visitor.page.evaluate(() => {
  window.longest = 0;
  new PerformanceObserver((list) => {
    window.longest = Math.max(window.longest, ...list.getEntries().map((task) => task.duration));
  }).observe({ type: "longtask" });
});
await visitor.click("Reach tab");
await visitor.find("What changed");
console.log(`longest task during Reach: ${(await visitor.page.evaluate(() => window.longest)) || "under 50"} ms`);
await site.close();
