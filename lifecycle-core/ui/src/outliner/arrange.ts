// The edits that rearrange the outline: folders, attachment and names.

import type { ActorId, Edit, OutlineRow } from "../client/protocol";
import { canEditLevel, fetchDetails, fetchRows, tryEdit } from "../state";
import { count } from "../widgets/format";

/** The actors in a folder or in one below it, each with the path of its own. */
export async function contentsOf(
  path: string,
): Promise<{ row: OutlineRow; actor: ActorId; folder: string }[]> {
  const folders: (string | undefined)[] = [];
  return (await fetchRows({})).flatMap((row) => {
    folders[row.depth] = row.folder;
    const folder = folders[row.depth - 1];
    const isInside = folder === path || folder?.startsWith(`${path}/`);
    return row.actor && folder && isInside ? [{ row, actor: row.actor.id, folder }] : [];
  });
}

/** Gives a folder another path. With an empty one, its contents move to the top. */
export async function moveFolder(from: string, to: string): Promise<void> {
  const edits = (await contentsOf(from)).map(
    ({ actor, folder }): Edit => ({
      op: "folder",
      actor,
      folder: (to + folder.slice(from.length)).replace(/^\//, ""),
    }),
  );
  await tryEdit(`Move the folder ${from}`, edits);
}

export function parentFolder(path: string): string {
  return path.split("/").slice(0, -1).join("/");
}

export async function rename(row: OutlineRow, name: string): Promise<void> {
  if (row.actor)
    await tryEdit(`Rename ${row.name} to ${name}`, [{ op: "rename", actor: row.actor.id, name }]);
  else if (row.folder)
    await moveFolder(row.folder, [parentFolder(row.folder), name].filter(Boolean).join("/"));
}

export type Dragged = { actors: readonly ActorId[] } | { folder: string };

/** `onto` is `undefined` for the space below the rows. */
export function canDrop(dragged: Dragged, onto: OutlineRow | undefined): boolean {
  if ("actors" in dragged) return !onto?.actor || !dragged.actors.includes(onto.actor.id);
  return !onto?.actor && !`${onto?.folder}/`.startsWith(`${dragged.folder}/`);
}

/** Attaches actors to an actor. Anywhere else, it detaches them and puts them into that folder. */
export async function drop(dragged: Dragged, onto: OutlineRow | undefined): Promise<void> {
  const folder = onto?.folder ?? "";
  if ("folder" in dragged) {
    const name = dragged.folder.split("/").at(-1);
    return moveFolder(dragged.folder, [folder, name].filter(Boolean).join("/"));
  }
  const found = await fetchDetails(dragged.actors);
  const subject = found.length === 1 ? found[0]?.name : count(found.length, "actor");
  const all = new Set(dragged.actors);
  // An actor that is dragged together with its parent stays under it.
  const roots = found.flatMap(({ actor }) =>
    actor && !(actor.parent && all.has(actor.parent.id)) ? [actor] : [],
  );
  const parent = onto?.actor?.id;
  const edits = roots.flatMap((actor): Edit[] => {
    const { id, destroyWithParent } = actor;
    const link: Edit[] =
      actor.parent?.id === parent ? [] : [{ op: "attach", actor: id, parent, destroyWithParent }];
    const changesFolder = parent === undefined && canEditLevel.peek() && actor.folder !== folder;
    return changesFolder ? [...link, { op: "folder", actor: id, folder }] : link;
  });
  const label =
    parent === undefined ? `Move ${subject} to ${folder || "the top"}` : `Attach ${subject} to ${onto?.name}`;
  if (edits.length > 0) await tryEdit(label, edits);
}
