// Fields that refer to an actor, an object or a class, and the lists to pick those from.

import { ArrowRight, Ban, ChevronDown, Database, Shapes } from "lucide-preact";
import type { ActorLink, ClassInfo } from "../client/protocol";
import { classes, content, fetchRows } from "../state";
import { IconButton, Swatch } from "../widgets/basics";
import { classNames } from "../widgets/format";
import { type Choice, type Choices, pick } from "../widgets/picker";
import { useAttempt } from "./Row";

const NONE: Choice<null> = { value: null, label: "None", icon: <Ban class="muted" /> };
const MAX_CHOICES = 200;

/** The actors of the shown world, of one class if that is given. `null` stands for none. */
export function actorChoices(className?: string): Choices<ActorLink | null> {
  return async (text) => {
    const search = `${text} ${className ? `class:${className}` : ""}`.trim();
    const rows = await fetchRows({ search }, 0, MAX_CHOICES);
    const actors = rows.flatMap(({ name, actor }) =>
      actor
        ? [
            {
              value: { id: actor.id, name },
              label: name,
              detail: actor.class,
              icon: <Swatch name={actor.class} />,
            },
          ]
        : [],
    );
    return text ? actors : [NONE, ...actors];
  };
}

export function objectChoices(className?: string): Choice<string | null>[] {
  const objects = content.value.objects.filter((object) => !className || object.class === className);
  const icon = <Database class="muted" />;
  return [NONE, ...objects.map(({ name, class: detail }) => ({ value: name, label: name, detail, icon }))];
}

/** The classes of these kinds, and then their archetypes. */
export function classChoices(...kinds: ClassInfo["kind"][]): Choice<string>[] {
  const plain = classes.value.filter(({ kind }) => kinds.includes(kind));
  const archetypes = content.value.archetypes.filter(({ kind }) => kinds.includes(kind));
  return [
    ...plain.map(({ name, docs, kind }) => ({
      value: name,
      label: name,
      docs,
      detail: `${kind} class`,
      icon: <Swatch name={name} />,
    })),
    ...archetypes.map(({ name, class: detail }) => ({
      value: name,
      label: name,
      detail,
      icon: <Swatch name={name} icon={Shapes} />,
    })),
  ];
}

export function classOrNoneChoices(): Choice<string | null>[] {
  return [NONE, ...classChoices("actor")];
}

interface Props<T> {
  label: string;
  /** The target's name, `null` without one, or `undefined` if the targets differ. */
  value: string | null | undefined;
  dead?: boolean;
  disabled: boolean;
  choices(): Choices<T>;
  commit(choice: T): unknown;
  /** Shows the target. */
  follow?(): void;
}

export function LinkInput<T>({ label, value, dead, disabled, choices, commit, follow }: Props<T>) {
  const attempt = useAttempt();
  async function choose(anchor: Element) {
    const choice = await pick(`Pick ${label}`, choices(), anchor);
    if (choice !== undefined) await attempt(() => commit(choice));
  }
  const text = value === undefined ? "Mixed" : dead ? `${value ?? "Something"} (gone)` : (value ?? "None");
  return (
    <span class="link-box">
      <button
        type="button"
        class="field link-field"
        aria-label={`${label}: ${text}`}
        aria-haspopup="listbox"
        disabled={disabled}
        onClick={(event) => choose(event.currentTarget)}
      >
        <span class={classNames("grow", dead ? "dead" : !value && "muted")}>{text}</span>
        <ChevronDown class="muted" />
      </button>
      {value && !dead && follow && <IconButton icon={ArrowRight} label={`Go to ${value}`} onClick={follow} />}
    </span>
  );
}
