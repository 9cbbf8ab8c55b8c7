// What a drag or a key does to the selected actors, and to those that follow them.

import { MathUtils, Quaternion, Vector3 } from "three";
import type { ActorId, Edit } from "../../client/protocol";
import type { Actor, Preview, SceneStore } from "../scene/store";
import * as space from "../space/pose";

export type Tool = "move" | "rotate" | "scale";

export type Change =
  | { tool: "move"; by: Vector3 }
  | { tool: "rotate"; axis: Vector3; degrees: number }
  /** Along the axes of the pivot. */
  | { tool: "scale"; by: Vector3 };

const VERBS = { move: "Move", rotate: "Rotate", scale: "Scale" };

/** The actors that an edit has to name: one whose ancestor is selected too follows that ancestor. */
export function rootsOf(store: SceneStore, selected: readonly ActorId[]): Actor[] {
  const chosen = new Set<Actor>();
  for (const id of selected) {
    const actor = store.get(id);
    if (actor) chosen.add(store.editable(actor));
  }
  const parentOf = ({ parent }: Actor) => (parent === undefined ? undefined : store.get(parent));
  return [...chosen].filter((actor) => {
    let above = parentOf(actor);
    // While a world is only partly updated, its parents can form a circle.
    for (let left = store.actors.length; above && left > 0; left--) {
      if (chosen.has(above)) return false;
      above = parentOf(above);
    }
    return true;
  });
}

/**
 * Where the handles are: at the actor that is nearest to the middle. Unlike the middle itself, that
 * keeps actors on the grid when they are turned by a right angle.
 */
export function pivotOf(store: SceneStore, roots: readonly Actor[]): space.Pose | undefined {
  const pose = space.newPose();
  const middle = new Vector3();
  for (const actor of roots) middle.add(store.pose(actor, pose).position);
  middle.divideScalar(roots.length);
  let nearest: Actor | undefined;
  let least = Infinity;
  for (const actor of roots) {
    const distance = store.pose(actor, pose).position.distanceTo(middle);
    if (distance < least * 0.999) {
      nearest = actor;
      least = distance;
    }
  }
  return nearest && store.pose(nearest);
}

export function applyChange(pose: space.Pose, change: Change, pivot: space.Pose): space.Pose {
  const { position, rotation, scale } = space.clonePose(pose);
  if (change.tool === "move") {
    position.add(change.by);
  } else if (change.tool === "rotate") {
    if (change.degrees % 360 === 0) return pose;
    const turn = new Quaternion().setFromAxisAngle(change.axis, MathUtils.degToRad(change.degrees));
    position.sub(pivot.position).applyQuaternion(turn).add(pivot.position);
    const { x, y, z, w } = rotation.premultiply(turn).normalize();
    rotation.set(space.tidy(x), space.tidy(y), space.tidy(z), space.tidy(w));
  } else {
    const turn = pivot.rotation.clone().normalize();
    const unturn = turn.clone().invert();
    position.sub(pivot.position).applyQuaternion(unturn).multiply(change.by);
    position.applyQuaternion(turn).add(pivot.position);
    // An actor cannot be sheared, so each of its axes grows like the pivot's that is closest to it.
    for (const axis of space.AXES) {
      const like = space.mainAxis(space.unit(axis).applyQuaternion(rotation).applyQuaternion(unturn));
      scale.setComponent(axis, scale.getComponent(axis) * change.by.getComponent(like));
    }
  }
  return {
    position: tidyChanged(position, pose.position),
    rotation,
    scale: tidyChanged(scale, pose.scale),
  };
}

/** A number that has not changed stays as it is, to the bit. */
function tidyChanged(after: Vector3, before: Vector3): Vector3 {
  for (const axis of space.AXES) {
    const value = after.getComponent(axis);
    const old = before.getComponent(axis);
    after.setComponent(axis, Math.abs(value - old) < 1e-12 ? old : space.tidy(value));
  }
  return after;
}

/** An edit in the making: it is previewed in the store until it is withdrawn. */
export class Draft {
  readonly preview: Preview = new Map();
  /** The roots and all that follow them, each after the one that it follows. */
  private readonly before = new Map<ActorId, { pose: space.Pose; leader?: ActorId }>();

  constructor(
    readonly store: SceneStore,
    private readonly roots: readonly Actor[],
  ) {
    const followers = new Map<ActorId, Actor[]>();
    for (const actor of store.actors) {
      const leader = actor.parent ?? actor.maker;
      if (leader === undefined) continue;
      const list = followers.get(leader);
      if (list) list.push(actor);
      else followers.set(leader, [actor]);
    }
    for (const root of roots) this.before.set(root.id, { pose: store.pose(root) });
    for (const leader of this.before.keys()) {
      for (const actor of followers.get(leader) ?? []) {
        if (!this.before.has(actor.id)) this.before.set(actor.id, { pose: store.pose(actor), leader });
      }
    }
  }

  /** Shows each root where `place` puts it, which is given the pose from before the draft. */
  update(place: (pose: space.Pose, id: ActorId) => space.Pose): void {
    for (const [id, { pose, leader }] of this.before) {
      const from = leader === undefined ? undefined : this.before.get(leader)?.pose;
      const to = leader === undefined ? undefined : this.preview.get(leader);
      this.preview.set(id, from && to ? space.follow(pose, from, to) : place(pose, id));
    }
    this.store.show(this.preview);
  }

  withdraw(): void {
    this.store.withdraw(this.preview);
  }

  /** For the history, as in "Move barrel_1". */
  label(tool: Tool): string {
    const what = this.roots.length === 1 ? this.roots[0]?.name : `${this.roots.length} actors`;
    return `${VERBS[tool]} ${what}`;
  }

  /** One for each root that is still alive and is somewhere else now. */
  edits(): Edit[] {
    return this.roots.flatMap(({ id }): Edit[] => {
      const from = this.before.get(id)?.pose;
      const to = this.preview.get(id);
      if (!from || !to || !this.store.get(id)) return [];
      const old = space.toTransform(from);
      const transform = space.toTransform(to);
      return transform.every((it, i) => it === old[i]) ? [] : [{ op: "move", actor: id, transform }];
    });
  }
}
