// What the debugger asks about a piece of work, and the answers. debugger/types.py explains them.

import type { View } from "../console/view";

/** Breakpoints, by file and line. */
export type Stops = [file: string, line: number][] | "all";
export type Place = [file: string, line: number, quote: string];
export type StepRange = { first: number; last: number };
export type Field = { path: string; owner?: string };
export type Question = {
  listed?: true;
  stops?: Stops;
  at?: number;
  since?: number;
  toggled?: string[];
  locate?: Field;
  field?: Field;
  led?: number;
  within?: StepRange;
};
export type SourceLine = { file: string; line: number; text: string };
export type Steps = {
  sites: number[];
  depths: number[];
  lines: Record<number, SourceLine>;
  stops: number[];
  isCut: boolean;
};
export type Row = {
  path: string;
  level: number;
  name: string;
  text: string;
  open: boolean | null;
  changed: boolean;
};
export type Answer = {
  steps?: Steps;
  start?: number | null;
  rows?: Row[];
  field?: Field;
  changedAt?: number | null;
  changedWithin?: StepRange;
  view?: Partial<View>;
  printed?: string;
  context?: string;
};
export type Wanted = { stops?: Stops; field?: Field };
export type Ask = (question: Question) => Promise<Answer>;
