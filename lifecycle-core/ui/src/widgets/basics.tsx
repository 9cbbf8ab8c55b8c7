// The small controls that every panel uses.

import type { Signal } from "@preact/signals";
import {
  ChevronDown,
  ChevronRight,
  CircleAlert,
  LoaderCircle,
  type LucideIcon,
  Search,
  X,
} from "lucide-preact";
import type { ComponentChildren } from "preact";
import { classColor } from "../state";
import { capitalized, classNames } from "./format";

interface IconButtonProps {
  icon: LucideIcon;
  label: string;
  /** Goes behind the label in the tooltip. */
  hint?: string;
  class?: string;
  disabled?: boolean;
  pressed?: boolean;
  onClick(button: HTMLElement): void;
}

export function IconButton(props: IconButtonProps) {
  return (
    <button
      type="button"
      class={classNames("icon-button", props.class)}
      aria-label={props.label}
      aria-pressed={props.pressed}
      title={props.hint ? `${props.label} (${props.hint})` : props.label}
      disabled={props.disabled}
      onClick={(event) => props.onClick(event.currentTarget)}
    >
      <props.icon />
    </button>
  );
}

interface SearchBoxProps {
  text: Signal<string>;
  label: string;
  hint?: string;
  /** The user wants to go on to the results. */
  onLeave?(): void;
}

export function SearchBox({ text, label, hint, onLeave }: SearchBoxProps) {
  return (
    <div class="search-box">
      <Search />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        title={hint}
        spellcheck={false}
        value={text.value}
        onInput={(event) => {
          text.value = event.currentTarget.value;
        }}
        onKeyDown={(event) => {
          if (onLeave && (event.key === "ArrowDown" || event.key === "Enter")) {
            event.preventDefault();
            onLeave();
          }
        }}
      />
      {text.value && <IconButton icon={X} label="Clear the search" onClick={() => (text.value = "")} />}
    </div>
  );
}

export function cssColor(className: string): string {
  return `#${classColor(className).toString(16).padStart(6, "0")}`;
}

/** The colour of a class, as in the viewport. */
export function Swatch({ name, icon: Icon }: { name: string; icon?: LucideIcon }) {
  const color = cssColor(name);
  return Icon ? <Icon color={color} /> : <span class="swatch" style={{ color }} />;
}

export function Chevron({ open }: { open: boolean }) {
  return open ? <ChevronDown class="muted" /> : <ChevronRight class="muted" />;
}

/** Fills a panel that has nothing to show. */
export function Empty(props: { icon: LucideIcon; title: string; children?: ComponentChildren }) {
  return (
    <div class="empty">
      <props.icon />
      <strong>{props.title}</strong>
      {props.children && <p>{props.children}</p>}
    </div>
  );
}

/** Fills a panel whose answer has not come, or has failed. */
export function Waiting({ error }: { error: string | undefined }) {
  return error ? (
    <div class="empty failed" role="alert">
      <CircleAlert />
      <p>
        <Message text={error} />
      </p>
    </div>
  ) : (
    <div class="empty loading">
      <LoaderCircle />
      <p>Loading…</p>
    </div>
  );
}

/** The row that a key moves to in a list, or nothing if it is no such key. */
export function rowAfterKey(key: string, index: number, length: number, page = 10): number | undefined {
  const moves: Record<string, number> = {
    ArrowDown: index + 1,
    ArrowUp: index - 1,
    PageDown: index + page,
    PageUp: index - page,
    Home: 0,
    End: length - 1,
  };
  const next = moves[key];
  return next === undefined || length === 0 ? undefined : Math.max(0, Math.min(length - 1, next));
}

/** A ref for the row that should stay in view. */
export function keepInView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

/** A message of the game, with what it has in backticks set as code. */
export function Message({ text }: { text: string }) {
  return capitalized(text)
    .split(/`([^`\n]+)`/)
    .map((piece, index) => (index % 2 === 1 ? <code key={index}>{piece}</code> : piece));
}
