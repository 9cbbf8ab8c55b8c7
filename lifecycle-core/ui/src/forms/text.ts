// Spells values as a level file does.

import type { Field, Value, ValueText } from "../client/protocol";

export const NULL_REFERENCE = '"#null"';

const ESCAPES: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\\t", "\\": "\\\\" };

export function quote(text: string, mark = '"'): ValueText {
  const escaped = [...text].map((letter) => {
    if (letter === mark) return `\\${mark}`;
    return ESCAPES[letter] ?? (letter < " " ? `\\u{${letter.charCodeAt(0).toString(16)}}` : letter);
  });
  return mark + escaped.join("") + mark;
}

function identifier(name: string): string {
  return /^[\p{XID_Start}_]\p{XID_Continue}*$/u.test(name) ? name : quote(name);
}

export function isTuple(fields: readonly Field[]): boolean {
  return fields.every(({ name }, index) => name === String(index));
}

function fieldsText(fields: readonly Field[]): ValueText {
  const tuple = isTuple(fields);
  return `(${fields.map(({ name, value }) => (tuple ? "" : `${identifier(name)}: `) + textOf(value)).join(", ")})`;
}

/** A list or map of which only the start is known ends in `…`, so that it cannot be set by mistake. */
function itemsText(items: string[], length: number): string {
  return [...items, ...(length > items.length ? ["…"] : [])].join(", ");
}

export function textOf(value: Value): ValueText {
  switch (value.kind) {
    case "bool":
    case "int":
    case "float":
    case "opaque":
      return value.text;
    case "string":
      return quote(value.value);
    case "char":
      return quote(value.value, "'");
    case "vector":
      return `(${value.items.map(textOf).join(", ")})`;
    case "rotation":
      return `(${value.value.join(", ")})`;
    case "option":
      return value.some ? `Some(${textOf(value.some)})` : "None";
    case "enum":
      return identifier(value.variant) + (value.fields.length > 0 ? fieldsText(value.fields) : "");
    case "struct":
      return fieldsText(value.fields);
    case "list":
      return `[${itemsText(value.items.map(textOf), value.length)}]`;
    case "map":
      return `{${itemsText(
        value.entries.map((entry) => entry.map(textOf).join(": ")),
        value.length,
      )}}`;
    case "actor":
      return value.target ? quote(value.target.name) : NULL_REFERENCE;
    case "object":
    case "class":
      return value.target === undefined ? NULL_REFERENCE : quote(value.target);
  }
}

/** In the order in which a `Place` counts them. */
export function childrenOf(value: Value): Value[] {
  if ("fields" in value) return value.fields.map((field) => field.value);
  if ("items" in value) return value.items;
  if (value.kind === "map") return value.entries.flat();
  return value.kind === "option" && value.some ? [value.some] : [];
}
