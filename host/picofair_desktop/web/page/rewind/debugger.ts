// Where the debugger is in a run or a story, and each way of moving from there.

import { emulator } from "../console/console";
import type { Stops, Wanted } from "../types/debugger";
import type { Ask } from "./ask";
import { Lines } from "./lines";
import type { Past } from "./past";
import { FPS } from "./run";

export class Debugger {
  /** In a game, the frame that is being looked at. */
  frame?: number;
  lines?: Lines;
  /** Why it is there, or why it could not move. */
  note = "";
  breakpoints = (): Stops => [];
  /** Hears how a long search is going, and says whether to go on with it. */
  onsearch = (_words: string) => true;
  /** The game is playing on only until it reaches a line of the student's. */
  wantsAnyLine = false;

  constructor() {
    emulator.stops = () => (this.wantsAnyLine ? "all" : this.breakpoints());
  }

  forget() {
    this.frame = this.lines = undefined;
    this.wantsAnyLine = false;
  }

  /** Stop the game, at its latest frame. Between games, there is nothing to look at. */
  async pause() {
    if (this.lines) return;
    emulator.paused = true;
    const run = await emulator.visit(async (past) => past.run);
    if (run && (!run.ending || emulator.view?.main)) this.goTo(run.last);
    if (run?.ending === "stop" && this.lines) this.note = "The timeline of this run ends here.";
  }

  /** Go on to the next breakpoint in this frame, or else play on. */
  async playOn() {
    const { frame, lines } = this;
    if (lines?.at !== undefined) {
      const next = (await lines.list(this.breakpoints())).nextStop(lines.at);
      if (next !== undefined) this.note = AT_A_STOP;
      if (next !== undefined || frame === undefined) lines.at = next;
      if (next !== undefined || frame === undefined) return;
    }
    const { run } = emulator;
    const isThePresent =
      frame === undefined || frame === run?.last || (run?.ending && frame > run.last);
    await emulator.goOn(isThePresent ? undefined : frame);
  }

  goTo(frame: number): Lines {
    this.frame = frame;
    this.lines = new Lines(
      async (question) => (await this.visit((past) => past.ask(frame, question))) ?? {},
    );
    return this.lines;
  }

  async moveFrames(count: number) {
    await this.pause();
    const { run } = emulator;
    if (this.lines && this.frame === undefined) return; // a story has no frames
    const from = this.frame ?? (count < 0 ? run?.last : undefined);
    if (from !== undefined && run && (count < 0 || from < run.last || run.ending)) {
      this.goTo(Math.min(Math.max(from + count, 0), run.last));
    } else if (count > 0) {
      if (from !== undefined && run && from > run.last) await emulator.step();
      await emulator.step();
      this.forget();
      await this.pause();
    }
  }

  /** To the next line of the student's, in whichever frame that is. */
  async moveLine(way: 1 | -1, over: boolean) {
    await this.pause();
    const { lines, frame } = this;
    if (!lines) return;
    if (!lines.steps) await lines.list();
    const next = lines.near(way, over);
    const isCut = way > 0 && lines.steps?.isCut;
    if (next !== undefined || (way > 0 && lines.at !== undefined)) {
      lines.at = next;
      if (next === undefined && isCut) this.note = "There are too many lines to step through.";
    } else if (frame === undefined) {
      this.note = way > 0 ? "The story ends here." : "The story begins here.";
    } else if (way < 0) {
      const found = await this.search(frame - 1, { stops: "all" }, "a line of yours");
      if (found === undefined) this.note = "No line of yours ran before this.";
      else this.open(await this.goTo(found).list(), (lines) => lines.count - 1);
    } else {
      await this.onToALine(frame);
    }
  }

  /** The game has reached a breakpoint, in a frame from this one on, or has gone wrong. */
  async stop(from: number) {
    const { run } = emulator;
    const stops = emulator.stops();
    this.forget();
    if (!run) return;
    const last = run.ending ? run.last : run.last + 1;
    const hit = stops.length
      ? await this.visit((past) => past.findFirst(from, last, { stops }))
      : undefined;
    if (hit === undefined && run.ending !== "fault") return emulator.goOn();
    await this.visit(async (past) => (past.stoppedAt = hit));
    const lines = await this.goTo(hit ?? run.last).list(stops);
    lines.at = lines.nextStop(-1) ?? lines.start;
    const wrong = lines.steps?.isCut ? "It was still going round here." : "This line went wrong.";
    if (lines.at !== undefined && lines.at === lines.start) this.note = wrong;
    else if (lines.at !== undefined && stops !== "all") this.note = AT_A_STOP;
    // It never got as far as running, or no line of the student's kept it from starting.
    if (!lines.count || (lines.at === undefined && !run.last)) await emulator.goOn();
  }

  async openStory(ask: Ask) {
    await this.pause();
    const { view } = (await this.lines?.inspect([])) ?? {};
    if (view) emulator.glimpse({ ...view, frame: this.frame }); // the game, shown as paused
    this.forget();
    this.lines = await new Lines(ask).list();
    this.open(this.lines, (lines) => lines.start ?? 0);
  }

  async findWhoDrew(led: number) {
    const { lines } = this;
    if (!lines || this.frame === undefined) return;
    const step = await lines.lastToChange({ led });
    this.note =
      step === undefined
        ? "No line of yours drew that."
        : "This line drew it. Step on to see it light.";
    lines.at = step ?? lines.at;
  }

  async findWhoChanged(path: string, name: string) {
    const { lines, frame } = this;
    if (!lines) return;
    let [found, field] = [lines, await lines.locate({ path })];
    let step = await lines.lastToChange({ field });
    // An owner that begins with # is no older than this frame.
    while (step === undefined && this.frame && !field.owner?.startsWith("#")) {
      const earlier = await this.search(this.frame - 1, { field }, name);
      if (earlier === undefined) break;
      const { owner } = field;
      found = this.goTo(earlier);
      field = await found.locate(field);
      step = await found.lastToChange({ field });
      if (field.owner === owner) break; // or else it was only moved in that frame
    }
    if (step === undefined) {
      [this.frame, this.lines] = [frame, lines];
      this.note = `No line of yours was found to change ${name}.`;
    } else {
      found.at = step;
      this.note = `This line last changed ${name}. Step on to see it change.`;
    }
  }

  private async onToALine(frame: number) {
    const last = emulator.run?.last ?? 0;
    const ahead = (past: Past) => past.findFirst(frame + 1, last, { stops: "all" });
    const found = frame < last ? await this.visit(ahead) : undefined;
    if (found !== undefined) return this.open(await this.goTo(found).list(), () => 0);
    if (emulator.run?.ending) {
      this.note = "The run ends here.";
      return;
    }
    const going = emulator.goOn(frame > last ? frame : undefined);
    this.wantsAnyLine = true;
    await going;
  }

  private search(last: number, wanted: Wanted, what: string) {
    const goOn = (frame: number) =>
      this.onsearch(`Looking back for ${what}: ${Math.round(frame / FPS)} s…`);
    return this.visit((past) => past.findLast(last, wanted, goOn));
  }

  private open(lines: Lines, step: (lines: Lines) => number) {
    lines.at = lines.count ? step(lines) : undefined;
  }

  private visit<T>(job: (past: Past) => Promise<T>) {
    return emulator.visit(async (past) => {
      const found = await job(past);
      if (past.strays !== undefined) this.note = STRAYS;
      return found;
    });
  }
}

const AT_A_STOP = "Stopped at a breakpoint. P goes on.";
const STRAYS =
  "This game goes otherwise when it is played again, so its past may not be what you saw. " +
  "Does it loop over a set of objects, or read a file that it writes?";
