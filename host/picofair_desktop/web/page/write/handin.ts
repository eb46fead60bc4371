// All of a student's work as one zip, which is handed in, and which opens whole on another computer.
//
// student.txt has their name on its first line, and then a list of the projects as JSON. The work on
// an exercise is in a folder of that name, and any other project is in projects/NAME/.

import { strToU8, zipSync } from "fflate";
import { assign, assignedTo } from "../exercises";
import * as bin from "./bin";
import * as files from "./files";
import type { Say } from "./picked";
import { attemptAt, type Checked, isUntouched, note, noteSaved, progressOf } from "./progress";
import { entriesOf, keep, stemOf, withStarts } from "./transfer";

type Listed = {
  folder: string;
  main: string;
  exercise: string | null;
  time?: number;
  checked?: Checked;
};
/** `contents` is by path in the zip. */
export type SavedWork = { student: string; projects: Listed[]; contents: files.Texts };

const STUDENT = "student.txt";

export async function packWork(student: string): Promise<Uint8Array<ArrayBuffer>> {
  const projects: Listed[] = [];
  const entries: Record<string, Uint8Array> = {};
  const isInUse = (wanted: string) =>
    projects.some(({ folder }) => folder.toLowerCase() === wanted.toLowerCase());
  for (const main of files.projects().filter((project) => !isUntouched(project))) {
    const source = await withStarts(main);
    const exercise = assignedTo(main);
    const counts = exercise && attemptAt(exercise) === main;
    const folder = counts ? exercise : files.numbered(`projects/${stemOf(main)}`, isInUse);
    const { time, checked } = progressOf(main);
    projects.push({ folder, main, exercise, time, checked });
    for (const [path, data] of entriesOf(source)) entries[`${folder}/${path}`] = data;
  }
  const list = strToU8(`${student}\n\n${JSON.stringify(projects)}\n`);
  return zipSync({ [STUDENT]: list, ...entries }) as Uint8Array<ArrayBuffer>;
}

/** Finds one student's saved work, if that is all that was picked: as a zip, or unpacked. */
export function savedWorkIn(picked: files.Texts): SavedWork | undefined {
  const paths = Object.keys(picked);
  const top = paths
    .filter((path) => files.nameOf(path) === STUDENT)
    .map((path) => path.slice(0, -STUDENT.length))
    .find((folder) => paths.every((path) => path.startsWith(folder)));
  if (top === undefined) return undefined;
  const contents = Object.fromEntries(paths.map((path) => [path.slice(top.length), picked[path]]));
  const [student, ...rest] = contents[STUDENT].split("\n");
  const isWhole = ({ folder, main }: Listed) =>
    main === files.fileName(main) && `${folder}/${main}` in contents;
  try {
    const projects: Listed[] = JSON.parse(rest.join(""));
    const isListed = (path: string) => projects.some(({ folder }) => path.startsWith(`${folder}/`));
    const isAllListed = Object.keys(contents).every((path) => path === STUDENT || isListed(path));
    return projects.every(isWhole) && isAllListed ? { student, projects, contents } : undefined;
  } catch {
    return undefined; // it is some other student.txt, so the folders open as any others do
  }
}

/**
 * Add saved work to what is here, replacing only starters that were never changed. If the work
 * here is another student's, what is opened counts in its place, however old it is.
 */
export function unpackWork({ projects, contents }: SavedWork, isAnothers: boolean, say: Say) {
  const newest = Math.max(0, ...projects.map(({ time }) => time ?? 0));
  const delay = isAnothers ? Date.now() - newest : 0;
  const paths = [];
  for (const { folder, main, exercise, time = 0, checked } of projects) {
    const inside = Object.entries(contents)
      .filter(([path]) => path.startsWith(`${folder}/`))
      .map(([path, content]) => [path.slice(folder.length + 1), content]);
    const { [main]: text, ...beside } = Object.fromEntries(inside);
    if (isUntouched(main)) bin.destroy(main);
    const path = keep(main, text, beside, say);
    assign(path, exercise);
    const here = progressOf(path);
    note(path, { time: Math.max(time + delay, here.time ?? 0), checked: checked ?? here.checked });
    noteSaved(path);
    paths.push(path);
  }
  return paths;
}
