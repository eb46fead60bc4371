// A place among the lines that one piece of work runs: a frame of a game, or a rule's story.

import type { Field, Question, SourceLine, Steps, Stops, WaitingLine } from "../types/debugger";
import type { DebuggerAnswer } from "../types/page";
import type { Ask } from "./ask";

const NO_STEPS: Steps = { sites: [], depths: [], lines: {}, stops: [], isCut: false };

export class Lines {
  /** The step that is about to run. With none, the work has ended. */
  at?: number;
  steps?: Steps;
  start?: number;
  failed?: WaitingLine;

  constructor(private ask: Ask) {}

  get count(): number {
    return this.steps?.sites.length ?? 0;
  }

  get place(): SourceLine | undefined {
    return this.at === undefined ? undefined : this.steps?.lines[this.steps.sites[this.at]];
  }

  async list(stops: Stops = []): Promise<this> {
    const { steps, start, failed } = await this.ask({ listed: true, stops });
    [this.steps, this.start] = [steps ?? NO_STEPS, start ?? undefined];
    this.failed = failed ?? undefined;
    return this;
  }

  inspect(toggled: string[]): Promise<DebuggerAnswer> {
    const { at } = this;
    return this.ask(at === undefined ? { toggled } : { toggled, at, since: this.near(-1, true) });
  }

  /** The step before or after this one. With `over`, those inside calls are passed by. */
  near(way: 1 | -1, over = false): number | undefined {
    const depths = this.steps?.depths ?? [];
    const from = this.at ?? depths.length;
    for (let at = from + way; at >= 0 && at < depths.length; at += way)
      if (!(over && depths[at] > depths[from])) return at;
  }

  /** The next step that is at a breakpoint, and no deeper than this. */
  nextStop(after: number, depth = Infinity): number | undefined {
    const { sites, stops, depths } = this.steps ?? NO_STEPS;
    const found = sites.findIndex(
      (site, at) => at > after && stops.includes(site) && depths[at] <= depth,
    );
    return found < 0 ? undefined : found;
  }

  /** The step at which a script's line began, if that is in this work. */
  beginningOf({ site, depth }: WaitingLine): number | undefined {
    const { sites, depths } = this.steps ?? NO_STEPS;
    const found = sites.findLastIndex((other, at) => other === site && depths[at] === depth);
    return found < 0 ? undefined : found;
  }

  /** A field as it now stands, named so that it can be watched from the start of this work. */
  async locate(field: Field): Promise<Field> {
    const lastsTheRun = field.owner === undefined && !field.path.startsWith("call ");
    return lastsTheRun ? field : ((await this.ask({ locate: field, at: this.at })).field ?? field);
  }

  /** The last step so far that changed a field or an LED; or a line that began before this work. */
  async lastToChange(
    what: Pick<Question, "field" | "led">,
  ): Promise<number | WaitingLine | undefined> {
    if (!this.steps) await this.list();
    let within = { first: 0, last: (this.at ?? this.count) - 1 };
    for (;;) {
      const { changedAt, changedBy, changedWithin } = await this.ask({ ...what, within });
      if (!changedWithin) return changedAt ?? changedBy;
      within = changedWithin;
    }
  }
}
