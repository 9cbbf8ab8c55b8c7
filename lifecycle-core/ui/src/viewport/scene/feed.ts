// Keeps a store current, with one request in flight.

import type { SceneChanges } from "../../client/protocol";
import { SceneStore } from "./store";

export interface FeedSource {
  fetch(): Promise<SceneChanges>;
  /** Resolves when the page is ready for another round. */
  rest(): Promise<void>;
  /** Whether the world is shown and is running, so that it will have changed again by then. */
  isLive(): boolean;
  /** Called after each answer, and after a failure. `more` says that the round goes on. */
  notify(more: boolean): void;
}

/**
 * The game sends only what this connection has not had, so a feed has to last as long as its
 * connection and its world do. A *round* is the requests that go through the world once.
 */
export class SceneFeed {
  readonly store = new SceneStore();
  /** Why the latest round has failed. */
  error: string | undefined;
  private waiting: (() => void)[] = [];
  private isRunning = false;

  constructor(private readonly source: FeedSource) {}

  /** Resolves after a round that has begun after this call, even if that round fails. */
  refresh(): Promise<void> {
    const done = new Promise<void>((resolve) => this.waiting.push(resolve));
    if (!this.isRunning) void this.run();
    return done;
  }

  private async run(): Promise<void> {
    this.isRunning = true;
    let again = true;
    while (again) {
      const served = this.waiting.splice(0);
      const changed = await this.round();
      for (const resolve of served) resolve();
      await this.source.rest();
      again = this.waiting.length > 0 || (changed && this.source.isLive());
    }
    this.isRunning = false;
  }

  private async round(): Promise<boolean> {
    let changed = false;
    try {
      for (let more = true; more; ) {
        const changes = await this.source.fetch();
        changed = this.store.apply(changes) || changed;
        more = changes.more;
        this.error = undefined;
        this.source.notify(more);
      }
      return changed;
    } catch (error) {
      this.error = error instanceof Error ? error.message : String(error);
      this.source.notify(false);
      return false;
    }
  }
}
