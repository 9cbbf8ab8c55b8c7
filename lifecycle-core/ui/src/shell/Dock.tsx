// The panels below the viewport, of which one is shown at a time.

import { ChevronDown, ChevronUp } from "lucide-preact";
import { Console } from "../console/Console";
import { problems } from "../console/output";
import { Variables } from "../console/Variables";
import { History } from "../history/History";
import { Profile } from "../profile/Profile";
import { type DockTab, dockOpen, dockTab, hasEditor, showDock } from "../state";
import { Timeline } from "../timeline/Timeline";
import { IconButton } from "../widgets/basics";
import { Tabs } from "../widgets/Tabs";

const PANELS = { Lifecycle: Timeline, Console, Variables, Profile, History };

function Problems() {
  const { errors, warnings } = problems.value;
  return (
    <>
      {errors > 0 && (
        <span class="badge log-error" title="Errors">
          {errors}
        </span>
      )}
      {warnings > 0 && (
        <span class="badge log-warn" title="Warnings">
          {warnings}
        </span>
      )}
    </>
  );
}

export function Dock() {
  const tabs = (Object.keys(PANELS) as DockTab[]).filter((tab) => tab !== "History" || hasEditor.value);
  const tab = tabs.includes(dockTab.value) ? dockTab.value : "Lifecycle";
  const Panel = PANELS[tab];
  const open = dockOpen.value;
  return (
    <section class="panel" aria-label="Bottom panel" data-panel="Dock">
      <header class="panel-head dock-head">
        <Tabs
          label="Bottom panel"
          tabs={tabs}
          current={open ? tab : undefined}
          onChange={showDock}
          badge={(each) => each === "Console" && <Problems />}
        />
        <span class="grow" />
        <IconButton
          icon={open ? ChevronDown : ChevronUp}
          label={open ? "Hide the bottom panel" : "Show the bottom panel"}
          onClick={() => (dockOpen.value = !open)}
        />
      </header>
      {open && (
        <div class="panel" role="tabpanel" aria-label={tab}>
          <Panel />
        </div>
      )}
    </section>
  );
}
