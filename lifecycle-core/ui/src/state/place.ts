// Puts a class, an archetype or a prefab into the shown world.

import { signal } from "@preact/signals";
import type { Edit, PropertyInfo, Transform, ValueText, Vec3 } from "../client/protocol";
import { classes, content } from "./catalog";
import { reported, tryEdit } from "./edits";
import { select } from "./selection";

export type Placeable = { class: string } | { prefab: string };

/** The type of the content panel's drag data, which is a `Placeable` as JSON. */
export const PLACEABLE_MIME = "application/x-lifecycle-placeable";

export interface SpawnRequest {
  class: string;
  required: PropertyInfo[];
  spawn(values: Record<string, ValueText>): Promise<void>;
}

/** The spawn that waits for its required values, which a dialog asks for. */
export const spawnRequest = signal<SpawnRequest | undefined>(undefined);

export async function place(item: Placeable, at: Vec3): Promise<void> {
  const transform: Transform = [...at, 0, 0, 0, 1, 1, 1, 1];
  const create = async (label: string, edit: Edit) => select(await tryEdit(label, [edit]));
  if ("prefab" in item) {
    await reported(create(`Place ${item.prefab}`, { op: "place", prefab: item.prefab, transform }));
    return;
  }
  const spawn = (values: Record<string, ValueText>) =>
    create(`Place ${item.class}`, { op: "spawn", class: item.class, transform, values });
  const known = [...content.peek().archetypes, ...classes.peek()];
  const required = known.find(({ name }) => name === item.class)?.required ?? [];
  if (required.length > 0) spawnRequest.value = { class: item.class, required, spawn };
  else await reported(spawn({}));
}
