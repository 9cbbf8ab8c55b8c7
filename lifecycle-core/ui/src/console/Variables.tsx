// The console variables, which can be set in place.

import { signal } from "@preact/signals";
import { SlidersHorizontal } from "lucide-preact";
import { Checkbox, TextInput } from "../forms/inputs";
import { canEdit, revision, useQuery } from "../state";
import { Empty, SearchBox, Waiting } from "../widgets/basics";
import { matches } from "../widgets/format";
import { exec } from "./output";

const search = signal("");

export function Variables() {
  const query = useQuery("variables", { params: () => ({}), version: () => revision.value });
  const all = query.answer.value?.result;
  if (!all) return <Waiting error={query.error.value} />;
  const shown = all.filter(({ name, help }) => matches(search.value, name, help));
  const disabled = !canEdit.value;
  async function set(name: string, value: string) {
    await exec(`${name} ${value === "" || /[\s";]/.test(value) ? JSON.stringify(value) : value}`);
    await query.settled();
  }
  return (
    <>
      <div class="toolbar">
        <SearchBox text={search} label="Filter variables" />
      </div>
      <div class="scroll">
        <table class="table variables" aria-label="Variables">
          <thead>
            <tr>
              <th>Name</th>
              <th>Value</th>
              <th>Set by</th>
              <th>Meaning</th>
            </tr>
          </thead>
          <tbody>
            {shown.map(({ name, value, source, help }) => (
              <tr key={name}>
                <td class="mono">{name}</td>
                <td>
                  <div class="form-controls">
                    {value === "true" || value === "false" ? (
                      <Checkbox
                        label={name}
                        disabled={disabled}
                        value={value === "true"}
                        commit={(on) => set(name, String(on))}
                      />
                    ) : (
                      <TextInput
                        label={name}
                        disabled={disabled}
                        value={value}
                        commit={(text) => set(name, text)}
                      />
                    )}
                  </div>
                </td>
                <td class="muted">{source}</td>
                <td class="muted" title={help}>
                  {help}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
        {shown.length === 0 && <Empty icon={SlidersHorizontal} title="No variable matches" />}
      </div>
    </>
  );
}
