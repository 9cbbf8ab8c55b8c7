// The tree of levels, folders and actors. It draws only the rows in view.

import { computed, signal, useSignalEffect } from "@preact/signals";
import {
  Box,
  Cog,
  Folder,
  FolderOpen,
  FolderX,
  Layers,
  ListTree,
  Package,
  Pencil,
  Plus,
  SearchX,
  SquareDashedMousePointer,
} from "lucide-preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { commands, menuItem, runCommand, shortcutOf } from "../actions/commands";
import { keysOf } from "../actions/keys";
import type { ActorSummary, OutlineRow } from "../client/protocol";
import {
  canEdit,
  canEditLevel,
  frameRequest,
  renameRequest,
  reported,
  selectedActors,
  worldStatus,
} from "../state";
import { Chevron, Empty, IconButton, rowAfterKey, SearchBox, Swatch, Waiting } from "../widgets/basics";
import { classNames, count } from "../widgets/format";
import { type MenuGroups, openContextMenu } from "../widgets/menu";
import { useVisibleRows } from "../widgets/rows";
import { canDrop, contentsOf, type Dragged, drop, moveFolder, parentFolder, rename } from "./arrange";
import {
  choose,
  cursor,
  inView,
  moveCursor,
  outline,
  page,
  renameSelected,
  renaming,
  rowAt,
  scrollRequest,
  search,
  selectAllRows,
  selectRows,
  toggle,
} from "./model";

const selected = computed(() => new Set(selectedActors.value));
const actorCount = computed(() => worldStatus.value?.actors);
const dropKey = signal<string | undefined>(undefined);
let dragged: Dragged | undefined;

const SEARCH_HINT = "Words match a name, class or tag. Write class:Wall or tag:boss for just that.";

function rowMenu(row: OutlineRow | undefined): MenuGroups {
  const { folder } = row ?? {};
  if (row && folder !== undefined) {
    const disabled = !canEditLevel.value;
    const selectContents = async () => selectRows((await contentsOf(folder)).map((entry) => entry.row));
    return [
      [{ label: "Select its actors", icon: SquareDashedMousePointer, run: () => reported(selectContents()) }],
      [
        { label: "Rename", icon: Pencil, keys: "F2", disabled, run: () => (renaming.value = row.key) },
        {
          label: "Remove, and keep its actors",
          icon: FolderX,
          disabled,
          run: () => reported(moveFolder(folder, parentFolder(folder))),
        },
      ],
    ];
  }
  const c = commands;
  const groups = row?.actor
    ? [
        [c.frame, c.lifecycle],
        [c.cut, c.copy, c.paste, c.duplicate, c.rename, c.delete],
        [c.attach, c.detach, c.folder],
        [c.makePrefab, c.apply, c.revert],
      ]
    : [[c.place, c.paste, c.selectAll]];
  return groups.map((group) => group.map(menuItem));
}

function isSelected(row: OutlineRow | undefined): boolean {
  return row?.actor !== undefined && selected.value.has(row.actor.id);
}

function onKeyDown(event: KeyboardEvent) {
  if (event.target !== event.currentTarget) return;
  const index = cursor.value;
  const row = rowAt(index);
  const add = event.ctrlKey || event.metaKey;
  const next = rowAfterKey(event.key, index, page.value?.total ?? 0, inView.value.count - 2);
  if (next !== undefined) {
    if (add && !event.shiftKey) moveCursor(next);
    else void choose(next, { range: event.shiftKey });
  } else if (keysOf(event) === "Ctrl+A") void reported(selectAllRows());
  else if (!row) return;
  else if (event.key === " ") void choose(index, { add: true });
  else if (event.key === "Enter") {
    if (row.actor) void choose(index).then(() => frameRequest.value++);
    else toggle(row);
  } else if (event.key === "ArrowRight") {
    if (row.children > 0 && !row.open) toggle(row);
    else if (row.children > 0) void choose(index + 1);
  } else if (event.key === "ArrowLeft") {
    let parent = index;
    while ((rowAt(parent)?.depth ?? -1) >= row.depth) parent--;
    if (row.children > 0 && row.open) toggle(row);
    else if (parent >= 0) void choose(parent);
  } else if (event.key === "F2" && row.folder && canEditLevel.value) renaming.value = row.key;
  else return;
  event.preventDefault();
}

/** The row that an event happened on. Rows have no handlers of their own. */
function rowOf(event: Event): { index: number; row: OutlineRow } | undefined {
  const index = Number((event.target as Element).closest<HTMLElement>("[data-index]")?.dataset.index);
  const row = rowAt(index);
  return row && { index, row };
}

const pointerHandlers = {
  onClick(event: MouseEvent) {
    const hit = rowOf(event);
    if (!hit) selectRows([]);
    else if ((event.target as Element).closest(".twisty")) toggle(hit.row);
    else if (renaming.value !== hit.row.key)
      void choose(hit.index, { range: event.shiftKey, add: event.ctrlKey || event.metaKey });
  },
  onDblClick(event: MouseEvent) {
    const row = rowOf(event)?.row;
    if (!row || (event.target as Element).closest(".twisty, input")) return;
    if (row.actor) frameRequest.value++;
    else toggle(row);
  },
  onContextMenu(event: MouseEvent) {
    const index = rowOf(event)?.index ?? (event.button === 2 ? -1 : cursor.value);
    if (index >= 0 && !isSelected(rowAt(index))) void choose(index);
    openContextMenu(event, "Outliner", rowMenu(rowAt(index)));
  },
  onDragStart(event: DragEvent) {
    const row = rowOf(event)?.row;
    if (row?.actor) dragged = { actors: isSelected(row) ? selectedActors.value : [row.actor.id] };
    else if (row?.folder) dragged = { folder: row.folder };
    event.dataTransfer?.setData("application/x-lifecycle-row", row?.key ?? "");
  },
  onDragOver(event: DragEvent) {
    const row = rowOf(event)?.row;
    const allowed = dragged !== undefined && canDrop(dragged, row);
    dropKey.value = allowed ? (row?.key ?? "") : undefined;
    if (allowed) event.preventDefault();
  },
  onDragLeave() {
    dropKey.value = undefined;
  },
  onDrop(event: DragEvent) {
    event.preventDefault();
    const row = rowOf(event)?.row;
    if (!dragged) return;
    void reported(drop(dragged, row).then(() => row && !row.open && toggle(row)));
  },
  onDragEnd() {
    dropKey.value = dragged = undefined;
  },
};

export function Outliner() {
  const rows = useVisibleRows();
  useEffect(outline.start, []);
  useSignalEffect(() => {
    inView.value = { first: rows.first.value, count: rows.count.value };
  });
  useLayoutEffect(() => rows.scrollTo(cursor.peek()), [scrollRequest.value]);
  useLayoutEffect(renameSelected, [renameRequest.value]);

  const total = page.value?.total ?? 0;
  const [from, to] = rows.range(total);
  const isSearching = search.value.trim() !== "";
  async function enterResults() {
    rows.ref.current?.focus();
    await outline.settled();
    await choose(0);
  }

  return (
    <section class="panel" aria-label="Outliner" data-panel="Outliner">
      <header class="panel-head">
        <h2>Outliner</h2>
        <span class="grow muted">
          {isSearching
            ? `${total.toLocaleString("en")} found`
            : actorCount.value !== undefined && count(actorCount.value, "actor")}
          {selected.value.size > 0 && `, ${selected.value.size.toLocaleString("en")} selected`}
        </span>
        {canEdit.value && (
          <IconButton
            icon={Plus}
            label="Place an actor"
            hint={shortcutOf(commands.place)}
            onClick={() => runCommand(commands.place)}
          />
        )}
      </header>
      <div class="toolbar">
        <SearchBox text={search} label="Search actors" hint={SEARCH_HINT} onLeave={enterResults} />
      </div>
      <div
        ref={rows.ref}
        class={classNames("scroll rows outline", dropKey.value === "" && "drop")}
        role="tree"
        aria-label="Actors"
        aria-multiselectable
        aria-activedescendant={`outline-${cursor.value}`}
        tabIndex={0}
        data-main
        onKeyDown={onKeyDown}
        {...pointerHandlers}
      >
        <div style={rows.padding(from, total)}>
          {Array.from({ length: to - from }, (_, offset) => {
            const row = rowAt(from + offset);
            return row ? (
              <TreeRow key={row.key} row={row} index={from + offset} />
            ) : (
              <div key={from + offset} class="row" />
            );
          })}
        </div>
        {!page.value ? (
          <Waiting error={outline.error.value} />
        ) : isSearching ? (
          total === 0 && (
            <Empty icon={SearchX} title="No actor matches">
              {SEARCH_HINT}
            </Empty>
          )
        ) : (
          actorCount.value === 0 && (
            <Empty icon={ListTree} title="No actors yet">
              {canEdit.value && "Drag a class from Content into the viewport."}
            </Empty>
          )
        )}
      </div>
    </section>
  );
}

function actorIcon(actor: ActorSummary) {
  if (actor.prefab !== undefined) return <Package class="prefab" />;
  return <Swatch name={actor.class} icon={actor.role === "constructed" ? Cog : Box} />;
}

function tooltip(actor: ActorSummary): string {
  const role = { placed: "", member: "A member of a prefab", constructed: "Made by a hook" }[actor.role];
  const lines = [
    actor.class,
    actor.prefab && `An instance of ${actor.prefab}`,
    role,
    actor.tags.length > 0 && `Tags: ${actor.tags.join(", ")}`,
  ];
  return lines.filter(Boolean).join("\n");
}

function TreeRow({ row, index }: { row: OutlineRow; index: number }) {
  const { actor } = row;
  const isRenaming = renaming.value === row.key;
  const GroupIcon = row.kind === "level" ? Layers : row.open ? FolderOpen : Folder;
  return (
    // biome-ignore lint/a11y/useFocusableInteractive: the tree keeps the focus, and names its active row
    <div
      id={`outline-${index}`}
      class={classNames(
        "row",
        `is-${actor?.role ?? row.kind}`,
        cursor.value === index && "cursor",
        dropKey.value === row.key && "drop",
      )}
      style={{ paddingLeft: `${2 + row.depth * 12}px` }}
      role="treeitem"
      aria-label={row.name}
      aria-level={row.depth + 1}
      aria-selected={isSelected(row)}
      aria-expanded={row.children > 0 ? row.open : undefined}
      title={actor && tooltip(actor)}
      draggable={!isRenaming && (actor ? canEdit.value : row.kind === "folder" && canEditLevel.value)}
      data-index={index}
    >
      {row.children > 0 ? (
        <span class="twisty">
          <Chevron open={row.open} />
        </span>
      ) : (
        <span class="no-icon" />
      )}
      {actor ? actorIcon(actor) : <GroupIcon class="group" />}
      {isRenaming ? <NameInput row={row} /> : <span class="grow">{row.name}</span>}
      {!isRenaming && (
        <span class="detail">
          {actor
            ? (actor.prefab?.replace(/^.*\/|\.ron$/g, "") ?? actor.class)
            : row.children.toLocaleString("en")}
        </span>
      )}
    </div>
  );
}

function NameInput({ row }: { row: OutlineRow }) {
  const ref = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    ref.current?.focus();
    ref.current?.select();
  }, []);
  function finish(accept: boolean) {
    if (renaming.peek() !== row.key) return;
    renaming.value = undefined;
    const name = ref.current?.value.trim();
    if (accept && name && name !== row.name) void reported(rename(row, name));
  }
  return (
    <input
      ref={ref}
      class="grow"
      aria-label="New name"
      spellcheck={false}
      defaultValue={row.name}
      onBlur={() => finish(true)}
      onKeyDown={(event) => {
        if (event.key !== "Enter" && event.key !== "Escape") return;
        event.preventDefault();
        finish(event.key === "Enter");
        event.currentTarget.closest<HTMLElement>("[role=tree]")?.focus();
      }}
    />
  );
}
