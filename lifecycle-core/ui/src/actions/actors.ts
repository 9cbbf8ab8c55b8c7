// What can be done to the selection.

import type { ActorId, Edit, Target } from "../client/protocol";
import { actorChoices, classChoices } from "../forms/links";
import {
  canEditLevel,
  content,
  details,
  fetchDetails,
  notify,
  type Placeable,
  place,
  rpc,
  select,
  selectedActors,
  selection,
  tryEdit,
  viewCenter,
  world,
} from "../state";
import { askText } from "../widgets/dialogs";
import { count } from "../widgets/format";
import type { Anchor } from "../widgets/layers";
import { type Choice, pick } from "../widgets/picker";

/** The selection in the label of an undo step: its name, or how many there are. */
export function subject(): string {
  const { length } = selection.peek();
  const name = length === 1 ? details.peek()[0]?.name : undefined;
  return name ?? count(length, selectedActors.peek().length === length ? "actor" : "item");
}

/** Makes one undo step out of an edit for each selected actor. */
export function editEach(verb: string, make: (actor: ActorId) => Edit): Promise<Target[]> {
  return tryEdit(`${verb} ${subject()}`, selectedActors.peek().map(make));
}

/** The actors, each with how many of its ancestors are among them. */
async function nesting(actors: readonly ActorId[]): Promise<{ actor: ActorId; depth: number }[]> {
  const parents = new Map<ActorId, ActorId | undefined>();
  for (let unknown = actors.length > 1 ? actors : []; unknown.length > 0; ) {
    for (const id of unknown) parents.set(id, undefined);
    const found = (await fetchDetails(unknown)).flatMap(({ actor }) => actor ?? []);
    for (const { id, parent, instance } of found) parents.set(id, (parent ?? instance)?.id);
    unknown = [...new Set(parents.values())].filter(
      (id): id is ActorId => id !== undefined && !parents.has(id),
    );
  }
  const selected = new Set(actors);
  function depthOf(actor: ActorId): number {
    const parent = parents.get(actor);
    return parent === undefined || parent === actor ? 0 : depthOf(parent) + Number(selected.has(parent));
  }
  return actors.map((actor) => ({ actor, depth: depthOf(actor) }));
}

export async function duplicate(): Promise<void> {
  // A copy takes its children along.
  const roots = (await nesting(selectedActors.peek())).filter(({ depth }) => depth === 0);
  const edits = roots.map(({ actor }): Edit => ({ op: "duplicate", actor }));
  select(await tryEdit(`Duplicate ${subject()}`, edits));
}

export async function destroy(): Promise<void> {
  const label = `Delete ${subject()}`;
  const key = world.peek();
  const actors = selectedActors.peek();
  const removals = selection
    .peek()
    .flatMap((target): Edit[] => ("actor" in target ? [] : [{ op: "remove", target }]));
  const send = (order: readonly ActorId[]) =>
    tryEdit(label, [...order.map((actor): Edit => ({ op: "destroy", actor })), ...removals], key);
  try {
    await send(actors);
  } catch (error) {
    // A member cannot be destroyed, but it goes with its instance if that comes first. Finding that
    // order takes many requests, so it is only the second try.
    if (actors.length < 2 || !canEditLevel.peek()) throw error;
    await send((await nesting(actors)).sort((a, b) => a.depth - b.depth).map(({ actor }) => actor));
  }
  select([]);
}

export async function copy(): Promise<void> {
  const name = subject();
  const text = rpc.call("copy", { actors: [...selectedActors.peek()] });
  // Safari allows the write only if it starts before the text has arrived.
  const blob = text.then((level) => new Blob([level], { type: "text/plain" }));
  await Promise.all([text, navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })])]);
  notify("info", `Copied ${name}`);
}

export async function cut(): Promise<void> {
  const copied = selection.peek();
  await copy();
  if (selection.peek() === copied) await destroy();
}

export async function paste(text: string): Promise<void> {
  select(await tryEdit("Paste", [{ op: "paste", text }]));
}

export async function attachTo(): Promise<void> {
  const parent = await pick("Attach to", actorChoices());
  if (parent === undefined) return;
  await editEach(parent ? "Attach" : "Detach", (actor) => ({ op: "attach", actor, parent: parent?.id }));
}

export function moveToFolder(): Promise<void> {
  return askText({
    title: `Move ${subject()} to a folder`,
    label: "Folder",
    initial: details.peek()[0]?.actor?.folder,
    help: "A path such as props/trees. Leave it empty for no folder.",
    action: "Move",
    allowEmpty: true,
    submit: (folder) => editEach("Change the folder of", (actor) => ({ op: "folder", actor, folder })),
  });
}

export function makePrefab(): Promise<void> {
  const actors = [...selectedActors.peek()];
  return askText({
    title: `Make a prefab of ${subject()}`,
    label: "File",
    initial: `prefabs/${details.peek()[0]?.name ?? "new"}.ron`,
    help: "The actors move into this new file, and an instance of it takes their place.",
    action: "Make prefab",
    submit: async (path) =>
      select(await tryEdit(`Make the prefab ${path}`, [{ op: "make_prefab", actors, path }])),
  });
}

export async function placeActor(): Promise<void> {
  const files = canEditLevel.peek() ? content.peek().files.filter(({ actors }) => actors > 0) : [];
  const choices: Choice<Placeable>[] = [
    ...classChoices("actor").map((choice) => ({ ...choice, value: { class: choice.value } })),
    ...files.map(({ path }) => ({ value: { prefab: path }, label: path, detail: "as a prefab" })),
  ];
  const item = await pick("Place an actor", choices);
  if (item) await place(item, viewCenter.peek());
}

function snakeCase(name: string): string {
  return name.replace(/(?<=[a-z\d])[A-Z]/g, "_$&").toLowerCase();
}

/** Asks for a class unless it is given, and then for a name. */
export async function addAsset(kind: "object" | "archetype", given?: string): Promise<void> {
  const choices = kind === "object" ? classChoices("object") : classChoices("actor", "object");
  const className = given ?? (await pick(`Class of the new ${kind}`, choices));
  if (className === undefined) return;
  await askText({
    title: `New ${kind} of ${className}`,
    label: "Name",
    initial: kind === "object" ? snakeCase(className) : `My${className}`,
    action: "Add",
    submit: async (name) => {
      await tryEdit(`Add the ${kind} ${name}`, [{ op: `add_${kind}`, name, class: className }]);
      select([kind === "object" ? { object: name } : { archetype: name }]);
    },
  });
}

export async function addComponent(anchor?: Anchor): Promise<void> {
  const className = await pick("Add a component", classChoices("component"), anchor);
  if (className === undefined) return;
  const targets = selection.peek();
  await askText({
    title: `Add ${className} to ${subject()}`,
    label: "Name",
    initial: snakeCase(className),
    action: "Add",
    submit: (name) =>
      tryEdit(
        `Add ${name} to ${subject()}`,
        targets.map((target) => ({ op: "add_component", target, name, class: className })),
      ),
  });
}
