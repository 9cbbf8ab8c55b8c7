// One actor's life in figures: when it came and went, and where its time has gone.

import { count, duration, groupBy } from "../widgets/format";
import { type Life, phaseOf } from "./story";

export function Summary({ life }: { life: Life }) {
  const { born, ended, reason } = life;
  const came = born === undefined ? "was there already" : `came in frame ${born}`;
  const went = ended === undefined ? "lives on" : `ended in frame ${ended}`;
  const totals = [...groupBy(life.hooks, ({ hook }) => hook)].map(([name, hooks]) => ({
    name,
    hooks,
    micros: hooks.reduce((sum, { micros }) => sum + micros, 0),
  }));
  totals.sort((a, b) => b.micros - a.micros);
  const most = totals[0]?.micros || 1;
  return (
    <section class="scroll life-summary" aria-label="Summary">
      <p>
        This {life.class || "actor"} {came}, and {went}
        {reason && <span class="phase-end"> ({reason})</span>}.
      </p>
      <table class="table" aria-label="Time by hook">
        <tbody>
          {totals.map(({ name, hooks, micros }) => (
            <tr key={name}>
              <td class={`mono phase-${hooks[0] && phaseOf(hooks[0])}`}>{name}</td>
              <td class="amount muted">{count(hooks.length, "call")}</td>
              <td class="amount share" style={{ "--fill": `${(micros / most) * 100}%` }}>
                {duration(micros)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
