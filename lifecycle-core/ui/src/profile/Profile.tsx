// Where the time and the memory go: a plot of frame time, and a table by class.

import { signal, useSignal } from "@preact/signals";
import { ArrowDown, Gauge } from "lucide-preact";
import type { Profile as Measured } from "../client/protocol";
import { search } from "../outliner/model";
import { revision, useQuery, world } from "../state";
import { Empty, Swatch, Waiting } from "../widgets/basics";
import { bytes, duration } from "../widgets/format";

type ClassRow = Measured["classes"][number];
type Column = Exclude<keyof ClassRow, "name">;

const COLUMNS: [Column, string, (value: number) => string][] = [
  ["count", "Count", (value) => value.toLocaleString("en")],
  ["tickMicros", "Tick time", duration],
  ["bytes", "Memory", bytes],
];
const sortBy = signal<Column>("tickMicros");

export function Profile() {
  const query = useQuery("profile", {
    params: () => ({ world: world.value }),
    version: () => revision.value,
  });
  const answer = query.answer.value;
  if (answer?.params.world !== world.value) return <Waiting error={query.error.value} />;
  return (
    <div class="profile">
      <Plot frames={answer.result.frames} />
      <Classes rows={answer.result.classes} />
    </div>
  );
}

/** The least of 1, 2, 5, 10 and so on that is at least `value`. */
function roundUp(value: number): number {
  const power = 10 ** Math.floor(Math.log10(value));
  return power * ([1, 2, 5].find((factor) => factor * power >= value) ?? 10);
}

function Plot({ frames }: { frames: number[] }) {
  const hovered = useSignal<number | undefined>(undefined);
  if (frames.length < 2) {
    return (
      <Empty icon={Gauge} title="No frame has been measured yet">
        Frames are measured while this panel is open and a world is running.
      </Empty>
    );
  }
  const sorted = frames.toSorted((a, b) => a - b);
  const share = (part: number) => sorted[Math.round(part * (sorted.length - 1))] ?? 0;
  const top = roundUp(Math.max(share(1), 0.01));
  const last = frames.length - 1;
  const line = frames.map((time, index) => `${index},${(100 - (time / top) * 100).toFixed(1)}`).join(" ");
  const figures = {
    [hovered.value === undefined ? "Latest" : "This frame"]: frames[hovered.value ?? last] ?? 0,
    Median: share(0.5),
    "95% under": share(0.95),
    Slowest: share(1),
  };
  return (
    <figure class="plot">
      <figcaption>
        {Object.entries(figures).map(([name, time]) => (
          <span key={name}>
            <span class="muted">{name}</span>
            <strong>{duration(time * 1000)}</strong>
          </span>
        ))}
      </figcaption>
      <div class="plot-area">
        <svg
          role="img"
          aria-label={`The time of the last ${frames.length} frames`}
          viewBox={`0 0 ${last} 100`}
          preserveAspectRatio="none"
          onPointerMove={(event) => {
            const { left, width } = event.currentTarget.getBoundingClientRect();
            hovered.value = Math.round(((event.clientX - left) / width) * last);
          }}
          onPointerLeave={() => (hovered.value = undefined)}
        >
          <path
            class="plot-grid"
            d={`M0,0H${last}M0,50H${last}${hovered.value === undefined ? "" : `M${hovered.value},0V100`}`}
          />
          <polygon points={`0,100 ${line} ${last},100`} />
          <polyline points={line} />
        </svg>
        <span class="plot-top">{duration(top * 1000)}</span>
        <span class="plot-middle">{duration(top * 500)}</span>
      </div>
    </figure>
  );
}

function Classes({ rows }: { rows: ClassRow[] }) {
  const sorted = rows.toSorted((a, b) => b[sortBy.value] - a[sortBy.value] || b.count - a.count);
  const totals = COLUMNS.map(([column]) => rows.reduce((sum, row) => sum + row[column], 0));
  return (
    <div class="scroll">
      <table class="table" aria-label="Classes">
        <thead>
          <tr>
            <th>Class</th>
            {COLUMNS.map(([column, title]) => (
              <th key={column} class="amount" aria-sort={column === sortBy.value ? "descending" : undefined}>
                <button type="button" class="flat" onClick={() => (sortBy.value = column)}>
                  {column === sortBy.value && <ArrowDown />}
                  {title}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr class="total">
            <td>All</td>
            {COLUMNS.map(([column, , format], at) => (
              <td key={column} class="amount">
                {format(totals[at] ?? 0)}
              </td>
            ))}
          </tr>
          {sorted.map((row) => (
            <tr key={row.name}>
              <td>
                <button
                  type="button"
                  class="flat"
                  title="Find its actors"
                  onClick={() => (search.value = `class:${row.name}`)}
                >
                  <Swatch name={row.name} />
                  {row.name}
                </button>
              </td>
              {COLUMNS.map(([column, , format], at) => (
                <td
                  key={column}
                  class="amount share"
                  style={{ "--fill": `${(row[column] / (totals[at] || 1)) * 100}%` }}
                >
                  {row[column] > 0 ? format(row[column]) : "–"}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
