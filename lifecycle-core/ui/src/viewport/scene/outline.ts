// An actor's shapes as they appear on the screen.

import { Vector3 } from "three";
import type { Camera, Projected } from "../space/camera";
import { convexHull, type Point } from "../space/flat";
import { type Pose, toWorld } from "../space/pose";
import { across, boxEdges, type Segment, type Solid } from "./drawing";

export function projectSegments(
  camera: Camera,
  pose: Pose,
  segments: readonly Segment[],
): [Projected, Projected][] {
  const projected: [Projected, Projected][] = [];
  const a = new Vector3();
  const b = new Vector3();
  for (const { from, to } of segments) {
    const ends = camera.projectSegment(toWorld(pose, a.copy(from)), toWorld(pose, b.copy(to)));
    if (ends) projected.push(ends);
  }
  return projected;
}

/** Takes a direction from the world to the space in which a solid reaches from -1 to 1. */
export function intoSolid(pose: Pose, solid: Solid, direction: Vector3): Vector3 {
  const size = solid.halfSize.clone().multiply(pose.scale);
  // A solid without thickness can still be seen and hit.
  size.set(size.x || 1e-6, size.y || 1e-6, size.z || 1e-6);
  return direction.clone().applyQuaternion(pose.rotation.clone().invert()).divide(size);
}

/** The polygon that a solid covers. */
export function silhouette(camera: Camera, pose: Pose, solid: Solid): Point[] {
  const edges = solid.kind === "box" ? boxEdges(solid) : horizon(camera, pose, solid);
  return convexHull(projectSegments(camera, pose, edges).flat());
}

/** The circle on a sphere where it turns away from the camera. */
function horizon(camera: Camera, pose: Pose, sphere: Solid): Segment[] {
  const center = toWorld(pose, sphere.center.clone());
  const eye = intoSolid(pose, sphere, camera.isFlat ? camera.forward : camera.eye.clone().sub(center));
  const lift = camera.isFlat ? 0 : 1 / eye.length();
  if (lift >= 1) return [];
  const radius = Math.sqrt(1 - lift * lift);
  const [u, v] = across(eye.normalize());
  const at = (i: number) =>
    eye
      .clone()
      .multiplyScalar(lift)
      .addScaledVector(u, radius * Math.cos((i * Math.PI) / 16))
      .addScaledVector(v, radius * Math.sin((i * Math.PI) / 16))
      .multiply(sphere.halfSize)
      .add(sphere.center);
  return Array.from({ length: 32 }, (_, i) => ({ from: at(i), to: at(i + 1), color: sphere.color }));
}
