// What the viewport shows, and when it is drawn. The scene is drawn only if it or the camera has
// changed. Hover, selection and handles lie over it on a 2D canvas, so they cost no 3D frame.

import { batch, signal } from "@preact/signals";
import { Vector3 } from "three";
import * as state from "../state";
import { TEXT } from "./draw/colors";
import { gridCell } from "./draw/grid";
import * as highlights from "./draw/highlights";
import type { Pen } from "./draw/pen";
import type { Renderer } from "./draw/renderer";
import { drawCompass, drawDrop, drawHandles } from "./draw/widgets";
import { Layout } from "./scene/layout";
import { pick, type Sight, surfaceAt } from "./scene/picker";
import { type Actor, SceneStore } from "./scene/store";
import * as settings from "./settings";
import { Camera, type ViewName } from "./space/camera";
import { contains, type Point, rectAround } from "./space/flat";
import { decadeBelow, type Pose, snap } from "./space/pose";
import { pivotOf, rootsOf } from "./tools/change";
import { type Handle, type Handles, handleAt, handlesFor } from "./tools/handles";
import { shownFeed } from "./worlds";

/** Something that the user is in the middle of. There is at most one at a time. */
export interface Gesture {
  /** The CSS cursor meanwhile. */
  cursor?: string;
  /** The handle that is being dragged. */
  handle?: Handle;
  move?(at: Point, event: MouseEvent | KeyboardEvent): void;
  key?(event: KeyboardEvent): void;
  draw?(pen: Pen): void;
  finish?(): void;
  cancel?(): void;
}

const NO_WORLD = new SceneStore();

/** Remembers a result for as long as what it was made from stays the same. */
function cached<T>(inputs: () => unknown[], make: () => T): () => T {
  let last: { inputs: unknown[]; result: T } | undefined;
  return () => {
    const now = inputs();
    if (!last || now.some((it, i) => it !== last?.inputs[i])) last = { inputs: now, result: make() };
    return last.result;
  };
}

export class View {
  readonly camera = new Camera();
  readonly viewName = signal<ViewName>("perspective");
  /** The size of the grid's cells, and the point of the grid that is under the pointer. */
  readonly readout = signal({ cell: 1, position: "" });
  gesture: Gesture | undefined;
  pointer: Point | undefined;
  /** Where what is being dragged from the content panel would land. */
  dropPoint: Vector3 | undefined;
  /** Runs before each frame, and returns whether it wants another. */
  animation: ((now: number) => boolean) | undefined;
  private readonly layout = new Layout();
  private request: number | undefined;

  constructor(
    private readonly renderer: Renderer,
    private readonly pen: Pen,
  ) {}

  get store(): SceneStore {
    return shownFeed.peek()?.store ?? NO_WORLD;
  }

  readonly sight = cached(
    () => [this.store, this.store.version, this.camera.version],
    (): Sight => {
      this.layout.update(this.store, this.camera, this.renderer.budget);
      return { store: this.store, camera: this.camera, layout: this.layout };
    },
  );

  private readonly selectedIds = cached(
    () => [state.selectedActors.peek()],
    () => new Set(state.selectedActors.peek()),
  );

  private readonly selected = cached(
    () => [this.store, this.store.version, state.selectedActors.peek()],
    () =>
      state.selectedActors
        .peek()
        .map((id) => this.store.get(id))
        .filter((it) => it !== undefined),
  );

  /** The selected actors that an edit names, and where their handles are. */
  readonly subject = cached(
    () => [this.store, this.store.version, state.selectedActors.peek(), state.canEdit.peek()],
    (): { roots: Actor[]; pivot: Pose } | undefined => {
      const roots = state.canEdit.peek() ? rootsOf(this.store, state.selectedActors.peek()) : [];
      const pivot = pivotOf(this.store, roots);
      return pivot && { roots, pivot };
    },
  );

  private readonly labels = cached(
    () => [this.sight()],
    () => highlights.placeLabels(this.pen, this.sight()),
  );

  private contextsRestored = 0;
  private readonly drawScene = cached(
    () => [this.sight(), settings.showsGrid.peek(), devicePixelRatio, this.contextsRestored],
    () => this.renderer.draw(this.sight(), settings.showsGrid.peek()),
  );

  handles(): Handles | undefined {
    const pivot = this.subject()?.pivot;
    return pivot && handlesFor(this.camera, settings.tool.peek(), pivot, settings.isLocal.peek());
  }

  /** The actor that a click here would select. */
  actorAt(at: Point): Actor | undefined {
    const hit = pick(this.sight(), at) ?? this.labels().find(({ rect }) => contains(rect, at))?.actor;
    return hit && this.store.editable(hit);
  }

  /** The point of the selection that a drag from here holds. Its outline shows through all else. */
  gripAt(at: Point): Vector3 | undefined {
    const selected = this.selectedIds();
    const counts = (actor: Actor) => selected.has(actor.id) || selected.has(this.store.editable(actor).id);
    const actor = this.subject() && pick(this.sight(), at, counts);
    return actor && (surfaceAt(this.sight(), at, counts) ?? this.store.pose(actor).position);
  }

  /** Puts a point of the grid on the move tool's steps, or else on no finer digit than a pixel has. */
  snapped(point: Vector3, isSnapping = settings.isSnapping.peek()): Vector3 {
    const { camera } = this;
    const pixel = camera.pixelSize(Math.max(camera.near, camera.depthOf(point)));
    const step = isSnapping ? settings.steps.peek().move : decadeBelow(pixel);
    const onStep = (it: number, axis: number) => snap(it, axis === camera.gridAxis ? 1e-4 : step);
    return new Vector3(...point.toArray().map(onStep));
  }

  /** Ends the gesture, if there is one. */
  end(how: "finish" | "cancel"): void {
    const { gesture } = this;
    this.gesture = undefined;
    gesture?.[how]?.();
    this.redraw();
  }

  /** Has the next frame drawn. */
  redraw(): void {
    this.request ??= requestAnimationFrame((now) => {
      this.request = undefined;
      if (this.animation?.(now)) this.redraw();
      else this.animation = undefined;
      this.draw();
    });
  }

  /** The browser has taken the WebGL context away, and has now given it back. */
  contextRestored(): void {
    this.contextsRestored++;
    this.redraw();
  }

  dispose(): void {
    this.end("cancel");
    if (this.request !== undefined) cancelAnimationFrame(this.request);
    this.renderer.dispose();
  }

  draw(): void {
    this.drawScene();
    this.drawOverlay();
    this.report();
  }

  private drawOverlay(): void {
    const { pen, camera, gesture, pointer } = this;
    const sight = this.sight();
    const selected = this.selected();
    const handles = this.handles();
    const isIdle = pointer && !gesture;
    const handle = isIdle && handles ? handleAt(handles, pointer) : gesture?.handle;
    const hovered = isIdle && !handle ? this.actorAt(pointer) : undefined;
    const isOverSelection = hovered !== undefined && this.selectedIds().has(hovered.id);

    pen.begin(camera.width, camera.height);
    if (hovered && !isOverSelection) highlights.drawHover(pen, sight, hovered);
    const names = highlights.drawSelection(pen, sight, selected);
    highlights.drawLabels(pen, this.labels());
    highlights.drawLinks(pen, sight, state.details.peek());
    highlights.drawNames(pen, names, rectAround(handles?.list.flatMap(({ path }) => path) ?? []));
    if (handles) drawHandles(pen, handles, handle, gesture !== undefined);
    if (this.dropPoint) drawDrop(pen, camera, this.dropPoint);
    drawCompass(pen, camera);
    gesture?.draw?.(pen);
    if (pointer && hovered && !isOverSelection) {
      pen.tag(`${hovered.name} · ${hovered.class}`, { x: pointer.x, y: pointer.y - 22 }, TEXT);
    }
    const idleCursor = handle ? "grab" : isIdle && this.gripAt(pointer) ? "move" : "";
    pen.context.canvas.style.cursor = gesture?.cursor ?? idleCursor;
  }

  private report(): void {
    const { camera, pointer } = this;
    const under = pointer && camera.onGrid(pointer);
    const position = under ? this.snapped(under, false).toArray().join(", ") : "";
    const cell = Number(gridCell(camera).toPrecision(1));
    const middle = camera.onGrid({ x: camera.width / 2, y: camera.height / 2 });
    const isNearby = middle && (camera.isFlat || camera.depthOf(middle) < camera.distance * 3);
    const center = this.snapped(isNearby ? middle : camera.target).toArray();
    batch(() => {
      this.viewName.value = camera.view;
      const shown = this.readout.peek();
      if (shown.cell !== cell || shown.position !== position) this.readout.value = { cell, position };
      if (center.join() !== state.viewCenter.peek().join()) state.viewCenter.value = center;
    });
  }
}
