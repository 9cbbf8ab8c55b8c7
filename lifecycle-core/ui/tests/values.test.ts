// The parts of the forms and the timeline that need no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { HookEntry, Value } from "../src/client/protocol";
import { applyChange } from "../src/forms/draft";
import { calculate, fromDegrees, toDegrees } from "../src/forms/numbers";
import { quote, textOf } from "../src/forms/text";
import { headline, linesOf, livesOf, momentsOf } from "../src/timeline/story";

const float = (text: string): Value => ({ kind: "float", text });

test("text is quoted as a level file reads it", () => {
  assert.equal(quote('a "b"\\\n\u0001😀'), String.raw`"a \"b\"\\\n\u{1}😀"`);
  assert.equal(quote("'", "'"), String.raw`'\''`);
});

test("a draft takes changes at any depth", () => {
  let value: Value = {
    kind: "struct",
    fields: [
      { name: "two words", value: { kind: "vector", items: [float("0.0"), float("0.0")] } },
      { name: "loot", value: { kind: "map", length: 0, entries: [] } },
    ],
  };
  value = applyChange(value, { op: "set", at: [0, 1], text: () => "2.5", value: float("2.5") });
  value = applyChange(value, { op: "splice", at: [1], index: 0, remove: 0, insert: ['"gold"', "3"] });
  assert.equal(textOf(value), '("two words": (0.0, 2.5), loot: {"gold": 3})');
});

test("a number field works out sums, and nothing else", () => {
  const texts = ["3 * 1.5 - 2", "-(1 + 1) / 4", "1e3", "", "1 2", "(1", "1 / 0", "alert(1)"];
  assert.deepEqual(texts.map(calculate), [2.5, -0.5, 1000, ...Array(5).fill(undefined)]);
});

test("angles come back from their quaternion", () => {
  assert.deepEqual(toDegrees(fromDegrees([10, -20, 135])), [10, -20, 135]);
  assert.deepEqual(toDegrees([0, 0, Math.SQRT1_2, Math.SQRT1_2]), [0, 0, 90]);
});

const HOOKS = (
  [
    { frame: 1, hook: "post_actor_created", actor: "bomb" },
    { frame: 1, hook: "begin_play", actor: "bomb" },
    { frame: 2, hook: "tick", actor: "bomb" },
    { frame: 3, hook: "tick", actor: "bomb" },
    { frame: 4, hook: "end_play", actor: "bomb", reason: "Destroyed" },
    { frame: 4, hook: "post_actor_created", actor: "blast", depth: 1 },
  ] as const
).map((hook, number): HookEntry => ({ number, depth: 0, micros: 1, ...hook }));

test("hooks are told as moments, with each fault behind its frame", () => {
  const lines = linesOf(momentsOf(HOOKS), [{ frame: 3, message: "boom" }], () => false);
  const told = lines.map((line) => ("moment" in line ? headline(line.moment).text : "fault"));
  assert.deepEqual(told, ["Spawned", "Ticked", "fault", "Ended play", "Spawned"]);
});

test("a life has its first frame, its last, and why it ended", () => {
  assert.deepEqual(
    livesOf(HOOKS).map(({ actor, born, ended, reason }) => [actor, born, ended, reason]),
    [
      ["bomb", 1, 4, "Destroyed"],
      ["blast", 4, undefined, undefined],
    ],
  );
});
