// A list with a search box, from which one thing is picked.

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { messageOf } from "../client/rpc";
import { keepInView, rowAfterKey, Waiting } from "./basics";
import { matches } from "./format";
import { type Anchor, Modal, openLayer } from "./layers";

export interface Choice<T> {
  value: T;
  label: string;
  detail?: string;
  docs?: string;
  icon?: ComponentChildren;
}

/** All the choices, or a function that searches for them. */
export type Choices<T> = readonly Choice<T>[] | ((search: string) => Promise<Choice<T>[]>);

/** Without an anchor, the list opens at the top of the page. */
export function pick<T>(label: string, choices: Choices<T>, anchor?: Anchor): Promise<T | undefined> {
  return openLayer<T>((close) => <Picker {...{ label, choices, anchor, close }} />);
}

/** Those whose label starts with the search come first. */
function filter<T>(choices: readonly Choice<T>[], search: string): Choice<T>[] {
  const starts = ({ label }: Choice<T>) => Number(label.toLowerCase().startsWith(search.toLowerCase()));
  return choices
    .filter(({ label, detail }) => matches(search, label, detail))
    .sort((a, b) => starts(b) - starts(a));
}

interface PickerProps<T> {
  label: string;
  choices: Choices<T>;
  anchor?: Anchor;
  close(value?: T): void;
}

function Picker<T>({ label, choices, anchor, close }: PickerProps<T>) {
  const search = useSignal("");
  const found = useSignal<Choice<T>[] | undefined>(undefined);
  const error = useSignal<string | undefined>(undefined);
  const cursor = useSignal(0);
  const searching = useRef<Promise<void> | undefined>(undefined);

  async function searchUntilCurrent() {
    for (let asked: string | undefined; asked !== search.peek(); ) {
      asked = search.peek();
      try {
        found.value = await (typeof choices === "function" ? choices(asked) : filter(choices, asked));
      } catch (failure) {
        found.value = undefined;
        error.value = messageOf(failure);
      }
      cursor.value = 0;
    }
  }
  function refresh() {
    searching.current ??= searchUntilCurrent().finally(() => {
      searching.current = undefined;
    });
  }
  useLayoutEffect(refresh, []);

  async function onKeyDown(event: KeyboardEvent) {
    const next = rowAfterKey(event.key, cursor.value, found.value?.length ?? 0);
    if (event.key === "Enter") {
      event.preventDefault();
      await searching.current;
      const choice = found.value?.[cursor.value];
      if (choice) close(choice.value);
    } else if (next !== undefined && event.key !== "Home" && event.key !== "End") {
      event.preventDefault();
      cursor.value = next;
    }
  }

  return (
    <Modal label={label} class={anchor ? "popup" : "popup palette"} anchor={anchor} light onClose={close}>
      <div class="picker">
        <input
          role="combobox"
          aria-label={label}
          aria-expanded
          aria-controls="choices"
          aria-activedescendant={`choice-${cursor.value}`}
          placeholder={`${label}…`}
          spellcheck={false}
          onKeyDown={onKeyDown}
          onInput={(event) => {
            search.value = event.currentTarget.value;
            refresh();
          }}
        />
        <div id="choices" class="scroll" role="listbox" aria-label={label} tabIndex={-1}>
          {found.value?.map((choice, index) => (
            <button
              key={index}
              id={`choice-${index}`}
              ref={index === cursor.value ? keepInView : undefined}
              type="button"
              class="row"
              role="option"
              tabIndex={-1}
              title={choice.docs}
              aria-selected={index === cursor.value}
              onPointerMove={() => (cursor.value = index)}
              onClick={() => close(choice.value)}
            >
              {choice.icon}
              <span class="grow">{choice.label}</span>
              <span class="detail">{choice.detail}</span>
            </button>
          ))}
          {found.value?.length === 0 && <p class="note">Nothing matches.</p>}
          {!found.value && <Waiting error={error.value} />}
        </div>
      </div>
    </Modal>
  );
}
