// Sends changes to the game.

import type { Control, Edit, Target } from "../client/protocol";
import { messageOf } from "../client/rpc";
import { ownChanges, rpc, world } from "./game";
import { notify } from "./notices";

/** Makes one undo step. It rejects with the game's error, for a caller that has a place to show it. */
export async function tryEdit(label: string, edits: Edit[], key = world.peek()): Promise<Target[]> {
  const { created } = await rpc.call("edit", { world: key, label, edits });
  ownChanges.value++;
  return created;
}

export async function tryControl(control: Control): Promise<void> {
  await rpc.call("control", control);
  ownChanges.value++;
}

/** Shows the error of work that fails, and then gives `undefined`. */
export function reported<T>(work: Promise<T>): Promise<T | undefined> {
  return work.catch((error) => {
    notify("error", messageOf(error));
    return undefined;
  });
}

/** Makes one undo step, and gives what it has created. It shows a failure itself. */
export function edit(label: string, edits: Edit[]): Promise<Target[] | undefined> {
  return reported(tryEdit(label, edits));
}
