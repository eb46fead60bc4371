// The student's files. No text is ever replaced or removed without a way back.
//
// A project goes by its main file, and its other files are under that: "pong.py" and
// "pong.py/art.py". So a lone file is a project already.

import type { Source } from "../console/emulator";
import { blind, taught, tie, tieOf } from "../exercises";
import * as store from "../store";

export type Texts = Record<string, string>;

const FILES = "files/";
const BIN = "bin/"; // for whole projects
const SCRAPS = "scraps/"; // for files that were deleted from one

export const isProgram = (path: string) => /\.py$/i.test(path);
export const isStart = (path: string) => /\.html?$/i.test(path);
export const mainOf = (path: string) => path.split("/")[0];
export const nameOf = (path: string) => path.slice(path.lastIndexOf("/") + 1);
/** As a download would be named. */
export const fileName = (name: string) => name.trim().replace(/^\.|[\\/:*?"<>|]/g, "_");
export const read = (path: string) => store.get(FILES + path);

/** The main files, and the start files that belong to no project. */
export const projects = (folder = FILES) => [...new Set(store.list(folder).map(mainOf))];

/** The paths of a project's files, with its main file first. */
export function pathsIn(main: string, folder = FILES): string[] {
  return [main, ...store.list(`${folder}${main}/`).map((it) => `${main}/${it}`)];
}

export function source(file: string): Source {
  const [[, text], ...others] = pathsIn(file).map((it) => [nameOf(it), read(it) ?? ""]);
  const beside = Object.fromEntries(others);
  const stem = file.slice(0, -3).normalize("NFKD");
  return { file, stem, text, beside, exercises: taught().map(blind), tied: tieOf(file) };
}

export function isTaken(path: string, folder = FILES): boolean {
  const isLikeMain = path !== mainOf(path) && nameOf(path) === mainOf(path);
  return isLikeMain || pathsIn(path, folder).some((it) => store.get(folder + it) !== null);
}

/** Returns the path that it was given, which is another if that one is taken. */
export function add(wanted: string, text: string, beside: Texts = {}): string {
  const path = vacant(wanted, FILES);
  store.set(FILES + path, text);
  tie(path, null); // an earlier file may have had this name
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

// These three give null, and change nothing, if the storage has no room. A main file takes its
// project with it.

export const rename = (path: string, wanted: string) => move(FILES, path, FILES, wanted);

/** Returns its entry in the bin. */
export function remove(path: string): string | null {
  const folder = path === mainOf(path) ? BIN : SCRAPS;
  const moved = move(FILES, path, folder, path);
  return moved && folder + moved;
}

/** A file whose project has gone joins `otherwise`. */
export function restore(entry: string, otherwise: string): string | null {
  const path = binnedPath(entry);
  if (entry.startsWith(BIN)) return move(BIN, path, FILES, path);
  const main = isTaken(mainOf(path)) ? mainOf(path) : otherwise;
  return move(SCRAPS, path, FILES, `${main}/${nameOf(path)}`);
}

export const binnedPath = (entry: string) => entry.slice(entry.indexOf("/") + 1);

export function binned(): string[] {
  return [...projects(BIN).map((it) => BIN + it), ...store.list(SCRAPS).map((it) => SCRAPS + it)];
}

export function emptyBin() {
  for (const folder of [BIN, SCRAPS]) {
    for (const path of store.list(folder)) store.set(folder + path, null);
  }
}

/** Remove it for good. Ask first. */
export function destroy(path: string) {
  for (const it of pathsIn(path)) store.set(FILES + it, null);
}

function vacant(wanted: string, folder: string): string {
  let path = wanted;
  for (let count = 2; isTaken(path, folder); count++) {
    path = wanted.replace(/(\.\w+)?$/, `_${count}$1`);
  }
  return path;
}

function move(from: string, path: string, to: string, wanted: string): string | null {
  const moved = vacant(wanted, to);
  const keys = pathsIn(path, from).map((it) => [from + it, to + moved + it.slice(path.length)]);
  if (!store.move(keys)) return null;
  if (to === FILES) tie(moved, tieOf(path));
  return moved;
}
