// Has the checker judge one student's work, and lays its result out.

import type { Source } from "../console/emulator";
import { contents, type Exercise } from "../contents";
import { make } from "../dom";
import { blind, exerciseOf, namesIn } from "../exercises";
import { backend, Halted, Python } from "../python";
import type { Mark } from "../write/editor";
import type { Start } from "../write/starts";
import { Refusal } from "./refusal";

/** All of one student's Python files, as text by name, and their starts. */
export type Work = { files: Record<string, string>; starts: Start[] };
/** As submissions/rows.py completes it. */
export type Result = {
  passed: boolean | null; // null is no verdict
  main: string | null;
  exercise: string | null;
  files: Work["files"];
  rules: { rule: string; words: string }[];
};
type Step = {
  function: string;
  exercise: string | null;
  arguments: unknown[];
  runs_student_code: boolean;
};
export type Progress = { step?: Step; result?: object; refusal?: string };
/** As reports/student_feedback.py gives them. */
type Point = Record<"kind" | "label" | "words" | "story", string> & {
  file: string | null;
  line: number | null;
  quote: string | null;
};
export type Said = Record<"rules" | "remarks" | "unreached", Point[]> & {
  verdict: string;
  reach: string | null;
  notes: string[];
};

const PATIENCE_MS = 25_000; // of the wall's time. Work that takes longer gets no verdict
const UNRUN = ["exercise", "python", "methods"]; // rules that have no story
const idle: Python[] = [];
let begun = 0;

/** Take the steps that judging/marking.py gives, each in an interpreter that has run nothing. */
export async function judgeWork(work: Work, among: Exercise[]): Promise<object> {
  const python = idle.pop() ?? new Python(PATIENCE_MS, "judging", true);
  const take = async (step: Step) => {
    const exercise = among.filter((it) => it.name === step.exercise);
    await python.reset(); // if it cannot start, that is no fault of the student's
    if (!step.runs_student_code)
      return python.call("judging.take", step.function, [...exercise, ...step.arguments]);
    return python
      .risk("judging.take", step.function, [...exercise.map(blind), ...step.arguments])
      .catch((error) => {
        if (error instanceof Halted) return { halted: error.late };
        throw error;
      });
  };
  const key = begun++;
  let progress = await backend.call("marking.begin", key, work, namesIn(among));
  while (progress.step)
    progress = await backend.call("marking.advance", key, await take(progress.step));
  idle.push(python);
  if (!progress.result) throw new Refusal(progress.refusal);
  return progress.result;
}

/** For the project in the editor. */
export async function judge(source: Source & { starts: Start[] }) {
  const { file, text, beside, starts } = source;
  const programs = Object.entries(beside).filter(([name]) => name.endsWith(".py"));
  const work = { files: { [file]: text, ...Object.fromEntries(programs) }, starts };
  const exercise = await exerciseOf(source);
  const among = exercise ? [exercise] : Object.values((await contents).exercises);
  return backend.call("checking.completed", await judgeWork(work, among), work.files);
}

/** The feedback, with what is wrong first; and that on the main file as marks for the editor. */
export async function feedback(
  result: Result,
  goTo?: (line: number, file: string) => void,
  stepThrough?: (verdict: object) => void,
) {
  const said = await backend.call("checking.feedback", result);
  const quote = ({ quote, line, file }: Point) => {
    if (!(quote && line && file)) return [];
    const onclick = () => goTo?.(line, file);
    return [make(goTo ? "button" : "code", { className: "line", onclick }, quote)];
  };
  const stepper = ({ kind, words }: Point) => {
    const verdict = result.rules.find((it) => it.words === words);
    if (!(stepThrough && verdict && kind === "broken") || UNRUN.includes(verdict.rule)) return [];
    const onclick = () => stepThrough(verdict);
    return [make("button", { className: "stepper", onclick }, "Step through it")];
  };
  const item = (it: Point) =>
    make(
      "li",
      {},
      make("b", { className: ["met", "broken"].includes(it.kind) ? it.kind : "remark" }, it.label),
      make(
        "span",
        {},
        it.words,
        ...(it.story ? [make("strong", {}, it.story)] : []),
        ...quote(it),
        ...stepper(it),
      ),
    );
  const list = (points: Point[]) => make("ul", { className: "rules" }, ...points.map(item));
  const broken = said.rules.filter((it) => it.kind === "broken");
  const nodes = [
    make("p", { className: `verdict ${result.passed ? "met" : "broken"}` }, said.verdict),
    list(broken),
    ...(said.reach
      ? [make("p", { className: "reach" }, said.reach, ...said.unreached.flatMap(quote))]
      : []),
    ...said.notes.map((note) => make("p", {}, note)),
    list([...said.remarks, ...said.rules.filter((it) => it.kind === "met")]),
  ];
  const marks = [...broken, ...said.unreached, ...said.remarks].flatMap(
    ({ kind, file, line, story, words }): Mark[] =>
      line && file === result.main
        ? [{ line, message: story || words, severity: kind === "broken" ? "error" : "warning" }]
        : [],
  );
  return { nodes, marks };
}
