// Every command, once. Menus, buttons, shortcuts and the palette all come from this list.

import {
  Activity,
  ArchiveRestore,
  ArrowUpFromLine,
  ClipboardPaste,
  Copy,
  CopyPlus,
  Database,
  FilePlus,
  Focus,
  FolderInput,
  FolderOpen,
  Gamepad2,
  Import,
  Link,
  ListChecks,
  type LucideIcon,
  Package,
  Pause,
  Pencil,
  Play,
  Plus,
  Puzzle,
  Redo2,
  RotateCcw,
  Save,
  Scissors,
  Shapes,
  Square,
  StepForward,
  Trash2,
  Undo2,
  Unlink,
} from "lucide-preact";
import type { Control } from "../client/protocol";
import {
  actorsOf,
  canEdit,
  canEditLevel,
  details,
  editor,
  fetchDetails,
  fetchRows,
  frameRequest,
  hasEditor,
  playWorld,
  renameRequest,
  reported,
  select,
  selectedActors,
  selection,
  showDock,
  status,
  timelineActor,
  tryControl,
  tryEdit,
  worldKind,
} from "../state";
import type { MenuItem } from "../widgets/menu";
import * as actors from "./actors";
import * as files from "./files";
import { keepChanges } from "./KeepChanges";
import { keyLabel } from "./keys";

export interface Command {
  label: string;
  icon?: LucideIcon;
  /** Such as `Ctrl+Shift+Z`. The first is the one that menus show. */
  keys?: string[];
  enabled?(): boolean;
  /** A rejection is shown as a notice. */
  run(): unknown;
}

const inEditor = () => canEdit.value && hasEditor.value;
const hasActors = () => selectedActors.value.length > 0;
const canChangeActors = () => canEdit.value && hasActors();
const canChangeLevelActors = () => canEditLevel.value && hasActors();
const canControlTime = () => canEdit.value && (!hasEditor.value || playWorld.value !== undefined);
const isPlaying = () => canEdit.value && playWorld.value !== undefined;
const isInPrefab = () =>
  canEditLevel.value &&
  details.value.some(({ actor }) => actor?.prefab !== undefined || actor?.role === "member");
const control = (request: Control) => () => tryControl(request);

export function isPaused(): boolean {
  return status.value?.worlds.some(({ kind, paused }) => kind !== "editor" && paused) ?? false;
}

export const commands = {
  new: {
    label: "New level",
    icon: FilePlus,
    keys: ["Alt+N"],
    enabled: inEditor,
    run: () => files.replaceLevel({ action: "new" }),
  },
  open: { label: "Open level…", icon: FolderOpen, keys: ["Ctrl+O"], enabled: inEditor, run: files.openLevel },
  save: { label: "Save", icon: Save, keys: ["Ctrl+S"], enabled: inEditor, run: files.save },
  saveAs: { label: "Save as…", keys: ["Ctrl+Shift+S"], enabled: inEditor, run: files.saveAs },
  import: {
    label: "Import archetypes…",
    icon: Import,
    enabled: () => canEditLevel.value,
    run: async () => {
      const path = await files.pickFile("Import the archetypes of");
      if (path !== undefined) await tryEdit(`Import ${path}`, [{ op: "import", path }]);
    },
  },
  convert: {
    label: "Convert constructed entries",
    enabled: () => canEditLevel.value,
    run: () => tryEdit("Convert the level", [{ op: "convert" }]),
  },
  restore: {
    label: "Restore the autosave",
    icon: ArchiveRestore,
    enabled: () => inEditor() && editor.value?.hasAutosave === true,
    run: () => files.replaceLevel({ action: "restore" }),
  },
  discard: {
    label: "Discard the autosave",
    enabled: () => inEditor() && editor.value?.hasAutosave === true,
    run: control({ action: "discard" }),
  },

  undo: {
    label: "Undo",
    icon: Undo2,
    keys: ["Ctrl+Z"],
    enabled: () => inEditor() && !!editor.value?.undo.length,
    run: control({ action: "undo" }),
  },
  redo: {
    label: "Redo",
    icon: Redo2,
    keys: ["Ctrl+Shift+Z", "Ctrl+Y"],
    enabled: () => inEditor() && !!editor.value?.redo.length,
    run: control({ action: "redo" }),
  },
  cut: { label: "Cut", icon: Scissors, keys: ["Ctrl+X"], enabled: canChangeLevelActors, run: actors.cut },
  copy: {
    label: "Copy",
    icon: Copy,
    keys: ["Ctrl+C"],
    enabled: () => worldKind.value === "editor" && hasActors(),
    run: actors.copy,
  },
  paste: {
    label: "Paste",
    icon: ClipboardPaste,
    keys: ["Ctrl+V"],
    enabled: () => canEditLevel.value,
    run: async () => actors.paste(await navigator.clipboard.readText()),
  },
  duplicate: {
    label: "Duplicate",
    icon: CopyPlus,
    keys: ["Ctrl+D"],
    enabled: canChangeActors,
    run: actors.duplicate,
  },
  delete: {
    label: "Delete",
    icon: Trash2,
    keys: ["Delete", "Ctrl+Backspace"],
    enabled: () =>
      canChangeActors() || (canEditLevel.value && selection.value.some((target) => !("subsystem" in target))),
    run: actors.destroy,
  },
  rename: {
    label: "Rename",
    icon: Pencil,
    keys: ["F2"],
    enabled: () => canEditLevel.value && selectedActors.value.length === 1,
    run: () => renameRequest.value++,
  },
  selectAll: {
    label: "Select all",
    keys: ["Ctrl+A"],
    run: async () => select(actorsOf(await fetchRows({}))),
  },
  deselect: {
    label: "Select nothing",
    keys: ["Escape"],
    enabled: () => selection.value.length > 0,
    run: () => select([]),
  },

  place: {
    label: "Place an actor…",
    icon: Plus,
    keys: ["Shift+A"],
    enabled: () => canEdit.value,
    run: actors.placeActor,
  },
  addObject: {
    label: "New object…",
    icon: Database,
    enabled: () => canEditLevel.value,
    run: () => actors.addAsset("object"),
  },
  addArchetype: {
    label: "New archetype…",
    icon: Shapes,
    enabled: () => canEditLevel.value,
    run: () => actors.addAsset("archetype"),
  },
  addComponent: {
    label: "Add a component…",
    icon: Puzzle,
    enabled: canChangeLevelActors,
    run: () => actors.addComponent(),
  },
  attach: { label: "Attach to…", icon: Link, enabled: canChangeActors, run: actors.attachTo },
  detach: {
    label: "Detach",
    icon: Unlink,
    enabled: () => canEdit.value && details.value.some(({ actor }) => actor?.parent),
    run: () => actors.editEach("Detach", (actor) => ({ op: "attach", actor })),
  },
  folder: {
    label: "Move to folder…",
    icon: FolderInput,
    keys: ["Ctrl+G"],
    enabled: canChangeLevelActors,
    run: actors.moveToFolder,
  },
  makePrefab: {
    label: "Make a prefab…",
    icon: Package,
    enabled: canChangeLevelActors,
    run: actors.makePrefab,
  },
  apply: {
    label: "Apply to the prefab",
    icon: ArrowUpFromLine,
    enabled: isInPrefab,
    run: () => actors.editEach("Apply", (actor) => ({ op: "apply", actor })),
  },
  revert: {
    label: "Revert to the prefab",
    icon: RotateCcw,
    enabled: isInPrefab,
    run: () => actors.editEach("Revert", (actor) => ({ op: "revert", actor })),
  },
  frame: {
    label: "Frame the selection",
    icon: Focus,
    keys: ["F"],
    enabled: hasActors,
    run: () => frameRequest.value++,
  },
  lifecycle: {
    label: "Show its lifecycle",
    icon: Activity,
    keys: ["Alt+L"],
    enabled: () => selectedActors.value.length === 1,
    run: async () => {
      timelineActor.value = (await fetchDetails(selectedActors.peek()))[0]?.name;
      showDock("Lifecycle");
    },
  },

  play: { label: "Play", icon: Play, keys: ["Alt+P"], enabled: inEditor, run: control({ action: "play" }) },
  standalone: {
    label: "Play standalone",
    icon: Gamepad2,
    keys: ["Alt+Shift+P"],
    enabled: inEditor,
    run: control({ action: "play", standalone: true }),
  },
  pause: {
    get label() {
      return isPaused() ? "Resume" : "Pause";
    },
    icon: Pause,
    keys: ["F7"],
    enabled: canControlTime,
    run: () => tryControl({ action: isPaused() ? "resume" : "pause" }),
  },
  step: {
    label: "Step one frame",
    icon: StepForward,
    keys: ["F10"],
    enabled: canControlTime,
    run: control({ action: "step" }),
  },
  stop: { label: "Stop", icon: Square, keys: ["F8"], enabled: isPlaying, run: control({ action: "stop" }) },
  keep: { label: "Keep changes…", icon: ListChecks, keys: ["Alt+K"], enabled: isPlaying, run: keepChanges },
} satisfies Record<string, Command>;

export function isEnabled(command: Command): boolean {
  return command.enabled?.() ?? true;
}

export function runCommand(command: Command): Promise<unknown> {
  return reported((async () => command.run())());
}

export function shortcutOf(command: Command): string | undefined {
  return command.keys?.[0] && keyLabel(command.keys[0]);
}

export function menuItem(command: Command): MenuItem {
  const { label, icon } = command;
  return {
    label,
    icon,
    keys: shortcutOf(command),
    disabled: !isEnabled(command),
    run: () => runCommand(command),
  };
}
