// The one connection to the game. It greets, reconnects, and notices when the game is silent.

import { signal } from "@preact/signals";
import type { Hello, Methods, RpcError, Status } from "./protocol";

export type Method = keyof Methods;
export type Params<M extends Method> = Methods[M][0];
export type Result<M extends Method> = Methods[M][1];

export interface Connection {
  state: "connecting" | "open" | "stalled" | "closed" | "refused";
  /** Rises with each reconnect. */
  epoch: number;
  /** Why the game has refused the page. */
  reason?: string;
}

export class RpcFailure extends Error {
  readonly data: RpcError["data"];

  constructor(message: string, data?: RpcError["data"]) {
    super(message);
    this.data = data;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

interface Incoming {
  id?: number;
  result?: unknown;
  error?: RpcError;
  method?: string;
  params?: Status;
}

/** A running game sends its status at least twice a second. */
const STALLED_AFTER_MS = 3000;
const RETRY_AFTER_MS = 1000;

export class Client {
  readonly connection = signal<Connection>({ state: "connecting", epoch: 0 });
  readonly hello = signal<Hello | undefined>(undefined);
  readonly status = signal<Status | undefined>(undefined);

  private socket?: WebSocket;
  private nextId = 1;
  private readonly waiting = new Map<number, (answer: Incoming | undefined) => void>();
  /** Runs when the game has been silent for too long, or when it is time to try again. */
  private timer?: number;

  /** Connects, in place of any earlier connection. */
  connect(url: string, token: string): void {
    this.disconnect();
    const socket = new WebSocket(url);
    this.socket = socket;
    socket.onopen = () => this.greet(token);
    socket.onmessage = (event: MessageEvent<string>) => this.receive(JSON.parse(event.data));
    socket.onclose = () => {
      this.disconnect();
      this.enter("closed");
      this.timer = window.setTimeout(() => this.connect(url, token), RETRY_AFTER_MS);
    };
  }

  call<M extends Method>(method: M, params: Params<M>): Promise<Result<M>> {
    return new Promise((resolve, reject) => {
      const { state } = this.connection.peek();
      if (this.socket?.readyState !== WebSocket.OPEN || (state !== "open" && state !== "stalled")) {
        reject(new RpcFailure("The game is not connected."));
        return;
      }
      this.send(method, params, (answer) => {
        if (!answer) reject(new RpcFailure("The connection was lost before the game answered."));
        else if (answer.error) reject(new RpcFailure(answer.error.message, answer.error.data));
        else resolve(answer.result as Result<M>);
      });
    });
  }

  private greet(token: string): void {
    this.send("hello", { token }, (answer) => {
      if (answer?.error) {
        this.disconnect();
        this.connection.value = { ...this.connection.peek(), state: "refused", reason: answer.error.message };
      } else if (answer) {
        this.hello.value = answer.result as Hello;
        this.connection.value = { state: "open", epoch: this.connection.peek().epoch + 1 };
        this.expectStatus();
      }
    });
  }

  private send(method: Method, params: unknown, onAnswer: (answer: Incoming | undefined) => void): void {
    const id = this.nextId++;
    this.waiting.set(id, onAnswer);
    this.socket?.send(JSON.stringify({ jsonrpc: "2.0", id, method, params }));
  }

  private receive(message: Incoming): void {
    if (message.method === "status") {
      if (JSON.stringify(message.params) !== JSON.stringify(this.status.peek())) {
        this.status.value = message.params;
      }
      if (this.connection.peek().state === "stalled") this.enter("open");
      this.expectStatus();
    } else if (message.id !== undefined) {
      const onAnswer = this.waiting.get(message.id);
      this.waiting.delete(message.id);
      onAnswer?.(message);
    }
  }

  private expectStatus(): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.enter("stalled"), STALLED_AFTER_MS);
  }

  private enter(state: Connection["state"]): void {
    const now = this.connection.peek();
    if (now.state !== state) this.connection.value = { ...now, state };
  }

  private disconnect(): void {
    clearTimeout(this.timer);
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
      this.socket = undefined;
    }
    for (const onAnswer of this.waiting.values()) onAnswer(undefined);
    this.waiting.clear();
  }
}
