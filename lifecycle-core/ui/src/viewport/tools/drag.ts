// Turns the pointer's way into a change. Snapping counts whole steps from where the drag began.

import { MathUtils, Quaternion, Vector3 } from "three";
import type { Camera } from "../space/camera";
import { between, closestShare, distance, type Point } from "../space/flat";
import { AXES, type Axis, decadeBelow, snap, tidy, unit } from "../space/pose";
import type { Change } from "./change";
import { HANDLE_LENGTH, type Handle, type Handles, RING_RADIUS } from "./handles";

export interface DragStep {
  change: Change;
  /** The change in numbers, to show beside the pointer. */
  text: string;
}

/** Without a `step` it does not snap. It gives nothing for a point that has no meaning, as the sky. */
export type Drag = (at: Point, step: number | undefined) => DragStep | undefined;

const NAMES = ["X", "Y", "Z"];

export function dragHandle(camera: Camera, handles: Handles, handle: Handle, start: Point): Drag {
  if (handles.tool === "rotate") return rotation(camera, handles, handle, start);
  const axes = AXES.filter(
    (it) => handle.kind === "center" || (it === handle.axis) === (handle.kind === "axis"),
  );
  if (handles.tool === "scale") return scaling(handles, handle, axes, start);
  const { position } = handles.pivot;
  // An axis is dragged in the plane through it that faces the camera best.
  const normal =
    handle.kind === "axis"
      ? camera.directionTo(position).projectOnPlane(handle.direction).normalize()
      : handle.direction;
  const onAxis = (at: Point) => {
    const [a, b] = handle.path;
    if (handle.kind !== "axis" || !a || !b) return at;
    const share = ((at.x - a.x) * (b.x - a.x) + (at.y - a.y) * (b.y - a.y)) / distance(a, b) ** 2;
    return between(a, b, share);
  };
  const slide = movement(camera, position, normal, handles.frame, axes, onAxis(start));
  return (at, step) => slide(onAxis(at), step);
}

/** Dragging an actor itself moves it in the plane of a flat view, or level with the ground. */
export function dragBody(camera: Camera, grabbed: Vector3, start: Point): Drag {
  const axes = AXES.filter((it) => it !== camera.gridAxis);
  return movement(camera, grabbed, unit(camera.gridAxis), new Quaternion(), axes, start);
}

function movement(
  camera: Camera,
  through: Vector3,
  normal: Vector3,
  frame: Quaternion,
  axes: Axis[],
  start: Point,
): Drag {
  const from = camera.onPlane(start, through, normal);
  const unturn = frame.clone().invert();
  return (at, step) => {
    const to = camera.onPlane(at, through, normal);
    if (!from || !to) return undefined;
    // Digits that are finer than a pixel would only be noise in the level's file.
    const finest = decadeBelow(camera.pixelSize(camera.depthOf(through)));
    const way = to.sub(from).applyQuaternion(unturn);
    const by = new Vector3();
    for (const axis of axes) by.setComponent(axis, snap(way.getComponent(axis), step ?? finest));
    const text = axes.map((it) => `${NAMES[it]} ${signed(by.getComponent(it))}`).join("   ");
    return { change: { tool: "move", by: by.applyQuaternion(frame) }, text };
  };
}

function rotation(camera: Camera, { pivot }: Handles, ring: Handle, start: Point): Drag {
  const axis = ring.direction;
  const spoke = (at: Point) => camera.onPlane(at, pivot.position, axis)?.sub(pivot.position);
  const isEdgeOn = Math.abs(camera.directionTo(pivot.position).dot(axis)) < 0.25;
  const tangent = tangentAt(ring.path, start);
  let previous = spoke(start);
  let radians = 0;
  return (at, step) => {
    if (isEdgeOn) {
      radians = ((at.x - start.x) * tangent.x + (at.y - start.y) * tangent.y) / RING_RADIUS;
    } else {
      const next = spoke(at);
      if (!next) return undefined;
      // Adding up small turns lets a drag go past half a circle.
      if (previous) radians += Math.atan2(previous.clone().cross(next).dot(axis), previous.dot(next));
      previous = next;
    }
    const degrees = snap(MathUtils.radToDeg(radians), step ?? 0.1);
    return { change: { tool: "rotate", axis, degrees }, text: `${NAMES[ring.axis]} ${signed(degrees)}°` };
  };
}

/** The direction of a path where it is closest to a point. */
function tangentAt(path: readonly Point[], at: Point): Point {
  let tangent = { x: 1, y: 0 };
  let least = Infinity;
  path.forEach((b, i) => {
    const a = path[i - 1];
    if (!a) return;
    const length = distance(a, b);
    const miss = distance(at, between(a, b, closestShare(at, a, b)));
    if (miss >= least || length === 0) return;
    least = miss;
    tangent = { x: (b.x - a.x) / length, y: (b.y - a.y) / length };
  });
  return tangent;
}

function scaling({ pivot, center }: Handles, handle: Handle, axes: Axis[], start: Point): Drag {
  // Going as far again from the middle doubles the size. From the middle itself, right and up do.
  const outwards =
    handle.kind === "center"
      ? { x: HANDLE_LENGTH * Math.SQRT1_2, y: -HANDLE_LENGTH * Math.SQRT1_2 }
      : outwardsOf(handle, center);
  const square = outwards.x ** 2 + outwards.y ** 2;
  return (at, step) => {
    const growth = ((at.x - start.x) * outwards.x + (at.y - start.y) * outwards.y) / square;
    const size = largest(pivot.scale, axes);
    const by = scaleBy(pivot.scale, axes, snap(size * growth, step ?? decadeBelow(size / 100)), step);
    const sizes = by.clone().multiply(pivot.scale);
    const text = axes.map((it) => `${NAMES[it]} ${Number(sizes.getComponent(it).toFixed(4))}`);
    return { change: { tool: "scale", by }, text: text.join("   ") };
  };
}

function outwardsOf({ kind, path }: Handle, center: Point): Point {
  const tip = (kind === "axis" ? path[1] : path[2]) ?? center;
  const length = distance(tip, center) || 1;
  const share = Math.max(length, HANDLE_LENGTH * 0.6) / length;
  return { x: (tip.x - center.x) * share, y: (tip.y - center.y) * share };
}

function largest(scale: Vector3, axes: readonly Axis[]): number {
  return Math.max(...axes.map((it) => Math.abs(scale.getComponent(it)))) || 1;
}

/**
 * The factors that add `amount` to the largest of these axes, and keep their proportions. They stop
 * short of zero, from where no factor would lead back.
 */
export function scaleBy(scale: Vector3, axes: readonly Axis[], amount: number, step?: number): Vector3 {
  const size = largest(scale, axes);
  const least = step === undefined ? size / 100 : size - (Math.ceil(tidy(size / step)) - 1) * step;
  const by = new Vector3(1, 1, 1);
  for (const axis of axes) by.setComponent(axis, Math.max(least, size + amount) / size);
  return by;
}

function signed(value: number): string {
  return value > 0 ? `+${value}` : `${value}`;
}
