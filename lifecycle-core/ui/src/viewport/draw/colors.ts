// The viewport's own colours.

import type { Axis } from "../space/pose";

export const AXIS_COLORS: Record<Axis, number> = { 0: 0xf0605d, 1: 0x7ccb52, 2: 0x539bf5 };
export const SELECTED = "#ffb340";
export const ACTIVE_HANDLE = "#ffe766";
export const TEXT = "#e8ebf0";
/** Behind text and around lines, so that they can be read over anything. */
export const SHADOW = "rgba(12, 14, 18, 0.85)";
export const LINK_COLORS = { reference: "#5fd3e6", parent: "#c5cbd6", owner: "#c79bff" };

export function css(rgb: number): string {
  return `#${rgb.toString(16).padStart(6, "0")}`;
}
