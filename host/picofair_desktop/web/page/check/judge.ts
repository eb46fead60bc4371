// Has the checker judge one student's work, and lays its result out.

import type { Source } from "../console/emulator";
import { contents, type Exercise } from "../contents";
import { make } from "../dom";
import { exerciseOf, namesIn, withoutResults } from "../exercises";
import { t } from "../language";
import { backend, Halted, Python } from "../python";
import type { Result, Step, Verdict } from "../types/judging";
import type { Point } from "../types/reports";
import type { Work } from "../types/stories";
import type { Marked, Start } from "../types/submissions";
import type { Mark } from "../write/editor";
import { Refusal } from "./refusal";

const PATIENCE_MS = 25_000; // of the wall's time. Work that takes longer gets no verdict
const UNRUN = ["exercise", "python", "methods"]; // rules that have no story
const idle: Python[] = [];
let begun = 0;

/** Take the steps that judging/marking.py gives, each in an interpreter that has run nothing. */
export async function judgeWork(work: Work, among: Exercise[]): Promise<Result> {
  const python = idle.pop() ?? new Python(PATIENCE_MS, "judging", true);
  const take = async (step: Step) => {
    const exercise = among.filter(({ name }) => name === step.exercise);
    await python.reset(); // if it cannot start, that is no fault of the student's
    if (!step.runs_student_code)
      return python.call("judging.take", step.function, [...exercise, ...step.arguments]);
    return python
      .callWithLimit("judging.take", step.function, [
        ...exercise.map(withoutResults),
        ...step.arguments,
      ])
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

/** Marks the project in the editor. */
export async function judge(source: Source & { starts: Start[] }) {
  const { file, text, beside, starts } = source;
  const programs = Object.entries(beside).filter(([name]) => name.endsWith(".py"));
  const work = { files: { [file]: text, ...Object.fromEntries(programs) }, starts };
  const exercise = await exerciseOf(source);
  const among = exercise ? [exercise] : Object.values((await contents).exercises);
  return backend.call("checking.with_files", await judgeWork(work, among), work.files);
}

/** Lays feedback out, with what is wrong first. That on the main file is given as marks too. */
export async function feedback(
  result: Marked,
  goTo?: (line: number, file: string) => void,
  stepThrough?: (verdict: Verdict) => void,
) {
  const shown = await backend.call("checking.feedback", result);
  const quote = ({ quote, line, file }: Point) => {
    if (!(quote && line && file)) return [];
    const onclick = () => goTo?.(line, file);
    return [make(goTo ? "button" : "code", { className: "line", onclick }, quote)];
  };
  const stepper = ({ kind, rule }: Point) => {
    const verdict = result.rules.find((verdict) => verdict.rule === rule);
    if (!(stepThrough && verdict && kind === "broken") || UNRUN.includes(verdict.rule)) return [];
    const onclick = () => stepThrough(verdict);
    return [make("button", { className: "stepper", onclick }, t("Step through it"))];
  };
  const outputs = (point: Point) => {
    const sides = point.outputs.map(({ heading, text, panel, panel_words: ariaLabel }) => {
      const leds = [...panel.join("")].map((colour) => make("i", { className: `led${colour}` }));
      return make(
        "div",
        {},
        make("b", {}, heading),
        ...(text ? [make("pre", {}, text)] : []),
        ...(leds.length
          ? [make("div", { className: "leds", role: "img", ariaLabel }, ...leds)]
          : []),
      );
    });
    return sides.length ? [make("div", { className: "outputs" }, ...sides)] : [];
  };
  const item = (point: Point) =>
    make(
      "li",
      {},
      make(
        "b",
        { className: ["met", "broken"].includes(point.kind) ? point.kind : "remark" },
        point.label,
      ),
      make(
        "span",
        {},
        point.words,
        ...(point.explanation ? [make("strong", {}, point.explanation)] : []),
        ...quote(point),
        ...outputs(point),
        ...stepper(point),
      ),
    );
  const list = (points: Point[]) => make("ul", { className: "rules" }, ...points.map(item));
  const broken = shown.rules.filter((point) => point.kind === "broken");
  const nodes = [
    make("p", { className: `verdict ${result.passed ? "met" : "broken"}` }, shown.verdict),
    list(broken),
    ...(shown.reach
      ? [make("p", { className: "reach" }, shown.reach, ...shown.unreached.flatMap(quote))]
      : []),
    ...shown.notes.map((note) => make("p", {}, note)),
    list([...shown.remarks, ...shown.rules.filter((point) => point.kind === "met")]),
  ];
  const marks = [...broken, ...shown.unreached, ...shown.remarks].flatMap(
    ({ kind, file, line, explanation, words }): Mark[] =>
      line && file === result.main
        ? [
            {
              line,
              message: explanation || words,
              severity: kind === "broken" ? "error" : "warning",
            },
          ]
        : [],
  );
  const first = broken
    .slice(0, 1)
    .flatMap(({ label, words, explanation, quote }) => [label, words, explanation, quote ?? ""]);
  return { nodes, marks, summary: [shown.verdict, ...first] };
}
