// Checks a project, and shows the verdict for only as long as it is true.

import { feedback, judge } from "../check/judge";
import { byId, make, notify, setText } from "../dom";
import { everyExercise, exerciseOf } from "../exercises";
import { announce } from "../hearing/announcer";
import { t } from "../language";
import { stepThrough } from "../rewind/rewind";
import { storyOf } from "../rewind/story";
import type { Verdict as RuleVerdict } from "../types/judging";
import type { Start } from "../types/submissions";
import * as files from "./files";
import { note, versionOf } from "./progress";
import { readStart, startFiles } from "./starts";
import type { Workspace } from "./workspace";

type Verdict = { file: string; work: string; passed: boolean; nodes: Node[]; isStale?: boolean };

let shown: Verdict | undefined;

export async function check(workspace: Workspace, withStarts: boolean) {
  const source = files.source(workspace.program);
  const { file } = source;
  const work = workOf(file);
  setText("verdict", t("Checking {file}…", { file }));
  announce(byId("verdict").textContent ?? "");
  const starts: Start[] = [];
  for (const path of withStarts ? startFiles(file) : []) {
    const { start, refusal } = await readStart(files.read(path) ?? "");
    if (start) starts.push(start);
    else notify(t("{name} was left out: {why}", { name: files.nameOf(path), why: refusal ?? "" }));
  }
  const exercise = await exerciseOf(source);
  const result = await judge({ ...source, starts });
  if (exercise && workOf(file) === work) {
    const { passed, mark, out_of: outOf } = result;
    const checked = { version: versionOf(file, exercise), passed: !!passed, mark, outOf };
    note(file, { time: Date.now(), checked });
  }
  const step = async (verdict: RuleVerdict) => {
    const marked = (await everyExercise()).find((known) => known.name === result.exercise);
    if (!marked) return;
    const work = { files: result.files, starts };
    stepThrough(file, () => storyOf(work, marked, result.main ?? file, verdict));
  };
  const goTo = async (line: number, name: string) => {
    await workspace.open(name === file ? file : `${file}/${name}`);
    workspace.editor.goTo(line);
    workspace.editor.focus();
  };
  const { nodes, marks, summary } = await feedback(result, goTo, step);
  if (file !== workspace.program) return;
  shown = { file, work, passed: !!result.passed, nodes };
  followWork();
  announce(...summary);
  byId("output").scrollTop = 0;
  if (workspace.path === file && !shown.isStale) workspace.editor.mark(marks);
}

/** Call it after any change. What was wrong stays on show, to be worked through; a pass goes. */
export function followWork() {
  if (!shown) return;
  const { file, work, passed, nodes } = shown;
  const isStale = workOf(file) !== work;
  if (isStale === shown.isStale) return;
  shown.isStale = isStale;
  const heading = isStale
    ? t("Your work has changed since {file} was checked. Check it again.", { file })
    : file;
  byId("verdict").classList.toggle("stale", isStale);
  byId("verdict").replaceChildren(
    make("p", { className: "checked" }, heading),
    ...(isStale && passed ? [] : nodes),
  );
}

export function clearVerdict() {
  shown = undefined;
  setText("verdict", "");
}

/** All that a verdict rests on. */
function workOf(main: string): string {
  const { text, beside, data, exercises } = files.source(main);
  return JSON.stringify([text, beside, data, exercises, startFiles(main).map(files.read)]);
}
