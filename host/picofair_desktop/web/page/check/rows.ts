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

/**
 * Joins two tables. A row replaces only the same student's, for that exercise or for none, and
 * missing work replaces no work. The teacher's mark and comment last while the work is the same.
 */
export function joined(older: Row[], newer: Row[]): Row[] {
  const isSame = sameStudent(older, newer);
  const joining = new Set(newer);
  const kept = older.flatMap((old) => {
    const own = newer.filter((row) => isSame(old, row));
    if (!own.length) return [old];
    // The newest download says who they are, as Moodle numbers its students afresh in each.
    const { id, site, prefix } = own[0];
    const fresh = own.find((row) => row.exercise === old.exercise);
    if (!(fresh || old.exercise)) return [];
    if (fresh && !joining.delete(fresh)) return [];
    const isKept = !fresh || (fresh.missing && !old.missing);
    return [isKept ? { ...old, id, site, prefix } : withReview(fresh, old)];
  });
  return [...kept, ...joining];
}

const workOf = (row: Row) => JSON.stringify(Object.values(row.files).sort());

function withReview(row: Row, old: Row): Row {
  const { review, old_review } = old;
  if (workOf(row) === workOf(old)) return { ...row, review, old_review };
  return { ...row, old_review: review ?? old_review };
}

/** Returns a test of whether two rows are one student's, by the rules of reports/mark_book.py. */
function sameStudent(older: Row[], newer: Row[]): (old: Row, row: Row) => boolean {
  const again = sameClasses(older, newer);
  const hasNamesake = (row: Row, rows: Row[]) =>
    rows.some(({ student, id }) => student === row.student && id !== row.id);
  return (old, row) => {
    if (row.student !== old.student) return false;
    if (siteId(old) && siteId(old) === siteId(row)) return true;
    const goesByName = row.site === old.site && ["moodle", "student.txt"].includes(row.site);
    if (goesByName && !hasNamesake(old, older) && !hasNamesake(row, newer)) return true;
    if (siteId(old) || siteId(row)) return false;
    return row.prefix === old.prefix || (again(old, row) && inside(row) === inside(old));
  };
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
    for (const row of rows.filter(({ missing }) => !missing))
      works.set(download(row), (works.get(download(row)) ?? new Set<string>()).add(work(row)));
    return works;
  };
  const [before, now] = [byDownload(older), byDownload(newer)];
  return (old, row) => {
    const works = [...(before.get(download(old)) ?? [])];
    return works.filter((one) => now.get(download(row))?.has(one)).length * 2 >= works.length;
  };
}
