// Starts the arena on a copy of its project, and opens its page in headless Chromium.
//
// LIFECYCLE_UI_GAME names the arena's binary, built with the feature `ui`.

import assert from "node:assert/strict";
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { cp, mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { after, type TestContext } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import type { Browser, Locator, Page } from "playwright-core";
import { launchBrowser } from "./browser";

const ARENA = resolve(import.meta.dirname, "../../../examples/arena");
/** Only a failing test waits this long. */
const PATIENCE_MS = 30_000;

export interface GameOptions {
  /** `--editor` if left out. `--ui` is always added. */
  args?: string[];
  /** Further files, by their path in the content folder. */
  files?: Record<string, string>;
}

export class Game {
  /** With the token. */
  url = "";
  private process?: ChildProcess;

  constructor(readonly project: string) {}

  async start(args = ["--editor"], port = 0): Promise<void> {
    const binary = process.env.LIFECYCLE_UI_GAME;
    assert.ok(binary, "Set LIFECYCLE_UI_GAME to the arena's binary, built with `--features ui`.");
    const child = spawn(resolve(binary), [...args, "--project", this.project, "--ui", String(port)], {
      cwd: this.project,
      // Without a display the game opens no browser of its own.
      env: { ...process.env, DISPLAY: undefined, WAYLAND_DISPLAY: undefined, BROWSER: undefined },
      stdio: ["ignore", "pipe", "pipe"],
    });
    this.process = child;
    this.url = await new Promise((found, failed) => {
      let printed = "";
      const read = (chunk: Buffer) => {
        printed = (printed + chunk).slice(-10_000);
        const address = /(http:\/\/127\.0\.0\.1:\d+\/#token=[0-9a-f]+)[^0-9a-f]/.exec(printed)?.[1];
        if (address) found(address);
      };
      child.stdout.on("data", read);
      child.stderr.on("data", read);
      child.on("error", failed);
      child.on("close", () => failed(new Error(`The game has printed no address:\n${printed}`)));
    });
  }

  signal(signal: NodeJS.Signals): void {
    this.process?.kill(signal);
  }

  /** With `SIGTERM` the editor writes its autosave first. */
  async stop(signal: NodeJS.Signals = "SIGKILL"): Promise<void> {
    const child = this.process;
    if (!child || child.exitCode !== null || child.signalCode !== null) return;
    child.kill(signal);
    await once(child, "exit");
  }

  read(path: string): Promise<string> {
    return readFile(join(this.project, "content", path), "utf8");
  }

  async write(path: string, text: string): Promise<void> {
    const file = join(this.project, "content", path);
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, text);
  }
}

/** The game ends with the test. */
export async function startGame(t: TestContext, { args, files = {} }: GameOptions = {}): Promise<Game> {
  const game = new Game(await mkdtemp(join(tmpdir(), "lifecycle-ui-")));
  t.after(async () => {
    await game.stop();
    await rm(game.project, { recursive: true });
  });
  for (const folder of ["config", "content"])
    await cp(join(ARENA, folder), join(game.project, folder), { recursive: true });
  for (const [path, text] of Object.entries(files)) await game.write(path, text);
  await game.start(args);
  return game;
}

let browser: Promise<Browser> | undefined;
after(async () => (await browser)?.close());

/** A tab of its own, which closes with the test. An exception or a breach of the CSP in it fails the test. */
export async function openTab(t: TestContext): Promise<Page> {
  browser ??= launchBrowser();
  const context = await (await browser).newContext({
    viewport: { width: 1400, height: 900 },
    permissions: ["clipboard-read", "clipboard-write"],
  });
  context.setDefaultTimeout(PATIENCE_MS);
  const page = await context.newPage();
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
  page.on(
    "console",
    (message) => message.text().includes("Content Security Policy") && errors.push(message.text()),
  );
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  return page;
}

/** Opens the game's page, and waits for its outliner. */
export async function openPage(t: TestContext, game: Game): Promise<Page> {
  const page = await openTab(t);
  await page.goto(game.url);
  await page.locator("[role=tree] [data-index]").first().waitFor();
  return page;
}

export async function openEditor(t: TestContext, options?: GameOptions): Promise<{ game: Game; page: Page }> {
  const game = await startGame(t, options);
  return { game, page: await openPage(t, game) };
}

/** Reads again and again, until that gives what is expected. */
export async function eventually<T>(read: () => Promise<T>, expected: T | RegExp): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  while (true) {
    const actual = await read();
    try {
      return expected instanceof RegExp
        ? assert.match(String(actual), expected)
        : assert.deepEqual(actual, expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await pause(25);
  }
}

/** A row of the outliner. */
export function row(page: Page, name: string): Locator {
  return page.getByRole("tree", { name: "Actors" }).getByRole("treeitem", { name, exact: true });
}

/** A control of the details, such as `Location X` or `health.max`. */
export function field(page: Page, label: string): Locator {
  return page.getByRole("region", { name: "Details" }).getByLabel(label, { exact: true });
}

export function button(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole("button", { name, exact: true });
}

/** The names of the outliner's rows, or of the selected ones. */
export function rowNames(page: Page, selected?: true): Promise<(string | null)[]> {
  const rows = page.getByRole("tree", { name: "Actors" }).getByRole("treeitem", { selected });
  return rows.evaluateAll((all) => all.map((each) => each.getAttribute("aria-label")));
}

/** Clicks a row of the outliner, and waits for its details. */
export async function selectActor(page: Page, name: string): Promise<void> {
  await row(page, name).click();
  const heading = page.locator(".details-heading .name");
  await eventually(
    () => heading.evaluate((each) => (each instanceof HTMLInputElement ? each.value : each.textContent)),
    name,
  );
}

export async function enter(control: Locator, text: string): Promise<void> {
  await control.fill(text);
  await control.press("Enter");
}

/** Saves the level with the shortcut, and gives the text of its file. */
export async function save(page: Page, game: Game, path = "yard.ron"): Promise<string> {
  const unsaved = page.locator(".level-name .badge");
  await unsaved.waitFor();
  await page.keyboard.press("Control+s");
  await unsaved.waitFor({ state: "detached" });
  return game.read(path);
}
