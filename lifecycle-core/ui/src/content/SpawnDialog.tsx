// Asks for the required values of an actor that is being placed.

import { useSignal } from "@preact/signals";
import type { Value } from "../client/protocol";
import { applyChange } from "../forms/draft";
import type { Slot } from "../forms/slot";
import { textOf } from "../forms/text";
import { ValueRows } from "../forms/ValueRows";
import { type SpawnRequest, spawnRequest } from "../state";
import { Dialog } from "../widgets/dialogs";
import { sentence } from "../widgets/format";

export function SpawnDialog() {
  return spawnRequest.value ? <RequiredValues request={spawnRequest.value} /> : null;
}

function RequiredValues({ request }: { request: SpawnRequest }) {
  const values = useSignal<Record<string, Value>>({});
  const current = (path: string, initial: Value) => values.value[path] ?? initial;
  const run = () =>
    request.spawn(
      Object.fromEntries(request.required.map(({ path, value }) => [path, textOf(current(path, value))])),
    );
  return (
    <Dialog
      title={`Place ${request.class}`}
      buttons={[{ label: "Place", kind: "primary", run }]}
      onClose={() => (spawnRequest.value = undefined)}
    >
      <p class="muted">It cannot be spawned without these values.</p>
      <div>
        {request.required.map(({ path, name, docs, type, range, value }) => {
          const slot: Slot = {
            name: path,
            values: [current(path, value)],
            at: [],
            range,
            disabled: false,
            send: async (change) => {
              values.value = { ...values.value, [path]: applyChange(current(path, value), change) };
            },
          };
          return (
            <div key={path}>
              <ValueRows slot={slot} label={sentence(name)} docs={`${path}: ${type}`} />
              {docs && <p class="field-docs">{docs}</p>}
            </div>
          );
        })}
      </div>
    </Dialog>
  );
}
