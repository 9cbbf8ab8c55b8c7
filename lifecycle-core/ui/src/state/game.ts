// What is known of the game: the connection, its status, and the world that is shown.

import { computed, effect, signal } from "@preact/signals";
import type { WorldKey } from "../client/protocol";
import { Client } from "../client/rpc";

export const rpc = new Client();
export const { connection, hello, status } = rpc;

/** Connects with the token in the address, and again whenever another is pasted there. */
export function connect(): void {
  const open = () => {
    const token = new URLSearchParams(location.hash.slice(1)).get("token") ?? "";
    rpc.connect(`ws://${location.host}/rpc`, token);
  };
  addEventListener("hashchange", open);
  open();
}

export const epoch = computed(() => connection.value.epoch);
export const online = computed(() => ["open", "stalled"].includes(connection.value.state));
export const editor = computed(() => status.value?.editor);
export const hasEditor = computed(() => editor.value !== undefined);

/** The world that is shown. */
export const world = signal<WorldKey>(0);
export const worldStatus = computed(() => status.value?.worlds.find(({ key }) => key === world.value));
export const worldKind = computed(() => worldStatus.value?.kind);
/** The first play world, while there is one. */
export const playWorld = computed(() => status.value?.worlds.find(({ kind }) => kind === "play")?.key);

export const canEdit = computed(() => online.value && hello.value?.readOnly === false);
/** The edited level is shown, which allows more kinds of edits than a running world does. */
export const canEditLevel = computed(() => canEdit.value && worldKind.value === "editor");

/** Counts the changes that this page has made, so that they show without waiting for a status. */
export const ownChanges = signal(0);
/** Changes whenever anything in the shown world may have. */
export const revision = computed(() => worldStatus.value?.revision);

effect(() => {
  world.value = playWorld.value ?? 0;
});
effect(() => {
  if (status.value && !worldStatus.value) world.value = status.value.worlds[0]?.key ?? 0;
});
