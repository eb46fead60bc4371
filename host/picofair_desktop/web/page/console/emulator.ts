// The emulated board: keeps its time, its settings and scores, and replaces it if it hangs.

import { coursePanel } from "../payload";
import { EMULATOR, Halted, Python } from "../python";
import { RunHistory } from "../rewind/history";
import { FPS, Run } from "../rewind/run";
import type { Stops } from "../types/debugger";
import type { Input, WiringOffer } from "../types/emulator";
import type { ProjectFiles, RunEvent, Update, ViewChanges } from "../types/page";
import type { Options } from "../types/picofair";
import { type BoardStorage, Flash, SCORES } from "./flash";
import { holdsStill } from "./motion";
import { letterWidths, StrokeCache } from "./strokes";
import type { Board, View } from "./view";

/** A project to play. Someone else's has its own place for settings and scores. */
export type Source = ProjectFiles & { storage?: BoardStorage };

const SLOW = 0.25;
const SETTLE_MS = 30; // longer than a button may bounce
const LONGEST_STALL_MS = 250; // a flight waits while its tab is hidden

export class Emulator implements Board {
  readonly kind = "Emulator";
  view?: View;
  run?: Run;
  paused = false;
  slow = false;
  /** A game's time passes only in `playTurn`, and for a moment as a button moves. */
  byTurns = false;
  /** What its user has accepted for this project, in place of the usual panel and pins. */
  wiring: WiringOffer | null = null;
  onchange = () => {};
  /** A button has moved while the game waits for its turn, and the view shows what came of it. */
  onturnpress = () => {};
  onprint = (_text: string) => {};
  /** The game has paused itself: at a breakpoint, in a frame from this one on; or on an error. */
  onstop = (_from: number) => {};
  /** It has gone on, or been replaced, so no moment of its past is on show. */
  onleave = () => {};
  stops = (): Stops => [];
  private python = new Python(undefined, EMULATOR);
  private reading?: Python;
  private past?: RunHistory;
  source: Source | null = null;
  private isReplay = false;
  private flash = new Flash();
  private knownScores = ""; // the stored file, as the board last had it
  private strokeCache = new StrokeCache();
  private inputs: Input[] = [];
  private waiting = new Map<string, boolean>(); // pressed while paused, and whether still held
  private pendingMs = 0; // milliseconds
  private turn: Promise<unknown> = Promise.resolve();
  private jobs = 0;
  private moves: Promise<unknown> = Promise.resolve(); // of a game that is played by turns

  /** Power a new board on: in its menu, or else playing this file. */
  async play(source: Source | null = null, options: Options = {}) {
    this.replace(source, false);
    await this.work(async (python) => {
      await this.powerOn(python);
      return source
        ? python.callWithLimit(
            "playing.start_own",
            { ...options, ...this.wiringOption() },
            this.stops(),
          )
        : python.callWithLimit("playing.step", 0, [], []);
    });
  }

  /** Play the same project again, on a new board. */
  async playAgain() {
    await this.play(this.source);
  }

  private wiringOption(): Options {
    return this.wiring ? { wiring: this.wiring.wiring } : {};
  }

  /** Play a recording, whose game may be one of these files. Returns any refusal of it. */
  async replay(text: string, size: number, sources: Source[]): Promise<string | undefined> {
    let refusal: string | undefined;
    this.replace(null, true);
    await this.work(async (python) => {
      const first = await python.callWithLimit(
        "playing.replay",
        await letterWidths,
        text,
        size,
        sources,
      );
      refusal = first.refusal;
      if (refusal) this.play();
      return first;
    });
    return refusal;
  }

  /**
   * On a new board, play another run's presses as far as a frame, and pause there. Returns any
   * refusal, and the first frame whose picture is not as it was.
   */
  async redo(old: Run, frame: number, source: Source | null, isABoards: boolean) {
    const outcome: { refusal?: string; differs?: number } = {};
    this.replace(source, isABoards);
    this.paused = true;
    await this.work(async (python) => {
      await this.powerOn(python, isABoards ? { panel: old.setting.panel } : {});
      for (let from = 0; from <= frame && !this.run?.ending; from += FPS / 4) {
        const to = Math.min(from + FPS / 4 - 1, frame);
        const script = { ...old.script(old.before(from), to), isScored: false };
        const played = await python.callWithLimit("rewinding.play", script, from, to, {});
        if ((outcome.refusal = played.refusal) || python !== this.python) break;
        outcome.differs ??= old.differs(played.events);
        await this.follow(python, played.events);
        for (const print of played.prints) this.run?.print(...print);
      }
      if (this.run) this.run.isRewound = true;
      return python.call("playing.go_on", true);
    });
    return outcome;
  }

  /** Get ready for a game of your own, so that the first Run is as quick as the rest. */
  prepare() {
    if (!this.run) this.python.call("rewinding.prepare").catch(() => {}); // it may be replaced
  }

  advance(ms: number) {
    this.pendingMs += ms * (this.slow ? SLOW : 1);
    this.pendingMs = Math.min(
      this.pendingMs,
      this.paused || this.waitsForTurn ? 0 : LONGEST_STALL_MS,
    );
    const whole = Math.floor(this.pendingMs);
    if (this.jobs || this.paused || !this.view || !(whole || this.inputs.length)) return;
    this.pendingMs -= whole;
    if (holdsStill(this.view, this.inputs, whole)) return;
    this.passOnScores();
    this.pass(whole);
  }

  get waitsForTurn(): boolean {
    return this.byTurns && !!this.run && !this.run.ending;
  }

  /** Play up to the game's next whole second. */
  playTurn(): Promise<void> {
    return this.move(async () => {
      const { run, view } = this;
      const left = ((FPS - ((view?.frame ?? 0) % FPS)) * 1000) / FPS;
      for (let ms = Math.ceil(left); ms > 0; ms -= LONGEST_STALL_MS) {
        if (run !== this.run || this.paused || !this.waitsForTurn) return;
        await this.pass(Math.min(ms, LONGEST_STALL_MS));
      }
    });
  }

  /** Moves are made in order. Each ends with a step of no time, which updates the readout. */
  private move(make: () => Promise<void>): Promise<void> {
    const done = this.moves.then(make).then(() => (this.paused ? undefined : this.pass(0)));
    this.moves = done.catch(() => {});
    return done;
  }

  private pass(ms: number, inputs: Input[] = []): Promise<void> {
    return this.work((python) =>
      python.callWithLimit("playing.step", ms, [...this.inputs.splice(0), ...inputs], this.stops()),
    );
  }

  /** Do something in the run's past, if it is paused. The board stays there until it goes on. */
  async visit<T>(job: (past: RunHistory) => Promise<T>): Promise<T | undefined> {
    let found: T | undefined;
    await this.work(async () => {
      found = this.paused && this.past ? await job(this.past) : undefined;
      return undefined;
    });
    return found;
  }

  /** Show a moment of that past. */
  preview(changes: ViewChanges) {
    this.view = this.strokeCache.apply(this.view, changes);
    this.onchange();
  }

  /**
   * From where it was paused, or from the end of some frame. A tap that was made while paused is
   * forgotten, or it would act long after, unseen.
   */
  async goOn(frame?: number) {
    const back = this.work(async () => this.past?.comeBack(frame));
    this.paused = false;
    this.knownScores = ""; // it may come back from a snapshot
    this.onleave();
    for (const [button, isHeld] of this.waiting) if (isHeld) this.setButton(button, true);
    this.waiting.clear();
    await back;
  }

  /** Pause, one frame on. That frame has the buttons that were pressed since the last. */
  async step() {
    this.paused = true;
    const inputs = this.inputs.splice(0);
    for (const [button, isHeld] of this.waiting) {
      inputs.push(["switch", button, true]);
      if (!isHeld) inputs.push(["switch", button, false]);
    }
    this.waiting.clear();
    await this.work(async () => this.past?.comeBack());
    await this.work((python) => python.callWithLimit("playing.next_frame", inputs));
  }

  setButton(button: string, down: boolean) {
    if (this.paused && (down || this.waiting.has(button))) this.waiting.set(button, down);
    else if (this.waitsForTurn && !this.paused)
      this.move(() => this.pass(SETTLE_MS, [["switch", button, down]])).then(this.onturnpress);
    else this.inputs.push(["switch", button, down]);
    this.advance(0);
  }

  typeLine(line: string) {
    this.inputs.push(["ask", ["type", line]]);
  }

  turnKnob(position: number) {
    this.inputs.push(["ask", ["turn", position]]);
  }

  ask(...command: unknown[]) {
    if (this.isReplay) this.play();
    this.waiting.clear();
    this.inputs.push(["ask", command]);
    if (this.paused) this.goOn();
  }

  /** Another tab may have set a better score since this board was powered on. */
  private passOnScores() {
    const scores = this.flash.storedScores();
    if (scores !== this.knownScores && !this.isReplay) this.inputs.unshift(["bests", scores]);
    this.knownScores = scores;
  }

  private replace(source: Source | null, isReplay: boolean) {
    this.python = this.python.successor();
    if (source?.stem !== this.source?.stem) this.wiring = null;
    this.source = source;
    this.isReplay = isReplay;
    this.inputs = [];
    this.waiting.clear();
    this.paused = false;
    this.view = this.run = this.past = undefined;
    this.onleave();
  }

  private async powerOn(python: Python, forced = {}) {
    const panel = this.wiring?.panel ?? coursePanel;
    if (panel) forced = { panel, ...forced };
    python.wake(); // while the fonts load
    const flash = await this.flash.load(this.source?.storage);
    this.knownScores = flash[SCORES] ?? "";
    // MicroPython works out 9**9**9 as it reads the file. If that has to be ended, don't read again.
    const hungBefore = this.reading === python;
    this.reading = python;
    await python.callWithLimit(
      "playing.play",
      await letterWidths,
      flash,
      this.source,
      hungBefore,
      forced,
    );
    if (this.reading === python) this.reading = undefined;
  }

  /** Jobs take their turns. One whose board has been replaced comes to nothing. */
  private async work(job: (python: Python) => Promise<Update | undefined>) {
    const { python } = this;
    const finish = async () => {
      try {
        if (python !== this.python) return;
        const changes = await job(python).catch((error) => this.recover(python, error));
        if (changes && python === this.python) await this.applyUpdate(python, changes);
      } catch (error) {
        if (python === this.python) throw error;
      } finally {
        this.jobs--;
      }
      this.advance(0); // if a frame went by meanwhile, don't wait for the next as well
    };
    this.jobs++;
    const done = this.turn.then(finish);
    this.turn = done.catch(() => {});
    await done;
  }

  /** Restart the board after a game hangs. */
  private async recover(python: Python, error: unknown): Promise<Update> {
    if (!(error instanceof Halted) || python !== this.python) throw error;
    this.isReplay = this.paused = false;
    this.run = this.past = undefined;
    this.onleave();
    await this.powerOn(python);
    return python.call("playing.halt", error.late, error.message);
  }

  private async applyUpdate(python: Python, changes: Update) {
    const { printed, files, isRestored, events, isAtAStop, hasGarbage, view } = changes;
    if (hasGarbage) python.call("playing.collect_garbage").catch(() => {}); // it may be replaced
    const before = this.run;
    const { last, ending } = before ?? { last: -1, ending: undefined };
    const kept = this.follow(python, events ?? []);
    const { run } = this;
    const from = run === before ? last + 1 : 0; // the first frame that any of this was the work of
    if (files && !this.isReplay) this.flash.save(files, !isRestored);
    if (printed) this.onprint(printed);
    if (view) this.preview(view);
    const hasFailed = run?.ending === "fault" && (run !== before || !ending);
    if (run && (isAtAStop || hasFailed)) this.onstop(from);
    await kept;
  }

  private follow(python: Python, events: RunEvent[]) {
    const run = (this.run = Run.after(this.run, events));
    if (run && run !== this.past?.run) this.past = new RunHistory(python, run);
    return this.past?.keepUp();
  }
}
