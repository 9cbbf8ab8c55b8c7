// A lane for each actor, with its life as a bar over the frames.

import type { ComponentChildren } from "preact";
import type { FaultEntry } from "../client/protocol";
import { rowAfterKey, Swatch } from "../widgets/basics";
import { classNames, groupBy } from "../widgets/format";
import { useVisibleRows } from "../widgets/rows";
import { focusOn, selectByName } from "./focus";
import { type Life, phaseOf } from "./story";

interface Props {
  lives: Life[];
  faults: FaultEntry[];
  /** The first and the last frame that are shown. */
  frames: [number, number];
  /** The actor whose lines the list marks. */
  marked: string | undefined;
  onMark(life: Life): void;
  /** Goes below the lanes. */
  children?: ComponentChildren;
}

/** A few round numbers from `first` to `last`. */
function rulerFrames(first: number, last: number): number[] {
  const rough = Math.max(1, (last - first) / 4);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const start = Math.ceil(first / step) * step;
  return Array.from({ length: Math.floor((last - start) / step) + 1 }, (_, index) => start + index * step);
}

export function Lives({ lives, faults, frames: [first, last], marked, onMark, children }: Props) {
  const rows = useVisibleRows();
  const [from, to] = rows.range(lives.length);
  const percent = (frame: number) => Math.max(0, ((frame - first) / Math.max(1, last - first)) * 100);
  const left = (frame: number) => ({ left: `${percent(frame)}%` });
  const cursor = lives.findIndex(({ actor }) => actor === marked);

  function choose(index: number) {
    const life = lives[index];
    if (!life) return;
    rows.scrollTo(index);
    onMark(life);
    void selectByName(life.actor);
  }
  function onKeyDown(event: KeyboardEvent) {
    const next = rowAfterKey(event.key, cursor, lives.length);
    if (next !== undefined) choose(next);
    else if (event.key === "Enter" && marked !== undefined) focusOn(marked);
    else return;
    event.preventDefault();
  }

  function lane(life: Life, index: number) {
    const start = percent(life.born ?? first);
    const marks = groupBy(
      life.hooks.filter(({ hook }) => hook !== "tick"),
      (hook) => `${phaseOf(hook)} ${Math.round(percent(hook.frame))}`,
    );
    const fate =
      life.ended === undefined
        ? "alive"
        : `ended in frame ${life.ended}${life.reason ? `: ${life.reason}` : ""}`;
    return (
      <button
        key={life.actor}
        id={`life-${index}`}
        type="button"
        class={classNames("row lane", life.ended !== undefined && "ended", index === cursor && "cursor")}
        role="option"
        tabIndex={-1}
        aria-selected={index === cursor}
        aria-label={`${life.actor}, ${fate}`}
        title={`${life.actor} (${life.class}), ${fate}\nDouble-click to list only its hooks.`}
        onClick={() => choose(index)}
        onDblClick={() => focusOn(life.actor)}
      >
        <span class="lane-name">
          <Swatch name={life.class} />
          <span class="grow">{life.actor}</span>
        </span>
        <span class="track">
          <span
            class="life"
            style={{ left: `${start}%`, width: `${percent(life.ended ?? last) - start}%` }}
          />
          {[...marks].map(
            ([key, [hook]]) =>
              hook && <span key={key} class={`mark phase-${phaseOf(hook)}`} style={left(hook.frame)} />,
          )}
          {faults.map(
            (fault, at) =>
              fault.actor === life.actor && (
                <span key={at} class="mark fault-mark" style={left(fault.frame)} />
              ),
          )}
        </span>
      </button>
    );
  }

  return (
    <div class="lives">
      <div class="row lane list-head" aria-hidden>
        <span>Actor</span>
        <span class="track ruler">
          {rulerFrames(first, last).map((frame) => (
            <span key={frame} style={left(frame)}>
              {frame}
            </span>
          ))}
        </span>
      </div>
      <div
        ref={rows.ref}
        class="scroll rows"
        role="listbox"
        aria-label="Lives"
        aria-activedescendant={cursor >= 0 ? `life-${cursor}` : undefined}
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        <div style={rows.padding(from, lives.length)}>
          {lives.slice(from, to).map((life, offset) => lane(life, from + offset))}
        </div>
      </div>
      {children}
    </div>
  );
}
