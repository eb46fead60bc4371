// The class's results, which the browser keeps until they are cleared.

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { backend } from "../python";
import * as store from "../store";
import type { Row as MarkedRow } from "../types/submissions";

/** `version` is that of the exercise that it was checked against, as choice.ts gives it. */
export type Row = MarkedRow & { version?: string };

const KEY = "class/2"; // the number is that of the format
const OLD_KEY = "class/1";

export const load = () => unpack<Row>(KEY);

/** Moves the first release's table into this one. It stays where it was if there is no room. */
export async function upgrade() {
  const upgraded: Row[] = [];
  for (const old of unpack<object>(OLD_KEY))
    upgraded.push(await backend.call("checking.upgraded_row", old));
  if (upgraded.length && save(joined(upgraded, load()))) store.set(OLD_KEY, null);
}

function unpack<T>(key: string): T[] {
  const packed = store.get(key);
  try {
    return packed ? JSON.parse(strFromU8(inflateSync(strToU8(packed, true)))) : [];
  } catch {
    return []; // or damaged storage would bar every later class too
  }
}

/** Stores rows, packed to leave room for projects. Returns whether the browser took it. */
export function save(rows: Row[]): boolean {
  const packed = strFromU8(deflateSync(strToU8(JSON.stringify(rows))), true);
  return store.set(KEY, rows.length ? packed : null);
}

/** Joins two tables. A row replaces only the same student's, for that exercise or for none. */
export function joined(older: Row[], newer: Row[]): Row[] {
  const again = sameClasses(older, newer);
  const isReplaced = (old: Row) =>
    newer.some((row) => {
      if (row.student !== old.student || (old.exercise && old.exercise !== row.exercise))
        return false;
      if (siteId(old) || siteId(row)) return siteId(old) === siteId(row);
      return row.prefix === old.prefix || (again(old, row) && inside(row) === inside(old));
    });
  return [...older.filter((old) => !isReplaced(old)), ...newer];
}

/** The zip or folder that a row came in, and its place in that. */
const download = ({ prefix }: Row) => prefix.slice(0, prefix.indexOf("/") + 1);
const inside = (row: Row) => row.prefix.slice(download(row).length);
/** Rows with one name and no ID are given their paths as IDs, which say nothing more. */
const siteId = ({ id, prefix }: Row) => (id === prefix.slice(0, -1) ? null : id);

/**
 * Returns a test of whether two rows' downloads are one class. They are if at least half of the
 * older one's rows are in the newer, in the same place and with the same files. Names are no
 * guide: "class (1).zip" may be the next class, with an Ann of its own.
 */
function sameClasses(older: Row[], newer: Row[]): (old: Row, row: Row) => boolean {
  const work = (row: Row) =>
    JSON.stringify([row.student, inside(row), Object.entries(row.files).sort()]);
  const byDownload = (rows: Row[]) => {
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
