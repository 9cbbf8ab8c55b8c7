// What is selected in each world, and its details.

import { computed, signal } from "@preact/signals";
import type { ActorId, Details, Target, Transform, Vec3, WorldKey } from "../client/protocol";
import { revision, world } from "./game";
import { createQuery } from "./query";

/** The game describes no more targets than this at once. */
export const MAX_INSPECTED = 64;

const NOTHING: readonly never[] = [];
const selections = signal<ReadonlyMap<WorldKey, readonly Target[]>>(new Map());

export function selectionIn(key: WorldKey): readonly Target[] {
  return selections.value.get(key) ?? NOTHING;
}

export const selection = computed(() => selectionIn(world.value));
export const selectedActors = computed<readonly ActorId[]>(() =>
  selection.value.flatMap((target) => ("actor" in target ? [target.actor] : [])),
);

/** Equal for targets that mean the same. */
export function targetKey(target: Target): string {
  return Object.entries(target).flat().join(":");
}

export function select(targets: readonly Target[], mode: "replace" | "add" | "toggle" = "replace"): void {
  const before = mode === "replace" ? [] : selection.peek();
  const next = new Map(before.map((target) => [targetKey(target), target]));
  for (const target of targets) {
    const key = targetKey(target);
    if (mode === "toggle" && next.has(key)) next.delete(key);
    else next.set(key, target);
  }
  selections.value = new Map(selections.peek()).set(world.peek(), [...next.values()]);
}

export const inspection = createQuery("inspect", {
  params: () => {
    const targets = selection.value.slice(0, MAX_INSPECTED);
    return targets.length > 0 ? { world: world.value, targets } : undefined;
  },
  version: () => revision.value,
  onAnswer: (found, asked) => {
    if (asked.world !== world.peek() || found.length === asked.targets.length) return;
    const gone = new Set(asked.targets.map(targetKey));
    for (const { target } of found) gone.delete(targetKey(target));
    select(selection.peek().filter((target) => !gone.has(targetKey(target))));
  },
});
inspection.start();

/** Those of the selection that the game has described so far. */
export const details = computed<readonly Details[]>(() => {
  const answer = inspection.answer.value;
  if (answer?.params.world !== world.value) return NOTHING;
  const selected = new Set(selection.value.slice(0, MAX_INSPECTED).map(targetKey));
  return answer.result.filter(({ target }) => selected.has(targetKey(target)));
});

/** Where a placement by keyboard goes. The viewport writes it. */
export const viewCenter = signal<Vec3>([0, 0, 0]);
/** Raise it to have the viewport frame the selection. */
export const frameRequest = signal(0);
/**
 * Where a drag in the details has put actors, which the viewport shows until the game has it too.
 * `to` is in world space, unless `from` gives the relative transform that it takes the place of.
 */
export const scrubbed = signal<ReadonlyMap<ActorId, { from?: Transform; to: Transform }> | undefined>(
  undefined,
);
