// The class's results, which the browser keeps until they are cleared.

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import * as store from "../store";
import type { Result } from "./judge";

/** As submissions/rows.py gives it. */
export type Entry = Result & {
  student: string;
  id: string | null;
  home: string;
  exercise: string | null;
  file: string;
  pieces?: number[];
  like: { student: string | null; file: string }[]; // null is the answer
  version?: string; // of the exercise that it was checked against, as choice.ts gives it
};
/** As much of an entry as similarity/near_copies.py needs. */
export type Compared = Pick<Entry, "student" | "id" | "file" | "exercise" | "pieces" | "like">;

const KEY = "class/1"; // the number is that of the format

export function load(): Entry[] {
  const packed = store.get(KEY);
  try {
    return packed ? JSON.parse(strFromU8(inflateSync(strToU8(packed, true)))) : [];
  } catch {
    return []; // or damaged storage would bar every later class too
  }
}

/** Packed, as the files in the editor need the same room. Returns whether the browser took it. */
export function save(entries: Entry[]): boolean {
  const packed = strFromU8(deflateSync(strToU8(JSON.stringify(entries))), true);
  return store.set(KEY, entries.length ? packed : null);
}

/** A row gives way only to the same student's, for the same exercise or for want of one. */
export function joined(older: Entry[], newer: Entry[]): Entry[] {
  const again = sameClasses(older, newer);
  const isReplaced = (old: Entry) =>
    newer.some((row) => {
      if (row.student !== old.student || (old.exercise && old.exercise !== row.exercise))
        return false;
      if (siteId(old) || siteId(row)) return siteId(old) === siteId(row);
      return row.home === old.home || (again(old, row) && inside(row) === inside(old));
    });
  return [...older.filter((old) => !isReplaced(old)), ...newer];
}

/** The zip or folder that a row came in, and its place in that. */
const download = ({ home }: Entry) => home.slice(0, home.indexOf("/") + 1);
const inside = (row: Entry) => row.home.slice(download(row).length);
/** Rows with one name and no ID are given their paths as IDs, which say nothing more. */
const siteId = ({ id, home }: Entry) => (id === home.slice(0, -1) ? null : id);

/**
 * Returns a test of whether two rows' downloads are one class. They are if at least half of the
 * older one's rows are in the newer, in the same place and with the same files. Names are no
 * guide: "class (1).zip" may be the next class, with an Ann of its own.
 */
function sameClasses(older: Entry[], newer: Entry[]): (old: Entry, row: Entry) => boolean {
  const work = (row: Entry) =>
    JSON.stringify([row.student, inside(row), Object.entries(row.files).sort()]);
  const byDownload = (rows: Entry[]) => {
    const works = new Map<string, Set<string>>();
    for (const row of rows)
      works.set(download(row), (works.get(download(row)) ?? new Set<string>()).add(work(row)));
    return works;
  };
  const [before, now] = [byDownload(older), byDownload(newer)];
  return (old, row) => {
    const works = [...(before.get(download(old)) ?? [])];
    return works.filter((one) => now.get(download(row))?.has(one)).length * 2 >= works.length;
  };
}
