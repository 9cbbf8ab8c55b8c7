// The page stays right whatever happens to the game and the connection, and whatever names say.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { WebSocketRoute } from "playwright-core";
import {
  button,
  enter,
  eventually,
  field,
  openEditor,
  openPage,
  openTab,
  row,
  rowNames,
  selectActor,
  startGame,
} from "./support";

test("two tabs show each other's edits, and keep their own typing", async (t) => {
  const { game, page: first } = await openEditor(t);
  const second = await openPage(t, game);
  await selectActor(first, "barrel_1");
  await selectActor(second, "barrel_1");
  await field(second, "health.max").fill("50");
  await enter(field(first, "health.max"), "7");
  await enter(field(first, "Name"), "keg");
  await eventually(() => field(second, "Name").inputValue(), "keg");
  assert.equal(await field(second, "health.max").inputValue(), "50");
  await field(second, "health.max").press("Escape");
  await eventually(() => field(second, "health.max").inputValue(), "7");

  await row(first, "keg").click();
  await first.keyboard.press("Delete");
  await second.getByText("Nothing is selected").waitFor();
  await button(second, "Undo").click();
  await row(first, "keg").waitFor();
});

test("the page reconnects, says when the game is silent, and restores an autosave", async (t) => {
  const game = await startGame(t);
  const page = await openTab(t);
  let isCut = false;
  let latest: WebSocketRoute | undefined;
  await page.routeWebSocket(/rpc$/, (socket) => {
    latest = socket;
    if (isCut) void socket.close();
    else socket.connectToServer();
  });
  await page.goto(game.url);
  await selectActor(page, "barrel_1");

  isCut = true;
  await latest?.close();
  await page.getByText("The connection to the game is lost.").waitFor();
  assert.equal(await field(page, "health.max").isEditable(), false);
  isCut = false;
  await enter(field(page, "Name"), "keg");
  await eventually(() => rowNames(page, true), ["keg"]);

  game.signal("SIGSTOP");
  await page.getByText("The game is not answering.").waitFor();
  game.signal("SIGCONT");
  await page.getByText("The game is not answering.").waitFor({ state: "detached" });

  await game.stop("SIGTERM");
  await game.start(undefined, Number(new URL(game.url).port));
  await page.getByText("The game has refused this page.").waitFor();
  await page.goto(game.url);
  await button(page.getByRole("dialog", { name: "Restore unsaved work?" }), "Restore").click();
  await row(page, "keg").waitFor();
});

test("markup in names, tags and values stays text, and a read-only page changes nothing", async (t) => {
  const markup = "<img src=x onerror=alert(1)>";
  const actor = `(name: "${markup}", class: "Start", tags: ["<b>"], folder: "<i>", properties: { "welcome": "<script>" })`;
  const files = { "yard.ron": `Level(format: 2, actors: [${actor}])`, "<u>.ron": "<h1>" };
  const { page } = await openEditor(t, { files, args: ["--editor", "--ui-read-only"] });
  await selectActor(page, markup);
  await page.getByRole("tab", { name: "Files" }).click();
  await page.getByRole("option", { name: "<u>.ron" }).click();
  await page.getByLabel("Uses of").waitFor();
  assert.deepEqual((await rowNames(page)).slice(1), ["<i>", markup]);
  assert.equal(await page.locator(".tags .chip").textContent(), "<b>");
  assert.equal(await field(page, "welcome").inputValue(), "<script>");
  assert.equal(await page.locator("body :is(img, b, i, u, h1, script)").count(), 0);

  await page.getByText("Read-only", { exact: true }).waitFor();
  assert.equal(await field(page, "welcome").isEditable(), false);
  assert.equal(await button(page, "Play").isEnabled(), false);
});
