// The grid, in powers of ten that fade in and out with the zoom, and the world's axes on it.

import { BufferGeometry, LineSegments, MathUtils, Vector3 } from "three";
import type { Camera } from "../space/camera";
import { AXES, type Axis, decadeBelow } from "../space/pose";
import { Batch } from "./batch";
import { AXIS_COLORS } from "./colors";
import { gridMaterial } from "./materials";

/** Lines are at least this many pixels apart. */
const MIN_GAP = 6;
const LINE_COLOR = 0xaab6cc;
/** In perspective, each size of cell reaches this many cells from the middle. */
const CELLS = 70;

/** What a pixel covers where the grid is looked at. */
function pixelOnGrid(camera: Camera): number {
  return camera.pixelSize(Math.max(camera.distance, Math.abs(camera.eye.z)));
}

/** The size of the finest cells that can be seen clearly. */
export function gridCell(camera: Camera): number {
  return decadeBelow(pixelOnGrid(camera) * MIN_GAP * 1.5) * 10;
}

/** How far from the camera's target the grid can be seen in perspective. */
export function gridReach(camera: Camera): number {
  return pixelOnGrid(camera) * camera.height * 8;
}

export class Grid {
  private readonly batch = new Batch(new BufferGeometry(), { position: 3, tint: 4, reach: 1 });
  private readonly middle = new Vector3();
  private readonly behind = { value: false };
  readonly object = new LineSegments(this.batch.geometry, gridMaterial(this.middle, this.behind));

  /** Positions are from the camera's target. */
  update(camera: Camera): void {
    const { target, gridAxis, isFlat } = camera;
    this.behind.value = isFlat;
    this.middle.set(0, 0, 0).setComponent(gridAxis, isFlat ? 0 : -target.z);
    const pixel = pixelOnGrid(camera);
    const limit = isFlat ? (Math.max(camera.width, camera.height) * pixel) / 2 : gridReach(camera);
    const finest = decadeBelow(pixel * MIN_GAP) * 10;
    const line = (along: Axis, other: Axis, at: number, reach: number, color: number, alpha: number) => {
      const from = this.middle.clone().setComponent(other, at).setComponent(along, -reach).add(target);
      const to = from.clone().setComponent(along, target.getComponent(along) + reach);
      if (!camera.clip(from, to)) return;
      for (const end of [from, to]) this.batch.vector(end.sub(target)).color(color).push(alpha).push(reach);
    };
    const inPlane = AXES.filter((it) => it !== gridAxis);
    for (const along of inPlane) {
      const other = (3 - along - gridAxis) as Axis;
      const offset = target.getComponent(other);
      for (const cell of [finest, finest * 10, finest * 100]) {
        const alpha = 0.1 * MathUtils.clamp(Math.log10(cell / pixel / MIN_GAP) * 1.6, 0, 1);
        const reach = isFlat ? limit : Math.min(limit, cell * CELLS);
        const first = Math.ceil((offset - reach) / cell);
        const count = Math.floor((offset + reach) / cell) - first;
        for (let i = 0; i <= count; i++) {
          line(along, other, (first + i) * cell - offset, reach, LINE_COLOR, alpha);
        }
      }
      line(along, other, -offset, limit, AXIS_COLORS[along], 0.65);
    }
    this.batch.flush();
  }
}
