// Transforms in a form to calculate with. They compose as the game's do: without shear.

import { Quaternion, Vector3 } from "three";
import type { Transform } from "../../client/protocol";

export interface Pose {
  position: Vector3;
  rotation: Quaternion;
  scale: Vector3;
}

export type Axis = 0 | 1 | 2;
export const AXES: readonly Axis[] = [0, 1, 2];
/** How many numbers a transform has. */
export const STRIDE = 10;

export function unit(axis: Axis): Vector3 {
  return new Vector3().setComponent(axis, 1);
}

/** The axis that a direction is closest to. */
export function mainAxis({ x, y, z }: Vector3): Axis {
  const largest = Math.max(Math.abs(x), Math.abs(y), Math.abs(z));
  if (largest === Math.abs(z)) return 2;
  return largest === Math.abs(x) ? 0 : 1;
}

export function newPose(): Pose {
  return { position: new Vector3(), rotation: new Quaternion(), scale: new Vector3(1, 1, 1) };
}

export function clonePose({ position, rotation, scale }: Pose): Pose {
  return { position: position.clone(), rotation: rotation.clone(), scale: scale.clone() };
}

export function readPose(numbers: ArrayLike<number>, offset = 0, pose = newPose()): Pose {
  pose.position.fromArray(numbers, offset);
  pose.rotation.set(
    numbers[offset + 3] ?? 0,
    numbers[offset + 4] ?? 0,
    numbers[offset + 5] ?? 0,
    numbers[offset + 6] ?? 1,
  );
  pose.scale.fromArray(numbers, offset + 7);
  return pose;
}

export function toTransform({ position: p, rotation: r, scale: s }: Pose): Transform {
  return [p.x, p.y, p.z, r.x, r.y, r.z, r.w, s.x, s.y, s.z];
}

/** Takes a point from the pose's own space to the world, in place. */
export function toWorld(pose: Pose, point: Vector3): Vector3 {
  return point.multiply(pose.scale).applyQuaternion(pose.rotation).add(pose.position);
}

/** Where a child ends up when its parent goes from `before` to `after`. */
export function follow(child: Pose, before: Pose, after: Pose): Pose {
  const growth = new Vector3();
  for (const axis of AXES) {
    const size = before.scale.getComponent(axis);
    growth.setComponent(axis, size === 0 ? 1 : after.scale.getComponent(axis) / size);
  }
  const unturn = before.rotation.clone().normalize().invert();
  const turn = after.rotation.clone().normalize();
  const offset = child.position.clone().sub(before.position).applyQuaternion(unturn);
  return {
    position: offset.multiply(growth).applyQuaternion(turn).add(after.position),
    rotation: turn.multiply(unturn).multiply(child.rotation),
    scale: child.scale.clone().multiply(growth),
  };
}

/** Drops the noise of binary fractions, so that a level file says `0.3` and not `0.30000000004`. */
export function tidy(value: number): number {
  return Math.round(value * 1e9) / 1e9 + 0;
}

/** The nearest multiple of `step`. */
export function snap(value: number, step: number): number {
  return tidy(Math.round(value / step) * step);
}

/** The largest power of ten that is no more than `length`. */
export function decadeBelow(length: number): number {
  return 10 ** Math.floor(Math.log10(length));
}
