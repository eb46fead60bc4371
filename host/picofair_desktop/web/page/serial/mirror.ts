// A real board. This only moves bytes: page/mirroring.py does the talking.

import type { Source } from "../console/emulator";
import { letterWidths, Sheet } from "../console/strokes";
import type { Board, View } from "../console/view";
import { contents } from "../contents";
import { Python } from "../python";
import { type Event, Run } from "../rewind/run";
import { fromHex, toHex } from "../text";
import type { Port } from "./port";

/** A change to the board's files. Unless it removes or clears, it brings Picofair up to date. */
export type Job = {
  source?: Source; // a game to add
  changes?: Record<string, string>; // to the settings
  renameBoot?: boolean;
  remove?: string; // a game
  clear?: string; // a game's scores
};
export type Outcome = {
  value?: unknown;
  failure?: string;
  cure?: "micropython" | "boot";
  notes: string[];
};
export type Progress = [words: string, done: number, of: number];
export type Facts = {
  settings: object;
  fields: [key: string, value: string, choices: string[] | null][];
  scores: [key: string, value: number][];
  games: string[] | null; // known once its menu has been seen
  error: string | null;
};
type Status = "calling" | "running" | "silent";
export type Reply = {
  out: string;
  outcome: Outcome | null;
  progress: Progress | null;
  status: Status;
  events: Event[];
  changes: Partial<View> | null;
};

const TICK_MS = 200; // keeps the link alive while nothing is being drawn
const GONE = { failure: "the board was disconnected", notes: [] };
const ABSENT = { failure: "the board was unplugged; plug it in, and connect again", notes: [] };

export class Mirror implements Board {
  readonly kind = "Mirror";
  view?: View;
  run?: Run;
  status: Status = "calling";
  closed = false;
  isUpToDate = false; // as far as we know
  onchange = () => {};
  onstatus = () => {};
  onunplug = () => {};
  onprogress = (_progress: Progress) => {};
  private python = new Python();
  private sheet = new Sheet();
  private heard = "";
  private inputs: unknown[][] = [];
  private look = true;
  private busy = true;
  private ticker = setInterval(() => this.exchange(), TICK_MS);
  private errands: Promise<unknown> = Promise.resolve();
  private onoutcome = (_outcome: Outcome) => {};

  constructor(readonly port: Port) {
    port.ondata = (data) => {
      this.heard += toHex(data);
      this.exchange();
    };
    port.onunplug = () => {
      this.give("unplugged");
      this.onunplug();
    };
  }

  async begin() {
    await this.python.call("mirroring.begin", await letterWidths, performance.now() / 1000);
    this.busy = false;
    await this.exchange();
  }

  advance() {
    this.look = true;
    this.exchange();
  }

  setButton(button: string, down: boolean) {
    this.give("switch", button, down);
  }

  ask(...command: unknown[]) {
    this.give("ask", command);
  }

  /** One of the link's commands, and its answer. */
  request(command: unknown[]) {
    return this.errand("ask", command);
  }

  save(changes: Record<string, string>) {
    return this.errand("save", changes);
  }

  /** It has gone well only if the console has started again, and greeted us. */
  async perform(job: Job): Promise<Outcome> {
    if (!this.port.isPluggedIn) return ABSENT;
    const { console, micropython } = await contents;
    const outcome = await this.errand("job", { ...job, console, oldest: micropython.oldest });
    if (!(outcome.failure || job.remove || job.clear)) this.isUpToDate = true;
    return outcome;
  }

  facts() {
    return this.python.call("mirroring.facts");
  }

  /** Wait until the board has had time to answer. */
  async called() {
    while (this.status === "calling" && !this.closed) {
      await new Promise((wake) => setTimeout(wake, 50));
    }
  }

  async close() {
    clearInterval(this.ticker);
    this.closed = true;
    this.onoutcome(GONE);
    await this.port.close();
    await this.python.idle();
    this.python.close();
  }

  /** They take their turns. */
  private errand(name: string, given: unknown): Promise<Outcome> {
    const begin = (resolve: (outcome: Outcome) => void) => {
      this.onoutcome = resolve;
      if (this.closed) resolve(GONE);
      else this.give("errand", name, given);
    };
    const outcome = this.errands.then(() => new Promise(begin));
    this.errands = outcome;
    return outcome;
  }

  private give(...input: unknown[]) {
    this.inputs.push(input);
    this.exchange();
  }

  private async exchange(): Promise<void> {
    if (this.busy || this.closed) return;
    const given = [performance.now() / 1000, this.heard, this.inputs.splice(0), this.look] as const;
    [this.busy, this.heard, this.look] = [true, "", false];
    const reply = await this.python.call("mirroring.exchange", ...given);
    this.busy = false;
    if (reply.out) this.port.write(fromHex(reply.out));
    if (reply.progress) this.onprogress(reply.progress);
    if (reply.outcome) this.onoutcome(reply.outcome);
    if (reply.status !== this.status) {
      this.status = reply.status;
      this.onstatus();
    }
    this.run = Run.after(this.run, reply.events);
    const { changes } = reply;
    if (changes) {
      if (changes.strokes) changes.strokes = this.sheet.complete(changes.strokes);
      this.view = { ...this.view, ...changes } as View;
      this.onchange();
    }
    if (this.heard || this.inputs.length || (reply.progress && reply.out)) this.exchange();
  }
}
