// Which panels are shown, and what one panel asks of another.

import { signal } from "@preact/signals";
import { stored } from "./stored";

export type DockTab = "Lifecycle" | "Console" | "Variables" | "Profile" | "History";
export type PanelName = "Outliner" | "Content" | "Viewport" | "Details" | "Dock";

export const dockTab = stored<DockTab>("dock.tab", "Lifecycle");
export const dockOpen = stored("dock.open", true);

/** The name of the one actor that the timeline lists. */
export const timelineActor = signal<string | undefined>(undefined);
/** Raise it to have the outliner rename the row that it is on. */
export const renameRequest = signal(0);

export function showDock(tab: DockTab): void {
  dockTab.value = tab;
  dockOpen.value = true;
}

/** Moves the focus to the main control of a panel, once that has been drawn. */
export function focusPanel(name: PanelName): void {
  queueMicrotask(() => {
    const panel = document.querySelector(`[data-panel="${name}"]`);
    const main = panel?.querySelector<HTMLElement>("[data-main]");
    (main ?? panel?.querySelector<HTMLElement>('[tabindex="0"], input, button'))?.focus();
  });
}
