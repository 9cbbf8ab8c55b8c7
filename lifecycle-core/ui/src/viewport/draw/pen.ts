// Strokes and text on the 2D canvas that lies over the scene.

import { distance, type Point, type Rect } from "../space/flat";
import { SHADOW } from "./colors";

export class Pen {
  private readonly family: string;

  constructor(readonly context: CanvasRenderingContext2D) {
    this.family = getComputedStyle(context.canvas).fontFamily;
  }

  /** Clears the canvas, and gives it this size in CSS pixels. */
  begin(width: number, height: number): void {
    const { context } = this;
    const { canvas } = context;
    const across = Math.round(width * devicePixelRatio);
    const down = Math.round(height * devicePixelRatio);
    if (canvas.width !== across) canvas.width = across;
    if (canvas.height !== down) canvas.height = down;
    context.setTransform(across / width, 0, 0, down / height, 0, 0);
    context.clearRect(0, 0, width, height);
    context.font = `600 11px ${this.family}`;
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.lineJoin = "round";
    context.lineCap = "round";
  }

  /** Starts a figure of these paths, for `stroke` and `fill`. */
  trace(paths: readonly (readonly Point[])[], closed = false): this {
    const { context } = this;
    context.beginPath();
    for (const path of paths) {
      const [first] = path;
      if (!first) continue;
      context.moveTo(first.x, first.y);
      for (const { x, y } of path.slice(1)) context.lineTo(x, y);
      if (closed) context.closePath();
    }
    return this;
  }

  circle({ x, y }: Point, radius: number): this {
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
    return this;
  }

  square({ x, y }: Point, half: number): this {
    this.context.beginPath();
    this.context.rect(x - half, y - half, half * 2, half * 2);
    return this;
  }

  /** A triangle with its point at `tip`, which points away from `from`. */
  arrowHead(from: Point, tip: Point, length: number): this {
    const share = length / (distance(from, tip) || 1);
    const dx = (tip.x - from.x) * share;
    const dy = (tip.y - from.y) * share;
    const corner = (side: number) => ({ x: tip.x - dx - dy * side, y: tip.y - dy + dx * side });
    return this.trace([[tip, corner(0.38), corner(-0.38)]], true);
  }

  stroke(color: string, width: number, alpha = 1, dashes: number[] = []): this {
    const { context } = this;
    context.strokeStyle = color;
    context.lineWidth = width;
    context.globalAlpha = alpha;
    context.setLineDash(dashes);
    context.stroke();
    context.setLineDash([]);
    context.globalAlpha = 1;
    return this;
  }

  /** A dark edge for a stroke of this width that is drawn next. */
  shadow(width: number): this {
    return this.stroke(SHADOW, width + 2, 0.55);
  }

  fill(color: string, alpha = 1): this {
    const { context } = this;
    context.fillStyle = color;
    context.globalAlpha = alpha;
    context.fill();
    context.globalAlpha = 1;
    return this;
  }

  /** What `text` covers when its middle is at a point. */
  measure(text: string, { x, y }: Point): Rect {
    const half = this.context.measureText(text).width / 2;
    return { left: x - half, right: x + half, top: y - 7, bottom: y + 7 };
  }

  text(text: string, { x, y }: Point, color: string, rimmed = true): void {
    const { context } = this;
    if (rimmed) {
      context.strokeStyle = SHADOW;
      context.lineWidth = 3;
      context.strokeText(text, x, y);
    }
    context.fillStyle = color;
    context.fillText(text, x, y);
  }

  /** Text on a dark plate, which is moved as far as it takes to be on the canvas. */
  tag(text: string, at: Point, color: string): void {
    const { context } = this;
    const half = context.measureText(text).width / 2 + 7;
    const x = Math.max(half + 2, Math.min(context.canvas.clientWidth - half - 2, at.x));
    const y = Math.max(12, Math.min(context.canvas.clientHeight - 12, at.y));
    context.beginPath();
    context.roundRect(x - half, y - 10, half * 2, 20, 4);
    this.fill(SHADOW).text(text, { x, y: y + 0.5 }, color, false);
  }
}
