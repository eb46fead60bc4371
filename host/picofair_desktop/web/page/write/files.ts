// The student's files. No text is ever replaced or removed without a way back.
//
// A project goes by its main file, and its other files are under that: "pong.py" and
// "pong.py/maps/one.txt". So a lone file is a project already.

import type { Source } from "../console/emulator";
import { assign, assignedTo, teachersExercises, withoutResults } from "../exercises";
import * as store from "../store";
import { toHex } from "../text";

export type Texts = Record<string, string>;

export const FILES = "files/";
export const PROGRESS = "progress/1/"; // see progress.ts. The number is that of the format
const BYTES = "\0hex:"; // a file that is not text is stored as this, and then its hex

export const isProgram = (path: string) => /\.py$/i.test(path);
export const isStart = (path: string) => /\.html?$/i.test(path);
export const mainOf = (path: string) => path.split("/")[0];
export const nameOf = (path: string) => path.slice(path.lastIndexOf("/") + 1);
/** Its path inside its project. */
export const innerPath = (path: string) => path.slice(path.indexOf("/") + 1);
/** As a download would be named. */
export const fileName = (name: string) => name.trim().replace(/^\.|[\\/:*?"<>|]/g, "_");
export const read = (path: string) => store.get(FILES + path);
export const storedBytes = (data: Uint8Array) => BYTES + toHex(data);
/** The hex of a file that is not text. */
export const hexOf = (content: string) =>
  content.startsWith(BYTES) ? content.slice(BYTES.length) : null;

/** The main files, and the start files that belong to no project. */
export const projects = (folder = FILES) => [...new Set(store.list(folder).map(mainOf))];

/** The paths of a project's files, with its main file first. */
export function pathsIn(main: string, folder = FILES): string[] {
  return [main, ...store.list(`${folder}${main}/`).map((inner) => `${main}/${inner}`)];
}

export function source(file: string): Source {
  const [[, text], ...others] = pathsIn(file).map((path) => [innerPath(path), read(path) ?? ""]);
  const beside = Object.fromEntries(others.filter(([, content]) => hexOf(content) === null));
  const data = Object.fromEntries(
    others.map(([name, content]) => [name, hexOf(content)]).filter(([, hex]) => hex !== null),
  );
  const stem = file.slice(0, -3).normalize("NFKD");
  return {
    file,
    stem,
    text,
    beside,
    data,
    exercises: teachersExercises().map(withoutResults),
    tied: assignedTo(file),
  };
}

export function isTaken(path: string, folder = FILES): boolean {
  const isLikeMain = path !== mainOf(path) && innerPath(path) === mainOf(path);
  return isLikeMain || pathsIn(path, folder).some((other) => store.get(folder + other) !== null);
}

/** Returns the path that it was given, which is another if that one is taken. */
export function add(wanted: string, text: string, beside: Texts = {}): string {
  const path = vacant(wanted, FILES);
  store.set(FILES + path, text);
  assign(path, null); // an earlier file may have had this name
  store.set(PROGRESS + path, null);
  for (const [name, other] of Object.entries(beside)) add(`${path}/${name}`, other);
  return path;
}

/** If another tab has written to it since `before`, keeps that as a copy, and returns its path. */
export function save(path: string, before: string, text: string): string | undefined {
  const stored = read(path);
  const copy =
    stored === null || stored === before || stored === text ? undefined : add(path, stored);
  store.set(FILES + path, text);
  return copy;
}

/** Another tab has changed it. Keeps any text that had no room here as a copy, and gives its path. */
export function giveWay(path: string): string | undefined {
  const text = store.withdraw(FILES + path);
  return text === null || text === read(path) ? undefined : add(path, text);
}

export const vacant = (wanted: string, folder: string) =>
  numbered(wanted, (path) => isTaken(path, folder));

/** `wanted`, or else that name with the first number that makes it free. */
export function numbered(wanted: string, isInUse: (path: string) => boolean): string {
  let path = wanted;
  for (let count = 2; isInUse(path); count++) path = wanted.replace(/(\.\w+)?$/, `_${count}$1`);
  return path;
}
