// Keeps the answer to a request current, with at most one request in flight.

import { batch, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { type Method, messageOf, type Params, type Result } from "../client/rpc";
import { epoch, online, ownChanges, rpc } from "./game";

export interface QueryOptions<M extends Method> {
  /** What to ask, or nothing for now. A change of the signals that it reads is asked for at once. */
  params: () => Params<M> | undefined;
  /** Reads the signals that make the answer stale. It is then asked for again, a few times a second,
   * and at once after a change by this page. Without this, each question is asked only once. */
  version?: () => unknown;
  onAnswer?: (result: Result<M>, params: Params<M>) => void;
}

export interface Query<M extends Method> {
  /** The latest answer, with what was asked. It stays until the next one has come. */
  answer: ReadonlySignal<{ params: Params<M>; result: Result<M> } | undefined>;
  error: ReadonlySignal<string | undefined>;
  /** Starts asking, and returns the function that stops it. */
  start(): () => void;
  /** Resolves once the answer takes in every change that this page has made so far. */
  settled(): Promise<void>;
}

const REFRESH_MS = 250;

export function createQuery<M extends Method>(method: M, options: QueryOptions<M>): Query<M> {
  const answer = signal<Query<M>["answer"]["value"]>(undefined);
  const error = signal<string | undefined>(undefined);
  /** The latest request. `key` changes for what cannot wait, and `version` for what can. */
  let asked = { key: "", version: "", time: 0 };
  let wanted: { key: string; version: string; params: Params<M> } | undefined;
  let inFlight = false;
  let timer: number | undefined;
  const onSettled: (() => void)[] = [];

  async function askIfDue(): Promise<void> {
    clearTimeout(timer);
    if (!wanted || inFlight || (wanted.key === asked.key && wanted.version === asked.version)) return;
    const wait = wanted.key === asked.key ? asked.time + REFRESH_MS - performance.now() : 0;
    if (wait > 0) {
      timer = window.setTimeout(askIfDue, wait);
      return;
    }
    const { params } = wanted;
    asked = { ...wanted, time: performance.now() };
    inFlight = true;
    try {
      const result = await rpc.call(method, params);
      batch(() => {
        answer.value = { params, result };
        error.value = undefined;
        options.onAnswer?.(result, params);
      });
    } catch (failure) {
      if (online.peek()) error.value = messageOf(failure);
    }
    inFlight = false;
    if (!wanted || wanted.key === asked.key) for (const resolve of onSettled.splice(0)) resolve();
    void askIfDue();
  }

  function start(): () => void {
    const stop = effect(() => {
      const params = online.value ? options.params() : undefined;
      const key = JSON.stringify([epoch.value, options.version && ownChanges.value, params]);
      wanted = params && { key, version: JSON.stringify([options.version?.()]), params };
      if (!wanted) asked.key = "";
      untracked(askIfDue);
    });
    return () => {
      stop();
      wanted = undefined;
    };
  }

  const settled = () => new Promise<void>((resolve) => (inFlight ? onSettled.push(resolve) : resolve()));

  return { answer, error, start, settled };
}

/** A query that runs while its component is shown. Its options must read only signals, not props. */
export function useQuery<M extends Method>(method: M, options: QueryOptions<M>): Query<M> {
  const query = useMemo(() => createQuery(method, options), []);
  useEffect(query.start, []);
  return query;
}
