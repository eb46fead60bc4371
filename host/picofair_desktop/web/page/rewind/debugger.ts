// Where the debugger is in a run or a story, and each way of moving from there.

import { emulator } from "../console/console";
import { t } from "../language";
import type { Led, Stops, WaitingLine, Wanted } from "../types/debugger";
import type { Ask } from "./ask";
import type { RunHistory } from "./history";
import { Lines } from "./lines";
import { FPS } from "./run";

/** The lines to stop at, and how many calls may be under way there. */
type Goal = { stops: Stops; depth: number };

const ANY_LINE: Goal = { stops: "all", depth: Infinity };

export class Debugger {
  /** In a game, the frame that is being looked at. */
  frame?: number;
  lines?: Lines;
  /** Why it is there, or why it could not move. */
  note = "";
  breakpoints = (): Stops => [];
  /** Hears how a long search is going, and says whether to go on with it. */
  onsearch = (_words: string) => true;
  /** The game is playing on only until it reaches the line that is being stepped to. */
  goal?: Goal;

  constructor() {
    emulator.stops = () => this.goal?.stops ?? this.breakpoints();
  }

  forget() {
    this.frame = this.lines = this.goal = undefined;
  }

  /** Stop the game, at its latest frame. Between games, there is nothing to look at. */
  async pause() {
    if (this.lines) return;
    emulator.paused = true;
    const run = await emulator.visit(async (past) => past.run);
    if (run && (!run.ending || emulator.view?.main)) this.goTo(run.last);
    if (run?.ending === "stop" && this.lines) this.note = t("The timeline of this run ends here.");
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
    const isLastFrame = frame === undefined || (emulator.run?.ending && frame >= emulator.run.last);
    const mayWait = way > 0 && next === undefined && !isCut && !isLastFrame;
    const { underWay } = mayWait ? await lines.inspect([]) : {};
    if (underWay && frame !== undefined) {
      // A script's frames end in the middle of its lines, so that is no place to stop.
      await this.onToALine(
        frame,
        over ? { stops: underWay.lines, depth: underWay.depth } : ANY_LINE,
      );
    } else if (next !== undefined || (way > 0 && lines.at !== undefined)) {
      lines.at = next;
      if (next === undefined && isCut) this.note = t("There are too many lines to step through.");
    } else if (frame === undefined) {
      this.note = way > 0 ? t("The story ends here.") : t("The story begins here.");
    } else if (way < 0) {
      const found = await this.search(frame - 1, { stops: "all" });
      if (found === undefined) this.note = t("No line of yours ran before this.");
      else this.open(await this.goTo(found).list(), (lines) => lines.count - 1);
    } else {
      await this.onToALine(frame, ANY_LINE);
    }
  }

  /** The game has reached a breakpoint, in a frame from this one on, or has gone wrong. */
  async stop(from: number) {
    const { run } = emulator;
    const { goal } = this;
    const { stops, depth } = goal ?? { stops: this.breakpoints(), depth: Infinity };
    this.forget();
    if (!run) return;
    const last = run.ending ? run.last : run.last + 1;
    const hit = stops.length ? await this.firstFrame(from, last, { stops, depth }) : undefined;
    if (hit === undefined && run.ending !== "fault") return this.playTo(goal);
    await this.visit(async (past) => (past.stoppedAt = hit));
    const lines = await this.goTo(hit ?? run.last).list(stops);
    lines.at = lines.nextStop(-1, depth) ?? lines.start;
    const step = lines.at === undefined ? await this.stepOf(lines.failed) : undefined;
    if (step !== undefined && this.lines) {
      [this.lines.at, this.note] = [step, WENT_WRONG];
      return;
    }
    const wrong = lines.steps?.isCut ? t("The loop was still running here.") : WENT_WRONG;
    if (lines.at !== undefined && lines.at === lines.start) this.note = wrong;
    else if (lines.at !== undefined && !goal) this.note = AT_A_STOP;
    // It never got as far as running, or no line of the student's kept it from starting.
    if (!lines.count || (lines.at === undefined && !run.last)) await emulator.goOn();
  }

  async openStory(ask: Ask) {
    await this.pause();
    const { view } = (await this.lines?.inspect([])) ?? {};
    if (view) emulator.preview({ ...view, frame: this.frame }); // the game, shown as paused
    this.forget();
    this.lines = await new Lines(ask).list();
    this.open(this.lines, (lines) => lines.start ?? 0);
  }

  async findWhoDrew(led: Led) {
    const { lines, frame } = this;
    if (!lines || frame === undefined) return;
    const { shows, waiting } = await lines.inspect([]);
    let step: number | undefined;
    if (shows === "text") {
      step = waiting && (await this.whereBegun(frame, waiting));
    } else {
      let change = await lines.lastToChange({ led });
      // A game draws all of each frame, but what a script draws stays.
      const earlier =
        shows && change === undefined ? await this.search(frame - 1, { led }) : undefined;
      if (earlier !== undefined) change = await this.goTo(earlier).lastToChange({ led });
      step = await this.stepOf(change);
    }
    if (step === undefined || !this.lines) {
      [this.frame, this.lines] = [frame, lines];
      this.note = t("No line of yours drew that.");
    } else {
      this.lines.at = step;
      this.note =
        shows === "text"
          ? t("This line showed that text.")
          : t("This line drew it. Go to the next line to see it light.");
    }
  }

  async findWhoChanged(path: string, name: string) {
    const { lines, frame } = this;
    if (!lines) return;
    let field = await lines.locate({ path });
    let change = await lines.lastToChange({ field });
    // An owner that begins with # is no older than this frame.
    while (change === undefined && this.frame && !field.owner?.startsWith("#")) {
      const earlier = await this.search(this.frame - 1, { field });
      if (earlier === undefined) break;
      const { owner } = field;
      const found = this.goTo(earlier);
      field = await found.locate(field);
      change = await found.lastToChange({ field });
      if (field.owner === owner) break; // or else it was only moved in that frame
    }
    const step = await this.stepOf(change);
    if (step === undefined || !this.lines) {
      [this.frame, this.lines] = [frame, lines];
      this.note = t("No line of yours changed {name}.", { name });
    } else {
      this.lines.at = step;
      this.note = t("This line last changed {name}. Go to the next line to see it change.", {
        name,
      });
    }
  }

  /** The step that made a change. For a line that had waited, this goes to its frame. */
  private async stepOf(change: number | WaitingLine | undefined) {
    return typeof change === "object" ? this.whereBegun((this.frame ?? 0) - 1, change) : change;
  }

  /** Go to the frame, up to this one, in which a waiting line began. Returns its step there. */
  private async whereBegun(last: number, waiting: WaitingLine): Promise<number | undefined> {
    const frame = await this.search(last, { stops: [[waiting.file, waiting.line]] });
    if (frame === undefined) return;
    const lines = await this.goTo(frame).list();
    return lines.beginningOf(waiting) ?? this.whereBegun(frame - 1, waiting);
  }

  private firstFrame(first: number, last: number, { stops, depth }: Goal) {
    return this.visit(async (past) => {
      while (first <= last) {
        const frame = await past.findFirst(first, last, { stops });
        if (frame === undefined || depth === Infinity) return frame;
        const lines = await new Lines((question) => past.ask(frame, question)).list(stops);
        if (lines.nextStop(-1, depth) !== undefined) return frame;
        first = frame + 1;
      }
    });
  }

  private async onToALine(frame: number, goal: Goal) {
    const last = emulator.run?.last ?? 0;
    const found = await this.firstFrame(frame + 1, last, goal);
    if (found !== undefined) {
      const lines = await this.goTo(found).list(goal.stops);
      return this.open(lines, () => lines.nextStop(-1, goal.depth) ?? 0);
    }
    if (emulator.run?.ending) {
      this.note = t("The run ends here.");
      return;
    }
    await this.playTo(goal, frame > last ? frame : undefined);
  }

  private async playTo(goal?: Goal, from?: number) {
    const going = emulator.goOn(from);
    this.goal = goal;
    await going;
  }

  private search(last: number, wanted: Wanted) {
    const goOn = (frame: number) =>
      this.onsearch(t("Looking back: {seconds} s…", { seconds: Math.round(frame / FPS) }));
    return this.visit((past) => past.findLast(last, wanted, goOn));
  }

  private open(lines: Lines, step: (lines: Lines) => number) {
    lines.at = lines.count ? step(lines) : undefined;
  }

  private visit<T>(job: (past: RunHistory) => Promise<T>) {
    return emulator.visit(async (past) => {
      const found = await job(past);
      if (past.strays !== undefined) this.note = STRAYS;
      return found;
    });
  }
}

const WENT_WRONG = t("This line went wrong.");
const AT_A_STOP = t("Stopped at a breakpoint. Press P to go on.");
const STRAYS = t(
  "This game is different each time it is played, so this may not be what you saw. Does it loop over a set of objects, or read a file that it writes?",
);
