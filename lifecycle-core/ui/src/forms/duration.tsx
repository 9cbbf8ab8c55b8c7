// Serde shows a `Duration` as its `secs` and `nanos`. People want one number of seconds.

import type { Value } from "../client/protocol";
import { NumberInput } from "./inputs";
import { parseNumber } from "./numbers";
import { common, type Slot, set } from "./slot";
import { childrenOf, textOf } from "./text";

export function isDuration(value: Value): boolean {
  if (value.kind !== "struct") return false;
  return value.fields.map((field) => `${field.name} ${field.value.kind}`).join() === "secs int,nanos int";
}

function secondsOf(value: Value): string {
  const [secs, nanos = ""] = childrenOf(value).map(textOf);
  return `${secs}.${nanos.padStart(9, "0")}`.replace(/\.?0*$/, "");
}

export function DurationInput({ slot }: { slot: Slot }) {
  function commit(text: string) {
    const seconds = parseNumber(text);
    if (seconds < 0) throw new Error("A duration cannot be negative.");
    const [secs, nanos] = seconds.toFixed(9).split(".");
    const part = (name: string, digits: string) => ({
      name,
      value: { kind: "int", text: digits, min: "0", max: digits } as const,
    });
    const value: Value = {
      kind: "struct",
      fields: [part("secs", secs ?? ""), part("nanos", String(Number(nanos)))],
    };
    return set(slot, textOf(value), value);
  }
  return (
    <>
      <NumberInput
        label={slot.name}
        disabled={slot.disabled}
        step={0.1}
        limits={[0, Infinity]}
        value={common(slot.values, secondsOf)}
        commit={commit}
      />
      <span class="muted">s</span>
    </>
  );
}
