// What the content panel lists on each of its tabs, and what can be done with each item.

import {
  Box,
  Cpu,
  Database,
  FileWarning,
  FolderOpen,
  Import,
  Layers,
  type LucideIcon,
  Package,
  Plus,
  Search,
  Shapes,
  SlidersHorizontal,
  Trash2,
} from "lucide-preact";
import { addAsset } from "../actions/actors";
import { replaceLevel } from "../actions/files";
import type { ContentFile, Target } from "../client/protocol";
import { search as outlinerSearch } from "../outliner/model";
import {
  canEdit,
  canEditLevel,
  classes,
  content,
  edit,
  editor,
  hasEditor,
  type Placeable,
  place,
  reported,
  select,
  viewCenter,
} from "../state";
import { count } from "../widgets/format";
import type { MenuItem } from "../widgets/menu";

export const TABS = ["Place", "Data", "Files"] as const;

export interface Item {
  group: string;
  name: string;
  icon: LucideIcon;
  /** The class whose colour the icon has. */
  tint?: string;
  detail?: string;
  docs?: string;
  /** What a click shows in the details. */
  target?: Target;
  placeable?: Placeable;
  file?: ContentFile;
  /** A double click or Enter runs the first. */
  actions: MenuItem[];
}

function placeAction(item: Placeable, label = "Place"): MenuItem {
  const allowed = "prefab" in item ? canEditLevel.value : canEdit.value;
  return { label, icon: Plus, disabled: !allowed, run: () => place(item, viewCenter.peek()) };
}

function levelAction(label: string, icon: LucideIcon, run: () => Promise<unknown>): MenuItem {
  return { label, icon, disabled: !canEditLevel.value, run: () => reported(run()) };
}

const showAction = (target: Target): MenuItem => ({
  label: "Show details",
  icon: SlidersHorizontal,
  run: () => select([target]),
});
const findAction = (name: string): MenuItem => ({
  label: "Find its actors",
  icon: Search,
  run: () => (outlinerSearch.value = `class:${name}`),
});
const deriveAction = (name: string) =>
  levelAction("New archetype of it…", Shapes, () => addAsset("archetype", name));
const objectAction = (name: string) =>
  levelAction("New object of it…", Database, () => addAsset("object", name));
const removeAction = (name: string, target: Target) =>
  levelAction("Delete", Trash2, () => edit(`Delete ${name}`, [{ op: "remove", target }]));

function classItems(kind: "actor" | "object"): Item[] {
  const isActor = kind === "actor";
  const create = (name: string) =>
    isActor ? [placeAction({ class: name }), findAction(name)] : [objectAction(name)];
  const shared = (name: string) => ({ name, tint: name, placeable: isActor ? { class: name } : undefined });
  const archetypes = content.value.archetypes.filter((each) => each.kind === kind);
  return [
    ...classes.value
      .filter((each) => each.kind === kind)
      .map(({ name, docs }) => ({
        ...shared(name),
        group: isActor ? "Classes" : "Object classes",
        icon: Box,
        docs,
        detail: docs.split("\n")[0],
        actions: [...create(name), deriveAction(name)],
      })),
    ...archetypes.map(({ name, class: detail }) => {
      const target = { archetype: name };
      const actions = [...create(name), showAction(target), deriveAction(name), removeAction(name, target)];
      return { ...shared(name), group: "Archetypes", icon: Shapes, detail, target, actions };
    }),
  ];
}

/** A file counts as a prefab if a level places it, or if it is in a folder of that name. */
function isPrefab({ path }: ContentFile): boolean {
  return /(^|\/)prefabs\//.test(path) || content.value.files.some(({ prefabs }) => prefabs.includes(path));
}

function fileItem(file: ContentFile, first: "open" | "place"): Item {
  const { path, error } = file;
  const open: MenuItem = {
    label: "Open",
    icon: FolderOpen,
    disabled: !canEdit.value || !hasEditor.value,
    run: () => reported(replaceLevel({ action: "open", path })),
  };
  const put = placeAction({ prefab: path }, "Place as a prefab");
  const take = levelAction("Import its archetypes", Import, () =>
    edit(`Import ${path}`, [{ op: "import", path }]),
  );
  return {
    group: isPrefab(file) ? "Prefabs" : file.actors > 0 || error ? "Levels" : "Libraries",
    name: path,
    icon: error ? FileWarning : isPrefab(file) ? Package : Layers,
    detail: error
      ? "has a mistake"
      : path === editor.value?.path
        ? "open"
        : file.actors > 0
          ? count(file.actors, "actor")
          : undefined,
    docs: error,
    placeable: { prefab: path },
    file,
    actions: first === "open" ? [open, put, take] : [put, open, take],
  };
}

export function itemsOf(tab: (typeof TABS)[number]): Item[] {
  const { files, objects } = content.value;
  if (tab === "Files")
    return files.map((file) => fileItem(file, "open")).sort((a, b) => a.group.localeCompare(b.group));
  if (tab === "Place") {
    const prefabs = hasEditor.value ? files.filter(isPrefab) : [];
    return [...classItems("actor"), ...prefabs.map((file) => fileItem(file, "place"))];
  }
  const subsystems = classes.value.filter(({ kind }) => kind === "subsystem");
  return [
    ...objects.map(({ name, class: detail }) => {
      const target = { object: name };
      return {
        group: "Objects",
        name,
        icon: Database,
        tint: detail,
        detail,
        target,
        actions: [showAction(target), removeAction(name, target)],
      };
    }),
    ...subsystems.map(({ name, docs }) => {
      const target = { subsystem: name };
      return {
        group: "Subsystems",
        name,
        icon: Cpu,
        tint: name,
        docs,
        detail: docs.split("\n")[0],
        target,
        actions: [showAction(target)],
      };
    }),
    ...classItems("object"),
  ];
}
