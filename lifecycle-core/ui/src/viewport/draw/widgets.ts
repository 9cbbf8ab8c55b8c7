// Draws what the user works with: handles, the selection box, the place of a drop, and the compass.

import { MathUtils, type Vector3 } from "three";
import type { Camera } from "../space/camera";
import { between, distance, type Point, type Rect } from "../space/flat";
import { AXES, unit } from "../space/pose";
import type { Change } from "../tools/change";
import { type Handle, type Handles, RING_RADIUS } from "../tools/handles";
import { ACTIVE_HANDLE, AXIS_COLORS, css, SELECTED, SHADOW, TEXT } from "./colors";
import type { Pen } from "./pen";

/** While a handle is dragged, the others are hidden. */
export function drawHandles(
  pen: Pen,
  handles: Handles,
  active: Handle | undefined,
  isDragged: boolean,
): void {
  const { tool, center, list } = handles;
  for (const { kind, axis, path } of list) {
    const isActive = active?.kind === kind && active.axis === axis;
    if (isDragged && active && !isActive) continue;
    const color = isActive ? ACTIVE_HANDLE : css(AXIS_COLORS[axis]);
    const width = isActive ? 3.5 : 2.5;
    if (kind === "plane") {
      pen
        .trace([path], true)
        .fill(color, isActive ? 0.6 : 0.3)
        .stroke(color, 1.25);
    } else if (kind === "center") {
      pen
        .square(center, 6)
        .shadow(0)
        .fill(isActive ? color : TEXT);
    } else {
      pen.trace([path]).shadow(width).stroke(color, width);
      const [from, tip] = path;
      if (kind === "ring" || !from || !tip) continue;
      if (tool === "scale") pen.square(tip, 5);
      else pen.arrowHead(from, between(from, tip, 1 + 7 / distance(from, tip)), 16);
      pen.shadow(0).fill(color);
    }
  }
  if (tool !== "scale") pen.circle(center, 3).shadow(0).fill(TEXT);
}

/** The line that a drag runs along, or the angle that it has swept from the point `start`. */
export function drawGuide(
  pen: Pen,
  camera: Camera,
  { pivot, center }: Handles,
  handle: Handle,
  start: Point,
  change: Change,
): void {
  const pixel = camera.pixelSize(camera.depthOf(pivot.position));
  const color = css(AXIS_COLORS[handle.axis]);
  const at = (direction: Vector3, pixels: number) =>
    pivot.position.clone().addScaledVector(direction, pixels * pixel);
  if (handle.kind === "axis") {
    const line = camera.projectSegment(at(handle.direction, -4000), at(handle.direction, 4000));
    if (line) pen.trace([line]).stroke(color, 1, 0.7);
  } else if (change.tool === "rotate") {
    const spoke = camera.onPlane(start, pivot.position, change.axis)?.sub(pivot.position).normalize();
    if (!spoke) return;
    const radians = MathUtils.degToRad(change.degrees % 360);
    const arc = Array.from({ length: 49 }, (_, i) =>
      camera.project(at(spoke.clone().applyAxisAngle(change.axis, (radians * i) / 48), RING_RADIUS)),
    );
    pen
      .trace([[center, ...arc]], true)
      .fill(color, 0.3)
      .stroke(color, 1.25);
  }
}

export function drawBox(pen: Pen, { left, top, right, bottom }: Rect): void {
  pen.context.beginPath();
  pen.context.rect(left + 0.5, top + 0.5, right - left, bottom - top);
  pen.fill(SELECTED, 0.08).stroke(SELECTED, 1);
}

export function drawDrop(pen: Pen, camera: Camera, point: Vector3): void {
  const at = camera.project(point);
  pen.circle(at, 10).fill(SELECTED, 0.2).shadow(2).stroke(SELECTED, 2);
  pen.circle(at, 2).fill(SELECTED);
  const text = point.toArray().map((it) => Number(it.toFixed(3)));
  pen.tag(text.join(", "), { x: at.x, y: at.y - 26 }, TEXT);
}

/** The directions of the world's axes, in the bottom left corner. */
export function drawCompass(pen: Pen, camera: Camera): void {
  const center = { x: 42, y: camera.height - 42 };
  const farFirst = [...AXES].sort((a, b) => camera.forward.getComponent(b) - camera.forward.getComponent(a));
  for (const axis of farFirst) {
    const direction = unit(axis);
    const tip = {
      x: center.x + direction.dot(camera.right) * 26,
      y: center.y - direction.dot(camera.up) * 26,
    };
    if (camera.isFlat && axis === camera.gridAxis) continue;
    const color = css(AXIS_COLORS[axis]);
    pen.trace([[center, tip]]).stroke(color, 2);
    pen.circle(tip, 8).fill(color);
    pen.text("XYZ".charAt(axis), { x: tip.x, y: tip.y + 0.5 }, SHADOW, false);
  }
}
