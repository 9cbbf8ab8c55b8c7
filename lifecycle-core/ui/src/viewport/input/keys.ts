// The viewport's keys, which work while it has the focus.

import * as settings from "../settings";
import type { Direction } from "../tools/nudge";
import type { View } from "../view";
import { alignToGrid, nudging } from "./editing";
import { frameAll, frameSelection, setView } from "./navigation";

const PAN_PIXELS = 60;
const ORBIT_RADIANS = Math.PI / 24;
const ZOOM_FACTOR = 1.25;

const ARROWS: Record<string, [Direction, number]> = {
  ArrowRight: ["right", 1],
  ArrowLeft: ["right", -1],
  ArrowUp: ["up", 1],
  ArrowDown: ["up", -1],
  PageUp: ["out", 1],
  PageDown: ["out", -1],
};

function flip(setting: { value: boolean }): void {
  setting.value = !setting.value;
}

const COMMANDS: Record<string, (view: View) => unknown> = {
  w: () => (settings.tool.value = "move"),
  e: () => (settings.tool.value = "rotate"),
  r: () => (settings.tool.value = "scale"),
  x: () => flip(settings.isLocal),
  s: () => flip(settings.isSnapping),
  g: () => flip(settings.showsGrid),
  h: () => flip(settings.showsHelp),
  "[": () => settings.shiftStep(settings.tool.value, false),
  "]": () => settings.shiftStep(settings.tool.value, true),
  "1": (view) => setView(view, "perspective"),
  "2": (view) => setView(view, "top"),
  "3": (view) => setView(view, "front"),
  "4": (view) => setView(view, "side"),
  f: frameSelection,
  home: frameAll,
  end: alignToGrid,
  j: ({ camera }) => camera.orbit(-ORBIT_RADIANS, 0),
  l: ({ camera }) => camera.orbit(ORBIT_RADIANS, 0),
  i: ({ camera }) => camera.orbit(0, ORBIT_RADIANS),
  k: ({ camera }) => camera.orbit(0, -ORBIT_RADIANS),
  "+": ({ camera }) => camera.zoom(1 / ZOOM_FACTOR),
  "=": ({ camera }) => camera.zoom(1 / ZOOM_FACTOR),
  "-": ({ camera }) => camera.zoom(ZOOM_FACTOR),
};

/** Takes a key that goes down or up, and returns whether it has used it. */
export function handleKey(view: View, event: KeyboardEvent): boolean {
  const { gesture, pointer } = view;
  // A gesture takes all keys, so that nothing is undone or deleted in the middle of it.
  if (gesture) {
    if (event.key === "Escape") view.end("cancel");
    else gesture.key?.(event);
    if (pointer && ["Control", "Meta"].includes(event.key)) gesture.move?.(pointer, event);
    // A key that ends a nudge by going down has its own effect too.
    if (view.gesture || event.key === "Escape") return true;
  }
  if (event.type !== "keydown") return false;
  // Some keyboards need AltGr for brackets, which also reports Ctrl and Alt.
  const hasModifier = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  if (hasModifier) return false;
  if (event.key === "Escape" && settings.showsHelp.value) {
    settings.showsHelp.value = false;
    return true;
  }
  const arrow = ARROWS[event.key];
  if (arrow) {
    pressArrow(view, event, ...arrow);
    return true;
  }
  const command = COMMANDS[event.key.toLowerCase()];
  command?.(view);
  return command !== undefined;
}

/** With Shift, or with nothing to change, the arrows move the camera. */
function pressArrow(view: View, event: KeyboardEvent, direction: Direction, sign: number): void {
  if (!event.shiftKey && view.subject()) {
    // A key that is still held after Escape does not start again.
    if (!event.repeat) view.gesture = nudging(view, event.code, direction, sign);
  } else if (direction === "out") {
    view.camera.zoom(ZOOM_FACTOR ** sign);
  } else if (direction === "right") {
    view.camera.pan(-sign * PAN_PIXELS, 0);
  } else {
    view.camera.pan(0, sign * PAN_PIXELS);
  }
}
