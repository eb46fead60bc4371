// Any frame of a run, reached from the snapshot before it by playing the same presses again.

import type { Python } from "../python";
import type { Question, Wanted } from "../types/debugger";
import type { DebuggerAnswer, Update } from "../types/page";
import { FPS, type Run } from "./run";

/** A snapshot of the interpreter. */
type Checkpoint = { id: number; frame: number; stepsTaken: number };

const CHECKPOINT_FRAMES = 3 * FPS; // frames between snapshots
const FRAMES_PER_CALL = FPS / 4; // frames to a call, as MicroPython frees its memory only between calls
const MOST_CHECKPOINTS = 200;
const MOST_BYTES = 128 << 20;
let lastId = 0;

export class RunHistory {
  /** The first frame that went differently when it was played again. */
  strays?: number;
  /** A breakpoint is noticed a little late, so to go on from this frame is not to rewind. */
  stoppedAt?: number;
  private checkpoints: Checkpoint[] = [];
  private ready?: Checkpoint; // just before the frame that was last asked about
  private present?: number; // its snapshot, while the interpreter is away from it

  constructor(
    private python: Python,
    readonly run: Run,
  ) {}

  /** Call it as the run goes on. */
  async keepUp() {
    const { last, steps, ending } = this.run;
    const latest = this.checkpoints.at(-1);
    if (
      latest &&
      (ending || last < (latest.frame === Infinity ? 0 : latest.frame) + CHECKPOINT_FRAMES)
    )
      return;
    const checkpoint = { id: ++lastId, frame: last, stepsTaken: steps.length };
    const bytes = await this.python.save(checkpoint.id, this.ids());
    this.checkpoints.push(checkpoint);
    const isTooLarge = bytes > MOST_BYTES;
    if (isTooLarge || this.checkpoints.length > MOST_CHECKPOINTS) this.thin();
    if (isTooLarge) this.thin(); // or it would never shrink
  }

  async ask(frame: number, question: Question): Promise<DebuggerAnswer> {
    await this.reach(frame);
    const script = this.run.script(this.run.before(frame), frame);
    return this.python.callWithLimit("rewinding.ask", script, frame, question);
  }

  /** The first frame from `first` to `last` in which something happens. */
  async findFirst(first: number, last: number, wanted: Wanted) {
    await this.reach(first);
    for (let from = first; from <= last; from += FRAMES_PER_CALL) {
      const [hit] = await this.playOn(from, Math.min(from + FRAMES_PER_CALL - 1, last), wanted);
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
  async comeBack(frame?: number): Promise<Update | undefined> {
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
    const played = await this.python.callWithLimit("rewinding.play", script, frame, frame, {});
    const update = await this.python.call("playing.go_on", true);
    run.cutBefore(frame);
    this.checkpoints = this.checkpoints.filter(
      (checkpoint, at) => !at || checkpoint.frame < frame - 1,
    );
    if (this.checkpoints[0].frame >= frame - 1) this.checkpoints[0].frame = Infinity; // good only to restart
    this.present = this.ready = undefined;
    const events = [
      ...played.events.filter((event) => event[0] !== "start"),
      ...(update.events ?? []),
    ];
    for (const print of played.prints) run.print(...print);
    return { ...update, events, printed: played.prints[0]?.[1] };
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
    await this.python.restore((from ?? this.checkpoints[0]).id);
    if (frame === 0 || (from === ready && ready?.frame === frame - 1)) return;
    await this.playOn(from ? from.frame + 1 : 0, frame - 1, {}, from?.stepsTaken);
    this.ready = undefined;
    const checkpoint = { id: ++lastId, frame: frame - 1, stepsTaken: this.run.before(frame) };
    await this.python.save(checkpoint.id, this.ids());
    this.ready = checkpoint;
  }

  /** A snapshot may be from half way through the presses that follow its frame. */
  private base(frame: number): Checkpoint | undefined {
    return this.checkpoints.findLast((checkpoint) => checkpoint.frame < frame - 1);
  }

  private async playOn(first: number, last: number, wanted: Wanted, stepsTaken?: number) {
    const hits = [];
    for (let from = first; from <= last; from += FRAMES_PER_CALL) {
      const to = Math.min(from + FRAMES_PER_CALL - 1, last);
      const taken = from === first && stepsTaken !== undefined ? stepsTaken : this.run.before(from);
      const script = this.run.script(taken, to);
      const played = await this.python.callWithLimit("rewinding.play", script, from, to, wanted);
      hits.push(...played.hits);
      this.strays ??= this.run.differs(played.events);
    }
    return hits;
  }

  private ids(): number[] {
    const kept = [
      ...this.checkpoints.map((checkpoint) => checkpoint.id),
      this.ready?.id,
      this.present,
    ];
    return kept.filter((id) => id !== undefined);
  }

  /** Let go of the snapshot that will be missed least. Every frame can still be reached. */
  private thin() {
    const { checkpoints } = this;
    const gaps = checkpoints
      .slice(2)
      .map((checkpoint, at) => Math.abs(checkpoint.frame - checkpoints[at].frame));
    if (gaps.length) checkpoints.splice(gaps.indexOf(Math.min(...gaps)) + 1, 1);
  }
}
