// The arithmetic of number fields.

import { Euler, MathUtils, Quaternion } from "three";
import type { Vec3 } from "../client/protocol";

export type Rotation = [number, number, number, number];

/** Without the digits that an `f32` only seems to have. */
export function shortNumber(value: number): string {
  return String(Number(value.toPrecision(7)));
}

/** Works out sums and products such as `3 * 1.5 - 2`. Any other text gives `undefined`. */
export function calculate(text: string): number | undefined {
  const tokens = text.match(/(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|\S/gi) ?? [];
  const take = (token: string) => tokens[0] === token && tokens.shift();
  function factor(): number {
    if (take("-")) return -factor();
    if (!take("(")) return Number(tokens.shift());
    const inner = sum();
    return take(")") ? inner : Number.NaN;
  }
  function product(): number {
    let value = factor();
    while (true) {
      if (take("*")) value *= factor();
      else if (take("/")) value /= factor();
      else return value;
    }
  }
  function sum(): number {
    let value = product();
    while (true) {
      if (take("+")) value += product();
      else if (take("-")) value -= product();
      else return value;
    }
  }
  const value = sum();
  return tokens.length === 0 && Number.isFinite(value) ? value : undefined;
}

/** The number that was typed, for a field that the page has to read itself. */
export function parseNumber(text: string): number {
  const value = calculate(text);
  if (value === undefined)
    throw new Error(`“${text}” is not a number. Type one such as 2.5, or a sum such as 3 * 4.`);
  return value;
}

/** Roll about X, then pitch about Y, then yaw about Z. */
const ORDER = "ZYX";

export function toDegrees(rotation: Rotation): Vec3 {
  const { x, y, z } = new Euler().setFromQuaternion(new Quaternion(...rotation).normalize(), ORDER);
  return [x, y, z].map((angle) => Number(MathUtils.radToDeg(angle).toFixed(3)) + 0) as Vec3;
}

export function fromDegrees(degrees: Vec3): Rotation {
  const radians = degrees.map(MathUtils.degToRad) as Vec3;
  const { x, y, z, w } = new Quaternion().setFromEuler(new Euler(...radians, ORDER));
  return [x, y, z, w];
}

export function isSameRotation(a: Rotation, b: Rotation): boolean {
  return [1, -1].some((sign) => a.every((part, index) => Math.abs(part - sign * (b[index] ?? 0)) < 1e-6));
}
