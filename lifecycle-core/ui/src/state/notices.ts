// Short messages in the corner of the page.

import { signal } from "@preact/signals";

export interface Notice {
  kind: "info" | "error";
  text: string;
}

const SHOWN_MS = { info: 3000, error: 12000 };

export const notices = signal<readonly Notice[]>([]);

export function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}

export function notify(kind: Notice["kind"], text: string): void {
  const notice = { kind, text };
  const others = notices.peek().filter((other) => other.text !== text);
  notices.value = [...others.slice(-2), notice];
  setTimeout(() => dismiss(notice), SHOWN_MS[kind]);
}
