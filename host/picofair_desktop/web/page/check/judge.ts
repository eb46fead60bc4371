// Has the checker judge one student's work, and lays its result out.

import type { Given, Name } from "../calls";
import type { Source } from "../console/emulator";
import { contents, type Exercise } from "../contents";
import { make } from "../dom";
import { blind, exerciseOf, namesIn } from "../exercises";
import { clerk, Halted, Python } from "../python";
import type { Mark } from "../write/editor";
import type { Start } from "../write/starts";
import { Refusal } from "./reading";

/** All of one student's Python files, as text by name, and their starts. */
export type Work = { files: Record<string, string>; starts: Start[] };
/** As checker/roll.py completes it. */
export type Result = {
  passed: boolean;
  main: string | null;
  exercise: string | null;
  files: Work["files"];
  rules: { rule: string; words: string }[];
};
export type Job = { file: string; exercise: string; report?: unknown; tests: unknown };
/** As checker/wording.py gives them. */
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

const PATIENCE_MS = 25_000; // of the wall's time, so more than `picofair check` has of its own
const UNRUN = ["exercise", "python", "methods"]; // rules that have no story
const idle: Python[] = [];

/** What the judge makes of it: checker/judge.py gives the steps. */
export async function judgeWork(work: Work, among: Exercise[]): Promise<object> {
  const python = idle.pop() ?? new Python(PATIENCE_MS, "judging", true);
  const risk = <N extends Name>(name: N, ...args: Given<N>) =>
    python.reset().then(() =>
      python.risk(name, ...args).catch((error) => {
        if (error instanceof Halted) return { halted: error.late };
        throw error;
      }),
    );
  const exercises = Object.fromEntries(among.map((it) => [it.name, it]));
  const names = namesIn(among);
  await python.reset(); // if it cannot start, that is no fault of the student's
  const jobs = await python.call("judging.plan", work, names);
  for (const job of jobs) {
    const exercise = blind(exercises[job.exercise]);
    job.report = await risk("judging.play", work, exercise, job.file);
    job.tests &&= await risk("judging.own_tests_of", work, exercise, job.file);
  }
  const learnt = Object.fromEntries(jobs.map((it) => [it.exercise, exercises[it.exercise]]));
  await python.reset();
  const judged = await python.call("judging.result", work, learnt, jobs, names);
  idle.push(python);
  if (judged.refusal) throw new Refusal(`the exercise is at fault: ${judged.refusal}`);
  return judged;
}

/** For the project in the editor. */
export async function judge(source: Source & { starts: Start[] }) {
  const { file, text, beside, starts } = source;
  const programs = Object.entries(beside).filter(([name]) => name.endsWith(".py"));
  const work = { files: { [file]: text, ...Object.fromEntries(programs) }, starts };
  const exercise = await exerciseOf(source);
  const among = exercise ? [exercise] : Object.values((await contents).exercises);
  return clerk.call("checking.completed", await judgeWork(work, among), work.files);
}

/** The feedback, with what is wrong first; and that on the main file as marks for the editor. */
export async function feedback(
  result: Result,
  goTo?: (line: number, file: string) => void,
  stepThrough?: (verdict: object) => void,
) {
  const said = await clerk.call("checking.feedback", result);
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
