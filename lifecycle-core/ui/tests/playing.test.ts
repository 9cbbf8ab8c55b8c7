// Play in the editor, and the panels that watch a running world.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import type { OutlineRow } from "../src/client/protocol";
import {
  button,
  enter,
  eventually,
  field,
  openEditor,
  openTab,
  row,
  rowNames,
  save,
  selectActor,
  startGame,
} from "./support";

async function pausedFrame(page: Page): Promise<number> {
  return Number(/frame (\d+)/.exec((await page.getByText(/^Paused, frame/).textContent()) ?? "")?.[1]);
}

test("play pauses, steps, tells lifecycles, and gives chosen changes to the level", async (t) => {
  const { game, page } = await openEditor(t);
  await selectActor(page, "wall_2");
  await button(page, "Play").click();
  await page.getByText(/^Running, frame/).waitFor();
  await eventually(() => rowNames(page, true), ["wall_2"]);
  await page.keyboard.press("F7");
  const frame = await pausedFrame(page);
  await page.keyboard.press("F10");
  await eventually(() => pausedFrame(page), frame + 1);

  await page.getByLabel("Search actors").fill("pillar");
  await selectActor(page, "pillar_2");
  await page.keyboard.press("Alt+l");
  await page.getByLabel("Show all actors").waitFor();
  await page.keyboard.press("Delete");
  const hooks = page.getByRole("tree", { name: "Hooks" });
  await hooks.getByRole("treeitem", { name: /^end_play Destroyed/ }).waitFor();
  await page.getByRole("option", { name: /^pillar_2, ended in frame \d+: Destroyed/ }).waitFor();

  await eventually(
    () => page.getByLabel("Summary").textContent(),
    /This Wall came in frame 0, and ended in frame \d+ \(Destroyed\)/,
  );

  await selectActor(page, "pillar_1");
  await enter(field(page, "sprite.glyph"), "##");
  await button(page, "Keep changes").click();
  const dialog = page.getByRole("dialog");
  assert.ok(await dialog.getByLabel("pillar_1 sprite.glyph").isChecked());
  await button(dialog, "Keep 1 change").click();
  await dialog.waitFor({ state: "detached" });
  await button(page, "Level").click();
  await row(page, "pillar_2").waitFor();
  await page.keyboard.press("F8");
  await button(page, "Level").waitFor({ state: "detached" });
  const text = await save(page, game);
  assert.match(text, /"pillar_1".*"sprite.glyph": "##"/);
  assert.match(text, /"pillar_2"/);
});

test("the console completes and recalls lines, and sets variables", async (t) => {
  const { page } = await openEditor(t);
  await page.keyboard.press("`");
  const line = page.getByLabel("Console line");
  await page.keyboard.type("arena.fi");
  await page.keyboard.press("Tab");
  await eventually(() => line.inputValue(), "arena.fire_rate ");
  await page.keyboard.type("9\nno_such_command\n");
  await page.locator(".log-failure").waitFor();
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowUp");
  await eventually(() => line.inputValue(), "arena.fire_rate 9");

  await page.getByRole("tab", { name: "Variables" }).click();
  await eventually(() => page.getByLabel("arena.fire_rate").inputValue(), /^9/);
  await enter(page.getByLabel("arena.enemy_speed"), "2.5");
  await eventually(() => page.getByRole("row", { name: "arena.enemy_speed" }).textContent(), /console/i);
});

test("a running game is inspected and profiled, and typing is not overwritten", async (t) => {
  // In this level the bot can neither win nor die.
  const files = { "yard.ron": 'Level(format: 2, actors: [(name: "start", class: "Start")])' };
  const { page } = await openEditor(t, { args: ["--headless"], files });
  assert.equal(await page.getByRole("menuitem", { name: "File" }).count(), 0);
  await page.getByRole("tab", { name: "Profile" }).click();
  await page.getByRole("img", { name: /^The time of the last \d+ frames/ }).waitFor();
  await page.getByRole("table", { name: "Classes" }).getByRole("button", { name: "Player" }).click();
  await eventually(async () => (await rowNames(page)).length, 1);
  await page.getByLabel("Search actors").press("Enter");

  await field(page, "reload").fill("123");
  const before = await page.getByText(/^Running, frame/).textContent();
  await eventually(async () => (await page.getByText(/^Running, frame/).textContent()) !== before, true);
  assert.equal(await field(page, "reload").inputValue(), "123");
});

test("a fault leads to its actor", async (t) => {
  const game = await startGame(t);
  const page = await openTab(t);
  // Nothing in the arena panics, so the fault is added to the game's answers on their way.
  await page.routeWebSocket(/rpc$/, (socket) => {
    let id: number | undefined;
    socket.connectToServer().onMessage((text) => {
      const answer = JSON.parse(String(text));
      id ??= (answer.result?.rows as OutlineRow[] | undefined)?.find(({ name }) => name === "door")?.actor
        ?.id;
      answer.result?.faults?.push({ frame: 0, message: "the hinge broke", actor: "door", id });
      socket.send(JSON.stringify(answer));
    });
  });
  await page.goto(game.url);
  await selectActor(page, "wall_1");
  await enter(field(page, "sprite.glyph"), "x");
  await page
    .getByRole("treeitem", { name: /Edited|Constructed/ })
    .first()
    .waitFor();
  await page.getByRole("treeitem", { name: /the hinge broke/ }).click();
  await eventually(() => rowNames(page, true), ["door"]);
  assert.equal(await page.locator(".focus-chip").textContent(), "door");
});
