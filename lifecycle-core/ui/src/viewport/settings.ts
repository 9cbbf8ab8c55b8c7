// The choices of the toolbar.

import { signal } from "@preact/signals";
import { stored } from "../state";
import type { Tool } from "./tools/change";

export const tool = signal<Tool>("move");
/** Handles lie along the actor's own axes, and not the world's. */
export const isLocal = signal(false);
export const isSnapping = stored("viewport.snap", true);
export const showsGrid = stored("viewport.grid", true);
export const showsHelp = signal(false);

const DEFAULT_STEPS: Record<Tool, number> = { move: 1, rotate: 15, scale: 0.25 };
const USUAL_STEPS: Record<Tool, number[]> = {
  move: [0.01, 0.05, 0.1, 0.25, 0.5, 1, 2, 5, 10, 50, 100, 500, 1000],
  rotate: [1, 5, 10, 15, 30, 45, 90],
  scale: [0.01, 0.05, 0.1, 0.25, 0.5, 1, 2, 5, 10],
};

export const steps = stored("viewport.steps", DEFAULT_STEPS);

export function isStep(value: number): boolean {
  return value >= 1e-6 && value <= 1e9;
}

export function setStep(of: Tool, step: number): void {
  steps.value = { ...steps.value, [of]: step };
}

/** Goes to the next larger or smaller of the usual steps. */
export function shiftStep(of: Tool, larger: boolean): void {
  const step = steps.value[of];
  const usual = USUAL_STEPS[of];
  setStep(of, (larger ? usual.find((it) => it > step) : usual.findLast((it) => it < step)) ?? step);
}
