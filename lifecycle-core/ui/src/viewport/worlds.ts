// Connects the feeds of the game's worlds to the page's state.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { WorldKey } from "../client/protocol";
import * as state from "../state";
import { SceneFeed } from "./scene/feed";
import type { SceneStore } from "./scene/store";
import type { Draft, Tool } from "./tools/change";

const MIN_MILLISECONDS_A_ROUND = 33;

const feeds = new Map<WorldKey, SceneFeed>();
let epochOfFeeds: number | undefined;

/** That of the shown world. */
export const shownFeed = signal<SceneFeed | undefined>(undefined);
/** Rises when a feed has something new to show. */
export const answers = signal(0);

/**
 * A large world comes in many parts, and drawing after each would hold up the rest. So a world that
 * is loading is drawn each time it has grown fourfold, and a loaded one for a fifth of the time.
 */
function pacing(): (store: SceneStore) => boolean {
  let dueCount = 0;
  let dueTime = 0;
  return ({ isLoaded, actors }) => {
    const start = performance.now();
    if (isLoaded ? start < dueTime : actors.length < dueCount) return false;
    dueCount = actors.length * 4;
    dueTime = Infinity;
    void nextFrame()
      .then(nextFrame)
      .then(() => {
        dueTime = start + (performance.now() - start) * 5;
      });
    return true;
  };
}

function nextFrame(): Promise<number> {
  return new Promise((resolve) => requestAnimationFrame(resolve));
}

function createFeed(world: WorldKey): SceneFeed {
  let lastRest = 0;
  const isPartDue = pacing();
  const feed: SceneFeed = new SceneFeed({
    // A feed of an earlier connection would take away changes that are meant for its successor.
    fetch: async () => {
      if (feeds.get(world) !== feed) throw new Error("This world is gone.");
      return state.rpc.call("scene", { world });
    },
    rest: async () => {
      const wait = lastRest + MIN_MILLISECONDS_A_ROUND - performance.now();
      await new Promise((resolve) => setTimeout(resolve, wait));
      lastRest = performance.now();
      await nextFrame();
    },
    isLive: () => {
      const shown = state.worldStatus.peek();
      return shown?.key === world && shown.kind !== "editor" && !shown.paused;
    },
    notify: (more) => {
      if (!more || isPartDue(feed.store)) answers.value++;
    },
  });
  return feed;
}

const worldKeys = computed(() => state.status.value?.worlds.map(({ key }) => key).join());

/** Keeps the shown world's feed current, until the returned function is called. */
export function followShownWorld(): () => void {
  return effect(() => {
    const epoch = state.epoch.value;
    const world = state.world.value;
    const keys = worldKeys.value?.split(",").map(Number) ?? [];
    void [state.revision.value, state.ownChanges.value];
    if (!state.online.value || !keys.includes(world)) return;
    untracked(() =>
      batch(() => {
        for (const key of feeds.keys()) {
          if (epoch !== epochOfFeeds || !keys.includes(key)) feeds.delete(key);
        }
        epochOfFeeds = epoch;
        const feed = feeds.get(world) ?? createFeed(world);
        feeds.set(world, feed);
        shownFeed.value = feed;
        void feed.refresh();
      }),
    );
  });
}

/** Sends a draft as one undo step. Its preview stays until the scene has the game's answer. */
export async function commit(draft: Draft, tool: Tool): Promise<void> {
  const feed = shownFeed.peek();
  const edits = draft.edits();
  if (edits.length > 0 && feed?.store === draft.store && (await state.edit(draft.label(tool), edits))) {
    await feed.refresh();
  }
  draft.withdraw();
  answers.value++;
}
