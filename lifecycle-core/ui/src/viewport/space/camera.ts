// Where the user looks from, and the way between the world and the screen. Z is up.

import { type Box3, MathUtils, Plane, Ray, Vector3 } from "three";
import type { Point } from "./flat";
import { type Axis, mainAxis, unit } from "./pose";

export type ViewName = "perspective" | "top" | "front" | "side";

/** A point on the screen, with its distance along the direction of view. */
export interface Projected extends Point {
  depth: number;
}

/** The vertical angle of the perspective view, in degrees. */
export const FIELD_OF_VIEW = 45;
const SLOPE = Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2));
const MIN_DISTANCE = 0.01;
const MAX_DISTANCE = 1e8;
/** Framing a single marker shows this much around it. */
const MIN_FRAMED_HALF_SIZE = 3;

/** At a yaw of 0 the camera looks along +Y. A positive pitch looks down. */
const FIXED_ANGLES = {
  top: { yaw: 0, pitch: Math.PI / 2 },
  front: { yaw: 0, pitch: 0 },
  side: { yaw: Math.PI / 2, pitch: 0 },
};

/** All views share the target and the scale there, so changing the view keeps one's place. */
export class Camera {
  view: ViewName = "perspective";
  width = 1;
  height = 1;
  distance = 30;
  readonly target = new Vector3();
  readonly eye = new Vector3();
  readonly right = new Vector3();
  readonly up = new Vector3();
  readonly forward = new Vector3();
  /** Rises with each change. */
  version = 0;
  /** The planes around what a perspective view shows, facing inwards. */
  private sides: Plane[] = [];
  private angles = { yaw: 0.62, pitch: 0.68 };

  constructor() {
    this.update();
  }

  get isFlat(): boolean {
    return this.view !== "perspective";
  }

  /** The perspective view shows nothing that is closer than this. */
  get near(): number {
    return this.isFlat ? -Infinity : this.distance / 100;
  }

  /** The axis that the grid is square to. */
  get gridAxis(): Axis {
    return this.isFlat ? mainAxis(this.forward) : 2;
  }

  resize(width: number, height: number): void {
    this.width = Math.max(1, width);
    this.height = Math.max(1, height);
    this.update();
  }

  setView(view: ViewName): void {
    this.view = view;
    this.update();
  }

  moveTo(target: Vector3, distance = this.distance): void {
    this.target.copy(target);
    this.distance = MathUtils.clamp(distance, MIN_DISTANCE, MAX_DISTANCE);
    this.update();
  }

  /** The length in the world that one pixel covers at a depth. */
  pixelSize(depth = this.distance): number {
    return (2 * SLOPE * (this.isFlat ? this.distance : depth)) / this.height;
  }

  depthOf({ x, y, z }: Vector3): number {
    const { eye, forward } = this;
    return (x - eye.x) * forward.x + (y - eye.y) * forward.y + (z - eye.z) * forward.z;
  }

  /** The result has a meaning only if its depth is at least `near`. */
  project(point: Vector3, out: Projected = { x: 0, y: 0, depth: 0 }): Projected {
    const { eye, right, up } = this;
    const x = point.x - eye.x;
    const y = point.y - eye.y;
    const z = point.z - eye.z;
    out.depth = this.depthOf(point);
    const size = this.pixelSize(Math.max(out.depth, this.near));
    out.x = this.width / 2 + (x * right.x + y * right.y + z * right.z) / size;
    out.y = this.height / 2 - (x * up.x + y * up.y + z * up.z) / size;
    return out;
  }

  /** The part of a segment that is in front of the camera. */
  projectSegment(from: Vector3, to: Vector3): [Projected, Projected] | undefined {
    const a = this.project(from);
    const b = this.project(to);
    const { near } = this;
    if (a.depth >= near && b.depth >= near) return [a, b];
    if (a.depth < near && b.depth < near) return undefined;
    const cut = this.project(from.clone().lerp(to, (near - a.depth) / (b.depth - a.depth)));
    return a.depth < near ? [cut, b] : [a, cut];
  }

  /** Cuts a segment down to about what is in view, in place. Returns whether any of it is left. */
  clip(from: Vector3, to: Vector3): boolean {
    let start = 0;
    let end = 1;
    for (const side of this.sides) {
      const a = side.distanceToPoint(from);
      const b = side.distanceToPoint(to);
      if (a < 0 && b < 0) return false;
      if (a < 0) start = Math.max(start, a / (a - b));
      if (b < 0) end = Math.min(end, a / (a - b));
    }
    if (start >= end) return false;
    to.lerpVectors(from, to, end);
    from.lerp(to, start / end);
    return true;
  }

  unproject({ x, y }: Point, depth = this.distance): Vector3 {
    const size = this.pixelSize(depth);
    return this.eye
      .clone()
      .addScaledVector(this.forward, depth)
      .addScaledVector(this.right, (x - this.width / 2) * size)
      .addScaledVector(this.up, (this.height / 2 - y) * size);
  }

  /** A flat view also shows what is behind the origin of its rays. */
  ray(at: Point): Ray {
    return new Ray(this.unproject(at, 0), this.directionTo(this.unproject(at)));
  }

  /** The direction in which a point is seen. */
  directionTo(point: Vector3): Vector3 {
    return this.isFlat ? this.forward.clone() : point.clone().sub(this.eye).normalize();
  }

  /** The point of a plane that is under a pixel. Near the horizon there is none. */
  onPlane(at: Point, through: Vector3, normal: Vector3): Vector3 | undefined {
    const ray = this.ray(at);
    const approach = ray.direction.dot(normal);
    if (Math.abs(approach) < 0.01) return undefined;
    const plane = new Plane().setFromNormalAndCoplanarPoint(normal, through);
    const length = -plane.distanceToPoint(ray.origin) / approach;
    return length > 0 || this.isFlat ? ray.at(length, new Vector3()) : undefined;
  }

  /** The point of the grid that is under a pixel. */
  onGrid(at: Point): Vector3 | undefined {
    return this.onPlane(at, new Vector3(), unit(this.gridAxis))?.setComponent(this.gridAxis, 0);
  }

  /** Slides the view, so that what is at `depth` moves by these pixels. */
  pan(dx: number, dy: number, depth = this.distance): void {
    const size = this.pixelSize(depth);
    this.target.addScaledVector(this.right, -dx * size).addScaledVector(this.up, dy * size);
    this.update();
  }

  /** Circles the target, by radians. A flat view becomes a perspective one from the same side. */
  orbit(yaw: number, pitch: number): void {
    const from = this.currentAngles();
    this.view = "perspective";
    this.angles = {
      yaw: from.yaw + yaw,
      pitch: MathUtils.clamp(from.pitch + pitch, -Math.PI / 2, Math.PI / 2),
    };
    this.update();
  }

  /** Multiplies the distance by `factor`, and keeps `anchor` where it is on the screen. */
  zoom(factor: number, anchor: Vector3 = this.target): void {
    const distance = MathUtils.clamp(this.distance * factor, MIN_DISTANCE, MAX_DISTANCE);
    const target = anchor.clone().lerp(this.target, distance / this.distance);
    if (this.isFlat) target.setComponent(this.gridAxis, this.target.getComponent(this.gridAxis));
    this.moveTo(target, distance);
  }

  /** The distance from the middle of a box at which all of it is seen, with a margin. */
  distanceToFit(box: Box3): number {
    const half = box.getSize(new Vector3()).multiplyScalar(0.5);
    const slopeUp = SLOPE * 0.85;
    const slopeAcross = (slopeUp * this.width) / this.height;
    let distance = MIN_FRAMED_HALF_SIZE / slopeUp;
    for (let i = 0; i < 8; i++) {
      const corner = new Vector3(i & 1 ? 1 : -1, i & 2 ? 1 : -1, i & 4 ? 1 : -1).multiply(half);
      const across = Math.abs(corner.dot(this.right)) / slopeAcross;
      const upwards = Math.abs(corner.dot(this.up)) / slopeUp;
      const closer = this.isFlat ? 0 : -corner.dot(this.forward);
      distance = Math.max(distance, Math.max(across, upwards) + closer);
    }
    return distance;
  }

  private currentAngles(): { yaw: number; pitch: number } {
    return this.view === "perspective" ? this.angles : FIXED_ANGLES[this.view];
  }

  private update(): void {
    const { yaw, pitch } = this.currentAngles();
    const level = Math.cos(pitch);
    this.right.set(Math.cos(yaw), Math.sin(yaw), 0);
    this.forward.set(-Math.sin(yaw) * level, Math.cos(yaw) * level, -Math.sin(pitch));
    if (this.isFlat) {
      this.right.round();
      this.forward.round();
    }
    this.up.crossVectors(this.right, this.forward);
    this.eye.copy(this.target).addScaledVector(this.forward, -this.distance);
    this.sides = this.isFlat ? [] : this.findSides();
    this.version++;
  }

  private findSides(): Plane[] {
    const side = (outwards: Vector3, slope: number) => {
      const normal = this.forward
        .clone()
        .addScaledVector(outwards, -1 / slope)
        .normalize();
      return new Plane().setFromNormalAndCoplanarPoint(normal, this.eye);
    };
    const across = (SLOPE * this.width) / this.height;
    const nearest = this.eye.clone().addScaledVector(this.forward, this.near * 1.01);
    return [
      new Plane().setFromNormalAndCoplanarPoint(this.forward, nearest),
      ...[1, -1].flatMap((sign) => [side(this.right, sign * across), side(this.up, sign * SLOPE)]),
    ];
  }
}
