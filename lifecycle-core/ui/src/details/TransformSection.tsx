import { Globe, RotateCcw } from "lucide-preact";
import { useEffect } from "preact/hooks";
import type { ActorDetails, Transform } from "../client/protocol";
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

type Change = (old: Transform) => Transform;

/** Puts these numbers in the place of those from `start` on. */
function replacing(start: number, numbers: number[]): Change {
  return (old) => old.toSpliced(start, numbers.length, ...numbers) as Transform;
}

function rotationOf(transform: Transform): Rotation {
  return transform.slice(PARTS.Rotation.start, PARTS.Scale.start) as Rotation;
}

function turning(turn: (old: Rotation) => Rotation): Change {
  return (old) => replacing(PARTS.Rotation.start, turn(rotationOf(old)))(old);
}

export function TransformSection({ all, disabled }: { all: InspectedActor[]; disabled: boolean }) {
  const send = senderFor(all);
  const hasParent = all.some(({ actor }) => actor.parent);
  const relative = hasParent && !inWorldSpace.value;
  const transformOf = (actor: ActorDetails) => (relative ? actor.relative : actor.transform);
  const transforms = all.map(({ actor }) => transformOf(actor));

  const write = (verb: string, change: Change) =>
    send(verb, ({ actor }) => ({
      op: "move",
      actor: actor.id,
      transform: change(transformOf(actor)),
      relative,
    }));

  function preview(change: Change | undefined) {
    scrubbed.value =
      change &&
      new Map(
        all.map(({ actor }) => [
          actor.id,
          { from: relative ? actor.relative : undefined, to: change(transformOf(actor)) },
        ]),
      );
  }
  useEffect(() => () => preview(undefined), []);

  function resetButton(label: keyof typeof PARTS) {
    const { start, identity } = PARTS[label];
    const isDefault = transforms.every((each) => identity.every((part, at) => each[start + at] === part));
    const name = label.toLowerCase();
    const run = () => write(`Reset the ${name} of`, replacing(start, identity));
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
            onScrub={(value) => preview(value === undefined ? undefined : replacing(at, [value]))}
            commit={(text) => write(verb, replacing(at, [parseNumber(text)]))}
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
          values={transforms.map(rotationOf)}
          onScrub={(turn) => preview(turn && turning(turn))}
          commit={(turn) => write("Rotate", turning(turn))}
        />
      </Row>
      {vectorRow("Scale", "Scale")}
    </Section>
  );
}
