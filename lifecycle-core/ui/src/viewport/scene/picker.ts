// Finds the actors under a pixel or in a rectangle.

import { Vector3 } from "three";
import type { Camera } from "../space/camera";
import * as flat from "../space/flat";
import { AXES, type Pose, toWorld } from "../space/pose";
import type { Solid } from "./drawing";
import { type Layout, Look } from "./layout";
import { intoSolid, projectSegments, silhouette } from "./outline";
import type { Actor, SceneStore } from "./store";

/** A store as a camera sees it. */
export interface Sight {
  store: SceneStore;
  camera: Camera;
  layout: Layout;
}

interface Hit {
  actor: Actor;
  depth: number;
  /** By how many pixels the pointer has missed it. */
  miss: number;
}

/** An actor that reaches as far as the pointer, with its index in the layout. */
interface Candidate {
  actor: Actor;
  index: number;
  miss: number;
}

/** How many pixels beside a line or a marker still count. */
const REACH = 4;
/** An outline with at most this radius is too small to aim at its lines, so its inside counts. */
const SMALL_OUTLINE = 24;

/**
 * Markers come first, as they are drawn over all else. An outline is hit only at its lines, so that
 * a volume leaves the clicks to what is inside it. With `counts`, the others are looked through.
 */
export function pick(sight: Sight, at: flat.Point, counts?: (actor: Actor) => boolean): Actor | undefined {
  const { store, camera, layout } = sight;
  const candidates = near(layout, at, counts);
  const solid = nearestSolid(sight, at, candidates);
  const limit = (solid?.depth ?? Infinity) + camera.pixelSize(solid?.depth) * REACH * 2;
  let marker: Hit | undefined;
  let thin: Hit | undefined;
  let small: Hit | undefined;
  const better = (best: Hit | undefined, hit: Hit) => (best && best.miss < hit.miss ? best : hit);
  for (const { actor, index, miss } of candidates) {
    const depth = layout.depth[index] ?? 0;
    if (layout.looks[index] === Look.marker) {
      marker = better(marker, { actor, depth, miss });
    } else if (layout.looks[index] === Look.dot) {
      if (depth <= limit) thin = better(thin, { actor, depth, miss });
    } else {
      const segments = actor.drawing?.segments ?? [];
      for (const [a, b] of projectSegments(camera, store.pose(actor), segments)) {
        const share = flat.closestShare(at, a, b);
        const hit = {
          actor,
          miss: flat.distance(at, flat.between(a, b, share)),
          depth: camera.isFlat
            ? a.depth + (b.depth - a.depth) * share
            : 1 / ((1 - share) / a.depth + share / b.depth),
        };
        if (hit.miss <= REACH && hit.depth <= limit) thin = better(thin, hit);
      }
      if ((layout.radius[index] ?? 0) <= SMALL_OUTLINE) small = better(small, { actor, depth, miss });
    }
  }
  // A line that crosses a much smaller solid is easy to hit somewhere else.
  const radiusOf = ({ actor }: Hit) => layout.radius[layout.indexOfRow[actor.row] ?? 0] ?? 0;
  if (thin && solid && radiusOf(solid) * 2 < radiusOf(thin)) thin = undefined;
  return (marker ?? thin ?? solid ?? small)?.actor;
}

/** The point of the nearest solid under a pixel. */
export function surfaceAt(
  sight: Sight,
  at: flat.Point,
  counts?: (actor: Actor) => boolean,
): Vector3 | undefined {
  const hit = nearestSolid(sight, at, near(sight.layout, at, counts));
  return hit && sight.camera.unproject(at, hit.depth);
}

/** The actors that are at least half inside, which leaves out the floor and the volumes around. */
export function pickInside({ store, camera, layout }: Sight, rect: flat.Rect): Actor[] {
  return layout.actors.filter((actor, index) => {
    const { drawing } = actor;
    if (layout.looks[index] !== Look.shapes || !drawing) {
      return flat.contains(rect, { x: layout.x[index] ?? 0, y: layout.y[index] ?? 0 });
    }
    // Lines beside a solid tell of a range or a path, and are not what the user aims at.
    const pose = store.pose(actor);
    const points = drawing.solids.length
      ? drawing.solids.flatMap((solid) => silhouette(camera, pose, solid))
      : projectSegments(camera, pose, drawing.segments).flat();
    return flat.coveredShare(flat.rectAround(points), rect) >= 0.5;
  });
}

function near(layout: Layout, at: flat.Point, counts?: (actor: Actor) => boolean): Candidate[] {
  const found = [];
  for (let index = 0; index < layout.actors.length; index++) {
    const dx = (layout.x[index] ?? 0) - at.x;
    const dy = (layout.y[index] ?? 0) - at.y;
    const reach = (layout.radius[index] ?? 0) + REACH;
    if (dx * dx + dy * dy > reach * reach) continue;
    const actor = layout.actors[index];
    if (actor && (!counts || counts(actor))) found.push({ actor, index, miss: Math.hypot(dx, dy) });
  }
  return found;
}

function nearestSolid(
  { store, camera, layout }: Sight,
  at: flat.Point,
  candidates: readonly Candidate[],
): Hit | undefined {
  const { origin, direction } = camera.ray(at);
  const depthPerLength = direction.dot(camera.forward);
  let nearest: Hit | undefined;
  for (const { actor, index, miss } of candidates) {
    if (layout.looks[index] !== Look.shapes) continue;
    const pose = store.pose(actor);
    for (const solid of actor.drawing?.solids ?? []) {
      const depth = entry(pose, solid, origin, direction) * depthPerLength;
      if (depth >= camera.near && depth <= (nearest?.depth ?? Number.MAX_VALUE)) {
        nearest = { actor, depth, miss };
      }
    }
  }
  return nearest;
}

/** How far along a line it enters a solid, or infinity if it misses. */
function entry(pose: Pose, solid: Solid, origin: Vector3, direction: Vector3): number {
  const center = toWorld(pose, solid.center.clone());
  const from = intoSolid(pose, solid, new Vector3().subVectors(origin, center));
  const along = intoSolid(pose, solid, direction);
  if (solid.kind === "sphere") {
    const closest = -from.dot(along) / along.lengthSq();
    const gap = from.addScaledVector(along, closest).lengthSq();
    return gap > 1 ? Infinity : closest - Math.sqrt((1 - gap) / along.lengthSq());
  }
  let enters = -Infinity;
  let leaves = Infinity;
  for (const axis of AXES) {
    const a = (-1 - from.getComponent(axis)) / along.getComponent(axis);
    const b = (1 - from.getComponent(axis)) / along.getComponent(axis);
    enters = Math.max(enters, Math.min(a, b));
    leaves = Math.min(leaves, Math.max(a, b));
  }
  return enters <= leaves ? enters : Infinity;
}
