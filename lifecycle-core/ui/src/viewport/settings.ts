// The choices of the toolbar. The browser remembers the steps.

import { effect, signal } from "@preact/signals";
import type { Tool } from "./tools/change";

export const tool = signal<Tool>("move");
/** Handles lie along the actor's own axes, and not the world's. */
export const isLocal = signal(false);
export const isSnapping = signal(true);
export const showsGrid = signal(true);
export const showsHelp = signal(false);

const DEFAULT_STEPS: Record<Tool, number> = { move: 1, rotate: 15, scale: 0.25 };
const USUAL_STEPS: Record<Tool, number[]> = {
  move: [0.01, 0.05, 0.1, 0.25, 0.5, 1, 2, 5, 10, 50, 100, 500, 1000],
  rotate: [1, 5, 10, 15, 30, 45, 90],
  scale: [0.01, 0.05, 0.1, 0.25, 0.5, 1, 2, 5, 10],
};
const STORAGE_KEY = "lifecycle.viewport.steps";

export const steps = signal(rememberedSteps());

export function isStep(value: unknown): value is number {
  return typeof value === "number" && value >= 1e-6 && value <= 1e9;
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

function rememberedSteps(): Record<Tool, number> {
  try {
    const { move, rotate, scale } = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}");
    return isStep(move) && isStep(rotate) && isStep(scale) ? { move, rotate, scale } : DEFAULT_STEPS;
  } catch {
    return DEFAULT_STEPS;
  }
}

effect(() => {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(steps.value));
  } catch {
    // A browser that stores nothing starts with the default steps each time.
  }
});
