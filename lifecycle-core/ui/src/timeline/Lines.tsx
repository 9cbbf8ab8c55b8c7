// The hooks in the order in which they ran, by frame, and indented by what they ran inside.

import { useSignal } from "@preact/signals";
import { TriangleAlert } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import { Chevron, rowAfterKey } from "../widgets/basics";
import { classNames, duration, sentence } from "../widgets/format";
import { useVisibleRows } from "../widgets/rows";
import { focusOn, goToFault, selectByName } from "./focus";
import { endReason, headline, type Line, type Moment, phaseOf } from "./story";

const MAX_PIPS = 18;
/** In pixels: each level of nesting, and the column of names with that nesting. */
const INDENT = 14;
const WHO_WIDTH = 104;

interface Props {
  lines: Line[];
  /** It stays at the newest line. */
  isLive: boolean;
  marked: string | undefined;
  onToggle(moment: Moment): void;
  /** The user has begun to read, so the lines should stay where they are. */
  onRead(): void;
}

function firstHook(line: Line) {
  return "moment" in line ? line.moment.hooks[0] : "hook" in line ? line.hook : undefined;
}

function actorOf(line: Line): string | undefined {
  return "fault" in line ? line.fault.actor : firstHook(line)?.actor;
}

export function Lines({ lines, isLive, marked, onToggle, onRead }: Props) {
  const rows = useVisibleRows();
  const cursorKey = useSignal<string | undefined>(undefined);
  const cursor = lines.findIndex(({ key }) => key === cursorKey.value);
  const [from, to] = rows.range(lines.length);

  useLayoutEffect(() => {
    if (isLive) rows.scrollTo(lines.length - 1);
  }, [isLive, lines.at(-1)?.key, rows.count.value]);
  useLayoutEffect(() => {
    if (marked !== undefined) rows.scrollTo(lines.findIndex((line) => actorOf(line) === marked));
  }, [marked]);

  function activate(line: Line) {
    cursorKey.value = line.key;
    onRead();
    const actor = actorOf(line);
    if ("fault" in line) return goToFault(line.fault);
    if ("moment" in line) onToggle(line.moment);
    if (actor !== undefined) void selectByName(actor);
  }
  function onKeyDown(event: KeyboardEvent) {
    const line = lines[cursor];
    const next = rowAfterKey(event.key, line ? cursor : lines.length, lines.length);
    const opens = { ArrowRight: true, ArrowLeft: false }[event.key];
    if (next !== undefined) {
      onRead();
      cursorKey.value = lines[next]?.key;
      rows.scrollTo(next);
    } else if (line && event.key === "Enter") activate(line);
    else if (line && "moment" in line && opens === !line.open) onToggle(line.moment);
    else return;
    event.preventDefault();
  }

  function draw(line: Line, index: number) {
    const startsFrame = lines[index - 1]?.frame !== line.frame;
    const actor = actorOf(line);
    const depth = firstHook(line)?.depth ?? 0;
    return (
      <button
        key={line.key}
        id={`line-${index}`}
        type="button"
        class={classNames(
          "row line",
          startsFrame && "starts-frame",
          index === cursor && "cursor",
          "fault" in line && "fault",
        )}
        role="treeitem"
        tabIndex={-1}
        aria-level={depth + ("hook" in line ? 2 : 1)}
        aria-expanded={"moment" in line ? line.open : undefined}
        aria-current={actor !== undefined && actor === marked}
        onClick={() => activate(line)}
        onDblClick={() => actor !== undefined && focusOn(actor)}
      >
        <span class="frame">{startsFrame || index === rows.first.value ? line.frame : ""}</span>
        <span class="nesting" style={{ width: `${Math.min(depth, 12) * INDENT}px` }} />
        <LineText line={line} />
      </button>
    );
  }

  return (
    <div class="lines">
      <div class="row line list-head" aria-hidden>
        <span class="frame">Frame</span>
        <span class="grow">What happened</span>
        <span class="time">Time</span>
      </div>
      <div
        ref={rows.ref}
        class="scroll rows"
        role="tree"
        aria-label="Hooks"
        aria-activedescendant={cursor >= 0 ? `line-${cursor}` : undefined}
        tabIndex={0}
        data-main
        onKeyDown={onKeyDown}
        onWheel={(event) => event.deltaY < 0 && onRead()}
        onPointerDown={onRead}
      >
        <div style={rows.padding(from, lines.length)}>
          {lines.slice(from, to).map((line, offset) => draw(line, from + offset))}
        </div>
      </div>
    </div>
  );
}

function Reason({ reason }: { reason: string | undefined }) {
  const words = reason?.replace(/(?<=[a-z])[A-Z]/g, " $&").toLowerCase();
  return words ? (
    <span class="badge phase-end" title={`EndPlayReason::${reason}`}>
      {sentence(words)}
    </span>
  ) : null;
}

function LineText({ line }: { line: Line }) {
  if ("fault" in line) {
    return (
      <>
        <TriangleAlert />
        {!line.fault.message.includes(line.fault.actor ?? "") && <strong>{line.fault.actor}</strong>}
        <span class="grow" title={line.fault.message}>
          {line.fault.message}
        </span>
      </>
    );
  }
  if ("hook" in line) {
    const { hook } = line;
    return (
      <>
        <span class={`step phase-${phaseOf(hook)}`} />
        <span class="mono">
          {hook.component && <span class="muted">{hook.component}.</span>}
          {hook.hook}
        </span>
        <Reason reason={hook.reason} />
        <span class="grow" />
        <span class="time">{duration(hook.micros)}</span>
      </>
    );
  }
  const { hooks, lastFrame } = line.moment;
  const [first] = hooks;
  const { text, phase } = headline(line.moment);
  const reason = endReason(hooks);
  return (
    <>
      <Chevron open={line.open} />
      <span class="who" style={{ minWidth: `${Math.max(0, WHO_WIDTH - first.depth * INDENT)}px` }}>
        {first.actor ?? first.class ?? "The world"}
      </span>
      <span class={`what phase-${phase}`}>{text}</span>
      {reason !== text && <Reason reason={reason} />}
      <span class="grow pips">
        {lastFrame > first.frame ? (
          <span class="muted">until frame {lastFrame}</span>
        ) : (
          hooks
            .slice(0, MAX_PIPS)
            .map((hook) => (
              <span
                key={hook.number}
                class={classNames(`pip phase-${phaseOf(hook)}`, hook.component && "of-component")}
                title={hook.component ? `${hook.component}.${hook.hook}` : hook.hook}
              />
            ))
        )}
      </span>
      <span class="time">{duration(hooks.reduce((sum, { micros }) => sum + micros, 0))}</span>
    </>
  );
}
