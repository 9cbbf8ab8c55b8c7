// Preferences that outlast the page.

import { effect, type Signal, signal } from "@preact/signals";

/** A signal that the browser remembers. Where it may not, this is a plain signal. */
export function stored<T>(name: string, initial: T): Signal<T> {
  const key = `lifecycle.${name}`;
  const state = signal(initial);
  try {
    const saved = JSON.parse(localStorage.getItem(key) ?? "null");
    if (saved !== null && typeof saved === typeof initial) state.value = saved;
    effect(() => localStorage.setItem(key, JSON.stringify(state.value)));
  } catch (error) {
    console.warn(`The preference "${name}" is not kept.`, error);
  }
  return state;
}
