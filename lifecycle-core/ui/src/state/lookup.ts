// Questions about the shown world that are asked once, and not kept current.

import { effect, untracked } from "@preact/signals";
import type { ActorId, Details, OutlineQuery, OutlineRow, WorldKey } from "../client/protocol";
import { reported } from "./edits";
import { playWorld, rpc, world } from "./game";
import { frameRequest, MAX_INSPECTED, select, selection, selectionIn } from "./selection";

const MAX_ROWS = 1000;

/** The rows of an outline from `from` up to `to`, over as many pages as that takes. */
export async function fetchRows(
  query: Pick<OutlineQuery, "search" | "toggled">,
  from = 0,
  to = Number.POSITIVE_INFINITY,
): Promise<OutlineRow[]> {
  const rows: OutlineRow[] = [];
  const key = world.peek();
  for (let offset = from, end = to; offset < end; offset += MAX_ROWS) {
    const limit = Math.min(MAX_ROWS, end - offset);
    const page = await rpc.call("outline", { ...query, world: key, offset, limit });
    rows.push(...page.rows);
    end = Math.min(end, page.total);
  }
  return rows;
}

export async function fetchDetails(actors: readonly ActorId[], key = world.peek()): Promise<Details[]> {
  const found: Details[] = [];
  for (let from = 0; from < actors.length; from += MAX_INSPECTED) {
    const targets = actors.slice(from, from + MAX_INSPECTED).map((actor) => ({ actor }));
    found.push(...(await rpc.call("inspect", { world: key, targets })));
  }
  return found;
}

/** The living actor of that name. */
export async function findActor(name: string): Promise<ActorId | undefined> {
  const rows = await fetchRows({ search: name });
  return rows.find((row) => row.name === name)?.actor?.id;
}

/** Selects an actor, and has the viewport frame it. */
export function goToActor(actor: ActorId): void {
  select([{ actor }]);
  frameRequest.value++;
}

export function actorsOf(rows: readonly OutlineRow[]): { actor: ActorId }[] {
  return rows.flatMap(({ actor }) => (actor ? [{ actor: actor.id }] : []));
}

/** Each costs a search, so a large selection is not carried over. */
const MAX_CARRIED = 8;

/** Selects in a new play world the actors that are selected in the level. */
async function carrySelection(into: WorldKey): Promise<void> {
  const targets = selectionIn(0).filter((target) => "actor" in target);
  if (targets.length === 0 || targets.length > MAX_CARRIED) return;
  const found: { actor: ActorId }[] = [];
  for (const { name } of await rpc.call("inspect", { world: 0, targets })) {
    const actor = world.peek() === into ? await findActor(name) : undefined;
    if (actor !== undefined) found.push({ actor });
  }
  if (world.peek() === into && selection.peek().length === 0) select(found);
}

effect(() => {
  const into = playWorld.value;
  if (into !== undefined) untracked(() => reported(carrySelection(into)));
});
