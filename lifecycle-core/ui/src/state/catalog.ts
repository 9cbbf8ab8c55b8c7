// The game's classes and the project's files.

import { computed, signal } from "@preact/signals";
import { editor, status } from "./game";
import { createQuery } from "./query";

const classQuery = createQuery("classes", { params: () => ({}) });
classQuery.start();
export const classes = computed(() => classQuery.answer.value?.result ?? []);

/** Raise it when the user turns to the files, since nothing tells of a change to them on disk. */
export const contentRequest = signal(0);

export const contentQuery = createQuery("content", {
  params: () => ({}),
  version: () => [contentRequest.value, editor.value, editor.value && status.value?.worlds[0]?.revision],
});
contentQuery.start();
export const content = computed(
  () => contentQuery.answer.value?.result ?? { files: [], archetypes: [], objects: [] },
);

const PALETTE = [
  0x6fb1ff, 0xf2a65a, 0x72d19a, 0xf0808f, 0xb79cf5, 0x5fd0d6, 0xe3cf65, 0xe98fd0, 0xa3cf62, 0x8f9bff,
  0xf58e6b, 0x8fc7b8,
] as const;

/** A colour as `0xRRGGBB`, which is always the same for a name. */
export function classColor(name: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < name.length; index++)
    hash = Math.imul(hash ^ name.charCodeAt(index), 0x01000193);
  return PALETTE[(hash >>> 8) % PALETTE.length] ?? PALETTE[0];
}
