// The handles of the three tools, as shapes on the screen. They keep their size at any distance.

import { Quaternion, type Vector3 } from "three";
import { across } from "../scene/drawing";
import type { Camera } from "../space/camera";
import { distance, distanceToPath, insideConvex, type Point } from "../space/flat";
import { AXES, type Axis, type Pose, unit } from "../space/pose";
import type { Tool } from "./change";

export interface Handle {
  /** A `center` works in the plane of the screen, or on all axes. */
  kind: "axis" | "plane" | "ring" | "center";
  /** What an axis runs along, or a plane or ring is square to. */
  axis: Axis;
  /** That axis in the world. */
  direction: Vector3;
  path: Point[];
}

export interface Handles {
  tool: Tool;
  pivot: Pose;
  /** Turns the world's axes into those of the handles. */
  frame: Quaternion;
  center: Point;
  list: Handle[];
}

/** In pixels. */
export const HANDLE_LENGTH = 88;
export const RING_RADIUS = 76;
const REACH = 7;

/** Scaling is always along the actor's own axes, as no other scale can be stored. */
export function handlesFor(camera: Camera, tool: Tool, pivot: Pose, local: boolean): Handles | undefined {
  const center = camera.project(pivot.position);
  if (center.depth <= camera.near * 2) return undefined;
  const frame = local || tool === "scale" ? pivot.rotation.clone().normalize() : new Quaternion();
  const pixel = camera.pixelSize(center.depth);
  const sight = camera.directionTo(pivot.position);
  const at = (u: Vector3, a: number, v = u, b = 0): Point =>
    camera.project(
      pivot.position
        .clone()
        .addScaledVector(u, a * pixel)
        .addScaledVector(v, b * pixel),
    );
  const directionOf = (axis: number) => unit((axis % 3) as Axis).applyQuaternion(frame);

  const list: Handle[] = [];
  for (const axis of AXES) {
    const direction = directionOf(axis);
    const facing = Math.abs(direction.dot(sight));
    if (tool === "rotate") {
      if (facing < 0.03 && camera.isFlat) continue;
      // A ring that is seen from the side shows only its near half, so that it is clear which is which.
      const isWhole = facing > 0.9;
      const u = isWhole ? across(direction)[0] : sight.clone().projectOnPlane(direction).normalize().negate();
      const v = direction.clone().cross(u);
      const path = Array.from({ length: 65 }, (_, i) => {
        const angle = (i / 32 - 1) * Math.PI * (isWhole ? 1 : 0.55);
        return at(u, RING_RADIUS * Math.cos(angle), v, RING_RADIUS * Math.sin(angle));
      });
      list.push({ kind: "ring", axis, direction, path });
      continue;
    }
    if (facing < 0.97) {
      list.push({ kind: "axis", axis, direction, path: [at(direction, 14), at(direction, HANDLE_LENGTH)] });
    }
    if (facing > 0.25) {
      // On the camera's side of the pivot, no plane hides another.
      const towardsCamera = (it: Vector3) => (it.dot(sight) > 0.01 ? it.negate() : it);
      const u = towardsCamera(directionOf(axis + 1));
      const v = towardsCamera(directionOf(axis + 2));
      const path = [at(u, 24, v, 24), at(u, 44, v, 24), at(u, 44, v, 44), at(u, 24, v, 44)];
      list.push({ kind: "plane", axis, direction, path });
    }
  }
  // The middle of the move tool is left free, where it drags the actor itself.
  if (tool === "scale") list.push({ kind: "center", axis: 2, direction: sight, path: [center] });
  return { tool, pivot, frame, center, list };
}

export function handleAt({ list, center }: Handles, at: Point): Handle | undefined {
  let best: Handle | undefined;
  let least = REACH;
  for (const handle of list) {
    if (handle.kind === "center" && distance(at, center) <= 11) return handle;
    const isInside = handle.kind === "plane" && insideConvex(at, handle.path);
    const miss = isInside ? 2 : distanceToPath(at, handle.path) + (handle.kind === "plane" ? 4 : 0);
    if (miss <= least) {
      best = handle;
      least = miss;
    }
  }
  return best;
}
