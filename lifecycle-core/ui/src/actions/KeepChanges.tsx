// The checklist of what play has changed, from which chosen changes go into the level.

import { useSignal } from "@preact/signals";
import { CircleCheck } from "lucide-preact";
import type { PlayChange, WorldKey } from "../client/protocol";
import { notify, playWorld, rpc, selectedActors, tryEdit, world, worldKind } from "../state";
import { Empty, SearchBox } from "../widgets/basics";
import { Dialog } from "../widgets/dialogs";
import { count, matches, toggled } from "../widgets/format";
import { openLayer } from "../widgets/layers";
import { useVisibleRows } from "../widgets/rows";

const KINDS: Record<string, string> = {
  "#transform": "Transform",
  "#spawned": "Spawned",
  "#destroyed": "Destroyed",
};

export async function keepChanges(): Promise<void> {
  const isShown = worldKind.peek() === "play";
  const key = isShown ? world.peek() : playWorld.peek();
  if (key === undefined) return;
  const selected = new Set(isShown ? selectedActors.peek() : []);
  const all = await rpc.call("play_changes", { world: key });
  const ticked = all.filter(({ actor, path }) => selected.has(actor) && path !== "#destroyed");
  const changes = [...new Set([...ticked, ...all])];
  await openLayer((close) => <Checklist world={key} {...{ changes, ticked }} onClose={close} />);
}

interface Props {
  world: WorldKey;
  changes: PlayChange[];
  ticked: PlayChange[];
  onClose(): void;
}

function Checklist({ world, changes, ticked, onClose }: Props) {
  const chosen = useSignal(new Set(ticked));
  const search = useSignal("");
  const rows = useVisibleRows();
  const shown = changes.filter(({ name, path }) => matches(search.value, name, path));
  const [from, to] = rows.range(shown.length);
  const amount = count(chosen.value.size, "change");
  const shownAndChosen = shown.filter((change) => chosen.value.has(change)).length;

  function chooseShown(on: boolean) {
    const next = new Set(chosen.value);
    for (const change of shown) next[on ? "add" : "delete"](change);
    chosen.value = next;
  }
  async function keep() {
    const picked = changes
      .filter((change) => chosen.value.has(change))
      .map(({ actor, path }) => ({ actor, path }));
    await tryEdit(`Keep ${amount} from play`, [{ op: "keep", world, changes: picked }], 0);
    notify("info", `Kept ${amount} in the level`);
  }

  const title = "Keep changes from play";
  if (changes.length === 0) {
    return (
      <Dialog title={title} cancel="Close" onClose={onClose}>
        <Empty icon={CircleCheck} title="Play has changed nothing in the level" />
      </Dialog>
    );
  }
  const disabled = chosen.value.size === 0;
  return (
    <Dialog
      title={title}
      wide
      onClose={onClose}
      buttons={[{ label: `Keep ${amount}`, kind: "primary", disabled, run: keep }]}
    >
      <p class="muted">The changes that you tick go into the edited level, as one undo step.</p>
      <div class="toolbar">
        <SearchBox text={search} label="Filter changes" />
      </div>
      <label class="row change muted">
        <input
          type="checkbox"
          aria-label="All changes"
          checked={shown.length > 0 && shownAndChosen === shown.length}
          indeterminate={shownAndChosen > 0 && shownAndChosen < shown.length}
          onChange={(event) => chooseShown(event.currentTarget.checked)}
        />
        <span>Actor</span>
        <span>Change</span>
        <span>In the level</span>
        <span>In play</span>
      </label>
      <div class="scroll changes" ref={rows.ref}>
        <div style={rows.padding(from, shown.length)}>
          {shown.slice(from, to).map((change) => (
            <label key={`${change.actor} ${change.path}`} class="row change">
              <input
                type="checkbox"
                aria-label={`${change.name} ${KINDS[change.path] ?? change.path}`}
                checked={chosen.value.has(change)}
                onChange={() => (chosen.value = toggled(chosen.value, change))}
              />
              <span>{change.name}</span>
              <span data-change={change.path}>{KINDS[change.path] ?? change.path}</span>
              <span class="mono muted" title={change.before}>
                {change.before}
              </span>
              <span class="mono" title={change.after}>
                {change.after}
              </span>
            </label>
          ))}
        </div>
      </div>
    </Dialog>
  );
}
