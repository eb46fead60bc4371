// MicroPython in a worker, as an object whose functions in picofair_portable.page can be called.

import { contents, unpack } from "./contents";
import type { Reply, Request } from "./worker";

const script = URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" }));
const compiled = unpack("wasm").then(async (it) => WebAssembly.compile(await it.arrayBuffer()));

/** The interpreter is no more. Unless it was closed, the next call gets a new one. */
export class Halted extends Error {
  constructor(
    cause: string,
    readonly late = false,
  ) {
    super(cause);
  }
}

export class Python {
  private worker?: Worker;
  private started = false;
  private closed = false;
  private queue: Promise<unknown> = Promise.resolve();
  private settle?: (reply: Reply | Halted) => void;

  /** `patience` is for a student's code. The guard inside stops any loop that it can see sooner. */
  constructor(private patience = 8000) {}

  /** Call "module.function". Calls take their turns. */
  call<T>(name: string, ...args: unknown[]): Promise<T> {
    return this.enqueue(name, args);
  }

  /** The same, for a function that runs a student's code, and so may have to be ended. */
  risk<T>(name: string, ...args: unknown[]): Promise<T> {
    return this.enqueue(name, args, this.patience);
  }

  /** Wait for the calls that have been made so far. */
  async idle() {
    await this.queue;
  }

  /** Have the next call made in an interpreter that has run nothing. */
  reset() {
    this.queue = this.queue.then(() => {
      this.started = false;
    });
  }

  /** End the worker at once, whatever it is doing, and for good. */
  close() {
    this.closed = true;
    this.end(new Halted("it was closed"));
  }

  private enqueue<T>(name: string, args: unknown[], limit?: number): Promise<T> {
    const request = JSON.stringify([`picofair_portable.page.${name}`, ...args]);
    const answer = this.queue.then(async () => {
      if (!this.closed) this.worker ??= new Worker(script); // it loads while the wasm compiles
      if (!this.started)
        await this.exchange({ wasm: await compiled, library: (await contents).library });
      this.started = true;
      return (await this.exchange(request, limit)) as T;
    });
    this.queue = answer.catch(() => {});
    return answer;
  }

  private async exchange(request: Request, limit?: number): Promise<unknown> {
    if (!this.worker) throw new Halted("it was closed");
    this.worker.onmessage = ({ data }) => this.settle?.(data);
    this.worker.onerror = ({ message }) => this.end(new Halted(message));
    this.worker.postMessage(request);
    const timer = limit && setTimeout(() => this.end(new Halted("out of time", true)), limit);
    const reply = await new Promise<Reply | Halted>((resolve) => {
      this.settle = resolve;
    });
    clearTimeout(timer);
    if (reply instanceof Halted) throw reply;
    if (reply.halted === undefined) return reply.value;
    this.started = false;
    throw new Halted(reply.halted);
  }

  private end(why: Halted) {
    this.worker?.terminate();
    this.worker = undefined;
    this.started = false;
    this.settle?.(why);
  }
}

/** For our own small jobs. It never runs a student's code. */
export const clerk = new Python();
