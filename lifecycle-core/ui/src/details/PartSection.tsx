// The properties of a class or component that all the selected targets have.

import { ArrowUpFromLine, RotateCcw, Trash2 } from "lucide-preact";
import type { Details, PartDetails, PropertyInfo } from "../client/protocol";
import { RowButton } from "../forms/Row";
import type { Slot } from "../forms/slot";
import { childrenOf } from "../forms/text";
import { ValueRows } from "../forms/ValueRows";
import { canEditLevel, reported } from "../state";
import { groupBy, sentence } from "../widgets/format";
import type { MenuItem } from "../widgets/menu";
import { Section } from "./Section";
import { senderFor } from "./send";

/** The same property of each target. */
export type SharedProperty = [PropertyInfo, ...PropertyInfo[]];

export interface SharedPart {
  parts: [PartDetails, ...PartDetails[]];
  properties: SharedProperty[];
}

/** For each item of the first list that all others have too, that item from each list. */
function intersect<T>(lists: readonly (readonly T[])[], keyOf: (item: T) => string): [T, ...T[]][] {
  const groups = groupBy(lists.flat(), keyOf).values();
  return [...groups].filter((group): group is [T, ...T[]] => group.length === lists.length);
}

export function sharedParts(all: readonly Details[]): SharedPart[] {
  const shared = intersect(
    all.map(({ parts }) => parts),
    (part) => (part.component ? `${part.component} ${part.class}` : ""),
  );
  return shared.map((parts) => ({
    parts,
    properties: intersect(
      parts.map(({ properties }) => properties),
      ({ path, type }) => `${path} ${type}`,
    ),
  }));
}

interface Props extends SharedPart {
  all: readonly Details[];
  disabled: boolean;
  isFiltered: boolean;
}

export function PartSection({ all, parts, properties, disabled, isFiltered }: Props) {
  const [{ component, docs, class: className }] = parts;
  if (properties.length === 0 && (isFiltered || !component)) return null;
  const ownTitle = parts.every((part) => part.class === className) ? className : "In common";
  const removeButton = component &&
    !disabled &&
    canEditLevel.value &&
    parts.every(({ removable }) => removable) && (
      <RowButton
        icon={Trash2}
        label={`Remove ${component}`}
        run={() =>
          senderFor(all)(`Remove ${component} from`, ({ target }) => ({
            op: "remove_component",
            target,
            name: component,
          }))
        }
      />
    );
  const categories = [...groupBy(properties, ([{ category }]) => category ?? "")];
  categories.sort(([a], [b]) => Number(a !== "") - Number(b !== ""));
  return (
    <Section
      title={component ? sentence(component) : ownTitle}
      detail={component && (sentence(component) === className ? "component" : `${className} component`)}
      docs={docs}
      forceOpen={isFiltered}
      actions={removeButton}
    >
      {categories.flatMap(([category, members]) => [
        category && <h3 key={`#${category}`}>{category}</h3>,
        ...members.map((property) => (
          <PropertyRows key={property[0].path} {...{ all, property, disabled }} />
        )),
      ])}
      {properties.length === 0 && <p class="note">No properties</p>}
    </Section>
  );
}

function PropertyRows({
  all,
  property,
  disabled,
}: {
  all: readonly Details[];
  property: SharedProperty;
  disabled: boolean;
}) {
  const send = senderFor(all);
  const [{ path, name, type, docs, range }] = property;
  const propertyOf = ({ parts }: Details) =>
    parts.flatMap(({ properties }) => properties).find((each) => each.path === path);
  const slot: Slot = {
    name: path,
    values: property.map(({ value }) => value) as Slot["values"],
    at: [],
    range,
    disabled: disabled || property.some(({ readOnly }) => readOnly),
    send: (change) =>
      send(`Set ${path} of`, (details) => {
        const place = { target: details.target, path, at: change.at };
        if (change.op === "splice") return { ...change, ...place };
        const old = change.at.reduce(
          (value, at) => value && childrenOf(value)[at],
          propertyOf(details)?.value,
        );
        return { op: "set", ...place, text: change.text(old) };
      }),
  };

  const overridden = property.some((each) => each.overridden);
  const canReset = overridden && !disabled && canEditLevel.value;
  const reset = () =>
    send(`Reset ${path} of`, (details) =>
      propertyOf(details)?.overridden ? { op: "reset", target: details.target, path } : [],
    );
  const apply = () =>
    send(`Apply ${path} of`, (details) =>
      details.actor && propertyOf(details)?.overridden ? { op: "apply", actor: details.actor.id, path } : [],
    );
  const items: MenuItem[] = [
    { label: "Reset", icon: RotateCcw, disabled: !canReset, run: () => reported(reset()) },
  ];
  if (all.every(({ actor }) => actor?.role === "member")) {
    items.push({
      label: "Apply to the prefab",
      icon: ArrowUpFromLine,
      disabled: !canReset,
      run: () => reported(apply()),
    });
  }
  return (
    <ValueRows
      {...{ slot, items, overridden }}
      label={sentence(name)}
      docs={[docs, `${path}: ${type}`].filter(Boolean).join("\n\n")}
      action={canReset && <RowButton class="reset" icon={RotateCcw} label={`Reset ${path}`} run={reset} />}
    />
  );
}
