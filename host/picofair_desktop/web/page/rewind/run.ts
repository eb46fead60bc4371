// One run of one game: all that it takes to play it again, and what it printed on the way.

import type { RecordedRun, RecordedStep } from "../types/emulator";
import type { RunEvent } from "../types/page";

export type Setting = Omit<RecordedRun, "steps" | "isScored"> & { panel: string; knob?: number };
export type Script = RecordedRun & Setting;

export const FPS = 60;
const MOST_FRAMES = 3600 * FPS; // as for a recording
const MOST_STEPS = 40_000; // which keeps one within its megabyte
const LETTERS_A_STEP = 4; // typed ones, which take as much of a recording as a step does
const WAKING = ["press", "type", "turn"]; // the steps that may run a student's code
const MOST_PRINTED = 200_000; // letters

export class Run {
  steps: RecordedStep[] = [];
  prints: [frame: number, text: string][] = [];
  /** Its latest frame. One that went wrong counts, though it drew no picture. */
  last = -1;
  ending?: "finish" | "fault" | "stop";
  /** A player has taken over from a moment in its past, so its score is not a fair one. */
  isRewound = false;
  private lastPictureFrame = 0;
  private letters = 0;
  private typedLetters = 0;

  constructor(readonly setting: Setting) {}

  /** The run that these events leave a board in, which may be a new one. */
  static after(run: Run | undefined, events: RunEvent[]): Run | undefined {
    for (const event of events) {
      run?.apply(event);
      if (event[0] !== "start") continue;
      const [, game, seed, options, panel] = event;
      run = new Run({ game, seed, options, panel, best: 0 });
    }
    return run;
  }

  /** The steps from the `from`th on that lead up to a frame. */
  script(from: number, frame: number): Script {
    const { knob } = this.setting;
    const start: RecordedStep[] = knob === undefined ? [] : [[0, "knob", knob]];
    const steps = [...start, ...this.steps.slice(from, this.before(frame + 1))];
    return { ...this.setting, steps, isScored: !this.isRewound };
  }

  /** How many steps come before a frame's work. */
  before(frame: number): number {
    let [low, high] = [0, this.steps.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.steps[middle][0] < frame - 1) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** All of it, with the ending that a recording needs. */
  recording(): Script {
    const stop: RecordedStep[] =
      this.ending === "finish" ? [] : [[Math.max(this.last, 0), "stop", ""]];
    const whole = this.script(0, Infinity);
    return { ...whole, steps: [...whole.steps, ...stop] };
  }

  /** The first frame at which these events show another picture than this run did. */
  differs(events: RunEvent[]): number | undefined {
    const drawn = events.flatMap((event) => (event[0] === "picture" ? [event] : []));
    const [first, last] = [drawn[0]?.[1] ?? Infinity, drawn.at(-1)?.[1] ?? -1];
    // A press redraws its frame, and the first and the last may have theirs in other events.
    const between = this.steps.slice(this.before(first + 2), this.before(last + 1));
    const isDrawn = ([frame, , sum]: RecordedStep) =>
      drawn.some((picture) => picture[1] === frame && picture[2] === sum);
    return between.find((step) => step[1] === "picture" && !isDrawn(step))?.[0];
  }

  print(frame: number, text: string) {
    this.prints.push([Math.max(frame, 0), text]);
    this.letters += text.length;
    if (this.letters < 2 * MOST_PRINTED) return;
    let gone = 0;
    while (this.letters > MOST_PRINTED) this.letters -= this.prints[gone++][1].length;
    this.prints.splice(0, gone);
  }

  printedBefore(frame: number): string {
    const end = this.prints.findLastIndex((print) => print[0] < frame) + 1;
    return this.prints
      .slice(Math.max(end - 2000, 0), end)
      .map((print) => print[1])
      .join("");
  }

  /** Forget all from this frame's work on, which is about to be played anew. */
  cutBefore(frame: number) {
    this.steps = this.steps.slice(0, frame ? this.before(frame) : 0);
    this.prints = this.prints.filter((print) => print[0] < frame);
    this.letters = this.prints.reduce((sum, print) => sum + print[1].length, 0);
    [this.last, this.lastPictureFrame, this.ending] = [frame - 1, frame, undefined];
  }

  private apply(event: RunEvent) {
    // A print is heard before its frame's picture, and a press is the next frame's work.
    if (event[0] === "print")
      return this.print(this.ending ? this.last : Math.max(event[1], this.last + 1), event[2]);
    if (this.ending) return;
    if (event[0] === "type") this.typedLetters += event[2].length;
    const size = this.steps.length + this.typedLetters / LETTERS_A_STEP;
    if (event[0] === "best") this.setting.best = event[1];
    else if (event[0] === "knob") this.setting.knob = event[2];
    else if (event[0] === "leave" && event[1] === "fault") this.end("fault", this.last + 1);
    else if (event[0] === "leave" || event[0] === "lost" || event[0] === "start") this.end("stop");
    else if (event[1] > MOST_FRAMES || size > MOST_STEPS) this.end("stop");
    else this.addStep([event[1], event[0], event[2]]);
  }

  private addStep(step: RecordedStep) {
    const [frame, kind] = step;
    const before = this.steps.at(-1);
    const isOnAnInput = before?.[0] === frame && WAKING.includes(before[1]);
    this.last = Math.max(this.last, frame);
    if (kind === "finish") this.end(kind, isOnAnInput ? frame + 1 : frame);
    if (kind === "picture" && frame - this.lastPictureFrame < FPS) return;
    if (kind === "picture") this.lastPictureFrame = frame;
    this.steps.push(step);
  }

  private end(how: Run["ending"], last = this.last) {
    [this.ending, this.last] = [how, Math.max(last, 0)];
  }
}
