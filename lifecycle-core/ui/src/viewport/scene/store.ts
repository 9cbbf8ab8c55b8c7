// The page's copy of one world's actors.

import { Box3, Vector3 } from "three";
import type { ActorId, SceneActor, SceneChanges } from "../../client/protocol";
import { newPose, type Pose, readPose, STRIDE, toTransform, toWorld } from "../space/pose";
import { Drawing } from "./drawing";

export interface Actor {
  readonly id: ActorId;
  readonly name: string;
  readonly class: string;
  readonly parent: ActorId | undefined;
  readonly maker: ActorId | undefined;
  readonly drawing: Drawing | undefined;
  /** Its place in the store's lists. It changes when another actor is removed. */
  row: number;
}

/** Poses that are shown in place of the game's, for an edit that the game has not confirmed. */
export type Preview = Map<ActorId, Pose>;

export class SceneStore {
  readonly actors: Actor[] = [];
  /** Rises with each change to what is shown. */
  version = 0;
  /** The whole world has arrived at least once. */
  isLoaded = false;
  private readonly byId = new Map<ActorId, Actor>();
  private readonly drawings = new Map<number, Drawing>();
  private transforms = new Float64Array(1024 * STRIDE);
  private previews: Preview[] = [];

  get(id: ActorId): Actor | undefined {
    return this.byId.get(id);
  }

  /** What a click on this actor selects, and a handle moves. */
  editable(actor: Actor): Actor {
    let found = actor;
    // The count only guards against a circle of makers.
    for (let i = 0; i < 64 && found.maker !== undefined; i++) {
      found = this.byId.get(found.maker) ?? found;
    }
    return found;
  }

  /** Where the actor is shown. */
  pose(actor: Actor, out = newPose()): Pose {
    for (let i = this.previews.length - 1; i >= 0; i--) {
      const previewed = this.previews[i]?.get(actor.id);
      if (previewed) return readPose(toTransform(previewed), 0, out);
    }
    return readPose(this.transforms, actor.row * STRIDE, out);
  }

  /** The box around these actors and their shapes. */
  bounds(actors: Iterable<Actor>): Box3 {
    const box = new Box3();
    const pose = newPose();
    const corner = new Vector3();
    for (const actor of actors) {
      this.pose(actor, pose);
      const { drawing } = actor;
      if (drawing?.color === undefined) {
        box.expandByPoint(pose.position);
        continue;
      }
      const { min, max } = drawing.bounds;
      // Two opposite corners are enough for an actor that is not turned.
      const stride = pose.rotation.w === 1 ? 7 : 1;
      for (let i = 0; i < 8; i += stride) {
        corner.set(i & 1 ? max.x : min.x, i & 2 ? max.y : min.y, i & 4 ? max.z : min.z);
        box.expandByPoint(toWorld(pose, corner));
      }
    }
    return box;
  }

  /** Shows a preview on top of the others, or shows it again after it has changed. */
  show(preview: Preview): void {
    if (!this.previews.includes(preview)) this.previews.push(preview);
    this.version++;
  }

  withdraw(preview: Preview): void {
    this.previews = this.previews.filter((it) => it !== preview);
    this.version++;
  }

  /** Returns whether anything has changed. */
  apply(changes: SceneChanges): boolean {
    const { reset, drawings, actors, moved, removed } = changes;
    if (reset) {
      this.actors.length = 0;
      this.byId.clear();
      this.drawings.clear();
      this.isLoaded = false;
    }
    for (const { id, shapes } of drawings) this.drawings.set(id, new Drawing(shapes));
    for (const id of removed) this.remove(id);
    for (const actor of actors) this.put(actor);
    for (let at = 0; at < moved.length; at += STRIDE + 1) {
      const actor = this.byId.get(moved[at] ?? -1);
      if (actor) this.transforms.set(moved.slice(at + 1, at + 1 + STRIDE), actor.row * STRIDE);
    }
    if (!changes.more) this.isLoaded = true;
    const changed = reset || actors.length + moved.length + removed.length > 0;
    if (changed) this.version++;
    return changed;
  }

  private put({ id, name, class: className, parent, maker, drawing, transform }: SceneActor): void {
    const row = this.byId.get(id)?.row ?? this.actors.length;
    if ((row + 1) * STRIDE > this.transforms.length) {
      const grown = new Float64Array(this.transforms.length * 2);
      grown.set(this.transforms);
      this.transforms = grown;
    }
    const shapes = drawing === undefined ? undefined : this.drawings.get(drawing);
    const actor = { id, name, class: className, parent, maker, drawing: shapes, row };
    this.actors[row] = actor;
    this.byId.set(id, actor);
    this.transforms.set(transform, row * STRIDE);
  }

  private remove(id: ActorId): void {
    const actor = this.byId.get(id);
    if (!actor) return;
    this.byId.delete(id);
    const last = this.actors.pop();
    if (!last || last === actor) return;
    this.transforms.copyWithin(actor.row * STRIDE, last.row * STRIDE, (last.row + 1) * STRIDE);
    last.row = actor.row;
    this.actors[last.row] = last;
  }
}
