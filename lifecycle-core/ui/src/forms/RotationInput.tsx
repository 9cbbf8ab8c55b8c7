import { useRef } from "preact/hooks";
import type { Vec3 } from "../client/protocol";
import { NumberInput } from "./inputs";
import { fromDegrees, isSameRotation, parseNumber, type Rotation, toDegrees } from "./numbers";
import { common } from "./slot";

export const AXES = ["X", "Y", "Z", "W"] as const;

interface Props {
  label: string;
  /** One for each target. */
  values: Rotation[];
  disabled: boolean;
  commit(values: Rotation[]): unknown;
  onScrub?(values: Rotation[] | undefined): void;
}

/** A quaternion as three angles in degrees. */
export function RotationInput({ label, values, disabled, commit, onScrub }: Props) {
  // Several sets of angles mean the same rotation. The ones that were typed are shown while they fit.
  const typed = useRef<Vec3[]>([]);
  const angles = values.map((value, index) => {
    const own = typed.current[index];
    return own && isSameRotation(fromDegrees(own), value) ? own : toDegrees(value);
  });
  const turned = (axis: number, degrees: number) => angles.map((old) => old.with(axis, degrees) as Vec3);
  return [0, 1, 2].map((axis) => (
    <NumberInput
      key={axis}
      label={`${label} ${AXES[axis]}`}
      axis={axis}
      step={5}
      disabled={disabled}
      value={common(angles, (each) => String(each[axis]))}
      onScrub={(degrees) =>
        onScrub?.(degrees === undefined ? undefined : turned(axis, degrees).map(fromDegrees))
      }
      commit={(text) => {
        typed.current = turned(axis, parseNumber(text));
        return commit(typed.current.map(fromDegrees));
      }}
    />
  ));
}
