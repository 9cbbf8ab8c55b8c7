// Text boxes, number boxes and check boxes that show a value of the game and send changes to it.

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { clamp, classNames } from "../widgets/format";
import { shortNumber } from "./numbers";
import { useAttempt } from "./Row";

interface TextProps {
  label: string;
  /** `undefined` if the targets differ. */
  value: string | undefined;
  placeholder?: string;
  disabled?: boolean;
  class?: string;
  commit(text: string): unknown;
}

/** What is being typed takes the place of the game's value until it is accepted or given up. */
function useDraft<E extends HTMLInputElement | HTMLTextAreaElement>(props: TextProps) {
  const attempt = useAttempt();
  const ref = useRef<E>(null);
  const draft = useSignal<string | undefined>(undefined);
  const refused = useSignal(false);
  const unsent = useRef(false);

  function type(text: string) {
    draft.value = text;
    unsent.current = true;
  }
  async function send() {
    const text = draft.peek();
    if (text === undefined || !unsent.current) return;
    unsent.current = false;
    refused.value = !(await attempt(() => text !== props.value && props.commit(text)));
    if (!refused.peek() && draft.peek() === text) draft.value = undefined;
  }
  function cancel() {
    draft.value = undefined;
    unsent.current = refused.value = false;
    void attempt(() => {});
  }

  // A click on another actor removes the field before it loses the focus.
  const latestSend = useRef(send);
  latestSend.current = send;
  useLayoutEffect(() => () => void latestSend.current(), []);

  // A value that changes under a selection stays selected, so that typing still replaces it.
  const shown = draft.value ?? props.value ?? "";
  const element = ref.current;
  const wasSelected = element?.selectionStart === 0 && element.selectionEnd === element.value.length;
  useLayoutEffect(() => {
    if (wasSelected && draft.peek() === undefined && element === document.activeElement) element.select();
  }, [shown]);

  const attributes = {
    ref,
    value: shown,
    readOnly: props.disabled,
    spellcheck: false,
    placeholder: props.value === undefined ? "Mixed" : props.placeholder,
    "aria-label": props.label,
    "aria-invalid": refused.value,
    // Undo is the editor's, unless there is typing to take back.
    "data-unchanged": draft.value === undefined ? "" : undefined,
    onInput: (event: Event) => type((event.target as E).value),
    onBlur: send,
    onKeyDown(event: KeyboardEvent) {
      if (event.key === "Enter" && !event.shiftKey && !event.isComposing) {
        if (ref.current instanceof HTMLTextAreaElement) event.preventDefault();
        ref.current?.select();
        void send();
      } else if (event.key === "Escape" && draft.value !== undefined) {
        event.preventDefault();
        cancel();
      }
    },
  };
  return { attributes, type, send, cancel };
}

export function TextInput(props: TextProps) {
  // A one-line box would drop the line breaks.
  return props.value?.includes("\n") ? <Lines {...props} /> : <Line {...props} />;
}

function Line(props: TextProps) {
  const { attributes } = useDraft<HTMLInputElement>(props);
  return <input class={classNames("field", props.class)} {...attributes} />;
}

function Lines(props: TextProps) {
  const { attributes } = useDraft<HTMLTextAreaElement>(props);
  const rows = Math.min(8, attributes.value.split("\n").length);
  return (
    <textarea
      class={classNames("field", props.class)}
      rows={rows}
      title="Shift+Enter adds a line"
      {...attributes}
    />
  );
}

interface NumberProps extends TextProps {
  integer?: boolean;
  /** What an arrow key adds. A pixel of a drag adds a tenth of it. */
  step?: number;
  /** Drags and arrow keys stay within these. */
  limits?: [number, number];
  /** Shows the value as a bar between the limits. */
  bar?: boolean;
  /** 0 to 3, for the colour of a vector's axis. */
  axis?: number;
  /** Hears of each value during a drag, and then of `undefined` once that is sent or given up. */
  onScrub?(value: number | undefined): void;
}

const DRAG_STARTS_AT_PX = 3;

export function NumberInput(props: NumberProps) {
  const { attributes, type, send, cancel } = useDraft<HTMLInputElement>(props);
  const drag = useRef<{ x: number; value: number; moved: boolean } | undefined>(undefined);
  const [min, max] = props.limits ?? [-Infinity, Infinity];
  const step = props.step ?? (props.bar && !props.integer ? (max - min) / 20 : 1);
  const current = attributes.value === "" ? Number.NaN : Number(attributes.value);
  // Larger integers would lose digits, so they can only be typed.
  const canStep = !props.disabled && Math.abs(current) <= Number.MAX_SAFE_INTEGER;

  function show(value: number) {
    const text = props.integer ? String(Math.round(value)) : shortNumber(Number(value.toFixed(6)));
    type(text);
    return Number(text);
  }
  const speed = (event: MouseEvent | KeyboardEvent) => (event.shiftKey ? 10 : event.altKey ? 0.1 : 1);

  function onPointerDown(event: PointerEvent) {
    const input = event.target as HTMLInputElement;
    if (event.button !== 0 || !canStep || input === document.activeElement) return;
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    input.setPointerCapture(event.pointerId);
    drag.current = { x: event.clientX, value: current, moved: false };
  }
  function onPointerMove(event: PointerEvent) {
    const pixels = Math.round(event.clientX - (drag.current?.x ?? 0));
    if (!drag.current || (!drag.current.moved && Math.abs(pixels) < DRAG_STARTS_AT_PX)) return;
    const value = clamp(drag.current.value + (pixels * step * speed(event)) / 10, min, max);
    drag.current = { x: drag.current.x + pixels, value, moved: true };
    const shown = show(value);
    props.onScrub?.(shown);
  }
  async function onPointerUp(event: PointerEvent) {
    const ended = drag.current;
    drag.current = undefined;
    if (ended?.moved) {
      await send();
      props.onScrub?.(undefined);
    } else if (ended) (event.target as HTMLInputElement).focus();
  }
  function onPointerCancel() {
    drag.current = undefined;
    cancel();
    props.onScrub?.(undefined);
  }
  function onKeyDown(event: KeyboardEvent) {
    const sign = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!sign || !canStep) return attributes.onKeyDown(event);
    event.preventDefault();
    show(clamp(current + sign * step * speed(event), min, max));
  }

  const fill = props.bar ? `${clamp((current - min) / (max - min) || 0, 0, 1) * 100}%` : undefined;
  return (
    <input
      {...attributes}
      {...{ onPointerDown, onPointerMove, onPointerUp, onPointerCancel, onKeyDown }}
      class={classNames(
        "field number",
        props.axis !== undefined && `axis-${props.axis}`,
        canStep && "scrubs",
      )}
      style={{ "--fill": fill }}
      onFocus={(event) => event.currentTarget.select()}
      // A key that is held makes one undo step.
      onKeyUp={(event) => (event.key === "ArrowUp" || event.key === "ArrowDown") && send()}
    />
  );
}

interface CheckboxProps {
  label: string;
  value: boolean | undefined;
  disabled?: boolean;
  commit(on: boolean): unknown;
}

export function Checkbox({ label, value, disabled, commit }: CheckboxProps) {
  const attempt = useAttempt();
  const sent = useSignal<boolean | undefined>(undefined);
  const shown = sent.value ?? value;
  return (
    <input
      type="checkbox"
      aria-label={label}
      checked={shown ?? false}
      indeterminate={shown === undefined}
      disabled={disabled}
      onChange={async () => {
        sent.value = !shown;
        await attempt(() => commit(!shown));
        sent.value = undefined;
      }}
    />
  );
}

interface SelectProps {
  label: string;
  value: string | undefined;
  options: readonly { name: string; disabled?: boolean }[];
  disabled?: boolean;
  commit(name: string): unknown;
}

export function Select({ label, value, options, disabled, commit }: SelectProps) {
  const attempt = useAttempt();
  const sent = useSignal<string | undefined>(undefined);
  return (
    <select
      class="field"
      aria-label={label}
      disabled={disabled}
      value={sent.value ?? value ?? ""}
      onChange={async (event) => {
        const name = event.currentTarget.value;
        sent.value = name;
        await attempt(() => commit(name));
        sent.value = undefined;
      }}
    >
      {value === undefined && (
        <option value="" disabled>
          Mixed
        </option>
      )}
      {options.map(({ name, disabled }) => (
        <option key={name} value={name} disabled={disabled}>
          {name}
        </option>
      ))}
    </select>
  );
}
