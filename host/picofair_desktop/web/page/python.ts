// MicroPython in a worker, as an object whose functions in picofair_portable.page can be called.

import type { Answer, Given, Name } from "./calls";
import { contents, unpack } from "./contents";
import { catalogue } from "./language";
import type { Reply, Request } from "./worker";

const PACKAGE = "picofair_portable.page.";
const GAMES =
  /^\/lib\/(picofair\/(models\/|games\/(?!__init__))|picofair_pico\/|picofair_portable\/games\/|exercises\.json)/;
const CHECK_MS = 250;
const MOST_REUSED_BYTES = 32 << 20; // bytes. More would slow every snapshot
const request = (name: string, args: unknown[]) => JSON.stringify([PACKAGE + name, ...args]);
const script = URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" }));
const compiled = unpack("wasm").arrayBuffer().then(WebAssembly.compile);
/** The module that builder.py has imported already, into an image of the memory. */
export const EMULATOR = "rewinding";
const imaged = unpack("image").arrayBuffer();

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
  private hasLimit = false;
  private queue: Promise<unknown> = Promise.resolve();
  private settle?: (reply: Reply | Halted) => void;

  /**
   * `timeLimitMs` is for a student's code, though any loop that can be counted is stopped sooner.
   * A page can only measure the wall's time, so it leaves room for a slow or busy computer.
   * Given a `module`, it starts with that imported, and can be `reset` to then. If it is `withoutGames`, it
   * has none of our games, and so no model answer.
   */
  constructor(
    private timeLimitMs = 20_000,
    private module?: string,
    private withoutGames = false,
  ) {}

  /** Call "module.function". Calls take their turns. */
  call<N extends Name>(name: N, ...args: Given<N>): Answer<N> {
    return this.enqueue(request(name, args));
  }

  /** The same, for a function that runs a student's code, and so may have to be ended. */
  callWithLimit<N extends Name>(name: N, ...args: Given<N>): Answer<N> {
    return this.enqueue(request(name, args), this.timeLimitMs);
  }

  /** Start it now, as a call will soon come. */
  wake() {
    this.enqueue(null).catch(() => {}); // that call will report it
  }

  /** Wait for the calls that have been made so far. */
  async idle() {
    await this.queue;
  }

  /** Go back to an interpreter that has run nothing. */
  async reset() {
    await this.restore(0);
  }

  /** Take a snapshot, and let go of all others but those `kept`. Gives the bytes that they take. */
  save(id: number, kept: number[]): Promise<number> {
    return this.enqueue({ save: id, kept });
  }

  /** Gives the bytes of the interpreter's memory, which never shrinks. */
  restore(id: number): Promise<number> {
    return this.enqueue({ restore: id });
  }

  /** Close it, for one that has run nothing. That takes the worker over, unless it is stuck. */
  successor(): Python {
    const next = new Python(this.timeLimitMs, this.module, this.withoutGames);
    const timer = setTimeout(() => this.hasLimit && this.close(), CHECK_MS);
    const takeOver = async () => {
      clearTimeout(timer);
      [next.worker, next.started, this.worker] = [this.worker, this.started, undefined];
      const bytes = next.started ? await next.exchange({ restore: 0 }) : 0;
      if (Number(bytes) > MOST_REUSED_BYTES) next.end(new Halted("it had grown"));
    };
    this.closed = true;
    next.queue = this.queue.then(takeOver).catch(() => {});
    return next;
  }

  /** End the worker at once, whatever it is doing, and for good. */
  close() {
    this.closed = true;
    this.end(new Halted("it was closed"));
  }

  private enqueue<T>(request: Request | null, limit?: number): Promise<T> {
    const answer = this.queue.then(async () => {
      if (this.closed) throw new Halted("it was closed");
      this.worker ??= new Worker(script); // it loads while the wasm compiles
      if (!this.started) await this.start();
      this.started = true;
      return (request && (await this.exchange(request, limit))) as T;
    });
    this.queue = answer.catch(() => {});
    return answer;
  }

  private async start() {
    const files = Object.entries((await contents).library);
    const kept = this.withoutGames ? files.filter(([path]) => !GAMES.test(path)) : files;
    const module = this.module && PACKAGE + this.module;
    const image = this.module === EMULATOR ? await imaged : undefined;
    const library = Object.fromEntries(kept);
    const spoken = this.withoutGames ? undefined : catalogue; // so no verdict can depend on it
    await this.exchange({ wasm: await compiled, library, module, image, catalogue: spoken });
  }

  private async exchange(request: Request, limit?: number): Promise<unknown> {
    if (!this.worker) throw new Halted("it was closed");
    this.worker.onmessage = ({ data }) => this.settle?.(data);
    this.worker.onerror = ({ message }) => this.end(new Halted(message));
    this.worker.postMessage(request);
    this.hasLimit = !!limit;
    let left = limit ?? 0; // counted in checks, so that a computer's sleep is only one
    const check = () => (left -= CHECK_MS) < 0 && this.end(new Halted("out of time", true));
    const timer = limit && setInterval(check, CHECK_MS);
    const reply = await new Promise<Reply | Halted>((resolve) => {
      this.settle = resolve;
    });
    clearInterval(timer);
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
export const backend = new Python();
