// Every function of picofair_portable.page that the page calls. A test holds each to its Python.

import type { Changes, Source } from "./console/emulator";
import type { Exercise } from "./contents";
import type { Played } from "./rewind/past";
import type { Answer as DebuggerAnswer, Question, Stops, Wanted } from "./rewind/questions";
import type { Script } from "./rewind/run";
import type { Facts, Reply } from "./serial/mirror";
import type { FailStep, Step } from "./types/guide";
import type { Prepared, Progress, Result, Verdict } from "./types/judging";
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
import type { Start } from "./write/starts";

/** One of a board's inputs: its name, and then its arguments. */
export type Input = unknown[];
type Widths = Record<string, number>; // of letters
export type Names = Record<string, string[]>; // what each exercise asks for
type Texts = Record<string, string>;
type Refused = { refusal?: string };
type OrRefusal<T> = T | { refusal: string };
type Trial = { error: string | null; need?: object; code?: object; needs_a_board?: boolean };

export type Calls = {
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

  "guiding.begin": (settings: object) => { pause: number; leave: Input[] };
  "guiding.ready_made": () => [kit: string, words: string][];
  "guiding.step": (reply: unknown) => Step | FailStep;

  "judging.prepare": (
    exercise: Exercise,
    answer: Texts,
  ) => OrRefusal<Prepared & { exercise: Exercise }>;
  "judging.read": (name: string, texts: Texts) => OrRefusal<{ exercise: Exercise; answer: Texts }>;
  "judging.take": (name: string, given: unknown[]) => unknown;

  "keeping.merged": (path: string, known: string, mine: string, theirs: string) => string;

  "marking.advance": (key: number, reply: unknown) => Progress;
  "marking.begin": (key: number, work: Work, names: Names) => Progress;
  "marking.why_not_handed_out": (exercise: Exercise) => string | null;

  "mirroring.begin": (widths: Widths, now: number) => null;
  "mirroring.exchange": (now: number, data: string, inputs: Input[], look: boolean) => Reply;
  "mirroring.facts": () => Facts;

  "playing.begin_trial": (source: Source) => [ms: number, inputs: Input[]][];
  "playing.end_trial": (title: string) => Trial;
  "playing.halt": (late: boolean, cause: string) => Changes;
  "playing.go_on": (isRewound: boolean) => Changes;
  "playing.next_frame": (inputs: Input[]) => Changes;
  "playing.play": (
    widths: Widths,
    flash: object,
    source: Source | null,
    isHopeless: boolean,
    forced: object,
  ) => null;
  "playing.replay": (widths: Widths, text: string, size: number, sources: Source[]) => Changes;
  "playing.start_own": (options: object, stops: Stops) => Changes;
  "playing.step": (ms: number, inputs: Input[], stops: Stops) => Changes;
  "playing.try_step": (ms: number, inputs: Input[]) => null;
  "playing.why_halted": (late: boolean, cause: string) => string;

  "rewinding.ask": (run: Script, frame: number, question: Question) => DebuggerAnswer;
  "rewinding.play": (run: Script, first: number, last: number, wanted: Wanted) => Played;
  "rewinding.prepare": () => null;

  "runs.menu_names": (stems: string[]) => string[];
  "runs.text": (run: Script) => string;

  "stepping.ask": (question: Question) => DebuggerAnswer;
  "stepping.begin": (work: Work, exercise: Exercise, main: string, verdict: Verdict) => null;

  "writing.exercise": (source: Source) => string | null;
  "writing.main_files": (programs: Texts, folder: string) => string[];
  "writing.start": (params: string[][] | null) => Refused & { start?: Start };
};

export type Name = keyof Calls;
export type Given<N extends Name> = Parameters<Calls[N]>;
export type Answer<N extends Name> = Promise<ReturnType<Calls[N]>>;
