// A real board. This only moves bytes: page/mirroring.py does the talking.

import { letterWidths, StrokeCache } from "../console/strokes";
import type { Board, View } from "../console/view";
import { contents } from "../contents";
import { t } from "../language";
import { Python } from "../python";
import { Run } from "../rewind/run";
import { fromHex, toHex } from "../text";
import type { Change, JobProgress, LinkStatus, Outcome } from "../types/page";
import type { Port } from "./port";

const TICK_MS = 200; // keeps the link alive while nothing is being drawn
const GONE = { failure: t("The board was disconnected.") };
const ABSENT = { failure: t("The board was unplugged. Plug it in, and choose Connect again.") };

export class Mirror implements Board {
  readonly kind = "Mirror";
  view?: View;
  run?: Run;
  status: LinkStatus = "calling";
  closed = false;
  isUpToDate = false; // as far as we know
  onchange = () => {};
  onstatus = () => {};
  onunplug = () => {};
  onprogress = (_progress: JobProgress) => {};
  private python = new Python();
  private strokeCache = new StrokeCache();
  private received = "";
  private inputs: unknown[][] = [];
  private wantsView = true;
  private busy = true;
  private ticker = setInterval(() => this.exchange(), TICK_MS);
  private tasks: Promise<unknown> = Promise.resolve();
  private onoutcome = (_outcome: Outcome) => {};

  constructor(readonly port: Port) {
    port.ondata = (data) => {
      this.received += toHex(data);
      this.exchange();
    };
    port.onunplug = () => {
      this.queueInput("unplugged");
      this.onunplug();
    };
  }

  async begin() {
    await this.python.call("mirroring.begin", await letterWidths, performance.now() / 1000);
    this.busy = false;
    await this.exchange();
  }

  advance() {
    this.wantsView = true;
    this.exchange();
  }

  setButton(button: string, down: boolean) {
    this.queueInput("switch", button, down);
  }

  typeLine(line: string) {
    this.ask("type", line);
  }

  turnKnob(position: number) {
    this.ask("turn", position);
  }

  ask(...command: unknown[]) {
    this.queueInput("ask", command);
  }

  /** One of the link's commands, and its answer. */
  request(command: unknown[]) {
    return this.task("ask", command);
  }

  save(changes: Record<string, string>) {
    return this.task("save", changes);
  }

  /** It has gone well only if the console has started again, and greeted us. */
  async perform(job: Change): Promise<Outcome> {
    if (!this.port.isPluggedIn) return ABSENT;
    const { console, micropython } = await contents;
    const outcome = await this.task("job", { ...job, console, oldest: micropython.oldest });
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

  /** Tasks run one at a time. */
  private task(name: string, given: unknown): Promise<Outcome> {
    const begin = (resolve: (outcome: Outcome) => void) => {
      this.onoutcome = resolve;
      if (this.closed) resolve(GONE);
      else this.queueInput("task", name, given);
    };
    const outcome = this.tasks.then(() => new Promise(begin));
    this.tasks = outcome;
    return outcome;
  }

  private queueInput(...input: unknown[]) {
    this.inputs.push(input);
    this.exchange();
  }

  private async exchange(): Promise<void> {
    if (this.busy || this.closed) return;
    const given = [
      performance.now() / 1000,
      this.received,
      this.inputs.splice(0),
      this.wantsView,
    ] as const;
    [this.busy, this.received, this.wantsView] = [true, "", false];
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
    if (reply.view) {
      this.view = this.strokeCache.apply(this.view, reply.view);
      this.onchange();
    }
    if (this.received || this.inputs.length || (reply.progress && reply.out)) this.exchange();
  }
}
