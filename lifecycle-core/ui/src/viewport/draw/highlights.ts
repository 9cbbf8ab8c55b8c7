// Draws what says something about actors: labels, the selection's outline and name, and its links.

import type { ActorId, Details } from "../../client/protocol";
import { Look } from "../scene/layout";
import { projectSegments, silhouette } from "../scene/outline";
import type { Sight } from "../scene/picker";
import type { Actor } from "../scene/store";
import { between, contains, distance, overlaps, type Point, type Rect, rectAround } from "../space/flat";
import { toWorld } from "../space/pose";
import { css, LINK_COLORS, SELECTED, SHADOW, TEXT } from "./colors";
import type { Pen } from "./pen";

const MAX_LABELS = 200;
const MAX_OUTLINES = 300;
const MAX_NAMES = 6;
const MAX_LINKS = 200;

export interface PlacedLabel {
  actor: Actor;
  text: string;
  color: number;
  at: Point;
  rect: Rect;
}

function screenOf({ camera }: Sight): Rect {
  return { left: 0, top: 0, right: camera.width, bottom: camera.height };
}

/** The labels that there is room for, the nearest first. */
export function placeLabels(pen: Pen, sight: Sight): PlacedLabel[] {
  const { store, camera, layout } = sight;
  const screen = screenOf(sight);
  const candidates: { actor: Actor; index: number }[] = [];
  layout.actors.forEach((actor, index) => {
    const isClear = layout.looks[index] !== Look.dot && (layout.radius[index] ?? 0) >= 6;
    if (isClear && actor.drawing?.labels.length) candidates.push({ actor, index });
  });
  candidates.sort((a, b) => (layout.depth[a.index] ?? 0) - (layout.depth[b.index] ?? 0));
  const placed: PlacedLabel[] = [];
  for (const { actor, index } of candidates.slice(0, MAX_LABELS * 4)) {
    const pose = store.pose(actor);
    for (const { at: local, text, color } of actor.drawing?.labels ?? []) {
      const at = camera.project(toWorld(pose, local.clone()));
      if (at.depth < camera.near || !contains(screen, at)) continue;
      const middle = { x: layout.x[index] ?? 0, y: layout.y[index] ?? 0 };
      // A label beside or above its actor is kept from covering it.
      if (distance(at, middle) < 12 && !actor.drawing?.bounds.containsPoint(local)) {
        at.y = middle.y - 10 - Math.min(30, (layout.radius[index] ?? 0) * 0.6);
      }
      const rect = pen.measure(text, at);
      if (placed.some((it) => overlaps(it.rect, rect))) continue;
      if (placed.push({ actor, text, color, at, rect }) === MAX_LABELS) return placed;
    }
  }
  return placed;
}

export function drawLabels(pen: Pen, labels: readonly PlacedLabel[]): void {
  for (const { text, at, color } of labels) pen.text(text, at, css(color));
}

/** Outlines an actor, and returns what its body covers. One that is out of view has nothing. */
function outline(pen: Pen, sight: Sight, actor: Actor, color: string, strength: number): Rect | undefined {
  const { store, camera, layout } = sight;
  const index = layout.indexOfRow[actor.row] ?? -1;
  if (index < 0) return undefined;
  const { drawing } = actor;
  if (layout.looks[index] !== Look.shapes || !drawing) {
    const x = layout.x[index] ?? 0;
    const y = layout.y[index] ?? 0;
    const reach = (layout.radius[index] ?? 0) + 4;
    const corners = [
      { x: x - reach, y },
      { x, y: y - reach },
      { x: x + reach, y },
      { x, y: y + reach },
    ];
    pen.trace([corners], true).stroke(color, 2, strength);
    return rectAround(corners);
  }
  const pose = store.pose(actor);
  const bodies = drawing.solids.map((solid) => silhouette(camera, pose, solid));
  const lines = projectSegments(camera, pose, drawing.segments);
  pen.trace(lines).stroke(color, 1.5, strength * (bodies.length ? 0.6 : 1));
  // Erasing the inside of a wide stroke leaves one outline around solids that overlap.
  pen
    .trace(bodies, true)
    .stroke(SHADOW, 6.5, strength * 0.7)
    .stroke(color, 4, strength);
  pen.context.globalCompositeOperation = "destination-out";
  pen.fill("#000");
  pen.context.globalCompositeOperation = "source-over";
  pen.fill(color, 0.14 * strength);
  return rectAround((bodies.length ? bodies : lines).flat());
}

export function drawHover(pen: Pen, sight: Sight, actor: Actor): void {
  outline(pen, sight, actor, TEXT, 0.55);
}

/** Returns a name for each of a few actors, to be drawn over all else. */
export function drawSelection(
  pen: Pen,
  sight: Sight,
  actors: readonly Actor[],
): { text: string; at: Point }[] {
  const { store, layout } = sight;
  if (actors.length > MAX_OUTLINES) {
    drawCrowd(pen, sight, actors);
    return [];
  }
  const chosen = new Set(actors);
  const made = layout.constructed.filter((it) => chosen.has(store.editable(it)));
  for (const actor of made.slice(0, MAX_OUTLINES)) outline(pen, sight, actor, SELECTED, 0.55);
  return actors.flatMap((actor) => {
    const rect = outline(pen, sight, actor, SELECTED, 1);
    if (!rect || actors.length > MAX_NAMES || !overlaps(rect, screenOf(sight))) return [];
    return [{ text: actor.name, at: { x: (rect.left + rect.right) / 2, y: rect.bottom + 16 } }];
  });
}

/** Each name moves down until it is clear of the handles, and of the names before it. */
export function drawNames(pen: Pen, names: readonly { text: string; at: Point }[], handles: Rect): void {
  const taken = [handles];
  for (const { text, at } of names) {
    const place = { ...at };
    for (const rect of taken.sort((a, b) => a.top - b.top)) {
      if (overlaps(rect, pen.measure(text, place))) place.y = rect.bottom + 14;
    }
    taken.push(pen.measure(text, place));
    pen.tag(text, place, SELECTED);
  }
}

/** A small square on each actor, and one for all that share a cell of four by four pixels. */
function drawCrowd({ context }: Pen, { camera, layout }: Sight, actors: readonly Actor[]): void {
  const columns = (camera.width >> 2) + 1;
  const taken = new Uint8Array(columns * ((camera.height >> 2) + 1));
  context.fillStyle = SELECTED;
  for (const actor of actors) {
    const index = layout.indexOfRow[actor.row] ?? -1;
    if (index < 0) continue;
    const x = layout.x[index] ?? 0;
    const y = layout.y[index] ?? 0;
    const cell = (y >> 2) * columns + (x >> 2);
    if (taken[cell] !== 0) continue;
    taken[cell] = 1;
    context.fillRect(Math.round(x) - 2, Math.round(y) - 2, 5, 5);
  }
}

/** Arrows from the selected actors to what they refer to, and to their parents and owners. */
export function drawLinks(pen: Pen, { store, camera }: Sight, details: readonly Details[]): void {
  const links = details.flatMap(({ actor }) => {
    if (!actor) return [];
    const link = (kind: keyof typeof LINK_COLORS, to: ActorId | undefined) =>
      to === undefined ? [] : [{ kind, from: store.get(actor.id), to: store.get(to) }];
    return [
      ...link("parent", actor.parent?.id),
      ...link("owner", actor.owner?.id === actor.parent?.id ? undefined : actor.owner?.id),
      ...actor.references.flatMap((id) => link("reference", id)),
    ];
  });
  for (const { kind, from, to } of links.slice(0, MAX_LINKS)) {
    const ends = from && to && camera.projectSegment(store.pose(from).position, store.pose(to).position);
    if (!ends) continue;
    const [a, b] = ends;
    const length = distance(a, b);
    if (length < 24) continue;
    const color = LINK_COLORS[kind];
    const tip = between(a, b, 1 - 10 / length);
    // Dashes along a line that ends far off the screen take long to draw.
    const dashes = kind === "reference" || length > 5000 ? [] : [5, 5];
    pen
      .trace([[a, between(a, b, 1 - 16 / length)]])
      .shadow(1.5)
      .stroke(color, 1.5, 1, dashes);
    pen.arrowHead(a, tip, 10).shadow(0).fill(color);
    if (links.length <= MAX_NAMES && length > 120) {
      pen.text(kind === "reference" ? to.name : `${kind}: ${to.name}`, between(a, b, 0.65), color);
    }
  }
}
