// The viewport's camera, picking and tools, without a browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Box3, Vector3 } from "three";
import type { SceneActor, SceneChanges, Shape, Transform, Vec3 } from "../src/client/protocol";
import { SceneFeed } from "../src/viewport/scene/feed";
import { Layout, Look } from "../src/viewport/scene/layout";
import { pick, pickInside, type Sight } from "../src/viewport/scene/picker";
import { SceneStore } from "../src/viewport/scene/store";
import { Camera, type ViewName } from "../src/viewport/space/camera";
import { distance, type Point, rectAround } from "../src/viewport/space/flat";
import { readPose, tidy, toTransform } from "../src/viewport/space/pose";
import { applyChange, type Change, Draft, pivotOf, rootsOf, type Tool } from "../src/viewport/tools/change";
import { dragBody, dragHandle } from "../src/viewport/tools/drag";
import { handleAt, handlesFor } from "../src/viewport/tools/handles";
import { nudge } from "../src/viewport/tools/nudge";

const VIEWS: ViewName[] = ["perspective", "top", "front", "side"];
const NOTHING: SceneChanges = { reset: false, more: false, drawings: [], actors: [], moved: [], removed: [] };
const HALF = tidy(Math.SQRT1_2);
const [CUBE, VOLUME, BALL] = [0, 1, 2];
const SHAPES: Shape[] = [
  { kind: "box", center: [0, 0, 0], halfSize: [1, 1, 1], solid: true, color: 1 },
  { kind: "box", center: [0, 0, 0], halfSize: [8, 8, 8], solid: false, color: 2 },
  { kind: "sphere", center: [0, 0, 0], radius: 1, solid: true, color: 3 },
];

const at = (...position: Vec3): Transform => [...position, 0, 0, 0, 1, 1, 1, 1];

function actor(id: number, transform: Transform, rest: Partial<SceneActor> = {}): SceneActor {
  return { id, name: `actor_${id}`, class: "Thing", transform, ...rest };
}

function storeOf(actors: SceneActor[]): SceneStore {
  const store = new SceneStore();
  store.apply({ ...NOTHING, actors, drawings: SHAPES.map((shape, id) => ({ id, shapes: [shape] })) });
  return store;
}

function cameraOf(view: ViewName): Camera {
  const camera = new Camera();
  camera.resize(800, 600);
  camera.setView(view);
  return camera;
}

function sightOf(view: ViewName, actors: SceneActor[], budget = 1000): Sight {
  const sight = { store: storeOf(actors), camera: cameraOf(view), layout: new Layout() };
  sight.layout.update(sight.store, sight.camera, budget);
  return sight;
}

const pixelOf = (camera: Camera, ...point: Vec3): Point => camera.project(new Vector3(...point));
const pickAt = (sight: Sight, ...point: Vec3) => pick(sight, pixelOf(sight.camera, ...point))?.id;
const shown = (store: SceneStore) =>
  Object.fromEntries(store.actors.map((it) => [it.id, toTransform(store.pose(it)).map(tidy)]));

/** Where an actor ends up when a handle is dragged through some points of the world. */
function dragged(view: ViewName, tool: Tool, from: Transform, way: Vec3[], step?: number, local = false) {
  const camera = cameraOf(view);
  const pivot = readPose(from);
  const [start, ...rest] = way.map((it) => pixelOf(camera, ...it));
  const handles = handlesFor(camera, tool, pivot, local);
  const handle = handles && start && handleAt(handles, start);
  assert.ok(handle, "there is a handle at the start");
  const drag = dragHandle(camera, handles, handle, start);
  const last = rest.map((it) => drag(it, step)).at(-1);
  assert.ok(last);
  return toTransform(applyChange(pivot, last.change, pivot));
}

test("the flat views have Z or Y upwards, and are not mirrored", () => {
  const axes = VIEWS.slice(1)
    .map(cameraOf)
    .map(({ right, up }) => [...right, ...up].map(tidy));
  assert.deepEqual(axes, [
    [1, 0, 0, 0, 1, 0],
    [1, 0, 0, 0, 0, 1],
    [0, 1, 0, 0, 0, 1],
  ]);
});

for (const view of VIEWS) {
  test(`zooming and panning keep a point under the pointer in the ${view} view`, () => {
    const camera = cameraOf(view);
    const point = new Vector3(4, -3, 2);
    const before = camera.project(point);
    camera.zoom(0.3, point);
    camera.pan(25, -40, camera.depthOf(point));
    assert.ok(distance(camera.project(point), { x: before.x + 25, y: before.y - 40 }) < 1e-6);
  });

  test(`framing shows all of a box, and fills the ${view} view`, () => {
    const camera = cameraOf(view);
    const box = new Box3(new Vector3(100, 0, 0), new Vector3(190, 40, 25));
    camera.moveTo(box.getCenter(new Vector3()), camera.distanceToFit(box));
    const corners = [100, 190].flatMap((x) =>
      [0, 40].flatMap((y) => [0, 25].map((z) => pixelOf(camera, x, y, z))),
    );
    const { left, top, right, bottom } = rectAround(corners);
    const reach = Math.max(1 - left / 400, right / 400 - 1, 1 - top / 300, bottom / 300 - 1);
    assert.equal(reach.toFixed(3), "0.850");
  });

  test(`a volume is picked only at its lines in the ${view} view`, () => {
    const sight = sightOf(view, [
      actor(1, at(0, 0, 0), { drawing: VOLUME }),
      actor(2, at(0, 0, 0), { drawing: CUBE }),
    ]);
    assert.deepEqual(
      [pickAt(sight, 0, 0, 0), pickAt(sight, 3, 3, 3), pickAt(sight, -8, 8, 8)],
      [2, undefined, 1],
    );
  });
}

test("a click finds the nearest solid by its true shape, and a marker before any", () => {
  const sight = sightOf("top", [
    actor(1, at(0, 0, 50), { drawing: BALL }),
    actor(2, [0, 0, 0, 0, 0, HALF, HALF, 6, 1, 1], { drawing: CUBE }),
    actor(3, at(0, -4, -9)),
  ]);
  assert.deepEqual(
    [pickAt(sight, 0, 0, 0), pickAt(sight, 0.9, 0.9, 0), pickAt(sight, 0, 5, 0), pickAt(sight, 5, 0, 0)],
    [1, 2, 2, undefined],
  );
  assert.equal(pickAt(sight, 0, -4, 0), 3);
  assert.equal(pick(sight, pixelOf(sight.camera, 0, 0, 0), ({ id }) => id !== 1)?.id, 2);
});

test("a floor without thickness is picked, also when it reaches behind the camera", () => {
  const sight = sightOf("perspective", [actor(1, [0, 0, 0, 0, 0, 0, 1, 500, 500, 0], { drawing: CUBE })]);
  assert.equal(pickAt(sight, 5, 5, 0), 1);
});

test("a box selects what is mostly inside it, and not the volume around", () => {
  const sight = sightOf("top", [
    actor(1, at(0, 0, 0), { drawing: VOLUME }),
    actor(2, at(2.5, 0, 0), { drawing: CUBE }),
    actor(3, at(-3.5, 0, 0), { drawing: CUBE }),
    actor(4, at(0, 2, 0)),
    actor(5, at(0, 4, 0)),
  ]);
  const rect = rectAround([pixelOf(sight.camera, -3, -3, 0), pixelOf(sight.camera, 3, 3, 0)]);
  assert.deepEqual(
    pickInside(sight, rect).map(({ id }) => id),
    [2, 4],
  );
});

test("shapes beyond the budget become dots, the smallest first, and can still be picked", () => {
  const small = Array.from({ length: 9 }, (_, i) =>
    actor(i, [i, 0, 0, 0, 0, 0, 1, 0.2, 0.2, 0.2], { drawing: CUBE }),
  );
  const far = actor(10, at(900, 0, 0), { drawing: CUBE });
  const sight = sightOf("top", [...small, actor(9, at(0, 5, 0), { drawing: CUBE }), far], 5);
  const { looks, actors } = sight.layout;
  assert.deepEqual([...looks.subarray(0, actors.length)], [...small.map(() => Look.dot), Look.shapes]);
  assert.equal(pickAt(sight, 4, 0, 0), 4);
});

for (const view of ["perspective", "top", "front"] as const) {
  test(`an axis moves by whole steps and along itself alone in the ${view} view`, () => {
    const way: Vec3[] = [
      [2.8, 0, 0.7],
      [6.2, 0, 0.7],
    ];
    assert.deepEqual(dragged(view, "move", at(0.3, 0, 0.7), way, 0.5), at(3.8, 0, 0.7));
    assert.deepEqual(dragged(view, "move", at(0.3, 0, 0.7), way), at(3.7, 0, 0.7));
  });
}

test("a local axis follows the actor's rotation", () => {
  const way: Vec3[] = [
    [-2.5, 0, 0],
    [-4.6, 1, 0],
  ];
  const moved = dragged("top", "move", [0, 0, 0, 0, 0, HALF, HALF, 1, 1, 1], way, 1, true);
  assert.deepEqual(moved, [-2, 0, 0, 0, 0, HALF, HALF, 1, 1, 1]);
});

test("a ring turns with the pointer, also past half a circle", () => {
  const way: Vec3[] = [
    [3.15, 0, 0],
    [0, 5, 0],
    [-5, 0, 0],
    [0.3, -5, 0],
  ];
  assert.deepEqual(dragged("top", "rotate", at(0, 0, 0), way, 15), [0, 0, 0, 0, 0, HALF, -HALF, 1, 1, 1]);
});

test("scaling goes by whole steps of the scale, and stops short of zero", () => {
  const wall: Transform = [0, 0, 0, 0, 0, 0, 1, 39, 1, 1];
  const scaled = (x: number) =>
    dragged(
      "top",
      "scale",
      wall,
      [
        [3, 0, 0],
        [x, 0, 0],
      ],
      1,
    ).slice(7);
  assert.deepEqual(
    [scaled(3.3), scaled(-9)],
    [
      [42, 1, 1],
      [1, 1, 1],
    ],
  );
});

test("dragging an actor keeps its height, and ignores the sky", () => {
  const camera = cameraOf("perspective");
  const drag = dragBody(camera, new Vector3(1, 1, 2), pixelOf(camera, 1, 1, 2));
  assert.equal(drag(pixelOf(camera, 4.2, -0.9, 2), 1)?.text, "X +3   Y -2");
  assert.equal(drag({ x: 400, y: -5000 }, 1), undefined);
});

test("the arrows move along the axes that they point along on the screen", () => {
  const options = { tool: "move", pivot: readPose(at(0, 0, 0)), step: 2, local: false } as const;
  const moves = VIEWS.map((view) =>
    (["right", "up", "out"] as const).map((direction) => {
      const change = nudge(cameraOf(view), options, direction, 2);
      return applyChange(options.pivot, change, options.pivot).position.toArray().join(" ");
    }),
  );
  assert.deepEqual(moves, [
    ["2 0 0", "0 2 0", "0 0 2"],
    ["2 0 0", "0 2 0", "0 0 2"],
    ["2 0 0", "0 0 2", "0 -2 0"],
    ["0 2 0", "0 0 2", "2 0 0"],
  ]);
});

function draftOf(store: SceneStore, selected: number[], change: Change): Draft {
  const roots = rootsOf(store, selected);
  const pivot = pivotOf(store, roots);
  assert.ok(pivot);
  const draft = new Draft(store, roots);
  draft.update((pose) => applyChange(pose, change, pivot));
  return draft;
}

test("children and constructed actors follow in the preview, and only roots are edited", () => {
  const store = storeOf([
    actor(3, at(3, 0, 0), { parent: 2 }),
    actor(1, at(1, 0, 0)),
    actor(2, at(2, 0, 0), { parent: 1 }),
    actor(4, at(1, 1, 0), { maker: 1 }),
  ]);
  const before = shown(store);
  const draft = draftOf(store, [3, 4], { tool: "rotate", axis: new Vector3(0, 0, 1), degrees: 90 });
  const turned = (x: number, y: number) => [x, y, 0, 0, 0, HALF, HALF, 1, 1, 1];
  assert.deepEqual(shown(store), { 1: turned(1, 0), 2: turned(1, 1), 3: turned(1, 2), 4: turned(0, 0) });
  assert.deepEqual(draft.edits(), [{ op: "move", actor: 1, transform: turned(1, 0) }]);
  draft.withdraw();
  assert.deepEqual(shown(store), before);
});

test("several actors scale away from the one in their middle", () => {
  const store = storeOf([
    actor(1, at(0, 0, 0)),
    actor(2, at(2, 0, 0)),
    actor(3, [5, 0, 0, 0, 0, HALF, HALF, 1, 1, 1]),
  ]);
  draftOf(store, [1, 2, 3], { tool: "scale", by: new Vector3(2, 1, 1) });
  assert.deepEqual(shown(store), {
    1: [-2, 0, 0, 0, 0, 0, 1, 2, 1, 1],
    2: [2, 0, 0, 0, 0, 0, 1, 2, 1, 1],
    3: [8, 0, 0, 0, 0, HALF, HALF, 1, 2, 1],
  });
});

test("a drag that ends where it began makes no edit", () => {
  const store = storeOf([actor(1, [0.1, 0.2, 0.3, 0, 0, 0.6, 0.8, 1.1, 1, 1])]);
  const changes: Change[] = [
    { tool: "move", by: new Vector3() },
    { tool: "rotate", axis: new Vector3(0, 0, 1), degrees: 0 },
    { tool: "scale", by: new Vector3(1, 1, 1) },
  ];
  assert.deepEqual(
    changes.flatMap((change) => draftOf(store, [1], change).edits()),
    [],
  );
});

test("a late answer does not pull an actor back from a later edit", () => {
  const store = storeOf([actor(1, at(0, 0, 0))]);
  const step: Change = { tool: "move", by: new Vector3(1, 0, 0) };
  const first = draftOf(store, [1], step);
  draftOf(store, [1], step);
  store.apply({ ...NOTHING, moved: [1, ...at(1, 0, 0)] });
  first.withdraw();
  assert.deepEqual(shown(store), { 1: at(2, 0, 0) });
});

test("the store keeps each actor's transform as it grows and loses others", () => {
  const ids = Array.from({ length: 3000 }, (_, id) => id);
  const store = storeOf(ids.map((id) => actor(id, at(id, 0, 0))));
  store.apply({ ...NOTHING, removed: ids.filter((id) => id % 1400 !== 0), moved: [2800, ...at(0, 7, 0)] });
  assert.deepEqual(shown(store), { 0: at(0, 0, 0), 1400: at(1400, 0, 0), 2800: at(0, 7, 0) });
});

test("a refresh waits for a whole round that began after it, with one request at a time", async () => {
  const log: string[] = [];
  const mores = [true, false, true, false];
  const feed = new SceneFeed({
    async fetch() {
      log.push("ask");
      await Promise.resolve();
      log.push("answer");
      return { ...NOTHING, more: mores.shift() ?? false };
    },
    rest: () => Promise.resolve(),
    isLive: () => false,
    notify() {},
  });
  await Promise.all(["first", "second", "third"].map((name) => feed.refresh().then(() => log.push(name))));
  assert.equal(log.join(" "), "ask answer ask answer first ask answer ask answer second third");
});
