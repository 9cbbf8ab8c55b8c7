// The steps that can be undone and redone. A click goes to the level as it was after that step.

import { Check, Undo2 } from "lucide-preact";
import { canEdit, editor, reported, tryControl } from "../state";
import { Empty, keepInView, rowAfterKey } from "../widgets/basics";
import { classNames } from "../widgets/format";

export function History() {
  const { undo = [], redo = [] } = editor.value ?? {};
  if (undo.length + redo.length === 0) {
    return (
      <Empty icon={Undo2} title="Nothing to undo">
        Each edit of the level is listed here. Click one to go back to it.
      </Empty>
    );
  }
  const steps = ["The start", ...undo.toReversed(), ...redo];
  const now = undo.length;
  function goTo(index: number | undefined) {
    if (index === undefined || index === now || !canEdit.value) return;
    void reported(tryControl({ action: index < now ? "undo" : "redo", steps: Math.abs(index - now) }));
  }
  return (
    <div
      class="scroll rows history"
      role="listbox"
      aria-label="History"
      aria-activedescendant={`step-${now}`}
      tabIndex={0}
      data-main
      onKeyDown={(event) => {
        const next = rowAfterKey(event.key, now, steps.length);
        if (next !== undefined) event.preventDefault();
        goTo(next);
      }}
    >
      {steps.map((label, index) => (
        <button
          key={index}
          id={`step-${index}`}
          ref={index === now ? keepInView : undefined}
          type="button"
          class={classNames("row", index === now && "cursor", index > now && "muted")}
          role="option"
          tabIndex={-1}
          aria-selected={index === now}
          onClick={() => goTo(index)}
        >
          {index === now ? <Check /> : <span class="no-icon" />}
          <span class="grow">{label}</span>
          {index > now && <span class="detail">undone</span>}
        </button>
      ))}
    </div>
  );
}
