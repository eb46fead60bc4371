// What the debugger asks about a piece of work, and what it hears. student/tracing.py answers.

import type { View } from "../console/view";

/** Breakpoints, by file and line. */
export type Stops = [file: string, line: number][] | "all";
export type Place = [file: string, line: number, quote: string];
export type Question = {
  listed?: true;
  stops?: Stops;
  at?: number;
  since?: number;
  toggled?: string[];
  path?: string;
  led?: number;
  within?: number[];
};
export type Row = {
  path: string;
  level: number;
  name: string;
  text: string;
  open: boolean | null;
  changed: boolean;
};
/** Each step is a line that is about to run. */
export type Steps = {
  sites: number[];
  depths: number[];
  places: Record<number, Place>; // by site
  stops: number[]; // sites
  isCut: boolean; // there were too many to list
};
export type Sight = {
  steps?: Steps;
  start?: number | null; // the step that is most worth seeing
  rows?: Row[];
  view?: Partial<View>;
  printed?: string;
  context?: string;
  changed?: number[] | null;
};
export type Ask = (question: Question) => Promise<Sight>;
