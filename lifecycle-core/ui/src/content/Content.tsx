// The classes, archetypes, objects and files that a level is made from.

import { signal } from "@preact/signals";
import { Plus, SearchX } from "lucide-preact";
import { commands, menuItem } from "../actions/commands";
import type { ContentFile } from "../client/protocol";
import {
  canEdit,
  canEditLevel,
  content,
  contentQuery,
  contentRequest,
  focusPanel,
  PLACEABLE_MIME,
  select,
  stored,
} from "../state";
import { Empty, IconButton, keepInView, rowAfterKey, SearchBox, Swatch, Waiting } from "../widgets/basics";
import { classNames, matches } from "../widgets/format";
import { openContextMenu, openMenu } from "../widgets/menu";
import { Tabs } from "../widgets/Tabs";
import { type Item, itemsOf, TABS } from "./items";

const tab = stored<(typeof TABS)[number]>("content.tab", "Place");
const search = signal("");
/** The name of the item that keys act on. */
const current = signal<string | undefined>(undefined);

const refresh = () => contentRequest.value++;

function choose(item: Item | undefined) {
  current.value = item?.name;
  if (item?.target) select([item.target]);
}

function activate(item: Item | undefined) {
  const action = item?.actions[0];
  if (action && !action.disabled) action.run();
}

export function Content() {
  const items = itemsOf(tab.value).filter((item) =>
    matches(search.value, item.name, item.target && item.detail),
  );
  const index = items.findIndex(({ name }) => name === current.value);
  const item = items[index];

  function onKeyDown(event: KeyboardEvent) {
    const next = rowAfterKey(event.key, index, items.length);
    if (next !== undefined) choose(items[next]);
    else if (event.key === "Enter") activate(item);
    else return;
    event.preventDefault();
  }
  const itemOf = (event: Event) =>
    items[Number((event.target as Element).closest<HTMLElement>("[data-index]")?.dataset.index)];
  const addMenu = () => [[commands.addObject, commands.addArchetype, commands.import].map(menuItem)];

  return (
    <section
      class="panel"
      aria-label="Content"
      data-panel="Content"
      onPointerEnter={refresh}
      onFocusIn={refresh}
    >
      <header class="panel-head">
        <h2>Content</h2>
        <Tabs label="Content" tabs={TABS} current={tab.value} onChange={(next) => (tab.value = next)} />

        {canEditLevel.value && (
          <IconButton
            icon={Plus}
            label="Add content"
            onClick={(button) => openMenu("Add content", button, addMenu())}
          />
        )}
      </header>
      <div class="toolbar">
        <SearchBox
          text={search}
          label="Search content"
          onLeave={() => {
            choose(items[0]);
            focusPanel("Content");
          }}
        />
      </div>
      <div
        class="scroll rows content"
        role="listbox"
        aria-label={tab.value}
        aria-activedescendant={item && `content-${index}`}
        tabIndex={0}
        data-main
        onKeyDown={onKeyDown}
        onClick={(event) => choose(itemOf(event))}
        onDblClick={(event) => activate(itemOf(event))}
        onContextMenu={(event) => {
          const hit = itemOf(event) ?? item;
          current.value = hit?.name;
          if (hit) openContextMenu(event, hit.name, [hit.actions]);
        }}
        onDragStart={(event) =>
          event.dataTransfer?.setData(PLACEABLE_MIME, JSON.stringify(itemOf(event)?.placeable))
        }
      >
        {items.flatMap((each, at) => [
          each.group !== items[at - 1]?.group && (
            <div key={each.group} class="group-title" aria-hidden>
              {each.group}
            </div>
          ),
          // biome-ignore lint/a11y/useFocusableInteractive: the list keeps the focus, and names its active row
          <div
            key={`${each.group} ${each.name}`}
            id={`content-${at}`}
            ref={at === index ? keepInView : undefined}
            class={classNames("row", at === index && "cursor", each.file?.error && "dead")}
            role="option"
            aria-label={each.name}
            aria-selected={at === index}
            title={each.docs}
            draggable={each.placeable !== undefined && canEdit.value}
            data-index={at}
          >
            {each.tint ? <Swatch name={each.tint} icon={each.icon} /> : <each.icon class="prefab" />}
            <span class="item-name">{each.name}</span>
            <span class="grow detail">{each.detail}</span>
          </div>,
        ])}
        {items.length === 0 &&
          (contentQuery.answer.value ? (
            <Empty icon={SearchX} title={search.value ? "Nothing matches" : "Nothing here yet"} />
          ) : (
            <Waiting error={contentQuery.error.value} />
          ))}
      </div>
      {tab.value === "Files" && item?.file && <Uses file={item.file} />}
    </section>
  );
}

/** Which files a file uses, and which use it. */
function Uses({ file }: { file: ContentFile }) {
  const users = (how: "imports" | "prefabs" | "streams") =>
    content.value.files.filter((other) => other[how].includes(file.path)).map(({ path }) => path);
  const relations = Object.entries({
    Imports: file.imports,
    Places: file.prefabs,
    Streams: file.streams,
    "Imported by": users("imports"),
    "Placed by": users("prefabs"),
    "Streamed by": users("streams"),
  }).filter(([, paths]) => paths.length > 0);
  function show(path: string) {
    search.value = "";
    current.value = path;
  }
  return (
    <section class="uses" aria-label={`Uses of ${file.path}`}>
      {file.error && <p class="error mono">{file.error}</p>}
      {!file.error && relations.length === 0 && <p class="muted">It uses no file, and none uses it.</p>}
      <dl>
        {relations.flatMap(([relation, paths]) => [
          <dt key={relation}>{relation}</dt>,
          <dd key={`${relation} paths`}>
            {paths.map((path) => (
              <button key={path} type="button" class="link" onClick={() => show(path)}>
                {path}
              </button>
            ))}
          </dd>,
        ])}
      </dl>
    </section>
  );
}
