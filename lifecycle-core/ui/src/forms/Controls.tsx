// The controls that a value has on its own row. `ValueRows` adds the rows of its parts.

import { Plus } from "lucide-preact";
import type { Value } from "../client/protocol";
import { content, select } from "../state";
import { count } from "../widgets/format";
import { DurationInput, isDuration } from "./duration";
import { Checkbox, NumberInput, Select, TextInput } from "./inputs";
import { actorChoices, classOrNoneChoices, LinkInput, objectChoices } from "./links";
import { calculate } from "./numbers";
import { AXES, RotationInput } from "./RotationInput";
import { RowButton } from "./Row";
import { childSlot, common, narrow, type Slot, set, splice } from "./slot";
import { isTuple, textOf } from "./text";

type SlotOf<K extends Value["kind"]> = Slot<Value & { kind: K }>;

const SIMPLE: Value["kind"][] = ["bool", "int", "float", "string", "char", "actor", "object", "class"];

/** A short tuple of simple values fits on one row. */
export function isInlineTuple(value: Value): boolean {
  if (value.kind !== "struct" || !isTuple(value.fields) || value.fields.length > 3) return false;
  return value.fields.every((field) => SIMPLE.includes(field.value.kind));
}

export function Controls({ slot, axis }: { slot: Slot; axis?: number }) {
  const { name: label, disabled } = slot;
  const store = (value: Value) => set(slot, textOf(value), value);
  const [first] = slot.values;
  if (!narrow(slot, first.kind)) return <AsText slot={slot} />;

  switch (first.kind) {
    case "bool": {
      const value = common(slot.values, (each) => textOf(each) === "true");
      return (
        <Checkbox {...{ label, disabled, value }} commit={(on) => store({ ...first, text: String(on) })} />
      );
    }
    case "int":
    case "float": {
      const integer = first.kind === "int";
      const limits = slot.range ?? (integer ? [Number(first.min), Number(first.max)] : undefined);
      const value = common(slot.values, (each) => textOf(each).replace(/\.0$/, ""));
      // A plain number goes as it was typed, since the game reads more digits than the page can.
      const worked = (text: string) => (Number.isNaN(Number(text)) ? String(calculate(text) ?? text) : text);
      const commit = (text: string) => store({ ...first, text: worked(text) });
      return (
        <NumberInput {...{ label, disabled, value, integer, limits, axis, commit }} bar={!!slot.range} />
      );
    }
    case "string":
    case "char": {
      const value = common((slot as SlotOf<"string">).values, (each) => each.value);
      return (
        <TextInput {...{ label, disabled, value }} commit={(text) => store({ ...first, value: text })} />
      );
    }
    case "vector":
      return first.items.map((_, index) => (
        <Controls key={index} slot={childSlot(slot, index, AXES[index] ?? "")} axis={index} />
      ));
    case "rotation":
      return (
        <RotationInput
          {...{ label, disabled }}
          values={(slot as SlotOf<"rotation">).values.map(({ value }) => value)}
          commit={(turn) => {
            const turned = (old?: Value): Value => ({
              ...first,
              value: turn((old?.kind === "rotation" ? old : first).value),
            });
            return slot.send({ op: "set", at: slot.at, text: (old) => textOf(turned(old)), value: turned() });
          }}
        />
      );
    case "option":
      return <OptionControls slot={slot as SlotOf<"option">} />;
    case "enum":
      return <EnumControls slot={slot as SlotOf<"enum">} />;
    case "struct":
      if (slot.values.every(isDuration)) return <DurationInput slot={slot} />;
      if (!slot.values.every(isInlineTuple)) {
        return <span class="grow muted">{common(slot.values, textOf) ?? "Mixed"}</span>;
      }
      return first.fields.map(({ name }, index) => (
        <Controls key={name} slot={childSlot(slot, index, name)} />
      ));
    case "list":
    case "map":
      return <CollectionControls slot={slot as SlotOf<"list" | "map">} />;
    case "actor": {
      const { values } = slot as SlotOf<"actor">;
      return (
        <LinkInput
          {...{ label, disabled }}
          value={common(values, ({ target }) => target?.name ?? null)}
          dead={first.dead}
          choices={() => actorChoices(first.class)}
          commit={(target) => store({ ...first, target: target ?? undefined, dead: false })}
          follow={() => first.target && select([{ actor: first.target.id }])}
        />
      );
    }
    case "object":
    case "class": {
      const { target } = first;
      const isObject = first.kind === "object";
      const canFollow = isObject || content.value.archetypes.some(({ name }) => name === target);
      return (
        <LinkInput
          {...{ label, disabled }}
          value={common((slot as SlotOf<"object" | "class">).values, (each) => each.target ?? null)}
          dead={isObject && first.dead}
          choices={() => (isObject ? objectChoices(first.class) : classOrNoneChoices())}
          commit={(name) => store({ ...first, target: name ?? undefined })}
          follow={
            target && canFollow
              ? () => select([isObject ? { object: target } : { archetype: target }])
              : undefined
          }
        />
      );
    }
    case "opaque":
      return <AsText slot={slot} />;
  }
}

function AsText({ slot }: { slot: Slot }) {
  const value = common(slot.values, textOf);
  return (
    <TextInput
      class="mono"
      label={slot.name}
      disabled={slot.disabled}
      value={value}
      commit={(text) => set(slot, text)}
    />
  );
}

function OptionControls({ slot }: { slot: SlotOf<"option"> }) {
  const [first] = slot.values;
  const isSome = common(slot.values, ({ some }) => some !== undefined);
  const template = slot.values.find((value) => value.template !== undefined)?.template;
  if (!isSome && template === undefined) return <AsText slot={slot} />;
  function commit(on: boolean) {
    if (!on) return set(slot, "None", { ...first, some: undefined });
    const text = (old?: Value) => (old?.kind === "option" && old.some ? textOf(old) : `Some(${template})`);
    return slot.send({ op: "set", at: slot.at, text });
  }
  return (
    <>
      <Checkbox label={`${slot.name} is set`} value={isSome} disabled={slot.disabled} commit={commit} />
      {isSome ? (
        <Controls slot={childSlot(slot, 0, "")} />
      ) : (
        <span class="muted">{isSome === false ? "None" : "Mixed"}</span>
      )}
    </>
  );
}

function EnumControls({ slot }: { slot: SlotOf<"enum"> }) {
  const [first] = slot.values;
  function commit(variant: string) {
    // Without a template the bare name is tried, and the game then says what the variant needs.
    const text = first.variants.find(({ name }) => name === variant)?.template ?? variant;
    return set(slot, text, text === variant ? { ...first, variant, fields: [] } : undefined);
  }
  const value = common(slot.values, ({ variant }) => variant);
  return (
    <Select
      label={slot.name}
      disabled={slot.disabled}
      value={value}
      options={first.variants}
      commit={commit}
    />
  );
}

function CollectionControls({ slot }: { slot: SlotOf<"list" | "map"> }) {
  const [first] = slot.values;
  const length = common(slot.values, (value) => value.length);
  const { template } = first;
  if (template === undefined) return <AsText slot={slot} />;
  return (
    <>
      <span class="grow muted">{length === undefined ? "Mixed lengths" : count(length, "item")}</span>
      {!slot.disabled && length !== undefined && (
        <RowButton
          icon={Plus}
          label={`Add to ${slot.name}`}
          run={() => splice(slot, first.kind === "map" ? 2 * length : length, 0, [template].flat())}
        />
      )}
    </>
  );
}
