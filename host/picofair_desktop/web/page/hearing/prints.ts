// What a program has printed and a screen reader has not yet said. A flood is cut to its end.

import { plural } from "../language";
import type { Run } from "../rewind/run";

const MOST_LINES = 12; // that are said in full
const LAST_LINES = 3; // that are said of more than that
const MOST_LETTERS = 200; // of a line

export class UnsaidPrints {
  private run?: Run;
  private latest?: Run["prints"][number];
  private lines = [""]; // the last has not been ended
  private dropped = 0;

  follow(run: Run | undefined) {
    if (run !== this.run) {
      this.take();
      [this.run, this.latest] = [run, undefined];
    }
    if (!run || run.prints.at(-1) === this.latest) return;
    const fresh = run.prints.slice(this.latest ? run.prints.lastIndexOf(this.latest) + 1 : 0);
    this.latest = run.prints.at(-1);
    const added = (this.lines.pop() + fresh.map(([, text]) => text).join("")).split("\n");
    const lines = this.lines.concat(added).filter((line, at, all) => line || at === all.length - 1);
    this.lines = lines.slice(-MOST_LINES - 1).map((line) => line.slice(0, MOST_LETTERS));
    this.dropped += lines.length - this.lines.length;
  }

  hasAny(): boolean {
    return this.lines.some(Boolean);
  }

  /** The lines to say, which are then forgotten. */
  take(): string[] {
    const lines = this.lines.filter(Boolean);
    const count = this.dropped + lines.length;
    [this.lines, this.dropped] = [[""], 0];
    if (count <= MOST_LINES) return lines;
    const heading = plural(
      "The program printed {count} line. It ends like this:",
      "The program printed {count} lines. They end like this:",
      count,
    );
    return [heading, ...lines.slice(-LAST_LINES)];
  }
}
