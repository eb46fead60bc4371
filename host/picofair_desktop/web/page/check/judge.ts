// Has the checker judge one student's work, and lays its result out.

import { make } from "../dom";
import { clerk, Halted, Python } from "../python";
import type { Mark } from "../write/editor";
import type { Start } from "../write/starts";

/** All of one student's Python files, as text by name, and their starts. */
export type Work = { files: Record<string, string>; starts: Start[] };
/** As checker/roll.py completes it. */
export type Result = { passed: boolean; main: string | null; files: Work["files"] };
/** As checker/wording.py gives them. */
type Point = Record<"kind" | "label" | "words" | "story", string> & {
  file: string | null;
  line: number | null;
  quote: string | null;
};
type Said = Record<"rules" | "remarks" | "unreached", Point[]> & {
  verdict: string;
  reach: string | null;
  notes: string[];
};

const PATIENCE_MS = 10_000; // as for `picofair check`
const idle: Python[] = [];

/** What the judge makes of it. */
export async function judgeWork(work: Work): Promise<object> {
  const python = idle.pop() ?? new Python(PATIENCE_MS);
  python.reset();
  await python.call("checking.limits"); // if it cannot start, that is no fault of the student's
  const judged = await python.risk<object>("checking.check", work).catch((error) => {
    if (!(error instanceof Halted)) throw error;
    return clerk.call<object>("checking.halted", work, error.late);
  });
  idle.push(python);
  return judged;
}

/** For the file in the editor. */
export async function judge(given: { file: string; text: string; starts: Start[] }) {
  const work = { files: { [given.file]: given.text }, starts: given.starts };
  return clerk.call<Result>("checking.completed", await judgeWork(work), work.files);
}

/** The feedback, with what is wrong first; and that on the main file as marks for the editor. */
export async function feedback(result: Result, goTo?: (line: number, file: string) => void) {
  const said = await clerk.call<Said>("checking.feedback", result);
  const quote = ({ quote, line, file }: Point) => {
    if (!(quote && line && file)) return [];
    const onclick = () => goTo?.(line, file);
    return [make(goTo ? "button" : "code", { className: "line", onclick }, quote)];
  };
  const item = (it: Point) =>
    make(
      "li",
      {},
      make("b", { className: ["met", "broken"].includes(it.kind) ? it.kind : "remark" }, it.label),
      make("span", {}, it.words, ...(it.story ? [make("strong", {}, it.story)] : []), ...quote(it)),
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
