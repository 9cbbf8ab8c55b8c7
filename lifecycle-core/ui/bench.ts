// Measures the page on 100,000 actors, as the editor and as the inspector of a game in which all move.
// The argument is the binary `page` of the benchmarks. See docs/performance.md.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { setTimeout as pause } from "node:timers/promises";
import type { Page } from "playwright-core";
import { launchBrowser } from "./tests/browser";

const ROUNDS = 15;
const SEARCH = "[data-panel=Outliner] input";

/** Milliseconds in the page, from typing a name to its row, and from a click on that to its details. */
async function searchAndSelect(page: Page, name: string): Promise<[number, number]> {
  const row = `[role=treeitem][aria-label=${name}]`;
  const heading = ".details-heading .name";
  const shown = `(it => it?.value ?? it?.textContent)(document.querySelector("${heading}")) === "${name}"`;
  return [
    await timed(page, "input", `document.querySelector("${row}")`, () => page.fill(SEARCH, name)),
    await timed(page, "pointerdown", shown, () => page.click(row)),
  ];
}

/** The time from the `event` that `act` causes until the expression `done` holds. */
async function timed(page: Page, event: string, done: string, act: () => Promise<void>): Promise<number> {
  await page.evaluate(`void (window.measured = new Promise((resolve) => addEventListener("${event}", ({ timeStamp }) => {
    const timer = setInterval(() => ${done} && (clearInterval(timer), resolve(performance.now() - timeStamp)), 1);
  }, { once: true, capture: true })))`);
  await act();
  return page.evaluate("window.measured");
}

function median(times: number[]): string {
  return `${times.toSorted((a, b) => a - b)[times.length >> 1]?.toFixed(0)} ms`;
}

async function measure(binary: string, args: string[]): Promise<void> {
  const game = spawn(binary, [...args, "--ui"], { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface(game.stdout)[Symbol.asyncIterator]();
  async function printed(pattern: RegExp): Promise<string> {
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      const found = pattern.exec(line.value);
      if (found) return found[0];
    }
    throw new Error("The game has ended.");
  }
  async function medianFrame(): Promise<string> {
    game.stdin.write("median_frame\n");
    await printed(/ms$/);
    await pause(4000);
    game.stdin.write("median_frame\n");
    return printed(/[\d.]+ ms$/);
  }

  const browser = await launchBrowser();
  try {
    const address = await printed(/http:\S+/);
    const page = await browser.newPage({ viewport: { width: 1400, height: 900 } });
    console.log(`\n${args.includes("--editor") ? "The editor" : "A game"}`);
    console.log(`Median frame without a page: ${await medianFrame()}`);
    const start = performance.now();
    await page.goto(address);
    await page.locator("[role=treeitem]").first().waitFor();
    console.log(`The outliner is there after ${(performance.now() - start).toFixed(0)} ms`);
    await page.getByText("Loading the scene").waitFor({ state: "detached" });
    console.log(`The viewport is filled after ${(performance.now() - start).toFixed(0)} ms`);
    const rounds: [number, number][] = [];
    for (let round = 0; round < ROUNDS; round++) {
      rounds.push(await searchAndSelect(page, `guard${10_007 + round * 5903}`));
      await pause(200);
    }
    console.log(`Median search: ${median(rounds.map(([search]) => search))}`);
    console.log(`Median selection: ${median(rounds.map(([, selection]) => selection))}`);
    await page.fill(SEARCH, "");
    console.log(`Median frame with the page: ${await medianFrame()}`);
  } finally {
    await browser.close();
    game.kill();
  }
}

const binary = process.argv[2];
if (!binary) throw new Error("Give the path of the benchmarks' binary `page`.");
await measure(binary, ["--editor"]);
await measure(binary, []);
