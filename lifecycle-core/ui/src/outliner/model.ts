// The rows that the outliner has in view, and which of them it is on. The game searches and pages.

import { batch, computed, effect, signal } from "@preact/signals";
import type { ActorId, OutlineRow, RowKey } from "../client/protocol";
import {
  actorsOf,
  createQuery,
  editor,
  fetchRows,
  reported,
  revision,
  select,
  selectedActors,
  selection,
  world,
} from "../state";
import { toggled as withToggled } from "../widgets/format";

/** Rows are asked for in pages of this many, with a page to spare on either side. */
const PAGE = 50;

export const search = signal("");
/** The rows that are open or closed against their default. */
export const toggled = signal<RowKey[]>([]);
export const inView = signal({ first: 0, count: 0 });
/** The position of the row that keys act on. */
export const cursor = signal(0);
/** Raised when the cursor should be scrolled to. */
export const scrollRequest = signal(0);
export const renaming = signal<RowKey | undefined>(undefined);

/** The actor that another panel has selected, until its row has been found. */
const revealing = signal<ActorId | undefined>(undefined);
let cursorKey: RowKey | undefined;
/** Where a range that is selected with Shift starts. */
let anchor = 0;
let ownSelection: unknown;

const currentFilter = () => ({ search: search.value.trim() || undefined, toggled: toggled.value });

export const outline = createQuery("outline", {
  params: () => {
    const { first, count } = inView.value;
    const offset = Math.max(0, Math.floor(first / PAGE) - 1) * PAGE;
    const limit = Math.min(1000, (Math.ceil(count / PAGE) + 3) * PAGE);
    return { world: world.value, ...currentFilter(), reveal: revealing.value, offset, limit };
  },
  version: () => revision.value,
  onAnswer: (page, asked) => {
    const revealed = asked.reveal !== undefined && asked.reveal === revealing.peek();
    if (revealed) {
      toggled.value = page.toggled;
      revealing.value = undefined;
      cursorKey = `actor:${asked.reveal}`;
    }
    const at = page.rows.findIndex(({ key }) => key === cursorKey);
    if (at >= 0) {
      if (revealed || anchor === cursor.peek()) anchor = page.offset + at;
      cursor.value = page.offset + at;
      if (revealed) scrollRequest.value++;
    } else if (cursor.peek() >= page.total) cursor.value = Math.max(0, page.total - 1);
  },
});

export const page = computed(() => {
  const answer = outline.answer.value;
  return answer?.params.world === world.value ? answer.result : undefined;
});

export function rowAt(index: number): OutlineRow | undefined {
  return page.value?.rows[index - page.value.offset];
}

effect(() => {
  const last = selectedActors.value.at(-1);
  revealing.value = selection.value === ownSelection ? undefined : last;
});

// Row keys mean other rows in another world or level.
const levelPath = computed(() => editor.value?.path);
effect(() => {
  void [world.value, levelPath.value];
  toggled.value = [];
});

effect(() => {
  void search.value;
  batch(() => {
    cursorKey = undefined;
    cursor.value = anchor = 0;
    scrollRequest.value = scrollRequest.peek() + 1;
  });
});

export function toggle(row: OutlineRow): void {
  toggled.value = [...withToggled(toggled.peek(), row.key)];
}

export function moveCursor(index: number): void {
  cursorKey = rowAt(index)?.key;
  cursor.value = index;
  scrollRequest.value++;
}

/** Selects without revealing, since the user is looking at these rows already. */
export function selectRows(rows: readonly OutlineRow[], mode?: "replace" | "add" | "toggle"): void {
  batch(() => {
    select(actorsOf(rows), mode);
    ownSelection = selection.peek();
  });
}

/** Moves to a row and selects it, or with `range` all rows from the last one that was chosen. */
export async function choose(index: number, { range = false, add = false } = {}): Promise<void> {
  moveCursor(index);
  if (!range) anchor = index;
  const from = Math.min(anchor, index);
  const to = Math.max(anchor, index) + 1;
  const known = rowAt(from) && rowAt(to - 1) ? page.peek() : undefined;
  const rows = known
    ? known.rows.slice(from - known.offset, to - known.offset)
    : await reported(fetchRows(currentFilter(), from, to));
  if (rows && (known || cursor.peek() === index))
    selectRows(rows, !add ? "replace" : range ? "add" : "toggle");
}

export async function selectAllRows(): Promise<void> {
  selectRows(await fetchRows(currentFilter()));
}

/** Brings the selected actor's row into view, and puts a text box in it. */
export function renameSelected(): void {
  const [actor] = selectedActors.peek();
  if (actor === undefined) return;
  batch(() => {
    if (!page.peek()?.rows.some((row) => row.actor?.id === actor)) search.value = "";
    revealing.value = actor;
    renaming.value = `actor:${actor}`;
  });
}
