// Changes a value that no game holds yet, such as a required value of a spawn.

import type { Value, ValueText } from "../client/protocol";
import type { Change } from "./slot";
import { childrenOf } from "./text";

/** Only the game can tell the form of a text, so it gets a text box. */
function asText(text: ValueText): Value {
  return { kind: "opaque", text, fields: [] };
}

function withChildren(value: Value, children: Value[]): Value {
  const child = (index: number) => children[index] as Value;
  switch (value.kind) {
    case "struct":
    case "enum":
      return { ...value, fields: value.fields.map(({ name }, index) => ({ name, value: child(index) })) };
    case "vector":
      return { ...value, items: children };
    case "list":
      return { ...value, items: children, length: children.length };
    case "map": {
      const length = children.length / 2;
      return {
        ...value,
        length,
        entries: Array.from({ length }, (_, at) => [child(2 * at), child(2 * at + 1)]),
      };
    }
    case "option":
      return { ...value, some: children[0] };
    default:
      return value;
  }
}

export function applyChange(value: Value, change: Change): Value {
  const [index, ...at] = change.at;
  const children = childrenOf(value);
  if (index !== undefined) {
    return withChildren(
      value,
      children.with(index, applyChange(children[index] as Value, { ...change, at })),
    );
  }
  if (change.op === "set") return change.value ?? asText(change.text(value));
  return withChildren(value, children.toSpliced(change.index, change.remove, ...change.insert.map(asText)));
}
