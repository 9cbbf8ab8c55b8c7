// Shows a transform while it is being dragged in the details.

import { effect, untracked } from "@preact/signals";
import * as state from "../state";
import { follow, readPose } from "./space/pose";
import { Draft, rootsOf } from "./tools/change";
import { answers, shownFeed } from "./worlds";

/** Returns the function that stops it. */
export function previewScrubs(): () => void {
  let draft: Draft | undefined;

  async function end(ended: Draft) {
    await shownFeed.peek()?.refresh();
    ended.withdraw();
    answers.value++;
  }

  return effect(() => {
    const changes = state.scrubbed.value;
    untracked(() => {
      const store = shownFeed.value?.store;
      if (!changes || !store) {
        if (draft) void end(draft);
        draft = undefined;
        return;
      }
      draft ??= new Draft(store, rootsOf(store, [...changes.keys()]));
      draft.update((pose, id) => {
        const change = changes.get(id);
        if (!change) return pose;
        const to = readPose(change.to, 0);
        return change.from ? follow(to, readPose(change.from, 0), pose) : to;
      });
      answers.value++;
    });
  });
}
