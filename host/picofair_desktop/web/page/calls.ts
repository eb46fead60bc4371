// The functions of picofair_portable.page that the page calls. Most are typed from their Python.

import type { Exercise } from "./contents";
import type { Calls as Generated } from "./types/calls";
import type { Question } from "./types/debugger";
import type { Prepared, Progress, Result, Verdict } from "./types/judging";
import type { DebuggerAnswer } from "./types/page";
import type { Feedback, Pair, Table } from "./types/reports";
import type { Compared, Like } from "./types/similarity";
import type { Work } from "./types/stories";
import type {
  Entry,
  Marked,
  Reply as ReadingReply,
  Step as ReadingStep,
  Row,
  Submission,
} from "./types/submissions";

export type Names = Record<string, string[]>; // what each exercise asks for
type Texts = Record<string, string>;
type OrRefusal<T> = T | { refusal: string };

export type Calls = Generated & {
  "checking.begin_reading": (given: Entry[], names: Names) => null;
  "checking.csv": (rows: Row[]) => string;
  "checking.feedback": (result: Marked) => Feedback;
  "checking.feedback_paths": (prefixes: string[]) => string[];
  "checking.html": (rows: Row[]) => string;
  "checking.likes": (rows: Compared[], answers: object) => Like[][];
  "checking.make_row": (submission: Submission, result: Result | null) => Row;
  "checking.own_page": (row: Row) => string;
  "checking.pairs": (row: Row, others: Row[]) => Pair[];
  "checking.read_on": (reply: ReadingReply | null) => ReadingStep;
  "checking.table": (rows: Row[]) => Table;
  "checking.titles": () => [report: string, feedback: string];
  "checking.upgraded_row": (stored: object) => Row;
  "checking.with_files": (result: Result, files: Texts) => Marked;
  "checking.work_of": (submission: Submission) => Work | null;

  "judging.prepare": (
    exercise: Exercise,
    answer: Texts,
  ) => OrRefusal<Prepared & { exercise: Exercise }>;
  "judging.read": (name: string, texts: Texts) => OrRefusal<{ exercise: Exercise; answer: Texts }>;
  "judging.take": (name: string, given: unknown[]) => unknown;

  "marking.advance": (key: number, reply: unknown) => Progress;
  "marking.begin": (key: number, work: Work, names: Names) => Progress;
  "marking.why_not_handed_out": (exercise: Exercise) => string | null;

  "stepping.ask": (question: Question) => DebuggerAnswer;
  "stepping.begin": (work: Work, exercise: Exercise, main: string, verdict: Verdict) => null;
};

export type Name = keyof Calls;
export type Given<N extends Name> = Parameters<Calls[N]>;
export type Answer<N extends Name> = Promise<ReturnType<Calls[N]>>;
