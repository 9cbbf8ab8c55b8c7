// Runs the command of a key that no control has used.

import { paste } from "../actions/actors";
import { commands, isEnabled, runCommand } from "../actions/commands";
import { keysOf } from "../actions/keys";
import { reported } from "../state";
import { allCommands } from "./menus";

const UNDO_KEYS = [...commands.undo.keys, ...commands.redo.keys];
const TEXT_KEYS = [...UNDO_KEYS, "Ctrl+A", "Ctrl+C", "Ctrl+V", "Ctrl+X", "Ctrl+Backspace"];

function textBoxOf({ target }: Event): HTMLElement | undefined {
  return target instanceof HTMLElement && target.matches("input:not([type=checkbox]), textarea")
    ? target
    : undefined;
}

const isDialogOpen = () => document.querySelector("dialog[open]") !== null;

/** Whether the control that has the focus needs these keys itself. */
function belongsToControl(event: KeyboardEvent, keys: string): boolean {
  const box = textBoxOf(event);
  const isPlain = !/^(Ctrl|Alt|F\d)/.test(keys);
  if (box)
    return isPlain || (TEXT_KEYS.includes(keys) && !(UNDO_KEYS.includes(keys) && "unchanged" in box.dataset));
  if (event.target instanceof HTMLSelectElement) return isPlain;
  return keys === "Ctrl+C" && getSelection()?.isCollapsed === false;
}

function onKeyDown(event: KeyboardEvent): void {
  const keys = keysOf(event);
  const command = allCommands().find((each) => each.keys?.includes(keys));
  // A paste comes as an event of its own, for which the browser asks no permission.
  if (!command || command === commands.paste || event.defaultPrevented) return;
  if (isDialogOpen() || belongsToControl(event, keys)) return;
  event.preventDefault();
  if (!isEnabled(command) || (event.repeat && !UNDO_KEYS.includes(keys) && command !== commands.step)) return;
  // This sends what is being typed first, so that a save or a play has it.
  const box = textBoxOf(event);
  box?.blur();
  box?.focus();
  void runCommand(command);
}

function onPaste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData("text/plain");
  if (text && !textBoxOf(event) && !isDialogOpen() && isEnabled(commands.paste)) void reported(paste(text));
}

/** Returns the function that stops it. */
export function listenForShortcuts(): () => void {
  const listening = new AbortController();
  addEventListener("keydown", onKeyDown, { signal: listening.signal });
  addEventListener("paste", onPaste, { signal: listening.signal });
  return () => listening.abort();
}
