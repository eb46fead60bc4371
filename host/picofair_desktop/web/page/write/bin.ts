// Renaming, deleting and bringing back. A project's deleted files go wherever the project goes.
//
// Each of these changes nothing, and gives null, if the storage has no room for the move.

import { assign, assignedTo } from "../exercises";
import * as store from "../store";
import {
  add,
  FILES,
  innerPath,
  isTaken,
  mainOf,
  PROGRESS,
  pathsIn,
  projects,
  vacant,
} from "./files";

/** The folders for projects, and for the files that were deleted from those. */
type Place = { projects: string; deleted: string };

const IN_USE: Place = { projects: FILES, deleted: "scraps/" };
const BIN: Place = { projects: "bin/", deleted: "bin-scraps/" };

/** Returns its new path. A main file takes its project with it. */
export function rename(path: string, wanted: string): string | null {
  return path === mainOf(path)
    ? moveProject(IN_USE, path, IN_USE, wanted)
    : moveFile(FILES, path, FILES, wanted);
}

/** Returns its entry in the bin. */
export function remove(path: string): string | null {
  const isProject = path === mainOf(path);
  const moved = isProject
    ? moveProject(IN_USE, path, BIN, path)
    : moveFile(FILES, path, IN_USE.deleted, path);
  return moved && (isProject ? BIN.projects : IN_USE.deleted) + moved;
}

/** Returns its path. A file comes back to its own project, and brings that back too if need be. */
export function restore(entry: string): string | null {
  const path = pathOf(entry);
  const main = mainOf(path);
  if (path === main) return moveProject(BIN, main, IN_USE, main);
  const home = entry.startsWith(BIN.deleted) ? moveProject(BIN, main, IN_USE, main) : revive(main);
  const wanted = `${home}/${innerPath(path)}`;
  return home && moveFile(IN_USE.deleted, wanted, FILES, wanted);
}

export const pathOf = (entry: string) => entry.slice(entry.indexOf("/") + 1);

/** What an entry is called once its project has been renamed. */
export function renamed(entry: string, main: string, wanted: string): string {
  const before = `${IN_USE.deleted}${main}/`;
  return entry.startsWith(before)
    ? `${IN_USE.deleted}${wanted}/${entry.slice(before.length)}`
    : entry;
}

export function entries(): string[] {
  const deleted = [IN_USE.deleted, BIN.deleted].flatMap(keysIn);
  return [...projects(BIN.projects).map((main) => BIN.projects + main), ...deleted];
}

export function empty() {
  for (const key of [BIN.projects, BIN.deleted, IN_USE.deleted].flatMap(keysIn))
    store.set(key, null);
}

/** Remove it for good. Ask first. */
export function destroy(path: string) {
  for (const file of pathsIn(path)) store.set(FILES + file, null);
  for (const key of keysIn(`${IN_USE.deleted}${path}/`)) store.set(key, null);
}

const keysIn = (folder: string) => store.list(folder).map((name) => folder + name);

/** Storage from an earlier release may have a deleted file whose project is binned, or gone. */
function revive(main: string): string | null {
  if (isTaken(main)) return main;
  return isTaken(main, BIN.projects) ? moveProject(BIN, main, IN_USE, main) : add(main, "");
}

function moveFile(from: string, path: string, to: string, wanted: string): string | null {
  const moved = vacant(wanted, to);
  return store.move([[from + path, to + moved]]) ? moved : null;
}

function moveProject(from: Place, main: string, to: Place, wanted: string): string | null {
  const moved = vacant(wanted, to.projects);
  const own = pathsIn(main, from.projects).map((path) => [
    from.projects + path,
    to.projects + moved + path.slice(main.length),
  ]);
  const deleted = store
    .list(`${from.deleted}${main}/`)
    .map((name) => [
      `${from.deleted}${main}/${name}`,
      to.deleted + vacant(`${moved}/${name}`, to.deleted),
    ]);
  if (!store.move([...own, ...deleted])) return null;
  if (to === IN_USE) {
    assign(moved, assignedTo(main));
    store.set(PROGRESS + moved, store.get(PROGRESS + main));
  }
  return moved;
}
