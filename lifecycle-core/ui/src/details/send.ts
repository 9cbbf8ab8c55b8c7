// Sends the changes of a form to the targets that it was drawn for, even if the selection has moved on.

import type { Details, Edit } from "../client/protocol";
import { inspection, tryEdit, world } from "../state";
import { count } from "../widgets/format";

/** Makes one undo step out of the edits for each target, and resolves when the details show it. */
export type Send<T> = (verb: string, make: (item: T, index: number) => Edit | Edit[]) => Promise<void>;

export function senderFor<T extends Details>(all: readonly T[]): Send<T> {
  const key = world.peek();
  const name =
    all.length === 1 ? all[0]?.name : count(all.length, all.every(({ actor }) => actor) ? "actor" : "item");
  return async (verb, make) => {
    const edits = all.flatMap(make);
    if (edits.length === 0) return;
    await tryEdit(`${verb} ${name}`, edits, key);
    await inspection.settled();
  };
}
