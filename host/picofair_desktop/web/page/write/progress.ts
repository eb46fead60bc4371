// What is noted of each project: when it was worked on, whether a file holds it, and its last mark.

import { strToU8 } from "fflate";
import type { Exercise } from "../contents";
import { assignedTo } from "../exercises";
import { translateAgain } from "../language";
import * as store from "../store";
import { checksum } from "../text";
import * as files from "./files";

export type Checked = {
  version: string; // of the work and the exercise
  passed: boolean;
  mark: number | null;
  outOf: number;
};

export type Progress = {
  starter?: string; // its version as it was made, if from a starter or an example
  saved?: string; // its version when it was last saved to a file, or opened from one
  time?: number; // of its last edit or check
  checked?: Checked;
};

export function progressOf(main: string): Progress {
  try {
    return JSON.parse(store.get(files.PROGRESS + main) ?? "{}") ?? {};
  } catch {
    return {}; // or damaged storage would bar the project
  }
}

export function note(main: string, news: Progress) {
  store.set(files.PROGRESS + main, JSON.stringify({ ...progressOf(main), ...news }));
  dispatchEvent(new Event("progress"));
}

/** Differs after any change to a project's files, or to the rules of `exercise` if it is given. */
export function versionOf(main: string, exercise?: Exercise): string {
  const own = files.pathsIn(main).map((path) => [path.slice(main.length), files.read(path)]);
  return checksum(strToU8(JSON.stringify([own, exercise?.files, exercise?.digest])));
}

/** Add a project that holds none of the student's work yet. Returns its path. */
export function addStarter(wanted: string, text: string): string {
  const main = files.add(wanted, text);
  note(main, { starter: versionOf(main) });
  return main;
}

export const isUntouched = (main: string) => progressOf(main).starter === versionOf(main);

/** A starter that was made in another language, and never changed, is put into this one. */
export function translateStarters() {
  for (const main of files.projects().filter(isUntouched)) {
    const before = files.read(main) ?? "";
    const text = translateAgain(before);
    if (text === before) continue;
    files.save(main, before, text);
    note(main, { starter: versionOf(main) });
  }
}

export const noteSaved = (main: string) => note(main, { saved: versionOf(main) });

/** The projects that hold work which no file has. */
export function unsaved(): string[] {
  return files.projects().filter((main) => {
    const { starter, saved } = progressOf(main);
    return ![starter, saved].includes(versionOf(main));
  });
}

/** The project that counts for an exercise: of several, the one that was changed or checked last. */
export function attemptAt(exercise: string): string | undefined {
  const recency = (main: string) => (isUntouched(main) ? -1 : (progressOf(main).time ?? 0));
  const tied = files.projects().filter((main) => assignedTo(main) === exercise);
  return tied.sort((a, b) => recency(b) - recency(a))[0];
}
