// Numbers and names as people read them.

export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString("en")} ${noun}${amount === 1 ? "" : "s"}`;
}

export function duration(micros: number): string {
  if (micros >= 1000) return `${(micros / 1000).toFixed(micros >= 100_000 ? 0 : 2)} ms`;
  return `${micros.toFixed(micros >= 10 ? 0 : 1)} µs`;
}

export function bytes(amount: number): string {
  if (amount >= 1 << 20) return `${(amount / (1 << 20)).toFixed(1)} MiB`;
  return amount >= 1024 ? `${(amount / 1024).toFixed(1)} KiB` : `${amount} B`;
}

/** `stand_off` becomes `Stand off`. */
export function sentence(name: string): string {
  return capitalized(name.replaceAll("_", " ").trim());
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Whether each word of the search is in one of the texts, whatever the case. */
export function matches(search: string, ...texts: (string | undefined)[]): boolean {
  const all = texts.join(" ").toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => all.includes(word));
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

/** The class attribute for those names that are given. */
export function classNames(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** A copy of the set with the item added, or taken out if it was there. */
export function toggled<T>(set: Iterable<T>, item: T): Set<T> {
  const copy = new Set(set);
  if (!copy.delete(item)) copy.add(item);
  return copy;
}
