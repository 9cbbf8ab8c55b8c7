// Menus, pickers and dialogs. Each is a modal `<dialog>`, so the browser traps and restores the focus.

import { signal } from "@preact/signals";
import { type ComponentChildren, Fragment } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { clamp } from "./format";

const layers = signal<readonly { id: number; view: ComponentChildren }[]>([]);
let nextId = 0;

/** Shows a view above the page until it calls `close`, and gives what it was closed with. */
export function openLayer<T>(
  view: (close: (result?: T) => void) => ComponentChildren,
): Promise<T | undefined> {
  const id = nextId++;
  return new Promise((resolve) => {
    const close = (result?: T) => {
      layers.value = layers.peek().filter((layer) => layer.id !== id);
      // The render that this has queued gives the focus back, and must run before the caller goes on.
      queueMicrotask(() => resolve(result));
    };
    layers.value = [...layers.peek(), { id, view: view(close) }];
  });
}

export function Layers() {
  return layers.value.map(({ id, view }) => <Fragment key={id}>{view}</Fragment>);
}

/** A popup opens below an element, or at a point. */
export type Anchor = Element | { x: number; y: number };

interface ModalProps {
  label: string;
  class: string;
  anchor?: Anchor;
  /** A click beside it closes it. */
  light?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

export function Modal({ label, anchor, light, onClose, children, class: className }: ModalProps) {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    if (!dialog) return;
    dialog.showModal();
    if (anchor) placeAt(dialog, anchor);
    return () => dialog.close();
  }, []);
  return (
    <dialog
      ref={ref}
      class={className}
      aria-label={label}
      onCancel={(event) => {
        event.preventDefault();
        onClose();
      }}
      onPointerDown={(event) => {
        if (!light || event.target !== ref.current) return;
        event.preventDefault();
        onClose();
      }}
      onContextMenu={(event) => light && event.preventDefault()}
    >
      {children}
    </dialog>
  );
}

function placeAt(dialog: HTMLElement, anchor: Anchor): void {
  const box = anchor instanceof Element ? anchor.getBoundingClientRect() : new DOMRect(anchor.x, anchor.y);
  const { offsetWidth: width, offsetHeight: height } = dialog;
  const top = box.bottom + height + 6 <= innerHeight ? box.bottom + 2 : box.top - height - 2;
  dialog.style.margin = "0";
  dialog.style.left = `${clamp(box.left, 4, innerWidth - width - 4)}px`;
  dialog.style.top = `${Math.max(4, top)}px`;
}
