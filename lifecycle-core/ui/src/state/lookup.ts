// Questions about the shown world that are asked once, and not kept current.

import type { ActorId, Details, OutlineQuery, OutlineRow } from "../client/protocol";
import { rpc, world } from "./game";
import { frameRequest, MAX_INSPECTED, select } from "./selection";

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

export async function fetchDetails(actors: readonly ActorId[]): Promise<Details[]> {
  const found: Details[] = [];
  const key = world.peek();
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
