import type { FaultEntry } from "../client/protocol";
import { findActor, goToActor, notify, reported, select, timelineActor } from "../state";

/** Selects the actor of that name, if it is still alive. */
export async function selectByName(name: string): Promise<void> {
  const actor = await reported(findActor(name));
  if (actor !== undefined) select([{ actor }]);
}

/** Lists only this actor's hooks, and selects it. */
export function focusOn(name: string): void {
  timelineActor.value = name;
  void selectByName(name);
}

export function goToFault({ actor, id, message }: FaultEntry): void {
  if (actor !== undefined) timelineActor.value = actor;
  if (id !== undefined) goToActor(id);
  notify("error", message);
}
