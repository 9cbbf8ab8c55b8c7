// Draws the grid and the actors with WebGL. Positions are sent relative to the camera's target, so
// that they stay exact far from the origin.

import * as three from "three";
import { Look } from "../scene/layout";
import type { Sight } from "../scene/picker";
import type { Actor } from "../scene/store";
import { type Camera, FIELD_OF_VIEW } from "../space/camera";
import { newPose, type Pose, toWorld } from "../space/pose";
import { Batch } from "./batch";
import { Grid, gridReach } from "./grid";
import { dotMaterial, lineMaterial, markerMaterial, solidMaterial } from "./materials";

const SOLID = { center: 3, halfSize: 3, rotation: 4, tint: 3 };
const POINT = { position: 3, tint: 3, size: 1 };
/** A sphere with a larger radius in pixels gets more faces. */
const FINE_SPHERE = 24;

function instancesOf(shape: three.BufferGeometry): Batch {
  const geometry = new three.InstancedBufferGeometry();
  geometry.setIndex(shape.index);
  for (const name of ["position", "normal"]) geometry.setAttribute(name, shape.getAttribute(name));
  return new Batch(geometry, SOLID);
}

export class Renderer {
  /** There is no graphics card behind WebGL. */
  readonly isSoftware: boolean;
  private readonly webgl: three.WebGLRenderer;
  private readonly scene = new three.Scene();
  private readonly grid = new Grid();
  private readonly perspective = new three.PerspectiveCamera(FIELD_OF_VIEW);
  private readonly flat = new three.OrthographicCamera();
  private readonly batches = {
    boxes: instancesOf(new three.BoxGeometry(2, 2, 2)),
    coarseSpheres: instancesOf(new three.SphereGeometry(1, 12, 6).rotateX(Math.PI / 2)),
    fineSpheres: instancesOf(new three.SphereGeometry(1, 32, 16).rotateX(Math.PI / 2)),
    lines: new Batch(new three.BufferGeometry(), { position: 3, tint: 3 }),
    dots: new Batch(new three.BufferGeometry(), POINT),
    markers: new Batch(new three.BufferGeometry(), POINT),
  };
  private readonly point = new three.Vector3();
  private readonly end = new three.Vector3();

  /** Throws if the browser has no WebGL. */
  constructor(
    canvas: HTMLCanvasElement,
    private readonly classColor: (name: string) => number,
  ) {
    this.webgl = new three.WebGLRenderer({ canvas, antialias: true });
    this.webgl.sortObjects = false;
    this.webgl.setClearColor(getComputedStyle(canvas).backgroundColor);
    const gl = this.webgl.getContext();
    const info = gl.getExtension("WEBGL_debug_renderer_info");
    const name = String(gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
    this.isSoftware = /swiftshader|llvmpipe|software|basic render/i.test(name);

    const { boxes, coarseSpheres, fineSpheres, lines, dots, markers } = this.batches;
    const sphere = solidMaterial("sphere");
    this.scene.add(
      new three.Mesh(boxes.geometry, solidMaterial("box")),
      new three.Mesh(coarseSpheres.geometry, sphere),
      new three.Mesh(fineSpheres.geometry, sphere),
      new three.LineSegments(lines.geometry, lineMaterial()),
      new three.Points(dots.geometry, dotMaterial()),
      this.grid.object,
      new three.Points(markers.geometry, markerMaterial()),
    );
    for (const object of this.scene.children) object.frustumCulled = false;
  }

  /** How many boxes a frame can afford. */
  get budget(): number {
    return this.isSoftware ? 2000 : 40_000;
  }

  draw(sight: Sight, showGrid: boolean): void {
    const { width, height } = sight.camera;
    const size = this.webgl.getSize(new three.Vector2());
    if (size.x !== width || size.y !== height || this.webgl.getPixelRatio() !== devicePixelRatio) {
      this.webgl.setDrawingBufferSize(width, height, devicePixelRatio);
    }
    this.grid.object.visible = showGrid;
    this.grid.update(sight.camera);
    this.addActors(sight);
    for (const batch of Object.values(this.batches)) batch.flush();
    this.webgl.render(this.scene, this.lens(sight));
  }

  dispose(): void {
    this.webgl.dispose();
    this.webgl.forceContextLoss();
  }

  private addActors({ store, camera, layout }: Sight): void {
    const pose = newPose();
    // Of the points that fall into one cell of two by two pixels, only the first is drawn.
    const columns = (camera.width >> 1) + 1;
    const taken = new Uint8Array(columns * ((camera.height >> 1) + 1));
    layout.actors.forEach((actor, index) => {
      const radius = layout.radius[index] ?? 0;
      const look = layout.looks[index];
      if (look === Look.shapes) {
        this.addShapes(camera, actor, store.pose(actor, pose), radius);
        return;
      }
      const cell = ((layout.y[index] ?? 0) >> 1) * columns + ((layout.x[index] ?? 0) >> 1);
      if (taken[cell]) return;
      taken[cell] = 1;
      store.pose(actor, pose).position.sub(camera.target);
      const { drawing } = actor;
      const isDot = look === Look.dot && drawing;
      (isDot ? this.batches.dots : this.batches.markers)
        .vector(isDot ? toWorld(pose, this.point.copy(drawing.center)) : pose.position)
        .color(drawing?.color ?? this.classColor(actor.class))
        .push(radius * 2 * devicePixelRatio);
    });
  }

  private addShapes(camera: Camera, { drawing }: Actor, pose: Pose, radius: number): void {
    const { point, end } = this;
    const { boxes, coarseSpheres, fineSpheres, lines } = this.batches;
    const { x, y, z, w } = pose.rotation;
    const spheres = radius > FINE_SPHERE ? fineSpheres : coarseSpheres;
    for (const { kind, center, halfSize, color } of drawing?.solids ?? []) {
      const batch = kind === "box" ? boxes : spheres;
      batch.vector(toWorld(pose, point.copy(center)).sub(camera.target));
      batch.vector(point.copy(halfSize).multiply(pose.scale));
      batch.push(x).push(y).push(z).push(w).color(color);
    }
    for (const { from, to, color } of drawing?.segments ?? []) {
      // WebGL in software loses lines that reach behind the camera.
      if (!camera.clip(toWorld(pose, point.copy(from)), toWorld(pose, end.copy(to)))) continue;
      lines.vector(point.sub(camera.target)).color(color);
      lines.vector(end.sub(camera.target)).color(color);
    }
  }

  private lens({ camera, layout }: Sight): three.Camera {
    const lens = camera.isFlat ? this.flatLens(camera) : this.perspective;
    if (camera.isFlat) {
      const margin = camera.distance + (layout.maxDepth - layout.minDepth) / 100;
      lens.near = layout.minDepth - margin;
      lens.far = layout.maxDepth + margin;
    } else {
      this.perspective.aspect = camera.width / camera.height;
      lens.near = camera.near;
      lens.far = Math.max(layout.maxDepth, gridReach(camera)) * 2;
    }
    lens.updateProjectionMatrix();
    lens.position.subVectors(camera.eye, camera.target);
    lens.up.copy(camera.up);
    lens.lookAt(0, 0, 0);
    return lens;
  }

  private flatLens(camera: Camera): three.OrthographicCamera {
    this.flat.right = (camera.width * camera.pixelSize()) / 2;
    this.flat.top = (camera.height * camera.pixelSize()) / 2;
    this.flat.left = -this.flat.right;
    this.flat.bottom = -this.flat.top;
    return this.flat;
  }
}
