// The emulated board: keeps its time, its settings and scores, and replaces it if it hangs.

import type { Exercise } from "../contents";
import { Halted, Python } from "../python";
import { Flash, type Lodging } from "./flash";
import { letterWidths, Sheet } from "./strokes";
import type { Board, View } from "./view";

/** A project, as Python takes it: its main file, and the others by name. */
export type Source = {
  file: string;
  stem: string;
  text: string;
  beside: Record<string, string>;
  exercises?: Exercise[];
  tied?: string | null;
  lodging?: Lodging;
  misfits?: object;
};
export type Changes = Partial<View> & {
  refusal?: string;
  printed?: string;
  files?: Record<string, string | null>;
};

const SLOW = 0.25;
const LONGEST_STALL_MS = 250; // a flight waits while its tab is hidden

export class Emulator implements Board {
  readonly kind = "Emulator";
  view?: View;
  paused = false;
  slow = false;
  onchange = () => {};
  onprint = (_text: string) => {};
  private python = new Python();
  private spare?: Python;
  private reading?: Python;
  private source: Source | null = null;
  private isReplay = false;
  private flash = new Flash();
  private sheet = new Sheet();
  private inputs: unknown[][] = [];
  private waiting = new Map<string, boolean>(); // pressed while paused, and whether still held
  private owed = 0; // milliseconds
  private busy = true;

  /** Power a new board on: in its menu, or else playing this file. */
  async play(source: Source | null = null, options = {}) {
    await this.work(this.replace(source, false), async (python) => {
      await this.powerOn(python);
      return source
        ? python.risk("playing.start_own", options)
        : python.risk("playing.step", 0, []);
    });
  }

  /** Play a recording, whose game may be one of these files. Returns any refusal of it. */
  async replay(text: string, size: number, sources: Source[]): Promise<string | undefined> {
    let refusal: string | undefined;
    await this.work(this.replace(null, true), async (python) => {
      const widths = await letterWidths;
      const first = await python.risk("playing.replay", widths, text, size, sources);
      refusal = first.refusal;
      if (refusal) this.play();
      return first;
    });
    return refusal;
  }

  /** Get an interpreter ready for the next board, so that it starts at once. */
  prepare() {
    if (this.spare) return;
    this.spare = new Python();
    this.spare.call("playing.prepare").catch(() => {}); // the board that takes it will tell
  }

  advance(ms: number) {
    this.owed += ms * (this.slow ? SLOW : 1);
    this.owed = Math.min(this.owed, this.paused ? 0 : LONGEST_STALL_MS);
    const whole = Math.floor(this.owed);
    if (this.busy || !(whole || this.inputs.length)) return;
    this.owed -= whole;
    this.work(this.python, (python) => python.risk("playing.step", whole, this.inputs.splice(0)));
  }

  /** A tap that was made while paused is forgotten, or it would act long after, unseen. */
  togglePause() {
    this.paused = !this.paused;
    for (const [button, isHeld] of this.waiting) if (isHeld) this.setButton(button, true);
    this.waiting.clear();
  }

  /** Pause, one frame on. That frame has the buttons that were pressed since the last. */
  step() {
    this.paused = true;
    if (!this.view) return;
    const inputs = this.inputs.splice(0);
    for (const [button, isHeld] of this.waiting) {
      inputs.push(["switch", button, true]);
      if (!isHeld) inputs.push(["switch", button, false]);
    }
    this.waiting.clear();
    if (inputs.length) this.work(this.python, (python) => python.risk("playing.step", 0, inputs));
    this.work(this.python, (python) => python.risk("playing.next_frame"));
  }

  setButton(button: string, down: boolean) {
    if (this.paused && (down || this.waiting.has(button))) this.waiting.set(button, down);
    else this.inputs.push(["switch", button, down]);
    this.advance(0);
  }

  ask(...command: unknown[]) {
    if (this.isReplay) this.play();
    this.waiting.clear();
    this.inputs.push(["ask", command]);
  }

  private replace(source: Source | null, isReplay: boolean): Python {
    this.python.close();
    this.python = this.spare ?? new Python();
    this.spare = undefined;
    this.source = source;
    this.isReplay = isReplay;
    this.inputs = [];
    this.waiting.clear();
    this.paused = false;
    this.view = undefined;
    return this.python;
  }

  private async powerOn(python: Python) {
    const flash = await this.flash.load(this.source?.lodging);
    // MicroPython works out 9**9**9 as it reads the file. If that has to be ended, don't read again.
    const isHopeless = this.reading === python;
    this.reading = python;
    await python.risk("playing.play", await letterWidths, flash, this.source, isHopeless);
    if (this.reading === python) this.reading = undefined;
  }

  private async work(python: Python, job: (python: Python) => Promise<Changes>) {
    this.busy = true;
    try {
      const changes = await job(python).catch((error) => this.recover(python, error));
      if (python !== this.python) return; // another board has taken its place
      this.busy = false;
      this.take(changes);
      this.advance(0); // if a frame went by meanwhile, don't wait for the next as well
    } catch (error) {
      if (python === this.python) throw error;
    }
  }

  /** As a real board does, when a game gets the better of it. */
  private async recover(python: Python, error: unknown): Promise<Changes> {
    if (!(error instanceof Halted) || python !== this.python) throw error;
    this.isReplay = false;
    await this.powerOn(python);
    return python.call("playing.halt", error.late, error.message);
  }

  private take({ printed, files, ...changes }: Changes) {
    if (changes.strokes) changes.strokes = this.sheet.complete(changes.strokes);
    this.view = { ...this.view, ...changes } as View;
    if (files && !this.isReplay) this.flash.save(files);
    if (printed) this.onprint(printed);
    this.onchange();
  }
}
