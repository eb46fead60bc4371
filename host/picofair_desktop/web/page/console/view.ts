// What the console shows, and what it asks of a board.

import type { Run } from "../rewind/run";
import type { Stroke } from "./strokes";

/** A panel, as picofair/panels.py describes it. */
export type Face = {
  look: "modules" | "pixels" | "glass";
  shape: [columns: number, rows: number];
  place: [left: number, top: number, zoom: number]; // of the game's screen
};

/** page/view.py sends the fields that have changed. */
export type View = {
  title: string;
  demo: boolean;
  frame: number;
  error: string | null;
  picture: [width: number, height: number, hex: string];
  panel: string;
  panels: [kind: string, looks: string][];
  face: Face;
  brightness: number;
  readout: string[];
  meter: [gauges: [words: string, share: number][], advice: string[]] | null;
  strokes: Stroke[];
  status: [words: string, hint: string, colour: number[]] | null; // at the foot of the stage
  tabs: [item: string, box: [left: number, top: number, width: number, height: number]][];
  tone?: number;
  line?: number | null; // of the error
  file?: string | null; // that the line is in, by its name in the project. Else the main file
  main?: string | null; // the main file of a game of your own
  notice?: string | null;
  absent?: boolean; // a real board is not answering
};

export interface Board {
  readonly kind: "Emulator" | "Mirror";
  view?: View;
  run?: Run; // of its latest game
  onchange: () => void;
  /** So many real milliseconds have gone by. */
  advance(ms: number): void;
  setButton(button: string, down: boolean): void;
  /** One of the link's commands. */
  ask(...command: unknown[]): void;
}
