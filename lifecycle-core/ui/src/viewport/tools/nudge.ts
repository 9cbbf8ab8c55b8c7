// What an arrow key does with each tool.

import { Quaternion, Vector3 } from "three";
import type { Camera } from "../space/camera";
import { mainAxis, type Pose, unit } from "../space/pose";
import type { Change, Tool } from "./change";
import { scaleBy } from "./drag";

/** `out` is towards the viewer in a flat view, and upwards in perspective. */
export type Direction = "right" | "up" | "out";

/** `amount` is a multiple of the step, and negative for the opposite direction. */
export function nudge(
  camera: Camera,
  { tool, pivot, step, local }: { tool: Tool; pivot: Pose; step: number; local: boolean },
  direction: Direction,
  amount: number,
): Change {
  const frame = local || tool === "scale" ? pivot.rotation.clone().normalize() : new Quaternion();
  const unturn = frame.clone().invert();
  const closestAxis = (to: Vector3) => {
    const inFrame = to.clone().applyQuaternion(unturn);
    const axis = mainAxis(inFrame);
    return unit(axis)
      .multiplyScalar(Math.sign(inFrame.getComponent(axis)))
      .applyQuaternion(frame);
  };
  const out = closestAxis(camera.isFlat ? camera.forward.clone().negate() : unit(2));
  const right = closestAxis(camera.right.clone().projectOnPlane(out));
  const up = new Vector3().crossVectors(out, right);
  const along = { right, up, out }[direction];
  if (tool === "move") return { tool, by: along.multiplyScalar(amount) };
  if (tool === "rotate") {
    // Right turns clockwise, and up tips the top away.
    return { tool, axis: { right: out, up: right, out: up }[direction], degrees: -amount };
  }
  const axis = mainAxis(along.applyQuaternion(unturn));
  return { tool, by: scaleBy(pivot.scale, [axis], amount, step) };
}
