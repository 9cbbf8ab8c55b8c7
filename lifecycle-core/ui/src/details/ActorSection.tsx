// What every actor has, whatever its class: tags, links, a folder and a life span.

import { X } from "lucide-preact";
import type { ActorDetails, ActorId, Details, Edit } from "../client/protocol";
import { Checkbox, NumberInput, Select, TextInput } from "../forms/inputs";
import { actorChoices, LinkInput } from "../forms/links";
import { parseNumber, shortNumber } from "../forms/numbers";
import { Row, RowButton } from "../forms/Row";
import { common } from "../forms/slot";
import { canEditLevel, select, worldKind } from "../state";
import { classNames } from "../widgets/format";
import { Section } from "./Section";
import { senderFor } from "./send";

export type InspectedActor = Details & { actor: ActorDetails };

const LIFE_SPANS = { "Of its class": undefined, Unlimited: "unlimited", Seconds: 10 } as const;

function lifeSpanKind({ lifeSpan }: ActorDetails): keyof typeof LIFE_SPANS {
  return lifeSpan === undefined ? "Of its class" : lifeSpan === "unlimited" ? "Unlimited" : "Seconds";
}

export function ActorSection({ all, disabled }: { all: InspectedActor[]; disabled: boolean }) {
  const send = senderFor(all);
  const actors = all.map(({ actor }) => actor);
  const levelOnly = disabled || !canEditLevel.value;
  const tags = [...new Set(actors.flatMap((actor) => actor.tags))];

  const setTag = (tag: string, on: boolean) =>
    send(on ? "Tag" : "Untag", ({ actor }) =>
      actor.tags.includes(tag) === on ? [] : { op: "tag", actor: actor.id, tag, on },
    );
  const setLifeSpan = (seconds: ActorDetails["lifeSpan"]) =>
    send("Set the life span of", ({ actor }) => ({ op: "life_span", actor: actor.id, seconds }));

  function linkRow(label: string, link: "parent" | "owner" | "instigator", docs: string, off: boolean) {
    const make = (actor: ActorDetails, to?: ActorId): Edit =>
      link === "parent"
        ? { op: "attach", actor: actor.id, parent: to, destroyWithParent: actor.destroyWithParent }
        : { op: link, actor: actor.id, to };
    const target = actors[0]?.[link];
    return (
      <Row label={label} docs={docs}>
        <LinkInput
          label={label}
          disabled={off}
          value={common(actors, (actor) => actor[link]?.name ?? null)}
          choices={() => actorChoices()}
          commit={(to) => send(`Set the ${link} of`, ({ actor }) => make(actor, to?.id))}
          follow={() => target && select([{ actor: target.id }])}
        />
      </Row>
    );
  }

  const span = common(actors, lifeSpanKind);
  return (
    <Section title="Actor">
      <Row label="Tags">
        <div class="tags">
          {tags.map((tag) => (
            <span
              key={tag}
              class={classNames("chip", !actors.every((actor) => actor.tags.includes(tag)) && "partial")}
            >
              <span class="grow">{tag}</span>
              {!disabled && (
                <RowButton icon={X} label={`Remove the tag ${tag}`} run={() => setTag(tag, false)} />
              )}
            </span>
          ))}
          {!disabled && (
            <TextInput
              label="Add a tag"
              placeholder="Add a tag"
              value=""
              commit={(tag) => setTag(tag.trim(), true)}
            />
          )}
          {disabled && tags.length === 0 && <span class="muted">None</span>}
        </div>
      </Row>
      {worldKind.value === "editor" && (
        <Row label="Folder" docs="A path such as props/trees. Folders only group actors in the outliner.">
          <TextInput
            label="Folder"
            placeholder="None"
            disabled={levelOnly}
            value={common(actors, (actor) => actor.folder)}
            commit={(folder) =>
              send("Change the folder of", ({ actor }) => ({ op: "folder", actor: actor.id, folder }))
            }
          />
        </Row>
      )}
      {linkRow("Parent", "parent", "The actor that it is attached to, and moves with.", disabled)}
      {actors.every((actor) => actor.parent) && (
        <Row label="Ends with it" depth={1} docs="It is destroyed when its parent is.">
          <Checkbox
            label="Ends with its parent"
            disabled={disabled}
            value={common(actors, (actor) => actor.destroyWithParent)}
            commit={(destroyWithParent) =>
              send("Change the link of", ({ actor }) => ({
                op: "attach",
                actor: actor.id,
                parent: actor.parent?.id,
                destroyWithParent,
              }))
            }
          />
        </Row>
      )}
      {linkRow("Owner", "owner", "The actor that it belongs to.", disabled)}
      {linkRow("Instigator", "instigator", "The actor that is responsible for what it does.", levelOnly)}
      <Row label="Life span" docs="How long it lives before it is destroyed.">
        <Select
          label="Life span"
          disabled={levelOnly}
          value={span}
          options={Object.keys(LIFE_SPANS).map((name) => ({ name }))}
          commit={(name) => setLifeSpan(LIFE_SPANS[name as keyof typeof LIFE_SPANS])}
        />
        {span === "Seconds" && (
          <NumberInput
            label="Life span in seconds"
            disabled={levelOnly}
            limits={[0, Infinity]}
            value={common(actors, (actor) => shortNumber(Number(actor.lifeSpan)))}
            commit={(text) => setLifeSpan(parseNumber(text))}
          />
        )}
      </Row>
    </Section>
  );
}
