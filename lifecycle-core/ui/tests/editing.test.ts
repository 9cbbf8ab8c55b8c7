// The outliner, the details and the content panel, on the arena's first level.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { button, enter, eventually, field, openEditor, row, rowNames, save, selectActor } from "./support";

async function pick(page: Page, search: string): Promise<void> {
  await enter(page.getByRole("dialog").getByRole("combobox"), search);
}

test("the outliner searches, selects ranges, renames, attaches and files actors", async (t) => {
  const { game, page } = await openEditor(t);
  const search = page.getByLabel("Search actors");
  await search.fill("class:Barrel");
  await eventually(() => rowNames(page), ["barrel_1", "barrel_2", "barrel_3", "barrel_4"]);
  await search.press("ArrowDown");
  await eventually(() => rowNames(page, true), ["barrel_1"]);
  await page.keyboard.press("Shift+End");
  await row(page, "barrel_2").click({ modifiers: ["Control"] });
  await eventually(() => rowNames(page, true), ["barrel_1", "barrel_3", "barrel_4"]);

  await page.keyboard.press("Control+g");
  await enter(page.getByRole("dialog").getByLabel("Folder"), "props");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await search.fill("");
  await row(page, "barrel_2").dragTo(row(page, "props"));
  await eventually(() => row(page, "props").locator(".detail").textContent(), "4");
  await selectActor(page, "barrel_4");
  await row(page, "barrel_4").dragTo(row(page, "barrel_1"));
  await eventually(() => row(page, "barrel_4").getAttribute("aria-level"), "4");

  await selectActor(page, "barrel_1");
  await page.keyboard.press("F2");
  await enter(page.getByLabel("New name"), "keg");
  await row(page, "keg").waitFor();
  await row(page, "props").click({ button: "right" });
  await page.getByRole("menuitem", { name: "Rename" }).click();
  await enter(page.getByLabel("New name"), "scenery");
  await row(page, "scenery").waitFor();

  const text = await save(page, game);
  assert.match(text, /name: "barrel_4".*parent: "keg"/);
  assert.match(text, /name: "barrel_2".*folder: "scenery"/);
});

test("the outliner draws only the rows in view, and a selection across pages is edited whole", async (t) => {
  const actors = Array.from(
    { length: 1200 },
    (_, at) => `(name: "b${String(at).padStart(4, "0")}", class: "Barrel")`,
  );
  const files = { "yard.ron": `Level(format: 2, actors: [${actors.join(",\n")}])` };
  const { game, page } = await openEditor(t, { files });
  await selectActor(page, "b0001");
  await page.keyboard.press("Shift+End");
  await page.getByText("1,200 actors, 1,199 selected").waitFor();
  await row(page, "b1199").waitFor();
  assert.ok((await rowNames(page)).length < 60);

  await page.getByText("A change goes to all").waitFor();
  await eventually(() => page.locator(".details-heading .kind").textContent(), "64 Barrel");
  await enter(field(page, "health.max"), "9");
  assert.equal((await save(page, game)).match(/"health.max": 9/g)?.length, 1199);
});

test("the details set, refuse, mark and reset values", async (t) => {
  const { game, page } = await openEditor(t);
  await selectActor(page, "barrel_1");
  await enter(field(page, "health.max"), "-3");
  await page.locator(".form-row").getByRole("alert").waitFor();
  assert.equal(await field(page, "health.max").inputValue(), "-3");
  await enter(field(page, "health.max"), "3 * 4");
  await eventually(() => field(page, "health.max").inputValue(), "12");
  assert.equal(await page.locator(".form-row").getByRole("alert").count(), 0);
  await field(page, "Reset health.max").click();
  await eventually(() => field(page, "health.max").inputValue(), "2");

  const box = await field(page, "Location X").boundingBox();
  assert.ok(box);
  await page.mouse.move(box.x + 10, box.y + 10);
  await page.mouse.down();
  await page.mouse.move(box.x + 40, box.y + 10, { steps: 3 });
  await page.mouse.up();
  await page.getByRole("tab", { name: "History" }).click();
  const steps = page.getByRole("listbox", { name: "History" }).getByRole("option");
  await eventually(
    () => steps.allTextContents(),
    ["The start", "Set health.max of barrel_1", "Reset health.max of barrel_1", "Move barrel_1"],
  );
  await steps.nth(1).click();
  await eventually(() => field(page, "health.max").inputValue(), "12");
  await page.keyboard.press("End");
  await eventually(() => field(page, "Location X").inputValue(), "14");

  await enter(field(page, "Rotation Z"), "90");
  await enter(field(page, "Add a tag"), "loud");
  await field(page, "Remove the tag loud").waitFor();
  await field(page, "sprite.tint").selectOption("Red");
  await field(page, "Reset sprite.tint").waitFor();
  // What is being typed goes to its own actor when another is clicked.
  await field(page, "sprite.glyph").fill('"');
  await selectActor(page, "barrel_2");
  await page.keyboard.press("Shift+ArrowDown");
  await eventually(() => field(page, "Location Y").getAttribute("placeholder"), "Mixed");
  await enter(field(page, "Location Z"), "5");
  await steps.getByText("Move 2 actors").waitFor();

  const text = await save(page, game);
  const entry = /name: "barrel_1"[\s\S]*?(?=name: "barrel_2")/.exec(text)?.[0] ?? "";
  for (const part of [/0\.707/, /"loud"/, /"sprite.tint": Red/, /"sprite.glyph": "\\""/])
    assert.match(entry, part);
  assert.match(text, /"barrel_2".*\(18(\.0)?, 6(\.0)?, 5(\.0)?\)/);
  assert.match(text, /"barrel_3".*\(11(\.0)?, 14(\.0)?, 5(\.0)?\)/);
});

test("the details edit handles, lists, components and objects", async (t) => {
  const { game, page } = await openEditor(t);
  await selectActor(page, "door");
  await field(page, "bars: bars").click();
  await pick(page, "pillar_2");
  await field(page, "Go to pillar_2").click();
  await eventually(() => rowNames(page, true), ["pillar_2"]);

  await button(page, "Add a component").click();
  await pick(page, "Health");
  await page.getByRole("dialog").getByLabel("Name").press("Enter");
  await field(page, "health.max").waitFor();
  await field(page, "Remove health").click();
  await field(page, "health.max").waitFor({ state: "detached" });

  await page.getByLabel("Search actors").fill("waves");
  await selectActor(page, "waves");
  await field(page, "Remove waves 2").click();
  await field(page, "Remove waves 2").waitFor({ state: "detached" });
  await field(page, "Add to waves 0").click();
  await field(page, "waves 0 2 0: None").click();
  await pick(page, "Brute");
  await enter(field(page, "waves 0 2 1"), "9");
  await field(page, "waves 0 2 0: Brute").waitFor();

  await page.getByLabel("Add content").click();
  await page.getByRole("menuitem", { name: "New object…" }).click();
  await pick(page, "Item");
  await enter(page.getByRole("dialog").getByLabel("Name"), "potion");
  await field(page, "effect").selectOption("Bomb");
  await field(page, "Reset effect").waitFor();

  const text = await save(page, game);
  assert.match(text, /"bars": "pillar_2"/);
  assert.match(text.replace(/\s/g, ""), /\("Medic",1\),\("Brute",9\)/);
  assert.match(text, /"potion":.*"effect": Bomb/s);
});

test("content is placed with its required values, and prefabs take overrides", async (t) => {
  const { game, page } = await openEditor(t);
  const content = page.getByRole("region", { name: "Content" });
  await content.getByRole("option", { name: "Portal" }).dblclick();
  await enter(page.getByRole("dialog", { name: "Place Portal" }).getByLabel("map"), "vault.ron");
  await eventually(() => field(page, "map").inputValue(), "vault.ron");

  await content.getByRole("option", { name: "prefabs/guardroom.ron" }).dblclick();
  await button(page, "Revert").waitFor();
  await page.getByLabel("Search actors").fill("class:Guard");
  await page.getByLabel("Search actors").press("Enter");
  await enter(field(page, "bounty"), "77");
  await field(page, "Reset bounty").waitFor();
  await button(page, "Revert").click();
  await eventually(() => field(page, "bounty").inputValue(), "40");
  await enter(field(page, "bounty"), "78");
  await button(page, "Apply").click();
  await eventually(() => game.read("prefabs/guardroom.ron"), /"bounty": 78/);

  await content.getByRole("tab", { name: "Files" }).click();
  await content.getByRole("option", { name: "prefabs/guardroom.ron" }).click();
  await eventually(
    () => page.getByLabel("Uses of").textContent(),
    /Importsenemies.ron.*Placed by.*vault.ron/,
  );
});

test("actors are copied to another level, and unsaved work is asked about", async (t) => {
  const { game, page } = await openEditor(t);
  await selectActor(page, "barrel_1");
  await page.keyboard.press("Control+c");
  await page.getByText("Copied barrel_1").waitFor();
  await page.keyboard.press("Control+d");
  await page.getByText("20 actors").waitFor();
  await page.keyboard.press("Delete");
  await page.getByText("19 actors").waitFor();
  await page.keyboard.press("Control+z");
  await page.getByText("20 actors").waitFor();

  await page.keyboard.press("Alt+n");
  await button(page.getByRole("dialog"), "Don’t save").click();
  await page.getByText("No actors yet").waitFor();
  await page.keyboard.press("Control+v");
  await eventually(() => rowNames(page, true), ["barrel_1"]);

  await page.keyboard.press("Control+s");
  const file = page.getByRole("dialog").getByLabel("File");
  await enter(file, "../../outside.ron");
  await page.getByRole("dialog").getByRole("alert").waitFor();
  await enter(file, "keep.ron");
  await button(page.getByRole("dialog", { name: "Replace keep.ron?" }), "Overwrite").click();
  await eventually(() => page.title(), /^keep.ron/);
  assert.deepEqual((await game.read("keep.ron")).match(/name: "\w+"/g), ['name: "barrel_1"']);

  await game.write("keep.ron", 'Level(format: 2, actors: [(name: "from_disk", class: "Barrel")])');
  await button(page.getByRole("dialog", { name: "keep.ron has changed on disk" }), "Reload").click();
  await row(page, "from_disk").waitFor();
});
