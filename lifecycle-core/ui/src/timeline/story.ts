// Turns the list of hooks into what people think in: moments in the life of each actor.

import type { FaultEntry, HookEntry } from "../client/protocol";
import { groupBy, sentence } from "../widgets/format";

export const PHASES = {
  birth: "Construction",
  begin: "Begin play",
  play: "In play",
  end: "End play",
  collect: "Collection",
} as const;
export type Phase = keyof typeof PHASES;

const HOOKS: Record<Exclude<Phase, "play">, string[]> = {
  birth: [
    "the constructor",
    "the builder's values",
    "post_duplicate",
    "should_create",
    "post_load",
    "on_register",
    "post_actor_created",
    "on_construction",
  ],
  begin: [
    "pre_initialize_components",
    "initialize_component",
    "post_initialize_components",
    "begin_play",
    "initialize",
    "initialize_actors_for_play",
    "before_begin_play",
    "after_begin_play",
  ],
  end: ["end_play", "uninitialize_component", "destroyed", "on_unregister", "deinitialize"],
  collect: ["begin_destroy", "is_ready_for_finish_destroy", "finish_destroy", "drop"],
};
const PHASE_OF = new Map(
  Object.entries(HOOKS).flatMap(([phase, hooks]) => hooks.map((hook) => [hook, phase as Phase])),
);

export function phaseOf({ hook }: HookEntry): Phase {
  return PHASE_OF.get(hook) ?? "play";
}

/** Hooks of one actor that ran one after the other, at the same depth. */
export interface Moment {
  hooks: [HookEntry, ...HookEntry[]];
  /** Later than that of its first hook only for ticks, which are joined across frames. */
  lastFrame: number;
}

/** The hooks that tell a moment best, first those that tell most. */
const HEADLINES: [hook: string, headline: string][] = [
  ["destroyed", "Destroyed"],
  ["end_play", "Ended play"],
  ["finish_destroy", "Collected"],
  ["begin_destroy", "Being collected"],
  ["post_actor_created", "Spawned"],
  ["begin_play", "Began play"],
  ["post_duplicate", "Copied"],
  ["post_load", "Loaded"],
  ["on_construction", "Constructed"],
  ["post_initialize_components", "Initialized"],
  ["post_property_changed", "Edited"],
  ["tick", "Ticked"],
];

export function headline({ hooks }: Moment): { text: string; phase: Phase } {
  for (const [name, text] of HEADLINES) {
    const own = hooks.find(({ hook, component }) => hook === name && (!component || name === "tick"));
    if (own) return { text, phase: phaseOf(own) };
  }
  return { text: sentence(hooks[0].hook.replace(/^(the|an?) /, "")), phase: phaseOf(hooks[0]) };
}

/** Why the actor's play has ended among these hooks, if it has. */
export function endReason(hooks: readonly HookEntry[]): string | undefined {
  return hooks.findLast(({ reason, component }) => reason && !component)?.reason;
}

function continues(moment: Moment, next: HookEntry): boolean {
  const [first] = moment.hooks;
  if (first.actor !== next.actor || first.depth !== next.depth) return false;
  if (next.actor === undefined && first.class !== next.class) return false;
  if (first.hook === "tick" || next.hook === "tick") return first.hook === next.hook;
  const stage = (hook: HookEntry) => phaseOf(hook).replace("begin", "birth");
  return first.frame === next.frame && stage(first) === stage(next);
}

export function momentsOf(hooks: readonly HookEntry[]): Moment[] {
  const moments: Moment[] = [];
  for (const hook of hooks) {
    const last = moments.at(-1);
    if (last && continues(last, hook)) {
      last.hooks.push(hook);
      last.lastFrame = hook.frame;
    } else moments.push({ hooks: [hook], lastFrame: hook.frame });
  }
  return moments;
}

export type Line = { key: string; frame: number } & (
  | { moment: Moment; open: boolean }
  | { hook: HookEntry }
  | { fault: FaultEntry }
);

/** The moments, the hooks of those that are open, and each fault behind the hooks of its frame. */
export function linesOf(
  moments: readonly Moment[],
  faults: readonly FaultEntry[],
  isOpen: (moment: Moment) => boolean,
): Line[] {
  const lines = moments.flatMap((moment): Line[] => {
    const [{ number, frame }] = moment.hooks;
    const open = isOpen(moment);
    const hooks = open
      ? moment.hooks.map((hook) => ({ key: `hook ${hook.number}`, frame: hook.frame, hook }))
      : [];
    return [{ key: `moment ${number}`, frame, moment, open }, ...hooks];
  });
  faults.forEach((fault, index) => {
    const at = lines.findLastIndex((line) => line.frame <= fault.frame) + 1;
    lines.splice(at, 0, { key: `fault ${index}`, frame: fault.frame, fault });
  });
  return lines;
}

export interface Life {
  actor: string;
  class: string;
  hooks: HookEntry[];
  /** The frames in which it came and went. Each is missing if the hooks do not show it. */
  born?: number;
  ended?: number;
  reason?: string;
}

/** One for each actor, in the order in which they first appear. */
export function livesOf(hooks: readonly HookEntry[]): Life[] {
  const byActor = groupBy(hooks, ({ actor }) => actor);
  return [...byActor].flatMap(([actor, all]) => {
    if (actor === undefined) return [];
    const own = all.filter(({ component }) => !component);
    const came = own.filter((hook) => ["birth", "begin"].includes(phaseOf(hook)));
    // An actor that was made again under its name, as by an undo, lives on.
    const since = own.filter(({ number }) => number > (came.at(-1)?.number ?? -1));
    const ended = since.find((hook) => ["end", "collect"].includes(phaseOf(hook)))?.frame;
    const className = own.find((hook) => hook.class)?.class ?? "";
    return { actor, class: className, hooks: all, born: came[0]?.frame, ended, reason: endReason(since) };
  });
}
