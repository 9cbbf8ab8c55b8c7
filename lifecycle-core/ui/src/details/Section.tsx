import type { ComponentChildren } from "preact";
import { stored } from "../state";
import { Chevron } from "../widgets/basics";
import { toggled } from "../widgets/format";

/** By title, so that a section stays closed from one actor to the next. */
const closed = stored<string[]>("details.closed", []);

interface Props {
  title: string;
  detail?: string;
  docs?: string;
  /** Shown even if it has been closed. */
  forceOpen?: boolean;
  actions?: ComponentChildren;
  children: ComponentChildren;
}

export function Section({ title, detail, docs, forceOpen, actions, children }: Props) {
  const open = forceOpen || !closed.value.includes(title);
  return (
    <section class="section" aria-label={title}>
      <header>
        <button
          type="button"
          class="row"
          title={docs}
          aria-expanded={open}
          onClick={() => (closed.value = [...toggled(closed.value, title)])}
        >
          <Chevron open={open} />
          <strong>{title}</strong>
          <span class="detail">{detail}</span>
        </button>
        {actions}
      </header>
      {open && <div class="section-body">{children}</div>}
    </section>
  );
}
