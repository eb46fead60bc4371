// What the console shows, and what it asks of a board.

import type { Run } from "../rewind/run";
import type { Stroke, ViewChanges } from "../types/page";

/** All that a board shows. */
export type View = Required<Omit<ViewChanges, "strokes">> & { strokes: Stroke[] };

export interface Board {
  readonly kind: "Emulator" | "Mirror";
  view?: View;
  run?: Run; // of its latest game
  onchange: () => void;
  /** So many real milliseconds have gone by. */
  advance(ms: number): void;
  setButton(button: string, down: boolean): void;
  /** A line for a script's input(). */
  typeLine(line: string): void;
  turnKnob(position: number): void;
  /** One of the link's commands. */
  ask(...command: unknown[]): void;
}
