// The forms for what is selected.

import { signal } from "@preact/signals";
import {
  Activity,
  Box,
  Cpu,
  Database,
  Funnel,
  Lock,
  MousePointerClick,
  Package,
  Plus,
  Shapes,
} from "lucide-preact";
import { useRef } from "preact/hooks";
import { addComponent } from "../actions/actors";
import { commands, runCommand, shortcutOf } from "../actions/commands";
import type { Details as Inspected, Target } from "../client/protocol";
import { TextInput } from "../forms/inputs";
import { common } from "../forms/slot";
import {
  canEdit,
  canEditLevel,
  details,
  inspection,
  MAX_INSPECTED,
  reported,
  select,
  selection,
  targetKey,
  world,
} from "../state";
import { Empty, IconButton, Message, SearchBox, Swatch, Waiting } from "../widgets/basics";
import { count, groupBy, matches, sentence } from "../widgets/format";
import { ActorSection, type InspectedActor } from "./ActorSection";
import { PartSection, sharedParts } from "./PartSection";
import { senderFor } from "./send";
import { TransformSection } from "./TransformSection";

const search = signal("");
const onlyOverridden = signal(false);

const KINDS = { actor: Box, object: Database, archetype: Shapes, subsystem: Cpu };
const kindOf = (target: Target) => Object.keys(target)[0] as keyof typeof KINDS;

export function Details() {
  const wasShown = useRef(false);
  // The last forms stay until the next have come, so that the panel does not flash between two actors.
  const answer = inspection.answer.value;
  const isAwaited =
    details.value.length === 0 && answer?.params.world === world.value && !inspection.error.value;
  const all = isAwaited && wasShown.current ? answer.result : details.value;
  wasShown.current = selection.value.length > 0 && all.length > 0;
  const [first] = all;
  return (
    <section class="panel" aria-label="Details" data-panel="Details">
      <header class="panel-head">
        <h2>Details</h2>
      </header>
      {selection.value.length === 0 ? (
        <Empty icon={MousePointerClick} title="Nothing is selected">
          Select an actor in the viewport or the outliner, or an object or subsystem in Content.
        </Empty>
      ) : first ? (
        // Typing and errors belong to one selection.
        <Forms
          key={[world.value, ...all.map(({ target }) => targetKey(target))].join()}
          all={all}
          first={first}
        />
      ) : (
        <Waiting error={inspection.error.value} />
      )}
    </section>
  );
}

function Forms({ all, first }: { all: readonly Inspected[]; first: Inspected }) {
  const locked = all.find((each) => each.locked !== undefined)?.locked;
  const disabled = !canEdit.value || locked !== undefined;
  const actors = all.every((each) => each.actor) ? (all as InspectedActor[]) : undefined;
  const isFiltered = search.value.trim() !== "" || onlyOverridden.value;
  // The class of an instance's root is the framework's own, and has nothing to edit.
  const isInstance = all.every(({ actor }) => actor?.prefab !== undefined);
  const parts = sharedParts(all)
    .filter(({ parts }) => !isInstance || parts[0].component)
    .map((part) => ({
      ...part,
      properties: part.properties.filter(
        (property) =>
          matches(search.value, property[0].path, sentence(property[0].name), property[0].category) &&
          (!onlyOverridden.value || property.some(({ overridden }) => overridden)),
      ),
    }));
  const isBare = parts.every(({ properties }) => properties.length === 0);
  const takesComponents = all.every(({ target }) => "actor" in target || "archetype" in target);
  return (
    <>
      <Heading all={all} first={first} disabled={disabled} />
      {locked !== undefined && (
        <p class="callout">
          <Lock />
          <span>
            <Message text={locked} />
          </span>
        </p>
      )}
      {selection.value.length > MAX_INSPECTED && (
        <p class="callout warning">
          These are the values of the first {MAX_INSPECTED}. A change goes to all that are selected.
        </p>
      )}
      {all.length === 1 && <PrefabBar details={first} />}
      <div class="toolbar">
        <SearchBox text={search} label="Search properties" />
        <IconButton
          icon={Funnel}
          label="Only overridden values"
          pressed={onlyOverridden.value}
          onClick={() => (onlyOverridden.value = !onlyOverridden.value)}
        />
      </div>
      <div class="scroll">
        {actors && !isFiltered && <TransformSection all={actors} disabled={disabled} />}
        {parts.map((part) => (
          <PartSection key={part.parts[0].component ?? ""} {...part} {...{ all, disabled, isFiltered }} />
        ))}
        {actors && !isFiltered && <ActorSection all={actors} disabled={disabled} />}
        {isBare && (isFiltered || !actors) && (
          <p class="note">{isFiltered ? "No property matches." : "It has no properties."}</p>
        )}
        {takesComponents && !disabled && canEditLevel.value && !isFiltered && (
          <button
            type="button"
            class="add-component"
            onClick={(event) => reported(addComponent(event.currentTarget))}
          >
            <Plus />
            Add a component
          </button>
        )}
      </div>
    </>
  );
}

function Heading({
  all,
  first,
  disabled,
}: {
  all: readonly Inspected[];
  first: Inspected;
  disabled: boolean;
}) {
  const { actor, archetype } = first;
  const isSingle = selection.value.length === 1;
  const kind = common(all, ({ target }) => kindOf(target));
  const byClass = [...groupBy(all, (each) => each.archetype ?? each.class)];
  const rename = (name: string) =>
    actor && senderFor(all)("Rename", () => ({ op: "rename", actor: actor.id, name }));
  return (
    <div class="details-heading">
      <Swatch
        name={archetype ?? first.class}
        icon={isSingle && actor?.prefab ? Package : KINDS[kind ?? "actor"]}
      />
      <div class="grow">
        {isSingle && actor?.role === "placed" && !disabled && canEditLevel.value ? (
          <TextInput class="name" label="Name" value={first.name} commit={rename} />
        ) : (
          <h3 class="name">{isSingle ? first.name : count(selection.value.length, kind ?? "item")}</h3>
        )}
        <div class="kind grow muted" title={isSingle ? first.parts[0]?.docs : undefined}>
          {isSingle && archetype && (
            <>
              <button
                type="button"
                class="link"
                title="Show the archetype"
                onClick={() => select([{ archetype }])}
              >
                {archetype}
              </button>
              {" › "}
            </>
          )}
          {isSingle
            ? actor?.prefab === undefined
              ? `${first.class} ${kind}`
              : "Prefab instance"
            : byClass.map(([name, members]) => `${members.length} ${name}`).join(", ")}
        </div>
      </div>
      {isSingle && actor && (
        <IconButton
          icon={Activity}
          label={commands.lifecycle.label}
          hint={shortcutOf(commands.lifecycle)}
          onClick={() => runCommand(commands.lifecycle)}
        />
      )}
    </div>
  );
}

function PrefabBar({ details: { actor } }: { details: Inspected }) {
  const instance = actor?.instance;
  if (!actor || (actor.prefab === undefined && !instance)) return null;
  return (
    <div class="callout prefab-bar">
      <Package class="prefab" />
      <span class="grow" title={actor.prefab}>
        {actor.prefab ?? "Member of "}
        {instance && actor.prefab === undefined && (
          <button type="button" class="link" onClick={() => select([{ actor: instance.id }])}>
            {instance.name}
          </button>
        )}
      </span>
      {canEditLevel.value && (
        <>
          <button type="button" title="Take back the overrides" onClick={() => runCommand(commands.revert)}>
            Revert
          </button>
          <button
            type="button"
            title="Write the overrides into the prefab's file"
            onClick={() => runCommand(commands.apply)}
          >
            Apply
          </button>
        </>
      )}
    </div>
  );
}
