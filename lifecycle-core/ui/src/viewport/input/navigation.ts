// Moves the camera.

import { MathUtils, Vector3 } from "three";
import * as state from "../../state";
import { surfaceAt } from "../scene/picker";
import type { Actor } from "../scene/store";
import type { ViewName } from "../space/camera";
import type { Point } from "../space/flat";
import type { Gesture, View } from "../view";

const RADIANS_A_PIXEL = 0.006;
const GLIDE_MILLISECONDS = 180;
/** To the right, upwards and forwards, by the key's place on the keyboard. */
const FLIGHT_KEYS: Record<string, [number, number, number]> = {
  KeyW: [0, 0, 1],
  KeyS: [0, 0, -1],
  KeyA: [-1, 0, 0],
  KeyD: [1, 0, 0],
  KeyE: [0, 1, 0],
  KeyQ: [0, -1, 0],
};

export function setView(view: View, name: ViewName): void {
  view.camera.setView(name);
  view.redraw();
}

/** Shows these actors whole. With none, it goes back to the origin. */
export function frame(view: View, actors: readonly Actor[], glide = true): void {
  const { camera } = view;
  const box = view.store.bounds(actors);
  const target = box.getCenter(new Vector3());
  const distance = box.isEmpty() ? 30 : camera.distanceToFit(box);
  view.animation = undefined;
  view.redraw();
  if (!glide || matchMedia("(prefers-reduced-motion: reduce)").matches) {
    camera.moveTo(target, distance);
    return;
  }
  const from = { target: camera.target.clone(), distance: camera.distance, time: performance.now() };
  view.animation = (now) => {
    const share = MathUtils.smoothstep(now - from.time, 0, GLIDE_MILLISECONDS);
    camera.moveTo(from.target.clone().lerp(target, share), MathUtils.lerp(from.distance, distance, share));
    return share < 1;
  };
}

export function frameAll(view: View, glide = true): void {
  frame(view, view.store.actors, glide);
}

/** Frames the selection with what its hooks have made, or else everything. */
export function frameSelection(view: View): void {
  const { store } = view;
  const ids = new Set(state.selectedActors.peek());
  const actors = store.actors.filter((it) => ids.has(it.id) || ids.has(store.editable(it).id));
  frame(view, actors.length > 0 ? actors : store.actors);
}

/** The point that seems to be under a pixel: on a solid, on the grid nearby, or beside the target. */
function pointUnder(view: View, at: Point): Vector3 {
  const { camera } = view;
  const point = camera.isFlat ? undefined : (surfaceAt(view.sight(), at) ?? camera.onGrid(at));
  return point && camera.depthOf(point) < camera.distance * 4 ? point : camera.unproject(at);
}

export function zoomAt(view: View, at: Point, factor: number): void {
  view.animation = undefined;
  view.camera.zoom(factor, pointUnder(view, at));
  view.redraw();
}

/** What was under the pointer stays under it. */
export function panning(view: View, start: Point): Gesture {
  const depth = view.camera.depthOf(pointUnder(view, start));
  let last = start;
  view.animation = undefined;
  return {
    cursor: "grabbing",
    move(at) {
      view.camera.pan(at.x - last.x, at.y - last.y, depth);
      last = at;
    },
  };
}

/** Circles the target. Meanwhile, W, A, S, D, Q and E fly. */
export function orbiting(view: View, start: Point): Gesture {
  const { camera } = view;
  const held = new Map<string, [number, number, number]>();
  let speed = 1;
  let last = start;
  let lastTime = 0;
  const fly = (now: number) => {
    const length = camera.distance * speed * MathUtils.clamp((now - lastTime) / 1000, 0, 0.1);
    const target = camera.target.clone();
    for (const [right, up, forward] of held.values()) {
      target.addScaledVector(camera.right, right * length).addScaledVector(camera.forward, forward * length);
      target.z += up * length;
    }
    camera.moveTo(target);
    lastTime = now;
    return held.size > 0;
  };
  view.animation = undefined;
  return {
    cursor: "grabbing",
    move(at) {
      if (at.x === last.x && at.y === last.y) return;
      camera.orbit((last.x - at.x) * RADIANS_A_PIXEL, (at.y - last.y) * RADIANS_A_PIXEL);
      last = at;
    },
    key({ code, type, shiftKey }) {
      const direction = FLIGHT_KEYS[code];
      speed = shiftKey ? 2.4 : 0.8;
      if (!direction || camera.isFlat) return;
      if (held.size === 0) lastTime = performance.now();
      if (type === "keydown") held.set(code, direction);
      else held.delete(code);
      view.animation = fly;
    },
    finish: () => held.clear(),
    cancel: () => held.clear(),
  };
}
