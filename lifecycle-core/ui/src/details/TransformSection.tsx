import { Globe, RotateCcw } from "lucide-preact";
import { useEffect } from "preact/hooks";
import type { Transform } from "../client/protocol";
import { NumberInput } from "../forms/inputs";
import { parseNumber, type Rotation, shortNumber } from "../forms/numbers";
import { AXES, RotationInput } from "../forms/RotationInput";
import { Row, RowButton } from "../forms/Row";
import { common } from "../forms/slot";
import { scrubbed, stored } from "../state";
import { IconButton } from "../widgets/basics";
import type { InspectedActor } from "./ActorSection";
import { Section } from "./Section";
import { senderFor } from "./send";

const inWorldSpace = stored("details.worldSpace", false);

/** Where each part starts in a `Transform`, and what it is by default. */
const PARTS = {
  Location: { start: 0, identity: [0, 0, 0] },
  Rotation: { start: 3, identity: [0, 0, 0, 1] },
  Scale: { start: 7, identity: [1, 1, 1] },
};

export function TransformSection({ all, disabled }: { all: InspectedActor[]; disabled: boolean }) {
  const send = senderFor(all);
  const hasParent = all.some(({ actor }) => actor.parent);
  const relative = hasParent && !inWorldSpace.value;
  const transforms = all.map(({ actor }) => (relative ? actor.relative : actor.transform));

  /** An actor's transform with other numbers from `start` on. */
  const changed = (index: number, start: number, numbers: number[]) =>
    transforms[index]?.toSpliced(start, numbers.length, ...numbers) as Transform;

  const write = (verb: string, start: number, numbers: (index: number) => number[]) =>
    send(verb, ({ actor }, index) => ({
      op: "move",
      actor: actor.id,
      transform: changed(index, start, numbers(index)),
      relative,
    }));

  function preview(start: number, numbers: ((index: number) => number[]) | undefined) {
    scrubbed.value =
      numbers &&
      new Map(
        all.map(({ actor }, index) => [
          actor.id,
          { from: relative ? actor.relative : undefined, to: changed(index, start, numbers(index)) },
        ]),
      );
  }
  useEffect(() => () => preview(0, undefined), []);

  function resetButton(label: keyof typeof PARTS) {
    const { start, identity } = PARTS[label];
    const isDefault = transforms.every((each) => identity.every((part, at) => each[start + at] === part));
    const name = label.toLowerCase();
    const run = () => write(`Reset the ${name} of`, start, () => identity);
    return (
      !disabled &&
      !isDefault && <RowButton class="on-hover" icon={RotateCcw} label={`Reset the ${name}`} run={run} />
    );
  }

  const vectorRow = (label: "Location" | "Scale", verb: string) => (
    <Row label={label} action={resetButton(label)}>
      {[0, 1, 2].map((axis) => {
        const at = PARTS[label].start + axis;
        return (
          <NumberInput
            key={axis}
            label={`${label} ${AXES[axis]}`}
            {...{ axis, disabled }}
            step={label === "Scale" ? 0.1 : 1}
            value={common(transforms, (each) => shortNumber(each[at] ?? 0))}
            onScrub={(value) => preview(at, value === undefined ? undefined : () => [value])}
            commit={(text) => write(verb, at, () => [parseNumber(text)])}
          />
        );
      })}
    </Row>
  );

  const spaceButton = (
    <IconButton
      icon={Globe}
      label="In world space"
      pressed={inWorldSpace.value}
      onClick={() => (inWorldSpace.value = !inWorldSpace.value)}
    />
  );
  return (
    <Section
      title="Transform"
      detail={relative ? "relative to its parent" : undefined}
      actions={hasParent && spaceButton}
    >
      {vectorRow("Location", "Move")}
      <Row
        label="Rotation"
        docs="In degrees: roll about X, pitch about Y and yaw about Z."
        action={resetButton("Rotation")}
      >
        <RotationInput
          label="Rotation"
          disabled={disabled}
          values={transforms.map((each) => each.slice(3, 7) as Rotation)}
          onScrub={(rotations) =>
            preview(PARTS.Rotation.start, rotations && ((index) => rotations[index] ?? []))
          }
          commit={(rotations) => write("Rotate", PARTS.Rotation.start, (index) => rotations[index] ?? [])}
        />
      </Row>
      {vectorRow("Scale", "Scale")}
    </Section>
  );
}
