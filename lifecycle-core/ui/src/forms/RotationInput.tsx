import { useRef } from "preact/hooks";
import type { Vec3 } from "../client/protocol";
import { NumberInput } from "./inputs";
import { fromDegrees, isSameRotation, parseNumber, type Rotation, toDegrees } from "./numbers";
import { common } from "./slot";

export const AXES = ["X", "Y", "Z", "W"] as const;

/** What a change makes of a target's rotation. */
type Turn = (old: Rotation) => Rotation;

interface Props {
  label: string;
  /** One for each target. */
  values: Rotation[];
  disabled: boolean;
  commit(turn: Turn): unknown;
  onScrub?(turn: Turn | undefined): void;
}

/** A quaternion as three angles in degrees. */
export function RotationInput({ label, values, disabled, commit, onScrub }: Props) {
  // Several sets of angles mean the same rotation. The ones that were typed are shown while they fit.
  const typed = useRef<Vec3[]>([]);
  const known = typed.current;
  const anglesOf = (value: Rotation) =>
    known.find((own) => isSameRotation(fromDegrees(own), value)) ?? toDegrees(value);
  const turned = (value: Rotation, axis: number, degrees: number) =>
    anglesOf(value).with(axis, degrees) as Vec3;
  const turn =
    (axis: number, degrees: number): Turn =>
    (old) =>
      fromDegrees(turned(old, axis, degrees));
  return [0, 1, 2].map((axis) => (
    <NumberInput
      key={axis}
      label={`${label} ${AXES[axis]}`}
      axis={axis}
      step={5}
      disabled={disabled}
      value={common(values, (value) => String(anglesOf(value)[axis]))}
      onScrub={(degrees) => onScrub?.(degrees === undefined ? undefined : turn(axis, degrees))}
      commit={(text) => {
        const degrees = parseNumber(text);
        typed.current = values.map((value) => turned(value, axis, degrees));
        return commit(turn(axis, degrees));
      }}
    />
  ));
}
