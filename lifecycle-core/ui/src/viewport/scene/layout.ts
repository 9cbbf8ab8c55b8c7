// Decides which actors are in view, and how each is drawn. Drawing and picking both go by it.

import { Vector3 } from "three";
import type { Camera, Projected } from "../space/camera";
import { newPose, toWorld } from "../space/pose";
import type { Actor, SceneStore } from "./store";

/** How an actor is drawn. A dot stands in for shapes that are too small or too many. */
export const Look = { marker: 0, dot: 1, shapes: 2 } as const;

/** Shapes with a smaller radius than this many pixels become a dot. */
const MIN_RADIUS = 3;
const MAX_DOT_RADIUS = 5;
const MARKER_RADIUS = 8;
/** Sizes are sorted into classes, each 2^(1/8) times as large as the one before. */
const SIZE_CLASSES = 128;

function sizeClass(radius: number): number {
  return Math.min(SIZE_CLASSES - 1, Math.floor(Math.log2(radius) * 8));
}

/** Each typed array has an entry for each of `actors`, at the same index. */
export class Layout {
  readonly actors: Actor[] = [];
  /** Those of them that a hook has made. */
  readonly constructed: Actor[] = [];
  looks = new Uint8Array(0);
  /** The middle of the actor on the screen. */
  x = new Float32Array(0);
  y = new Float32Array(0);
  depth = new Float64Array(0);
  /** Nothing of the actor is drawn further than this many pixels from its middle. */
  radius = new Float32Array(0);
  /** For each row of the store, its index here, or -1 if it is out of view. */
  indexOfRow = new Int32Array(0);
  minDepth = 0;
  maxDepth = 0;

  /** `budget` is how many boxes a frame can afford. The largest actors get their shapes first. */
  update(store: SceneStore, camera: Camera, budget: number): void {
    this.reserve(store.actors.length);
    this.actors.length = 0;
    this.constructed.length = 0;
    this.minDepth = camera.distance;
    this.maxDepth = camera.distance;
    const costs = new Float64Array(SIZE_CLASSES);
    const pose = newPose();
    const middle = new Vector3();
    const reach = new Vector3();
    const at: Projected = { x: 0, y: 0, depth: 0 };
    const { near, width, height } = camera;
    // Perspective stretches what is near the edge of the screen.
    const stretch = camera.isFlat ? 1 : Math.hypot(1, (Math.hypot(width, height) / 2) * camera.pixelSize(1));
    for (const actor of store.actors) {
      this.indexOfRow[actor.row] = -1;
      store.pose(actor, pose);
      const drawing = actor.drawing?.color === undefined ? undefined : actor.drawing;
      camera.project(drawing ? toWorld(pose, middle.copy(drawing.center)) : pose.position, at);
      const size = drawing ? reach.copy(drawing.halfSize).multiply(pose.scale).length() : 0;
      if (at.depth + size < near) continue;

      const closest = at.depth - size;
      const radius = closest >= near ? (size * stretch) / camera.pixelSize(closest) : Infinity;
      const margin = radius + MARKER_RADIUS;
      if (at.x < -margin || at.x > width + margin) continue;
      if (at.y < -margin || at.y > height + margin) continue;

      const index = this.actors.push(actor) - 1;
      this.indexOfRow[actor.row] = index;
      if (actor.maker !== undefined) this.constructed.push(actor);
      this.x[index] = at.x;
      this.y[index] = at.y;
      this.depth[index] = at.depth;
      this.radius[index] = radius;
      this.looks[index] = drawing ? Look.dot : Look.marker;
      this.minDepth = Math.min(this.minDepth, closest);
      this.maxDepth = Math.max(this.maxDepth, at.depth + size);
      if (drawing && radius >= MIN_RADIUS) {
        const group = sizeClass(radius);
        costs[group] = (costs[group] ?? 0) + drawing.cost;
      }
    }
    this.chooseLooks(costs, budget, width * height);
  }

  private chooseLooks(costs: Float64Array, budget: number, area: number): void {
    let smallest = SIZE_CLASSES;
    for (let left = budget; smallest > 0; smallest--) {
      left -= costs[smallest - 1] ?? 0;
      if (left < 0) break;
    }
    // Markers and dots shrink in a crowd, so that they do not melt into one sheet.
    const room = Math.max(1, Math.sqrt(area / this.actors.length) / 4);
    let left = budget;
    for (let i = 0; i < this.actors.length; i++) {
      const radius = this.radius[i] ?? 0;
      if (this.looks[i] === Look.marker) {
        this.radius[i] = Math.min(MARKER_RADIUS, room);
      } else if (left > 0 && radius >= MIN_RADIUS && (radius > 40 || sizeClass(radius) >= smallest)) {
        this.looks[i] = Look.shapes;
        // A dot is no picture of something large, so those may overdraw the budget.
        left -= (this.actors[i]?.drawing?.cost ?? 0) / 4;
      } else {
        this.radius[i] = Math.min(MAX_DOT_RADIUS, Math.max(radius / 2, Math.min(MIN_RADIUS, room)));
      }
    }
  }

  private reserve(count: number): void {
    if (count <= this.looks.length) return;
    const capacity = count * 2;
    this.looks = new Uint8Array(capacity);
    this.x = new Float32Array(capacity);
    this.y = new Float32Array(capacity);
    this.depth = new Float64Array(capacity);
    this.radius = new Float32Array(capacity);
    this.indexOfRow = new Int32Array(capacity);
  }
}
