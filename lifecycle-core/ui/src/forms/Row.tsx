// One line of a form: a label, its controls, and the error of their last change.

import { useSignal } from "@preact/signals";
import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { messageOf } from "../client/rpc";
import { reported } from "../state";
import { Chevron, IconButton, Message } from "../widgets/basics";
import { classNames } from "../widgets/format";
import { type MenuGroups, openContextMenu } from "../widgets/menu";

/** Runs a change, and tells whether it worked. The row shows the error, until the next attempt. */
type Attempt = (change: () => unknown) => Promise<boolean>;

const AttemptContext = createContext<Attempt>(
  async (change) =>
    (await reported(
      Promise.resolve()
        .then(change)
        .then(() => true),
    )) ?? false,
);

export const useAttempt = () => useContext(AttemptContext);

export interface RowProps {
  label: ComponentChildren;
  docs?: string;
  depth?: number;
  overridden?: boolean;
  /** For a row that has others below it. */
  fold?: { name: string; open: boolean; toggle(): void };
  /** Goes in the narrow column on the right. */
  action?: ComponentChildren;
  menu?(): MenuGroups;
  children?: ComponentChildren;
}

export function Row({ label, docs, depth = 0, overridden, fold, action, menu, children }: RowProps) {
  const error = useSignal<string | undefined>(undefined);
  const attempt: Attempt = async (change) => {
    try {
      await change();
      error.value = undefined;
      return true;
    } catch (failure) {
      error.value = messageOf(failure);
      return false;
    }
  };
  function onContextMenu(event: MouseEvent) {
    const isTyping = event.target instanceof HTMLInputElement && event.button === 2;
    if (menu && !isTyping) openContextMenu(event, "Property", menu());
  }
  return (
    <AttemptContext.Provider value={attempt}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the menu key on any control of the row ends up here */}
      <div class={classNames("form-row", overridden && "overridden")} onContextMenu={onContextMenu}>
        <div class="form-label" title={docs} style={{ paddingLeft: `${4 + depth * 10}px` }}>
          {fold ? (
            <button
              type="button"
              class="fold"
              aria-label={`Parts of ${fold.name}`}
              aria-expanded={fold.open}
              onClick={fold.toggle}
            >
              <Chevron open={fold.open} />
            </button>
          ) : (
            <span class="no-icon" />
          )}
          {typeof label === "string" ? <span class="grow">{label}</span> : label}
        </div>
        <div class="form-controls">{children}</div>
        <div>{action}</div>
        {error.value && (
          <p class="error" role="alert">
            <Message text={error.value} />
          </p>
        )}
      </div>
    </AttemptContext.Provider>
  );
}

/** A button whose failure shows in its row. */
export function RowButton(
  props: Omit<Parameters<typeof IconButton>[0], "onClick"> & { run(button: HTMLElement): unknown },
) {
  const attempt = useAttempt();
  return <IconButton {...props} onClick={(button) => attempt(() => props.run(button))} />;
}
