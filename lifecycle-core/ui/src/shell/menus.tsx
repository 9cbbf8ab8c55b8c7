// The menu bar's contents, with the commands that concern the page itself.

import { Command as CommandIcon, Keyboard, PanelBottom } from "lucide-preact";
import { type Command, commands as c, isEnabled, runCommand, shortcutOf } from "../actions/commands";
import { keyLabel } from "../actions/keys";
import { type DockTab, dockOpen, focusPanel, hasEditor, type PanelName, showDock } from "../state";
import { Dialog } from "../widgets/dialogs";
import { openLayer } from "../widgets/layers";
import { pick } from "../widgets/picker";

function goTo(panel: PanelName, keys: string): Command {
  return { label: `Go to ${panel}`, keys: [keys], run: () => focusPanel(panel) };
}

function goToDock(tab: DockTab, ...keys: string[]): Command {
  const run = () => {
    showDock(tab);
    focusPanel("Dock");
  };
  return { label: `Go to ${tab}`, keys, run, enabled: () => tab !== "History" || hasEditor.value };
}

const find: Command = {
  label: "Search actors",
  keys: ["Ctrl+F"],
  run: () => document.querySelector<HTMLInputElement>('[data-panel="Outliner"] input')?.select(),
};
const toggleDock: Command = {
  label: "Show or hide the bottom panel",
  icon: PanelBottom,
  keys: ["Ctrl+J"],
  run: () => (dockOpen.value = !dockOpen.value),
};
export const palette: Command = {
  label: "Run a command…",
  icon: CommandIcon,
  keys: ["Ctrl+K"],
  run: openPalette,
};
const shortcuts: Command = {
  label: "Keyboard shortcuts",
  icon: Keyboard,
  keys: ["?", "F1"],
  run: () => openLayer((close) => <Shortcuts onClose={close} />),
};

const VIEW = [
  [palette, find],
  [goTo("Viewport", "Alt+1"), goTo("Outliner", "Alt+2"), goTo("Content", "Alt+3"), goTo("Details", "Alt+4")],
  [
    goToDock("Lifecycle", "Alt+5"),
    goToDock("Console", "`", "Alt+6"),
    goToDock("Variables", "Alt+7"),
    goToDock("Profile", "Alt+8"),
    goToDock("History", "Alt+9"),
  ],
  [toggleDock, shortcuts],
];

const EDITOR_MENUS: Record<string, Command[][]> = {
  File: [
    [c.new, c.open],
    [c.save, c.saveAs],
    [c.import, c.convert],
    [c.restore, c.discard],
  ],
  Edit: [
    [c.undo, c.redo],
    [c.cut, c.copy, c.paste, c.duplicate, c.rename, c.delete],
    [c.selectAll, c.deselect],
  ],
  Add: [
    [c.place, c.addComponent],
    [c.addObject, c.addArchetype],
  ],
  Actor: [
    [c.frame, c.lifecycle],
    [c.attach, c.detach, c.folder],
    [c.makePrefab, c.apply, c.revert],
  ],
  Play: [[c.play, c.standalone], [c.pause, c.step, c.stop], [c.keep]],
  View: VIEW,
};

const INSPECTOR_MENUS: Record<string, Command[][]> = {
  Actor: [
    [c.frame, c.lifecycle],
    [c.place, c.duplicate, c.delete],
    [c.attach, c.detach],
    [c.selectAll, c.deselect],
  ],
  Game: [[c.pause, c.step]],
  View: VIEW,
};

export function menus(): Record<string, Command[][]> {
  return hasEditor.value ? EDITOR_MENUS : INSPECTOR_MENUS;
}

export function allCommands(): Command[] {
  return Object.values(menus()).flat(2);
}

async function openPalette(): Promise<void> {
  const choices = allCommands()
    .filter((command) => command !== palette && isEnabled(command))
    .map((value) => ({
      value,
      label: value.label,
      detail: shortcutOf(value),
      icon: value.icon ? <value.icon class="muted" /> : <span class="no-icon" />,
    }));
  const command = await pick("Run a command", choices);
  if (command) await runCommand(command);
}

/** Keys and gestures that belong to one control, and so are no commands. */
const OTHER_KEYS: Record<string, [string, string][]> = {
  Outliner: [
    ["Select a range", "Shift+Click"],
    ["Add or remove one", "Ctrl+Click"],
    ["Open or close a row", "→ ←"],
    ["Attach, or move to a folder", "Drag"],
  ],
  Numbers: [
    ["Change", "Drag, ↑ ↓"],
    ["Faster, slower", "Shift, Alt"],
    ["Calculate", "3 * 1.5"],
    ["Give up typing", "Escape"],
  ],
  Viewport: [["List its keys", "H"]],
};

function Shortcuts({ onClose }: { onClose(): void }) {
  const ofMenus = Object.entries(menus()).map(([title, groups]) => {
    const bound = groups
      .flat()
      .flatMap(({ label, keys }) => (keys ? [[label, keys.map(keyLabel).join(", ")] as const] : []));
    return [title, bound] as const;
  });
  return (
    <Dialog title="Keyboard shortcuts" wide cancel="Close" onClose={onClose}>
      <div class="shortcuts">
        {[...ofMenus, ...Object.entries(OTHER_KEYS)].map(([title, entries]) => (
          <section key={title}>
            <h3>{title}</h3>
            {entries.map(([label, keys]) => (
              <p key={label}>
                <span class="grow">{label.replace("…", "")}</span>
                <kbd>{keyLabel(keys)}</kbd>
              </p>
            ))}
          </section>
        ))}
      </div>
    </Dialog>
  );
}
