// What the console shows: the game's log, and the lines that were run with what they printed.

import { computed, effect, signal } from "@preact/signals";
import type { LogEntry } from "../client/protocol";
import { messageOf } from "../client/rpc";
import { createQuery, ownChanges, rpc, status, world } from "../state";

export interface OutputLine {
  id: number;
  kind: LogEntry["level"] | "input" | "result" | "failure";
  text: string;
}

const KEPT_LINES = 1000;

export const output = signal<readonly OutputLine[]>([]);
export const problems = computed(() => ({
  errors: output.value.filter(({ kind }) => kind === "error").length,
  warnings: output.value.filter(({ kind }) => kind === "warn").length,
}));
let nextId = 0;

function append(lines: Omit<OutputLine, "id">[]): void {
  output.value = [...output.peek(), ...lines.map((line) => ({ ...line, id: nextId++ }))].slice(-KEPT_LINES);
}

const nextEntry = signal(0);
const logEnd = computed(() => status.value?.logEnd ?? 0);

let lastLogEnd = 0;

// The log of a game that was started again begins anew.
effect(() => {
  if (logEnd.value < lastLogEnd) nextEntry.value = 0;
  lastLogEnd = logEnd.value;
});

export const log = createQuery("log", {
  params: () =>
    nextEntry.value < logEnd.value
      ? { from: Math.max(nextEntry.value, logEnd.value - KEPT_LINES) }
      : undefined,
  onAnswer: (entries) => {
    const fresh = entries.filter(({ number }) => number >= nextEntry.peek());
    append(fresh.map(({ level, text }) => ({ kind: level, text })));
    nextEntry.value = (fresh.at(-1)?.number ?? nextEntry.peek() - 1) + 1;
  },
});

/** Runs a console line on the shown world, and gives what it prints. */
export async function exec(line: string): Promise<string> {
  const printed = await rpc.call("exec", { world: world.peek(), line });
  ownChanges.value++;
  return printed;
}

export async function runLine(line: string): Promise<void> {
  append([{ kind: "input", text: line }]);
  try {
    const text = (await exec(line)).trimEnd();
    if (text) append([{ kind: "result", text }]);
  } catch (error) {
    append([{ kind: "failure", text: messageOf(error) }]);
  }
}
