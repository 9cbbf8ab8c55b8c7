import { signal } from "@preact/signals";
import { Eraser, Terminal } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Empty, IconButton, SearchBox } from "../widgets/basics";
import { matches, toggled } from "../widgets/format";
import { type OutputLine, output } from "./output";
import { Prompt } from "./Prompt";

const LEVELS = { error: "Errors", warn: "Warnings", info: "Info", debug: "Debug" } as const;

const search = signal("");
const hidden = signal(new Set<OutputLine["kind"]>());

export function Console() {
  const list = useRef<HTMLDivElement>(null);
  const isAtEnd = useRef(true);
  const lines = output.value.filter(
    ({ kind, text }) => !hidden.value.has(kind) && matches(search.value, text),
  );
  const last = lines.at(-1);
  useLayoutEffect(() => {
    if (list.current && (isAtEnd.current || last?.kind === "input"))
      list.current.scrollTop = list.current.scrollHeight;
  }, [last]);

  return (
    <div class="console">
      <div class="toolbar">
        <SearchBox text={search} label="Filter the log" />
        {(Object.keys(LEVELS) as (keyof typeof LEVELS)[]).map((level) => (
          <button
            key={level}
            type="button"
            class="legend"
            aria-pressed={!hidden.value.has(level)}
            onClick={() => (hidden.value = toggled(hidden.value, level))}
          >
            {LEVELS[level]}
            <span class={`badge log-${level}`}>
              {output.value.filter(({ kind }) => kind === level).length}
            </span>
          </button>
        ))}
        <IconButton icon={Eraser} label="Clear the console" onClick={() => (output.value = [])} />
      </div>
      <div
        ref={list}
        class="scroll log"
        role="log"
        aria-label="Log"
        onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) => {
          isAtEnd.current = scrollHeight - scrollTop - clientHeight < 8;
        }}
      >
        {lines.map(({ id, kind, text }) => (
          <pre key={id} class={`mono log-${kind}`}>
            {text}
          </pre>
        ))}
        {lines.length === 0 && (
          <Empty icon={Terminal} title={output.value.length > 0 ? "No line matches" : "The log is empty"} />
        )}
      </div>
      <Prompt />
    </div>
  );
}
