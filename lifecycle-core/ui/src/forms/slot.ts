// What a form edits: the same place in the values of one or more targets.

import type { Value, ValueText } from "../client/protocol";
import { childrenOf } from "./text";

export type Change = { at: number[] } & (
  | {
      op: "set";
      /** The text for a target, given what that has at this place now. */
      text(old: Value | undefined): ValueText;
      /** The value that the text stands for, if the form knows it. */
      value?: Value;
    }
  | { op: "splice"; index: number; remove: number; insert: ValueText[] }
);

export interface Slot<V extends Value = Value> {
  /** Names the controls, as in `health.max` or `waves 0 1`. */
  name: string;
  /** One for each target. */
  values: [V, ...V[]];
  at: number[];
  disabled: boolean;
  range?: [number, number];
  /** Rejects with the reason if the change is refused. */
  send(change: Change): Promise<void>;
}

export function set(slot: Slot, text: ValueText, value?: Value): Promise<void> {
  return slot.send({ op: "set", at: slot.at, text: () => text, value });
}

export function splice(slot: Slot, index: number, remove: number, insert: ValueText[]): Promise<void> {
  return slot.send({ op: "splice", at: slot.at, index, remove, insert });
}

/** Every value of the slot must have that child. */
export function childSlot(slot: Slot, index: number, name: string): Slot {
  const values = slot.values.map((value) => childrenOf(value)[index]) as Slot["values"];
  return { ...slot, name: name ? `${slot.name} ${name}` : slot.name, values, at: [...slot.at, index] };
}

/** What all the items agree on, or `undefined` if they are mixed. */
export function common<T, R>(items: readonly T[], read: (item: T) => R): R | undefined {
  const [first, ...others] = items.map(read);
  return others.every((other) => other === first) ? first : undefined;
}

/** The slot as one of a kind, if all its values are of that kind. */
export function narrow<K extends Value["kind"]>(slot: Slot, ...kinds: K[]) {
  const kind = common(slot.values, (value) => value.kind);
  return kinds.includes(kind as K) ? (slot as Slot<Value & { kind: K }>) : undefined;
}
