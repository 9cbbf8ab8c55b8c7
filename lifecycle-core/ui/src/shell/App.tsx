// The frame of the page, which holds the panels.

import { computed, useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { levelName } from "../actions/files";
import { log } from "../console/output";
import { Content } from "../content/Content";
import { SpawnDialog } from "../content/SpawnDialog";
import { Details } from "../details/Details";
import { Outliner } from "../outliner/Outliner";
import {
  connection,
  dockOpen,
  editor,
  hasEditor,
  hello,
  status,
  stored,
  worldKind,
  worldStatus,
} from "../state";
import { Viewport } from "../viewport";
import { Layers } from "../widgets/layers";
import { ConnectionBanner, FileQuestions, Notices, Splash } from "./alerts";
import { Dock } from "./Dock";
import { Splitter } from "./Splitter";
import { listenForShortcuts } from "./shortcuts";
import { TopBar } from "./TopBar";

const leftWidth = stored("size.left", 270);
const rightWidth = stored("size.right", 350);
const dockHeight = stored("size.dock", Math.round(innerHeight * 0.3));
const contentHeight = stored("size.content", Math.round(innerHeight * 0.4));
const isReady = computed(() => status.value !== undefined);

export function App() {
  return isReady.value ? <Workspace /> : <Splash />;
}

function Workspace() {
  useEffect(listenForShortcuts, []);
  useEffect(log.start, []);
  useSignalEffect(() => {
    const subject = hasEditor.value ? `${editor.value?.unsaved ? "• " : ""}${levelName()}` : "Inspector";
    document.title = `${subject} – ${hello.value?.program}`;
  });
  return (
    <div class="app" data-world={worldKind.value}>
      <TopBar />
      <ConnectionBanner />
      <main class="workspace">
        <div class="column side" style={{ width: `${leftWidth.value}px` }}>
          <Outliner />
          <Splitter label="Height of Content" size={contentHeight} side="below" />
          <div class="lower" style={{ height: `${contentHeight.value}px` }}>
            <Content />
          </div>
        </div>
        <Splitter label="Width of the left panels" size={leftWidth} side="left" />
        <div class="column middle">
          <div class="panel stage" data-panel="Viewport">
            <Viewport />
            <Notices />
          </div>
          <Splitter label="Height of the bottom panel" size={dockHeight} side="below" />
          <div class="lower" style={{ height: dockOpen.value ? `${dockHeight.value}px` : "auto" }}>
            <Dock />
          </div>
        </div>
        <Splitter label="Width of Details" size={rightWidth} side="right" />
        <div class="column side" style={{ width: `${rightWidth.value}px` }}>
          <Details />
        </div>
      </main>
      <StatusBar />
      <FileQuestions />
      <SpawnDialog />
      <Layers />
    </div>
  );
}

function StatusBar() {
  const { state } = connection.value;
  const world = worldStatus.value;
  const isRunning = world !== undefined && world.kind !== "editor";
  return (
    <footer class="status-bar">
      <span class={`connection ${state}`}>
        {state === "open" ? "Connected" : state === "stalled" ? "Not answering" : "Not connected"}
      </span>
      {isRunning && (
        <span>{`${world.paused ? "Paused" : "Running"}, frame ${world.frame}, ${world.seconds.toFixed(1)} s`}</span>
      )}
      <span class="grow">
        {world?.kind === "play"
          ? "Changes to this world end with it, unless you keep them."
          : world?.kind === "editor" && editor.value?.undo[0]}
      </span>
      <span>Press ? for shortcuts</span>
    </footer>
  );
}
