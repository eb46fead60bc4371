// Any frame of a run, reached from the snapshot before it by playing the same presses again.

import type { Changes } from "../console/emulator";
import type { Python } from "../python";
import type { Answer, Question, Wanted } from "./questions";
import { type Event, FPS, type Run } from "./run";

/** `heard` is how many of the run's steps it has taken. */
type Moment = { id: number; frame: number; heard: number };
export type Played = { events: Event[]; hits: number[]; prints: Run["prints"]; refusal?: string };

const APART = 3 * FPS; // frames between snapshots
const AT_ONCE = FPS / 4; // frames to a call, as MicroPython frees its memory only between calls
const MOST_MOMENTS = 200;
const MOST_BYTES = 128 << 20;
let lastId = 0;

export class Past {
  /** The first frame that was seen to go otherwise when it was played again. */
  strays?: number;
  /** A breakpoint is noticed a little late, so to go on from this frame is not to rewind. */
  stoppedAt?: number;
  private moments: Moment[] = [];
  private ready?: Moment; // just before the frame that was last asked about
  private present?: number; // its snapshot, while the interpreter is away from it

  constructor(
    private python: Python,
    readonly run: Run,
  ) {}

  /** Call it as the run goes on. */
  async keepUp() {
    const { last, steps, ending } = this.run;
    const latest = this.moments.at(-1);
    if (latest && (ending || last < (latest.frame === Infinity ? 0 : latest.frame) + APART)) return;
    const moment = { id: ++lastId, frame: last, heard: steps.length };
    const bytes = await this.python.save(moment.id, this.ids());
    this.moments.push(moment);
    for (let excess = bytes > MOST_BYTES ? 2 : +(this.moments.length > MOST_MOMENTS); excess--; )
      this.thin();
  }

  async ask(frame: number, question: Question): Promise<Answer> {
    await this.reach(frame);
    const script = this.run.script(this.run.before(frame), frame);
    return this.python.risk("rewinding.ask", script, frame, question);
  }

  /** The first frame from `first` to `last` in which something happens. */
  async findFirst(first: number, last: number, wanted: Wanted) {
    await this.reach(first);
    for (let from = first; from <= last; from += AT_ONCE) {
      const [hit] = await this.playOn(from, Math.min(from + AT_ONCE - 1, last), wanted);
      if (hit !== undefined) return hit;
    }
  }

  /** The last such frame, up to this one. */
  async findLast(last: number, wanted: Wanted, goOn: (frame: number) => boolean) {
    while (last >= 0 && goOn(last)) {
      const base = this.base(last);
      const first = base ? base.frame + 2 : 0;
      await this.reach(first);
      const hits = await this.playOn(first, last, wanted);
      if (hits.length) return hits.at(-1);
      last = first - 1;
    }
  }

  /** Have the board go on from where it was paused or, given a frame, from the end of that. */
  async comeBack(frame?: number): Promise<Changes | undefined> {
    const { run, present, stoppedAt } = this;
    this.stoppedAt = undefined;
    if (present === undefined) return;
    if (frame === undefined) {
      await this.python.restore(present);
      this.present = this.ready = undefined;
      return this.python.call("playing.go_on", false);
    }
    await this.reach(frame);
    run.isRewound ||= frame < (stoppedAt ?? run.last);
    const script = run.script(run.before(frame), frame);
    const played = await this.python.risk("rewinding.play", script, frame, frame, {});
    const going = await this.python.call("playing.go_on", true);
    run.cutBefore(frame);
    this.moments = this.moments.filter((moment, at) => !at || moment.frame < frame - 1);
    if (this.moments[0].frame >= frame - 1) this.moments[0].frame = Infinity; // good only to restart
    this.present = this.ready = undefined;
    const events = [
      ...played.events.filter((event) => event[0] !== "start"),
      ...(going.events ?? []),
    ];
    for (const print of played.prints) run.print(...print);
    return { ...going, events, printed: played.prints[0]?.[1] };
  }

  /** Bring the board to just before a frame's work. */
  private async reach(frame: number) {
    if (this.present === undefined) {
      const kept = this.ids();
      await this.python.save((this.present = ++lastId), kept);
    }
    const base = this.base(frame);
    const ready = this.ready && this.ready.frame < frame ? this.ready : undefined;
    const from = ready && ready.frame >= (base?.frame ?? -1) ? ready : base;
    await this.python.restore((from ?? this.moments[0]).id);
    if (frame === 0 || (from === ready && ready?.frame === frame - 1)) return;
    await this.playOn(from ? from.frame + 1 : 0, frame - 1, {}, from?.heard);
    this.ready = undefined;
    const moment = { id: ++lastId, frame: frame - 1, heard: this.run.before(frame) };
    await this.python.save(moment.id, this.ids());
    this.ready = moment;
  }

  /** A snapshot may be from half way through the presses that follow its frame. */
  private base(frame: number): Moment | undefined {
    return this.moments.findLast((moment) => moment.frame < frame - 1);
  }

  private async playOn(first: number, last: number, wanted: Wanted, heard?: number) {
    const hits = [];
    for (let from = first; from <= last; from += AT_ONCE) {
      const to = Math.min(from + AT_ONCE - 1, last);
      const taken = from === first && heard !== undefined ? heard : this.run.before(from);
      const script = this.run.script(taken, to);
      const played = await this.python.risk("rewinding.play", script, from, to, wanted);
      hits.push(...played.hits);
      this.strays ??= this.run.differs(played.events);
    }
    return hits;
  }

  private ids(): number[] {
    const kept = [...this.moments.map((moment) => moment.id), this.ready?.id, this.present];
    return kept.filter((id) => id !== undefined);
  }

  /** Let go of the snapshot that will be missed least. Every frame can still be reached. */
  private thin() {
    const { moments } = this;
    const gaps = moments.slice(2).map((moment, at) => Math.abs(moment.frame - moments[at].frame));
    if (gaps.length) moments.splice(gaps.indexOf(Math.min(...gaps)) + 1, 1);
  }
}
