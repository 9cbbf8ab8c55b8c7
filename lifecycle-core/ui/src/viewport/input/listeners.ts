// Hands the browser's events to the gestures, the keys and the camera.

import { MathUtils, type Vector3 } from "three";
import * as state from "../../state";
import { surfaceAt } from "../scene/picker";
import type { Point } from "../space/flat";
import type { Gesture, View } from "../view";
import { pressing } from "./editing";
import { handleKey } from "./keys";
import { frameSelection, orbiting, panning, zoomAt } from "./navigation";

const MAIN_BUTTON = 0;
const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;

function gestureFor(view: View, at: Point, event: PointerEvent): Gesture | undefined {
  const { button, altKey, shiftKey } = event;
  if (button === MAIN_BUTTON && !altKey) return pressing(view, at, event);
  if (button > RIGHT_BUTTON) return undefined;
  const pans = shiftKey || button === MIDDLE_BUTTON || (view.camera.isFlat && !altKey);
  return pans ? panning(view, at) : orbiting(view, at);
}

/** In perspective a drop lands on the solid under the pointer, and otherwise on the grid. */
function dropPointAt(view: View, at: Point): Vector3 {
  const { camera } = view;
  const surface = camera.isFlat ? undefined : surfaceAt(view.sight(), at);
  return view.snapped(surface ?? camera.onGrid(at) ?? camera.unproject(at));
}

function parsePlaceable(text: string): state.Placeable | undefined {
  try {
    const item = JSON.parse(text);
    if (typeof item.class === "string") return { class: item.class };
    return typeof item.prefab === "string" ? { prefab: item.prefab } : undefined;
  } catch {
    return undefined;
  }
}

/** Listens to the canvas until `signal` is aborted. */
export function listen(view: View, canvas: HTMLCanvasElement, signal: AbortSignal): void {
  const on = <K extends keyof HTMLElementEventMap>(type: K, run: (event: HTMLElementEventMap[K]) => void) =>
    canvas.addEventListener(
      type,
      (event) => {
        run(event);
        view.redraw();
      },
      { signal, passive: false },
    );
  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };

  on("pointerdown", (event) => {
    if (!event.isPrimary) return;
    canvas.focus();
    view.end("finish");
    canvas.setPointerCapture(event.pointerId);
    view.pointer = pointOf(event);
    view.gesture = gestureFor(view, view.pointer, event);
  });
  on("pointermove", (event) => {
    if (!event.isPrimary) return;
    view.pointer = pointOf(event);
    view.gesture?.move?.(view.pointer, event);
  });
  on("pointerup", (event) => event.isPrimary && view.end("finish"));
  on("pointercancel", () => view.end("cancel"));
  on("blur", () => view.end("cancel"));
  on("pointerleave", () => {
    view.pointer = undefined;
  });
  on("dblclick", (event) => view.actorAt(pointOf(event)) && hasNoModifier(event) && frameSelection(view));
  on("contextmenu", (event) => event.preventDefault());
  // The middle button would start the browser's own scrolling.
  on("mousedown", (event) => event.button === MIDDLE_BUTTON && event.preventDefault());
  on("wheel", (event) => {
    event.preventDefault();
    if (view.gesture) return;
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 33);
    // A pinch on a touchpad arrives as small steps with Ctrl.
    const amount = MathUtils.clamp(pixels * (event.ctrlKey ? 0.01 : 0.0018), -0.5, 0.5);
    zoomAt(view, pointOf(event), Math.exp(amount));
  });

  for (const type of ["keydown", "keyup"] as const) {
    on(type, (event) => {
      if (!handleKey(view, event)) return;
      event.preventDefault();
      event.stopPropagation();
    });
  }

  for (const type of ["dragenter", "dragover"] as const) {
    on(type, (event) => {
      if (!event.dataTransfer?.types.includes(state.PLACEABLE_MIME) || !state.canEdit.peek()) return;
      event.preventDefault();
      event.dataTransfer.dropEffect = "copy";
      view.dropPoint = dropPointAt(view, pointOf(event));
    });
  }
  on("dragleave", () => {
    view.dropPoint = undefined;
  });
  on("drop", (event) => {
    event.preventDefault();
    view.dropPoint = undefined;
    const item = parsePlaceable(event.dataTransfer?.getData(state.PLACEABLE_MIME) ?? "");
    if (!item) return;
    canvas.focus();
    void state.place(item, dropPointAt(view, pointOf(event)).toArray());
  });
}

function hasNoModifier({ shiftKey, ctrlKey, metaKey, altKey }: MouseEvent): boolean {
  return !(shiftKey || ctrlKey || metaKey || altKey);
}
