// The form of one value: its own row, and below that the rows of its parts.

import { useSignal } from "@preact/signals";
import { ArrowDown, ArrowUp, Braces, Copy, CopyPlus, Trash2, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { reported } from "../state";
import { askText } from "../widgets/dialogs";
import { count, sentence } from "../widgets/format";
import type { MenuItem } from "../widgets/menu";
import { Controls, isInlineTuple } from "./Controls";
import { isDuration } from "./duration";
import { Row, RowButton, type RowProps } from "./Row";
import { childSlot, common, narrow, type Slot, set, splice } from "./slot";
import { childrenOf, textOf } from "./text";

type Props = Pick<RowProps, "label" | "docs" | "depth" | "overridden" | "action"> & {
  slot: Slot;
  /** Further items for the row's menu. */
  items?: MenuItem[];
};

/** A value with more parts than this starts folded. */
const OPEN_UP_TO = 8;

export function ValueRows({ slot, items = [], ...row }: Props) {
  const parts = partsOf(slot, (row.depth ?? 0) + 1);
  const unfolded = useSignal(parts.length <= OPEN_UP_TO && slot.values[0].kind !== "opaque");
  const open = unfolded.value;
  const fold =
    parts.length > 0 ? { name: slot.name, open, toggle: () => (unfolded.value = !open) } : undefined;
  return (
    <>
      <Row {...row} fold={fold} menu={() => [items, textItems(slot)]}>
        <Controls slot={slot} />
      </Row>
      {open && parts}
    </>
  );
}

function textItems(slot: Slot): MenuItem[] {
  const text = textOf(slot.values[0]);
  const help = "Write the value as in a level file.";
  const submit = (typed: string) => set(slot, typed);
  return [
    { label: "Copy value", icon: Copy, run: () => reported(navigator.clipboard.writeText(text)) },
    {
      label: "Edit as text…",
      icon: Braces,
      disabled: slot.disabled,
      run: () =>
        askText({ title: `Edit ${slot.name}`, label: "Value", initial: text, help, action: "Set", submit }),
    },
  ];
}

/** The rows for the children that all the slot's values have alike. */
function partsOf(slot: Slot, depth: number): ComponentChildren[] {
  const [first] = slot.values;
  const shape = common(slot.values, (value) =>
    [value.kind, value.kind === "enum" && value.variant, childrenOf(value).length].join(),
  );
  if (shape === undefined || isInlineTuple(first) || isDuration(first)) return [];
  if (first.kind === "option") return first.some ? partsOf(childSlot(slot, 0, ""), depth) : [];
  if ("fields" in first) {
    const parent = first.kind === "opaque" ? { ...slot, disabled: true } : slot;
    return first.fields.map(({ name }, index) => (
      <ValueRows
        key={`${shape} ${name}`}
        label={sentence(name)}
        depth={depth}
        slot={childSlot(parent, index, name)}
      />
    ));
  }
  if (!narrow(slot, "list", "map") || !("length" in first)) return [];
  const rows =
    first.kind === "list"
      ? first.items.map((_, index) => itemRows(slot, index, first.items.length, depth))
      : first.entries.map((_, index) => entryRows(slot, index, depth));
  const hidden = first.length - rows.length;
  return hidden > 0
    ? [...rows, <p key="more" class="note">{`${count(hidden, "more item")} not shown`}</p>]
    : rows;
}

function removeButton(slot: Slot, name: string, remove: () => Promise<void>) {
  return !slot.disabled && <RowButton class="on-hover" icon={X} label={`Remove ${name}`} run={remove} />;
}

function itemRows(list: Slot, index: number, length: number, depth: number) {
  const slot = childSlot(list, index, String(index));
  const textsAt = (...indices: number[]) => indices.map((at) => textOf(childSlot(list, at, "").values[0]));
  // These write the first target's items, which must not end up in the others.
  const disabled = list.disabled || list.values.length > 1;
  const swap = (at: number) => reported(splice(list, at, 2, textsAt(at + 1, at)));
  const remove = () => splice(list, index, 1, []);
  const items: MenuItem[] = [
    { label: "Move up", icon: ArrowUp, disabled: disabled || index === 0, run: () => swap(index - 1) },
    {
      label: "Move down",
      icon: ArrowDown,
      disabled: disabled || index === length - 1,
      run: () => swap(index),
    },
    {
      label: "Duplicate",
      icon: CopyPlus,
      disabled,
      run: () => reported(splice(list, index, 0, textsAt(index))),
    },
    { label: "Remove", icon: Trash2, disabled: list.disabled, run: () => reported(remove()) },
  ];
  const action = removeButton(list, slot.name, remove);
  return <ValueRows key={index} label={String(index)} {...{ depth, slot, items, action }} />;
}

function entryRows(map: Slot, index: number, depth: number) {
  const key = { ...childSlot(map, 2 * index, `key ${index}`), range: undefined };
  const slot = childSlot(map, 2 * index + 1, `value ${index}`);
  const action = removeButton(map, key.name, () => splice(map, 2 * index, 2, []));
  const isCompound = childrenOf(key.values[0]).length > 0;
  if (!isCompound)
    return <ValueRows key={index} label={<Controls slot={key} />} {...{ depth, slot, action }} />;
  return [
    <ValueRows key={key.name} label={`Key ${index}`} slot={key} {...{ depth, action }} />,
    <ValueRows key={slot.name} label={`Value ${index}`} {...{ depth, slot }} />,
  ];
}
