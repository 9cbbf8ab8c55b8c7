// The viewport: the shown world in 3D, with the tools that select and place its actors.
//
// Each folder uses only those before it:
//
//   space   transforms, the camera, and geometry on the screen
//   scene   the page's copy of a world, what of it is in view, and picking
//   tools   handles, and the changes that drags and keys make
//   draw    WebGL for the scene, and a 2D canvas for what lies over it
//   input   mouse, keys and drops, which act on the `View` of view.ts
//
// Only `input` and the files beside this one know the page's state.

import "./viewport.css";
import { useComputed } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { canEditLevel, online } from "../state";
import { Help } from "./help";
import { mount } from "./mount";
import { showsHelp } from "./settings";
import { Toolbar } from "./toolbar";
import type { View } from "./view";
import { answers, shownFeed } from "./worlds";

export function Viewport() {
  const scene = useRef<HTMLCanvasElement>(null);
  const overlay = useRef<HTMLCanvasElement>(null);
  const [view, setView] = useState<View | "unavailable" | undefined>(undefined);
  useLayoutEffect(() => {
    const mounted = scene.current && overlay.current ? mount(scene.current, overlay.current) : undefined;
    setView(mounted?.view ?? "unavailable");
    return mounted?.unmount;
  }, []);

  if (view === "unavailable") {
    return (
      <section class="viewport" aria-label="Viewport">
        <Message title="The viewport needs WebGL 2">
          Turn on graphics acceleration in the browser's settings, and load the page again. The other panels
          work without it.
        </Message>
      </section>
    );
  }
  return (
    <section class="viewport" aria-label="Viewport">
      {view && <Toolbar view={view} focusScene={() => overlay.current?.focus()} />}
      <div class="viewport-stage">
        <canvas ref={scene} class="viewport-scene" />
        <canvas
          ref={overlay}
          class="viewport-overlay"
          tabIndex={0}
          data-main
          aria-label="Scene. H lists its keys."
        />
        <Progress />
        {view && <Readout view={view} />}
        {showsHelp.value && <Help />}
      </div>
    </section>
  );
}

function Message({ title, children }: { title: string; children?: string }) {
  return (
    <div class="viewport-message" role="status">
      <strong>{title}</strong>
      {children}
    </div>
  );
}

/** Says why the scene is empty or incomplete. */
function Progress() {
  const phase = useComputed(() => {
    void answers.value;
    const feed = shownFeed.value;
    if (feed?.error !== undefined && online.value) return { error: feed.error };
    if (!feed?.store.isLoaded) return online.value ? "loading" : "offline";
    return feed.store.actors.length === 0 ? "empty" : "shown";
  }).value;
  if (phase === "shown" || phase === "offline") return null;
  if (phase === "loading") {
    return (
      <div class="viewport-loading" role="status">
        Loading the scene…
      </div>
    );
  }
  if (phase !== "empty") return <Message title="The scene cannot be shown">{phase.error}</Message>;
  return canEditLevel.value ? (
    <Message title="This level is empty">Drag a class or a prefab here from the content panel.</Message>
  ) : (
    <Message title="This world has no actors" />
  );
}

function Readout({ view }: { view: View }) {
  const { cell, position } = view.readout.value;
  return (
    <div class="viewport-readout">
      <span class="viewport-position">{position}</span>
      <span>Grid {cell}</span>
    </div>
  );
}
