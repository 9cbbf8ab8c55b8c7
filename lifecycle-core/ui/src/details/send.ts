// Sends the changes of a form to the targets that it was drawn for, even if the selection has moved on.

import type { Details, Edit } from "../client/protocol";
import { details, fetchDetails, inspection, MAX_INSPECTED, selection, tryEdit, world } from "../state";
import { count } from "../widgets/format";

/**
 * Makes one undo step out of the edits for each target, and resolves when the details show it. That
 * includes the targets of a large selection which the form does not show.
 */
export type Send<T> = (verb: string, make: (item: T) => Edit | Edit[]) => Promise<void>;

export function senderFor<T extends Details>(shown: readonly T[]): Send<T> {
  const key = world.peek();
  const selected = shown === details.peek() ? selection.peek() : [];
  return async (verb, make) => {
    const unseen = selected
      .slice(MAX_INSPECTED)
      .flatMap((target) => ("actor" in target ? [target.actor] : []));
    const all = unseen.length > 0 ? [...shown, ...((await fetchDetails(unseen, key)) as T[])] : shown;
    const edits = all.flatMap(make);
    if (edits.length === 0) return;
    const noun = all.every(({ actor }) => actor) ? "actor" : "item";
    await tryEdit(`${verb} ${all.length === 1 ? all[0]?.name : count(all.length, noun)}`, edits, key);
    await inspection.settled();
  };
}
