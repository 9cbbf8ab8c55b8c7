// A level is built without the mouse, through menus, the palette and shortcuts.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { enter, eventually, field, openEditor, row, rowNames, selectActor } from "./support";

/** Types into the dialog of that name, which must have the focus, and waits until it has closed. */
async function answer(page: Page, dialog: string | RegExp, text: string): Promise<void> {
  const shown = page.getByRole("dialog", { name: dialog });
  await shown.waitFor();
  await page.keyboard.type(`${text}\n`);
  await shown.waitFor({ state: "detached" });
}

async function run(page: Page, command: string): Promise<void> {
  await page.keyboard.press("Control+k");
  await answer(page, "Run a command", command);
}

async function place(page: Page, className: string, name: string): Promise<void> {
  await page.keyboard.press("Shift+A");
  await answer(page, "Place an actor", className);
  await eventually(
    async () => (await page.locator(".details-heading .kind").allTextContents()).join(),
    new RegExp(className),
  );
  await page.keyboard.press("F2");
  await page.getByLabel("New name").waitFor();
  await page.keyboard.type(`${name}\n`);
  await eventually(() => field(page, "Name").inputValue(), name);
}

test("a level is built and saved by keyboard", async (t) => {
  const { game, page } = await openEditor(t);
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowDown");
  await page.getByRole("menu", { name: "File" }).waitFor();
  await page.keyboard.press("Enter");
  await page.getByText("No actors yet").waitFor();

  await run(page, "import");
  await answer(page, "Import the archetypes of", "enemies");
  await page.getByRole("option", { name: "Brute" }).waitFor();
  await run(page, "new archetype");
  await answer(page, "Class of the new archetype", "Brute");
  await answer(page, "New archetype of Brute", "Ogre");
  await enter(field(page, "bounty"), "99");
  await field(page, "Reset bounty").waitFor();
  await page.keyboard.press("Alt+2");

  await place(page, "Barrel", "keg");
  await place(page, "Ogre", "grunt");
  await field(page, "Owner: None").press("Enter");
  await answer(page, "Pick Owner", "keg");
  await field(page, "Owner: keg").waitFor();
  await field(page, "Life span").press("End");
  await enter(field(page, "Life span in seconds"), "30");
  await run(page, "attach");
  await answer(page, "Attach to", "keg");
  await field(page, "Ends with its parent").waitFor();
  await page.keyboard.press("Control+s");
  await answer(page, "Save the level as", "cellar");
  const text = (await game.read("cellar.ron")).replace(/\s/g, "");
  assert.match(text, /imports:\["enemies.ron"\]/);
  assert.match(text, /"Ogre":\(class:"Brute",properties:\{"bounty":99/);
  for (const part of ['parent:"keg"', 'owner:"keg"', "life_span:30"]) assert.ok(text.includes(part), text);

  await page.keyboard.press("Alt+2");
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowDown");
  await eventually(() => field(page, "Name").inputValue(), "keg");
  await run(page, "make a prefab");
  await answer(page, "Make a prefab of keg", "prefabs/stash.ron");
  assert.match(await game.read("prefabs/stash.ron"), /"grunt"/);
});

test("a parent that is selected with its child is copied and deleted once", async (t) => {
  const actors = `(name: "cart", class: "Barrel"), (name: "load", class: "Barrel", parent: "cart", destroy_with_parent: true)`;
  const { page } = await openEditor(t, { files: { "yard.ron": `Level(format: 2, actors: [${actors}])` } });
  await selectActor(page, "cart");
  await page.keyboard.press("ArrowRight");
  await row(page, "load").waitFor();
  await page.keyboard.press("Control+a");
  await eventually(() => rowNames(page, true), ["cart", "load"]);
  await page.keyboard.press("Control+d");
  await page.getByText("4 actors, 1 selected").waitFor();
  await page.keyboard.press("Control+a");
  await page.getByText("4 actors, 3 selected").waitFor();
  await page.keyboard.press("Delete");
  await page.getByText("No actors yet").waitFor();
});

test("a member is deleted with its instance, and not alone", async (t) => {
  const yard = 'Level(format: 2, actors: [(name: "room", prefab: "prefabs/guardroom.ron")])';
  const { page } = await openEditor(t, { files: { "yard.ron": yard } });
  await selectActor(page, "room");
  await page.keyboard.press("ArrowRight");
  await selectActor(page, "room/guard");
  await page.keyboard.press("Delete");
  await page.locator(".notice-error").waitFor();
  await row(page, "room").click({ modifiers: ["Control"] });
  await page.keyboard.press("Delete");
  await page.getByText("No actors yet").waitFor();
});
