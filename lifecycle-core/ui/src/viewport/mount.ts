// Starts a view on its two canvases, and ties it to the page's state.

import { computed, effect, untracked } from "@preact/signals";
import * as state from "../state";
import { Pen } from "./draw/pen";
import { Renderer } from "./draw/renderer";
import { listen } from "./input/listeners";
import { frameAll, frameSelection } from "./input/navigation";
import { previewScrubs } from "./scrubs";
import * as settings from "./settings";
import { View } from "./view";
import { answers, followShownWorld, shownFeed } from "./worlds";

/** Gives nothing if the browser cannot draw. */
export function mount(
  scene: HTMLCanvasElement,
  overlay: HTMLCanvasElement,
): { view: View; unmount(): void } | undefined {
  const context = overlay.getContext("2d");
  const renderer = context && createRenderer(scene);
  if (!context || !renderer) return undefined;
  const view = new View(renderer, new Pen(context));
  const listeners = new AbortController();
  listen(view, overlay, listeners.signal);
  scene.addEventListener("webglcontextrestored", () => view.contextRestored(), { signal: listeners.signal });

  view.camera.resize(overlay.clientWidth, overlay.clientHeight);
  // Drawing at once keeps the old picture from being stretched for a frame.
  const observer = new ResizeObserver(() => {
    view.camera.resize(overlay.clientWidth, overlay.clientHeight);
    view.draw();
  });
  observer.observe(overlay);

  const stops = [
    followShownWorld(),
    previewScrubs(),
    frameNewLevels(view),
    onChange(shownFeed, () => view.end("cancel")),
    onChange(state.canEdit, () => view.end("cancel")),
    onChange(state.frameRequest, () => frameSelection(view)),
    effect(() => {
      const { tool, isLocal, isSnapping, showsGrid, steps } = settings;
      for (const it of [state.selectedActors, state.details, tool, isLocal, isSnapping, showsGrid, steps]) {
        void it.value;
      }
      view.redraw();
    }),
    onChange(answers, () => view.redraw()),
  ];
  const unmount = () => {
    for (const stop of stops) stop();
    observer.disconnect();
    listeners.abort();
    view.dispose();
  };
  return { view, unmount };
}

function createRenderer(canvas: HTMLCanvasElement): Renderer | undefined {
  const colors = new Map<string, number>();
  const colorOf = (name: string) => {
    const color = colors.get(name) ?? state.classColor(name);
    colors.set(name, color);
    return color;
  };
  try {
    return new Renderer(canvas, colorOf);
  } catch {
    return undefined;
  }
}

function onChange<T>(source: { readonly value: T }, run: () => void): () => void {
  let isFirst = true;
  return effect(() => {
    void source.value;
    if (!isFirst) untracked(run);
    isFirst = false;
  });
}

/** Frames the first world while it arrives, unless the user moves the camera, and each opened level. */
function frameNewLevels(view: View): () => void {
  let framedAt: string | undefined;
  let isDone = false;
  const place = () => [view.camera.distance, ...view.camera.eye].join();
  const stopFirst = effect(() => {
    void answers.value;
    isDone ||= framedAt !== undefined && framedAt !== place();
    if (isDone) return;
    frameAll(view, false);
    framedAt = place();
    isDone = view.store.isLoaded;
  });
  const path = computed(() => state.editor.value?.path);
  const stopLater = onChange(path, async () => {
    // Saving under another name changes the path too, but keeps the history.
    if (!isDone || state.editor.peek()?.undo.length !== 0) return;
    await shownFeed.peek()?.refresh();
    frameAll(view, false);
  });
  return () => {
    stopFirst();
    stopLater();
  };
}
