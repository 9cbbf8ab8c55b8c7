// The console's input line, with completion and history.

import { useSignal } from "@preact/signals";
import { ChevronRight } from "lucide-preact";
import type { Completion } from "../client/protocol";
import { canEdit, hello, stored, useQuery, world } from "../state";
import { keepInView } from "../widgets/basics";
import { clamp } from "../widgets/format";
import { runLine } from "./output";

const KEPT_HISTORY = 100;
const history = stored<string[]>("console.history", []);

export function Prompt() {
  const line = useSignal("");
  const suggests = useSignal(false);
  /** The completion that the arrow keys have moved to. */
  const cursor = useSignal(-1);
  /** How many lines back in the history it is, and what was being typed before that. */
  const recalled = useSignal({ back: 0, typed: "" });

  const query = useQuery("complete", {
    params: () => (suggests.value ? { world: world.value, line: line.value } : undefined),
  });
  const current = (): Completion[] => {
    const answer = query.answer.value;
    return suggests.value && answer?.params.line === line.value ? answer.result : [];
  };
  const completions = current();

  function type(text: string, suggest = text !== "") {
    line.value = text;
    suggests.value = suggest;
    cursor.value = -1;
  }
  const accept = ({ text }: Completion) =>
    type(line.value.replace(/\S*$/, () => (/[=./]$/.test(text) ? text : `${text} `)));

  function recall(step: number) {
    const back = clamp(recalled.value.back + step, 0, history.value.length);
    const typed = recalled.value.back === 0 ? line.value : recalled.value.typed;
    recalled.value = { back, typed };
    type(back === 0 ? typed : (history.value.at(-back) ?? ""), false);
  }
  function submit() {
    const text = line.value.trim();
    if (!text) return;
    history.value = [...history.value.filter((old) => old !== text), text].slice(-KEPT_HISTORY);
    recalled.value = { back: 0, typed: "" };
    type("");
    void runLine(text);
  }
  async function complete() {
    suggests.value = true;
    await query.settled();
    const completion = current()[Math.max(0, cursor.value)];
    if (completion) accept(completion);
  }

  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const chosen = completions[cursor.value];
    if (step && completions.length > 0)
      cursor.value =
        (Math.max(cursor.value, step < 0 ? 0 : -1) + step + completions.length) % completions.length;
    else if (step) recall(-step);
    else if (event.key === "Enter" && chosen) accept(chosen);
    else if (event.key === "Enter") submit();
    else if (event.key === "Tab" && !event.shiftKey && line.value !== "") void complete();
    else if (event.key === "Escape" && line.value !== "")
      type(completions.length > 0 ? line.value : "", false);
    else return;
    event.preventDefault();
  }

  return (
    <div class="prompt">
      {completions.length > 0 && (
        <div id="completions" class="completions" role="listbox" aria-label="Completions" tabIndex={-1}>
          {completions.map((completion, index) => (
            <button
              key={completion.text}
              id={`completion-${index}`}
              ref={index === cursor.value ? keepInView : undefined}
              type="button"
              class="row"
              role="option"
              title={completion.help}
              tabIndex={-1}
              aria-selected={index === cursor.value}
              onPointerDown={(event) => event.preventDefault()}
              onClick={() => accept(completion)}
            >
              <span class="mono">{completion.text}</span>
              <span class="grow muted">{completion.help}</span>
            </button>
          ))}
        </div>
      )}
      <ChevronRight />
      <input
        class="mono"
        role="combobox"
        aria-label="Console line"
        aria-expanded={completions.length > 0}
        aria-controls="completions"
        aria-activedescendant={cursor.value >= 0 ? `completion-${cursor.value}` : undefined}
        placeholder={
          hello.value?.readOnly
            ? "The game takes no commands from a read-only page"
            : "Type a command, or help. Tab completes."
        }
        spellcheck={false}
        autocomplete="off"
        disabled={!canEdit.value}
        data-main
        value={line.value}
        onInput={(event) => type(event.currentTarget.value)}
        onKeyDown={onKeyDown}
        onBlur={() => (suggests.value = false)}
      />
    </div>
  );
}
