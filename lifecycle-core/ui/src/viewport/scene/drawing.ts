// A list of shapes, sorted into what the viewport draws and picks. All is in the actor's space.

import { Box3, Vector3 } from "three";
import type { Shape } from "../../client/protocol";
import { AXES, type Axis, mainAxis, unit } from "../space/pose";

export interface Solid {
  kind: "box" | "sphere";
  center: Vector3;
  halfSize: Vector3;
  color: number;
}

export interface Segment {
  from: Vector3;
  to: Vector3;
  color: number;
}

export interface Label {
  at: Vector3;
  text: string;
  color: number;
}

const CIRCLE_SEGMENTS = 48;
/** What each shape costs to draw, where a solid box costs 1. */
const COST = { box: 1, sphere: 6, line: 0.1, arrow: 0.5, label: 0 };

export class Drawing {
  readonly solids: Solid[] = [];
  readonly labels: Label[] = [];
  /** Around all but the labels. */
  readonly bounds = new Box3();
  readonly center = new Vector3();
  readonly halfSize = new Vector3();
  readonly cost: number = 0;
  /** Its colour when it is too small to draw. Labels alone have none, and get a marker. */
  readonly color: number | undefined;
  private lines: Segment[] | undefined;

  constructor(private readonly shapes: readonly Shape[]) {
    for (const shape of shapes) {
      this.cost += COST[shape.kind];
      if (shape.kind === "label") {
        this.labels.push({ at: new Vector3(...shape.at), text: shape.text, color: shape.color });
      } else if (shape.kind === "box" || shape.kind === "sphere") {
        const body = bodyOf(shape);
        this.bounds.expandByPoint(body.center.clone().add(body.halfSize));
        this.bounds.expandByPoint(body.center.clone().sub(body.halfSize));
        if (shape.solid) this.solids.push(body);
      } else {
        this.bounds.expandByPoint(new Vector3(...shape.from));
        this.bounds.expandByPoint(new Vector3(...shape.to));
      }
    }
    this.bounds.getCenter(this.center);
    this.bounds.getSize(this.halfSize).multiplyScalar(0.5);
    this.color = (this.solids[0] ?? shapes.find((it) => it.kind !== "label"))?.color;
  }

  /** Its lines, arrows and outlines. They are worked out when they are first seen from close by. */
  get segments(): readonly Segment[] {
    this.lines ??= this.shapes.flatMap(segmentsOf);
    return this.lines;
  }
}

function bodyOf(shape: Shape & { kind: "box" | "sphere" }): Solid {
  const halfSize =
    shape.kind === "box"
      ? new Vector3(...shape.halfSize.map(Math.abs))
      : new Vector3().setScalar(Math.abs(shape.radius));
  return { kind: shape.kind, center: new Vector3(...shape.center), halfSize, color: shape.color };
}

function segmentsOf(shape: Shape): Segment[] {
  switch (shape.kind) {
    case "box":
      return shape.solid ? [] : boxEdges(bodyOf(shape));
    case "sphere":
      return shape.solid ? [] : AXES.flatMap((axis) => circle(bodyOf(shape), axis));
    case "label":
      return [];
    default: {
      const { color } = shape;
      const shaft = { from: new Vector3(...shape.from), to: new Vector3(...shape.to), color };
      return shape.kind === "arrow" ? [shaft, ...arrowHead(shaft)] : [shaft];
    }
  }
}

export function boxEdges({ center, halfSize, color }: Solid): Segment[] {
  const corner = (bits: number) =>
    new Vector3(bits & 1 ? 1 : -1, bits & 2 ? 1 : -1, bits & 4 ? 1 : -1).multiply(halfSize).add(center);
  const edges: Segment[] = [];
  for (let bits = 0; bits < 8; bits++) {
    for (const bit of [1, 2, 4]) {
      if (!(bits & bit)) edges.push({ from: corner(bits), to: corner(bits | bit), color });
    }
  }
  return edges;
}

/** Two directions that are square to `direction` and to each other. */
export function across(direction: Vector3): [Vector3, Vector3] {
  const other = unit(mainAxis(direction) === 2 ? 0 : 2);
  const first = other.cross(direction).normalize();
  return [first, direction.clone().cross(first).normalize()];
}

function circle({ center, halfSize, color }: Solid, axis: Axis): Segment[] {
  const [u, v] = across(unit(axis));
  const at = (i: number) => {
    const angle = (i / CIRCLE_SEGMENTS) * 2 * Math.PI;
    const direction = u.clone().multiplyScalar(Math.cos(angle)).addScaledVector(v, Math.sin(angle));
    return direction.multiply(halfSize).add(center);
  };
  return Array.from({ length: CIRCLE_SEGMENTS }, (_, i) => ({ from: at(i), to: at(i + 1), color }));
}

function arrowHead({ from, to, color }: Segment): Segment[] {
  const base = to.clone().lerp(from, 0.2);
  const width = from.distanceTo(to) * 0.08;
  return across(to.clone().sub(from)).flatMap((side) =>
    [width, -width].map((it) => ({ from: base.clone().addScaledVector(side, it), to, color })),
  );
}
