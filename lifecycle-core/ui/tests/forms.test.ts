// The forms for kinds of value that the arena has none of. The test stands between the page and the
// game, gives an actor such properties, and notes the edits that the page sends.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Details, PropertyInfo, Value } from "../src/client/protocol";
import { enter, eventually, field, openTab, selectActor, startGame } from "./support";

const float = (text: string): Value => ({ kind: "float", text });
const int = (text: string): Value => ({ kind: "int", text, min: "0", max: "18446744073709551615" });
const VALUES: Record<string, Value> = {
  seed: int("18446744073709551615"),
  letter: { kind: "char", value: "x" },
  story: { kind: "string", value: "two\nlines" },
  aim: { kind: "rotation", value: [0, 0, 0, 1] },
  limit: { kind: "option", template: "0.0" },
  cap: { kind: "option", some: float("3.0") },
  shape: {
    kind: "enum",
    variant: "Circle",
    variants: [{ name: "Circle" }, { name: "Box", template: "Box(width: 0.0)" }],
    fields: [{ name: "radius", value: float("2.0") }],
  },
  loot: {
    kind: "map",
    length: 1,
    entries: [[{ kind: "string", value: "gold" }, float("1.0")]],
    template: ['""', "0.0"],
  },
  path: { kind: "list", length: 2, items: [float("1.0"), float("2.0")], template: "0.0" },
  extra: { kind: "opaque", text: "(a: 1)", fields: [{ name: "a", value: float("1") }] },
  volume: float("0.5"),
  wait: {
    kind: "struct",
    fields: [
      { name: "secs", value: int("10") },
      { name: "nanos", value: int("50000000") },
    ],
  },
};
const PROPERTIES = Object.entries(VALUES).map(
  ([name, value]): PropertyInfo => ({
    ...{
      path: name,
      name,
      value,
      type: "T",
      docs: `About <b>${name}</b>`,
      readOnly: false,
      overridden: false,
    },
    ...(name === "volume" && { range: [0, 0.5], category: "Sound" }),
  }),
);

test("each kind of value sends the edit that it means", async (t) => {
  const game = await startGame(t);
  const page = await openTab(t);
  const sent: string[] = [];
  await page.routeWebSocket(/rpc$/, (socket) => {
    const server = socket.connectToServer();
    const inspections = new Set<number>();
    socket.onMessage((text) => {
      const { id, method, params } = JSON.parse(String(text));
      if (method === "inspect") inspections.add(id);
      if (method !== "edit") return server.send(text);
      const [{ path, at, text: value, index, remove, insert }] = params.edits;
      sent.push(`${path} [${at}] ${value ?? `at ${index} -${remove} +${insert}`}`);
      socket.send(JSON.stringify({ jsonrpc: "2.0", id, result: { created: [] } }));
    });
    server.onMessage((text) => {
      const answer = JSON.parse(String(text));
      if (inspections.has(answer.id)) {
        for (const details of answer.result as Details[])
          details.parts = [{ class: "All", docs: "", removable: false, properties: PROPERTIES }];
      }
      socket.send(JSON.stringify(answer));
    });
  });
  await page.goto(game.url);
  await selectActor(page, "barrel_1");
  assert.equal(await page.getByTitle("About <b>seed</b>").textContent(), "Seed");

  await enter(field(page, "seed"), "18446744073709551614");
  await enter(field(page, "letter"), "'");
  await enter(field(page, "story"), "three\nshort\nlines");
  await enter(field(page, "aim X"), "0 * 5");
  await field(page, "limit is set").click();
  await enter(field(page, "cap"), "4");
  await field(page, "cap is set").click();
  await enter(field(page, "shape radius"), "inf");
  await field(page, "shape").selectOption("Box");
  await enter(field(page, "loot key 0"), "gems");
  await enter(field(page, "loot value 0"), "2");
  await field(page, "Add to loot").click();
  await field(page, "Remove loot key 0").click();
  await field(page, "Remove path 1").click({ button: "right" });
  await page.getByRole("menuitem", { name: "Move up" }).click();
  await enter(field(page, "extra"), "(a: 2)");
  assert.equal(await field(page, "wait").inputValue(), "10.05");
  await enter(field(page, "wait"), "1.25");
  await field(page, "volume").press("ArrowUp");
  await field(page, "volume").press("ArrowDown");
  await eventually(
    async () => sent,
    [
      "seed [] 18446744073709551614",
      String.raw`letter [] '\''`,
      String.raw`story [] "three\nshort\nlines"`,
      "aim [] (0, 0, 0, 1)",
      "limit [] Some(0.0)",
      "cap [0] 4",
      "cap [] None",
      "shape [0] inf",
      "shape [] Box(width: 0.0)",
      'loot [0] "gems"',
      "loot [1] 2",
      'loot [] at 2 -0 +"",0.0',
      "loot [] at 0 -2 +",
      "path [] at 0 -2 +2.0,1.0",
      "extra [] (a: 2)",
      "wait [] (secs: 1, nanos: 250000000)",
      "volume [] 0.475",
    ],
  );
});
