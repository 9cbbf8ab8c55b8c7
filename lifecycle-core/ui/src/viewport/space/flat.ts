// Geometry on the screen, in CSS pixels from the viewport's top left corner.

export interface Point {
  x: number;
  y: number;
}

export interface Rect {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/** How far along the segment from `a` to `b` its closest point is, from 0 to 1. */
export function closestShare(point: Point, a: Point, b: Point): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const share = ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy || 1);
  return Math.min(1, Math.max(0, share));
}

export function distanceToPath(point: Point, path: readonly Point[]): number {
  let least = Infinity;
  let previous = path[0];
  for (const next of path) {
    const from = previous ?? next;
    least = Math.min(least, distance(point, between(from, next, closestShare(point, from, next))));
    previous = next;
  }
  return least;
}

export function rectAround(points: readonly Point[]): Rect {
  const rect = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { x, y } of points) {
    rect.left = Math.min(rect.left, x);
    rect.right = Math.max(rect.right, x);
    rect.top = Math.min(rect.top, y);
    rect.bottom = Math.max(rect.bottom, y);
  }
  return rect;
}

export function contains(rect: Rect, { x, y }: Point): boolean {
  return x >= rect.left && x <= rect.right && y >= rect.top && y <= rect.bottom;
}

export function overlaps(a: Rect, b: Rect): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** The share of `inner` that lies in `outer`. It also works for a rectangle without an area. */
export function coveredShare(inner: Rect, outer: Rect): number {
  const along = (from: number, to: number, min: number, max: number) => {
    const common = Math.min(to, max) - Math.max(from, min);
    if (common < 0) return 0;
    return to > from ? common / (to - from) : 1;
  };
  return (
    along(inner.left, inner.right, outer.left, outer.right) *
    along(inner.top, inner.bottom, outer.top, outer.bottom)
  );
}

function turn(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

export function insideConvex(point: Point, corners: readonly Point[]): boolean {
  const turns = corners.map((corner, i) => turn(corners.at(i - 1) ?? corner, corner, point));
  return turns.every((it) => it > 0) || turns.every((it) => it < 0);
}

/** The corners of the smallest convex polygon around the points, in order. */
export function convexHull(points: readonly Point[]): Point[] {
  const sorted = [...points].sort((a, b) => a.x - b.x || a.y - b.y);
  const half = (run: readonly Point[]) => {
    const kept: Point[] = [];
    for (const point of run) {
      for (;;) {
        const [a, b] = kept.slice(-2);
        if (!a || !b || turn(a, b, point) > 0) break;
        kept.pop();
      }
      kept.push(point);
    }
    return kept.slice(0, -1);
  };
  return [...half(sorted), ...half(sorted.reverse())];
}
