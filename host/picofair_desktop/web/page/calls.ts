// Every function of picofair_portable.page that the page calls. A test holds each to its Python.

import type { Pair } from "./check/alike";
import type { Progress, Result, Said, Work } from "./check/judge";
import type { Compared, Entry } from "./check/rows";
import type { Listed, ReadingStep, Submission } from "./check/submissions";
import type { Table } from "./check/table";
import type { Changes, Source } from "./console/emulator";
import type { Exercise } from "./contents";
import type { Played } from "./rewind/past";
import type { Answer as DebuggerAnswer, Question, Stops, Wanted } from "./rewind/questions";
import type { Script } from "./rewind/run";
import type { Facts, Reply } from "./serial/mirror";
import type { FailStep, Step } from "./types/guide";
import type { Start } from "./write/starts";

/** One of a board's inputs: its name, and then its arguments. */
export type Input = unknown[];
type Widths = Record<string, number>; // of letters
export type Names = Record<string, string[]>; // what each exercise asks for
type Texts = Record<string, string>;
type Refused = { refusal?: string };
type OrRefusal<T> = T | { refusal: string };
type Learnt = { exercise: Exercise; answer: object; cautions: string[] };
type Trial = { error: string | null; need?: object; code?: object; needs_a_board?: boolean };

export type Calls = {
  "checking.begin_reading": (given: Listed[], names: Names) => null;
  "checking.completed": (judged: object, files: Texts) => Result;
  "checking.csv": (entries: Entry[]) => string;
  "checking.entry": (submission: Submission, judged: object | null) => Entry;
  "checking.feedback": (result: Result) => Said;
  "checking.feedback_paths": (homes: Entry["home"][]) => string[];
  "checking.html": (entries: Entry[]) => string;
  "checking.likes": (entries: Compared[], answers: object) => Entry["like"][];
  "checking.own_page": (entry: Entry) => string;
  "checking.pairs": (entry: Entry, others: Entry[]) => Pair[];
  "checking.read_on": (reply: object | null) => ReadingStep;
  "checking.table": (entries: Entry[]) => Table;
  "checking.titles": () => [report: string, feedback: string];

  "guiding.begin": (settings: object) => { pause: number; leave: Input[] };
  "guiding.ready_made": () => [kit: string, words: string][];
  "guiding.step": (reply: unknown) => Step | FailStep;

  "judging.learn": (exercise: Exercise, answer: Texts) => OrRefusal<Learnt>;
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
  "stepping.begin": (work: Work, exercise: Exercise, main: string, verdict: object) => null;

  "writing.exercise": (source: Source) => string | null;
  "writing.main_files": (programs: Texts, folder: string) => string[];
  "writing.start": (params: string[][] | null) => Refused & { start?: Start };
};

export type Name = keyof Calls;
export type Given<N extends Name> = Parameters<Calls[N]>;
export type Answer<N extends Name> = Promise<ReturnType<Calls[N]>>;
