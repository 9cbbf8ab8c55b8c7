// The gestures that select and change actors.

import * as state from "../../state";
import { TEXT } from "../draw/colors";
import { drawBox, drawGuide } from "../draw/widgets";
import { pickInside } from "../scene/picker";
import type { Actor } from "../scene/store";
import * as settings from "../settings";
import { distance, type Point, rectAround } from "../space/flat";
import { clonePose, snap } from "../space/pose";
import { applyChange, Draft, type Tool } from "../tools/change";
import { type Drag, type DragStep, dragBody, dragHandle } from "../tools/drag";
import { handleAt } from "../tools/handles";
import { type Direction, nudge } from "../tools/nudge";
import type { Gesture, View } from "../view";
import { commit } from "../worlds";

/** A press that moves less than this many pixels is a click. */
const CLICK_SLACK = 4;

type Mode = "replace" | "add" | "toggle";

function modeOf({ shiftKey, ctrlKey, metaKey }: MouseEvent): Mode {
  if (ctrlKey || metaKey) return "toggle";
  return shiftKey ? "add" : "replace";
}

function selectActors(actors: Iterable<Actor>, mode: Mode): void {
  state.select(
    Array.from(actors, ({ id }) => ({ actor: id })),
    mode,
  );
}

/** A press of the main button. It is a click, until it moves and becomes one of the drags. */
export function pressing(view: View, start: Point, event: MouseEvent): Gesture {
  const mode = modeOf(event);
  const handles = view.handles();
  const handle = handles && handleAt(handles, start);
  const actor = view.actorAt(start);
  const beginDrag = (): Gesture => {
    if (handles && handle) {
      const drag = dragHandle(view.camera, handles, handle, start);
      const gesture = dragging(view, handles.tool, drag);
      return {
        ...gesture,
        handle,
        draw(pen) {
          const change = gesture.latest()?.change;
          if (change) drawGuide(pen, view.camera, handles, handle, start, change);
          gesture.draw?.(pen);
        },
      };
    }
    const isOnPivot = handles && distance(handles.center, start) <= 10;
    const grabbed = view.gripAt(start) ?? (isOnPivot ? handles.pivot.position : undefined);
    if (!grabbed || mode === "add") return boxing(view, start, mode);
    return dragging(view, "move", dragBody(view.camera, grabbed, start));
  };
  return {
    handle,
    move(at, moved) {
      if (distance(start, at) < CLICK_SLACK) return;
      view.gesture = beginDrag();
      view.gesture.move?.(at, moved);
    },
    // A click goes through a handle, which may well hide a neighbour.
    finish() {
      if (actor || !handle) selectActors(actor ? [actor] : [], mode);
    },
  };
}

function boxing(view: View, start: Point, mode: Mode): Gesture {
  let rect = rectAround([start]);
  return {
    cursor: "crosshair",
    move(at) {
      rect = rectAround([start, at]);
    },
    draw: (pen) => drawBox(pen, rect),
    finish() {
      selectActors(new Set(pickInside(view.sight(), rect).map((it) => view.store.editable(it))), mode);
    },
  };
}

function dragging(view: View, tool: Tool, drag: Drag): Gesture & { latest(): DragStep | undefined } {
  const subject = view.subject();
  const draft = new Draft(view.store, subject?.roots ?? []);
  let latest: DragStep | undefined;
  return {
    cursor: "grabbing",
    latest: () => latest,
    move(at, { ctrlKey, metaKey }) {
      const snaps = settings.isSnapping.peek() !== (ctrlKey || metaKey);
      const step = drag(at, snaps ? settings.steps.peek()[tool] : undefined);
      if (!step || !subject || step.text === latest?.text) return;
      latest = step;
      draft.update((pose) => applyChange(pose, step.change, subject.pivot));
    },
    draw(pen) {
      const { pointer } = view;
      if (latest && pointer) pen.tag(latest.text, { x: pointer.x, y: pointer.y - 26 }, TEXT);
    },
    finish: () => void commit(draft, tool),
    cancel: () => draft.withdraw(),
  };
}

/** Changes the selection by the tool's step. A key that is held repeats, and makes one undo step. */
export function nudging(view: View, code: string, direction: Direction, sign: number): Gesture | undefined {
  const subject = view.subject();
  if (!subject) return undefined;
  const { roots, pivot } = subject;
  const tool = settings.tool.peek();
  const draft = new Draft(view.store, roots);
  let amount = 0;
  const advance = () => {
    const step = settings.steps.peek()[tool];
    amount += sign * step;
    const change = nudge(
      view.camera,
      { tool, pivot, step, local: settings.isLocal.peek() },
      direction,
      amount,
    );
    draft.update((pose) => applyChange(pose, change, pivot));
  };
  advance();
  return {
    key(event) {
      const isDown = event.type === "keydown";
      if (event.code === code && isDown) advance();
      else if (event.code === code || isDown) view.end("finish");
    },
    finish: () => void commit(draft, tool),
    cancel: () => draft.withdraw(),
  };
}

/** Moves each selected actor to the nearest multiple of the move tool's step. */
export function alignToGrid(view: View): void {
  const step = settings.steps.peek().move;
  const draft = new Draft(view.store, view.subject()?.roots ?? []);
  draft.update((pose) => {
    const aligned = clonePose(pose);
    aligned.position.fromArray(pose.position.toArray().map((it) => snap(it, step)));
    return aligned;
  });
  void commit(draft, "move");
}
