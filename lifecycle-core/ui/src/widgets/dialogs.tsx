// Dialogs that ask a question or take a name.

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { messageOf } from "../client/rpc";
import { Message } from "./basics";
import { classNames } from "./format";
import { Modal, openLayer } from "./layers";

export interface DialogButton {
  label: string;
  kind?: "primary" | "danger";
  disabled?: boolean;
  /** The dialog closes when this has succeeded, and shows its error otherwise. */
  run(): unknown;
}

interface DialogProps {
  title: string;
  wide?: boolean;
  /** The label of the button that only closes it. */
  cancel?: string;
  buttons?: DialogButton[];
  onClose(): void;
  children: ComponentChildren;
}

export function Dialog({ title, wide, cancel = "Cancel", buttons = [], onClose, children }: DialogProps) {
  const error = useSignal<string | undefined>(undefined);
  const busy = useRef(false);
  const form = useRef<HTMLFormElement>(null);
  const primary = buttons.find(({ kind }) => kind === "primary");

  useLayoutEffect(() => {
    const first = form.current?.querySelector<HTMLElement>("input, select, .link-field, [type=submit]");
    first?.focus();
    if (first instanceof HTMLInputElement) first.select();
  }, []);

  async function press(button: DialogButton | undefined) {
    if (!button || button.disabled || busy.current) return;
    busy.current = true;
    try {
      await button.run();
      onClose();
    } catch (failure) {
      error.value = messageOf(failure);
    }
    busy.current = false;
  }

  return (
    <Modal label={title} class={classNames("dialog", wide && "wide")} onClose={onClose}>
      <form
        ref={form}
        onSubmit={(event) => {
          event.preventDefault();
          void press(primary);
        }}
      >
        <h2>{title}</h2>
        <div class="dialog-body">{children}</div>
        {error.value && (
          <p class="error" role="alert">
            <Message text={error.value} />
          </p>
        )}
        <footer>
          <button type="button" onClick={() => onClose()}>
            {cancel}
          </button>
          {buttons.map((button) => (
            <button
              key={button.label}
              type={button === primary ? "submit" : "button"}
              class={button.kind}
              disabled={button.disabled}
              onClick={button === primary ? undefined : () => press(button)}
            >
              {button.label}
            </button>
          ))}
        </footer>
      </form>
    </Modal>
  );
}

/** Gives the label of the button that was pressed, or nothing for a cancel. */
export function ask<const T extends string>(
  title: string,
  text: string,
  answers: { label: T; kind?: DialogButton["kind"] }[],
): Promise<T | undefined> {
  return openLayer<T>((close) => (
    <Dialog
      title={title}
      onClose={close}
      buttons={answers.map((answer) => ({ ...answer, run: () => close(answer.label) }))}
    >
      <p>{text}</p>
    </Dialog>
  ));
}

interface Prompt {
  title: string;
  label: string;
  initial?: string;
  help?: string;
  /** The label of the button. */
  action: string;
  allowEmpty?: boolean;
  /** If it rejects, the dialog stays and shows why. */
  submit(text: string): Promise<unknown>;
}

/** Asks for a line of text, and resolves when the dialog has closed. */
export function askText(prompt: Prompt): Promise<void> {
  return openLayer<void>((close) => <TextDialog prompt={prompt} onClose={close} />);
}

function TextDialog({ prompt, onClose }: { prompt: Prompt; onClose(): void }) {
  const text = useSignal(prompt.initial ?? "");
  const disabled = !prompt.allowEmpty && text.value.trim() === "";
  const run = () => prompt.submit(text.value.trim());
  return (
    <Dialog
      title={prompt.title}
      onClose={onClose}
      buttons={[{ label: prompt.action, kind: "primary", disabled, run }]}
    >
      <label class="stacked">
        {prompt.label}
        <input
          spellcheck={false}
          value={text.value}
          onInput={(event) => (text.value = event.currentTarget.value)}
        />
      </label>
      {prompt.help && <p class="muted">{prompt.help}</p>}
    </Dialog>
  );
}
