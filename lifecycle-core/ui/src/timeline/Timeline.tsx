// The lifecycle of the shown world's actors: which hook ran when, inside what, and why an actor ended.

import { useSignal, useSignalEffect } from "@preact/signals";
import { Activity, ChevronLeft, ChevronRight, Radio, TriangleAlert, X } from "lucide-preact";
import { revision, timelineActor, useQuery, world, worldKind, worldStatus } from "../state";
import { Empty, IconButton, SearchBox, Waiting } from "../widgets/basics";
import { count, matches, toggled } from "../widgets/format";
import { pick } from "../widgets/picker";
import { goToFault } from "./focus";
import { Lines } from "./Lines";
import { Lives } from "./Lives";
import { Summary } from "./Summary";
import { linesOf, livesOf, type Moment, momentsOf, PHASES, type Phase, phaseOf } from "./story";

const PAGE = 1000;

export function Timeline() {
  /** Where each page ends that the user has gone back through. Without one, the newest hooks are shown. */
  const pages = useSignal<number[]>([]);
  const search = useSignal("");
  const hidden = useSignal(new Set<Phase>());
  const flipped = useSignal(new Set<number>());
  const marked = useSignal<string | undefined>(undefined);

  const query = useQuery("timeline", {
    params: () => ({
      world: world.value,
      actor: timelineActor.value,
      before: pages.value.at(-1),
      limit: PAGE,
    }),
    version: () => pages.value.length === 0 && revision.value,
  });
  const goLive = () => {
    pages.value = [];
    marked.value = undefined;
  };
  useSignalEffect(() => {
    void [world.value, timelineActor.value];
    goLive();
    flipped.value = new Set();
  });

  const actor = timelineActor.value;
  const answer = query.answer.value;
  const timeline =
    answer?.params.world === world.value && answer.params.actor === actor ? answer.result : undefined;
  const all = timeline?.hooks ?? [];
  const isLive = pages.value.length === 0;
  const end = (all.at(-1)?.number ?? -1) + 1;
  const hold = () => {
    if (isLive && all.length > 0) pages.value = [end];
  };

  const found = all.filter((hook) => matches(search.value, hook.actor, hook.class, hook.hook, hook.reason));
  const firstFrame = all[0]?.frame ?? 0;
  const lastFrame = Math.max(all.at(-1)?.frame ?? 0, isLive ? (worldStatus.peek()?.frame ?? 0) : 0);
  const allFaults = timeline?.faults ?? [];
  const faults = allFaults.filter(
    (fault) =>
      (actor === undefined || fault.actor === actor) &&
      (fault.frame >= firstFrame || !timeline?.more) &&
      (fault.frame <= lastFrame || isLive) &&
      matches(search.value, fault.actor, fault.message),
  );
  // One actor's story is short enough to show every hook, but for its ticks.
  const isOpen = ({ hooks: [first] }: Moment) =>
    (actor !== undefined && first.hook !== "tick") !== flipped.value.has(first.number);
  const lines = linesOf(momentsOf(found.filter((hook) => !hidden.value.has(phaseOf(hook)))), faults, isOpen);
  const names = new Set(found.map((hook) => hook.actor));
  const lives = livesOf(all)
    .filter((life) => names.has(life.actor))
    .reverse();

  async function pickFault(anchor: Element) {
    const choices = allFaults.map((value) => ({
      value,
      label: value.message,
      docs: value.message,
      detail: `frame ${value.frame}`,
    }));
    const fault = await pick("Go to a fault", choices.reverse(), anchor);
    if (fault) goToFault(fault);
  }

  return (
    <div class="timeline">
      <div class="toolbar">
        <button
          type="button"
          class="flat"
          aria-pressed={isLive}
          title="Follow the newest hooks"
          onClick={isLive ? hold : goLive}
        >
          <Radio />
          Live
        </button>
        <IconButton
          icon={ChevronLeft}
          label="Older hooks"
          disabled={!timeline?.more}
          onClick={() => (pages.value = [...new Set([...pages.value, all[0]?.number ?? 0])])}
        />
        <IconButton
          icon={ChevronRight}
          label="Newer hooks"
          disabled={isLive}
          onClick={() => (pages.value = pages.value.slice(0, -1))}
        />
        {actor !== undefined && (
          <span class="chip focus-chip">
            <span class="grow">{actor}</span>
            <IconButton icon={X} label="Show all actors" onClick={() => (timelineActor.value = undefined)} />
          </span>
        )}
        <SearchBox
          text={search}
          label="Filter hooks"
          hint="Words match an actor, a class, a hook or a reason."
        />
        {(Object.keys(PHASES) as Phase[]).map((phase) => (
          <button
            key={phase}
            type="button"
            class="legend"
            title={PHASES[phase]}
            aria-label={PHASES[phase]}
            aria-pressed={!hidden.value.has(phase)}
            onClick={() => (hidden.value = toggled(hidden.value, phase))}
          >
            <span class={`pip phase-${phase}`} />
            <span class="legend-name">{PHASES[phase]}</span>
          </button>
        ))}
        {allFaults.length > 0 && (
          <button type="button" class="danger" onClick={(event) => pickFault(event.currentTarget)}>
            <TriangleAlert />
            {count(allFaults.length, "fault")}
          </button>
        )}
      </div>
      {!timeline ? (
        <Waiting error={query.error.value} />
      ) : lines.length === 0 ? (
        <Empty
          icon={Activity}
          title={all.length > 0 ? "No hook matches" : `No hook ${actor ? `of ${actor} ` : ""}has run yet`}
        >
          {all.length === 0 &&
            `Hooks are recorded while this page is open.${worldKind.value === "editor" ? " Edit an actor, or press Play." : ""}`}
        </Empty>
      ) : (
        <div class="timeline-body">
          <Lives
            {...{ lives, faults }}
            frames={[firstFrame, lastFrame]}
            marked={marked.value}
            onMark={(life) => {
              hold();
              marked.value = life.actor;
            }}
          >
            {actor !== undefined && lives[0] && <Summary life={lives[0]} />}
          </Lives>
          <Lines
            {...{ lines, isLive }}
            marked={marked.value}
            onRead={() => worldKind.value !== "editor" && hold()}
            onToggle={({ hooks: [first] }) => (flipped.value = toggled(flipped.value, first.number))}
          />
        </div>
      )}
    </div>
  );
}
