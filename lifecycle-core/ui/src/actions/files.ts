// Opens and saves levels, and asks first wherever work could be lost.

import type { Control } from "../client/protocol";
import { editor, notify, RpcFailure, rpc, select, tryControl, world } from "../state";
import { ask, askText } from "../widgets/dialogs";
import { count } from "../widgets/format";
import { pick } from "../widgets/picker";

function kindOf(error: unknown) {
  return error instanceof RpcFailure ? error.data?.kind : undefined;
}

export function levelName(): string {
  return editor.value?.path ?? "Untitled";
}

/** Tells whether it has saved. */
async function saveTo(path?: string): Promise<boolean> {
  try {
    await tryControl({ action: "save", path });
  } catch (error) {
    const kind = kindOf(error);
    if (kind !== "overwrite" && kind !== "changed_on_disk") throw error;
    const name = path ?? levelName();
    const title = kind === "overwrite" ? `Replace ${name}?` : `${name} has changed on disk`;
    const text = "If you save, what the file holds now is lost.";
    if (!(await ask(title, text, [{ label: "Overwrite", kind: "danger" }]))) return false;
    await tryControl({ action: "save", path, force: true });
  }
  notify("info", `Saved ${path ?? levelName()}`);
  return true;
}

export async function saveAs(): Promise<boolean> {
  let saved = false;
  await askText({
    title: "Save the level as",
    label: "File",
    initial: editor.peek()?.path,
    help: "A path in the content folder, such as levels/cellar.ron.",
    action: "Save",
    submit: async (path) => {
      saved = await saveTo(path);
    },
  });
  return saved;
}

export function save(): Promise<boolean> {
  return editor.peek()?.path === undefined ? saveAs() : saveTo();
}

/** Puts another level in the place of the edited one. */
export async function replaceLevel(control: Control & { action: "new" | "restore" | "open" }): Promise<void> {
  try {
    await tryControl(control);
  } catch (error) {
    if (kindOf(error) !== "unsaved") throw error;
    const answer = await ask(
      `Save the changes to ${levelName()}?`,
      "If you do not save them, they are lost.",
      [
        { label: "Don’t save", kind: "danger" },
        { label: "Save", kind: "primary" },
      ],
    );
    if (!answer || (answer === "Save" && !(await save()))) return;
    await tryControl({ ...control, force: answer !== "Save" });
  }
  world.value = 0;
  select([]);
}

export async function pickFile(label: string): Promise<string | undefined> {
  const { files } = await rpc.call("content", {});
  return pick(
    label,
    files.map(({ path, actors }) => ({ value: path, label: path, detail: count(actors, "actor") })),
  );
}

export async function openLevel(): Promise<void> {
  const path = await pickFile("Open a level");
  if (path !== undefined) await replaceLevel({ action: "open", path });
}
