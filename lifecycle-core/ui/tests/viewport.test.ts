// Selecting, dragging and dropping in the viewport, with the mouse and the keys.

import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import type { Page } from "playwright-core";
import { button, enter, eventually, field, openEditor, row, rowNames, save, selectActor } from "./support";

const LEVEL = `Level(format: 2, actors: [
  (name: "left", class: "Barrel", transform: (translation: (-6, 0, 0))),
  (name: "right", class: "Barrel", transform: (translation: (6, 0, 0))),
  (name: "rider", class: "Barrel", parent: "right", transform: (translation: (0, -4, 0))),
  (name: "volume", class: "StreamingVolume", properties: { "level": "vault.ron", "tag": "hero", "half_size": (12, 9, 2) }),
])`;

type Pixel = [x: number, y: number];

/** Opens the level in the top view. `at` gives the pixel of a point, which it learns from the readout. */
async function openTopView(t: TestContext) {
  const { game, page } = await openEditor(t, { files: { "yard.ron": LEVEL } });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await button(page, "Top").click();
  await page.getByText("Loading the scene").waitFor({ state: "detached" });
  await page.keyboard.press("Home");
  const box = await page.locator(".viewport-overlay").boundingBox();
  assert.ok(box);
  const read = async (pixel: Pixel) => {
    await page.mouse.move(...pixel);
    await page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
    const [x = NaN, y = NaN] = (await page.locator(".viewport-position").innerText()).split(",").map(Number);
    return { x, y };
  };
  const first: Pixel = [Math.round(box.x) + 20, Math.round(box.y) + 20];
  const origin = await read(first);
  const scale = 400 / ((await read([first[0] + 400, first[1]])).x - origin.x);
  const at = (x: number, y: number): Pixel => [
    first[0] + (x - origin.x) * scale,
    first[1] - (y - origin.y) * scale,
  ];
  return { game, page, at, scale };
}

/** Leaves the button down. */
async function pull(page: Page, from: Pixel, to: Pixel): Promise<void> {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 4 });
}

async function drag(page: Page, from: Pixel, to: Pixel): Promise<void> {
  await pull(page, from, to);
  await page.mouse.up();
}

async function holding(page: Page, key: string, act: () => Promise<void>): Promise<void> {
  await page.keyboard.down(key);
  await act();
  await page.keyboard.up(key);
}

const shifted = ([x, y]: Pixel, right: number, up: number): Pixel => [x + right, y - up];

function hasVector(page: Page, name: string, expected: number[]): Promise<void> {
  const read = (axis: string) => field(page, `${name} ${axis}`).inputValue().then(Number);
  return eventually(() => Promise.all(["X", "Y", "Z"].map(read)), expected);
}

async function hasHistory(page: Page, expected: string[]): Promise<void> {
  await page.getByRole("tab", { name: "History" }).click();
  const steps = page.getByRole("listbox", { name: "History" }).getByRole("option");
  await eventually(() => steps.allTextContents(), ["The start", ...expected]);
}

test("clicks and boxes select through a volume, which is selected at its edge", async (t) => {
  const { page, at } = await openTopView(t);
  const isSelected = (...names: string[]) => eventually(() => rowNames(page, true), names);
  await page.mouse.click(...at(-5.5, 0.5));
  await isSelected("left");
  await holding(page, "Shift", () => page.mouse.click(...at(6.5, 0.5)));
  await isSelected("left", "right");
  await holding(page, "Control", () => page.mouse.click(...at(-5.5, 0.5)));
  await isSelected("right");
  await page.mouse.click(...at(-3, -6));
  await isSelected();
  await page.mouse.click(...at(-12, -3));
  await isSelected("volume");
  await drag(page, at(-9, -2), at(9, 2));
  await isSelected("left", "right");
  await page.keyboard.press("Escape");
  await isSelected();
});

test("a drag of several actors is one undo step, and one that is cancelled is none", async (t) => {
  const { game, page, at } = await openTopView(t);
  await drag(page, at(-9, -6), at(9, 2));
  await page.getByText("3 selected").waitFor();
  await pull(page, at(6.3, 0.3), at(9, 6));
  await page.keyboard.press("Escape");
  await page.mouse.up();
  await drag(page, at(6.3, 0.3), at(8.5, 3.2));
  await hasHistory(page, ["Move 2 actors"]);
  const text = (await save(page, game)).replaceAll(".0", "");
  const places = [...text.matchAll(/name: "(\w+)".*translation: \((.*?)\)/g)].map(
    (it) => `${it[1]} ${it[2]}`,
  );
  assert.deepEqual(places.sort(), ["left -4, 3, 0", "rider 0, -4, 0", "right 8, 3, 0"]);

  await selectActor(page, "left");
  await page.keyboard.press("Control+z");
  await hasVector(page, "Location", [-6, 0, 0]);
  await page.mouse.click(...at(6.5, 0.5));
  await eventually(() => rowNames(page, true), ["right"]);
});

test("the handles and the arrows go by the steps of the toolbar", async (t) => {
  const { page, at, scale } = await openTopView(t);
  await page.mouse.click(...at(-5.5, 0.5));
  await enter(page.getByLabel("Move step"), "0.5");
  await drag(page, shifted(at(-6, 0), 70, 0), shifted(at(-3.4, 2), 70, 0));
  await hasVector(page, "Location", [-3.5, 0, 0]);
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowUp");
  await hasVector(page, "Location", [-3.5, 1, 0]);

  const pivot = at(-3.5, 1);
  await page.keyboard.press("r");
  await drag(page, shifted(pivot, 0, 88), shifted(pivot, 0, 134));
  await hasVector(page, "Scale", [1, 1.5, 1]);
  await page.keyboard.press("e");
  await drag(page, shifted(pivot, 76, 0), shifted(pivot, 100, 95));
  await hasVector(page, "Rotation", [0, 0, 45]);

  await page.keyboard.press("w");
  await holding(page, "Control", () =>
    drag(page, shifted(pivot, 70, 0), shifted(pivot, 70 + 1.25 * scale, 0)),
  );
  await eventually(() => field(page, "Location X").inputValue(), /^-2\.[23]\d?$/);
  await hasHistory(
    page,
    ["Move", "Move", "Move", "Scale", "Rotate", "Move"].map((it) => `${it} left`),
  );
});

test("a class that is dropped lands on the grid under the pointer, and is selected", async (t) => {
  const { page, at } = await openTopView(t);
  const item = page.getByRole("region", { name: "Content" }).getByRole("option", { name: /^Barrel/ });
  await item.hover();
  await page.mouse.down();
  await page.mouse.move(...at(2.8, 5.2), { steps: 4 });
  await page.mouse.up();
  await hasVector(page, "Location", [3, 5, 0]);
  await hasHistory(page, ["Place Barrel"]);
});

test("the scene follows a game that has been started again with another level", async (t) => {
  const { game, page, at } = await openTopView(t);
  const port = Number(new URL(game.url).port);
  await game.stop();
  await game.write("yard.ron", "Level(format: 2, actors: [])");
  await game.start(["--editor"], port);
  await page.goto(game.url);
  await page.getByText("This level is empty").waitFor();

  await game.stop();
  await game.write("yard.ron", LEVEL.replace("(-6, 0, 0)", "(-6, 5, 0)"));
  await game.start(["--editor"], port);
  await page.goto(game.url);
  await eventually(async () => {
    await page.mouse.click(...at(-5.5, 5.5));
    return rowNames(page, true);
  }, ["left"]);
});

test("without WebGL the viewport says so, and the other panels work", async (t) => {
  const { page } = await openEditor(t);
  await page.addInitScript(`{
    const getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind) {
      return kind === "2d" ? getContext.call(this, kind) : null;
    };
  }`);
  await page.reload();
  await page.getByText("The viewport needs WebGL 2").waitFor();
  await row(page, "barrel_1").click();
  await hasVector(page, "Location", [11, 6, 0]);
});
