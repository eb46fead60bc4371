// The class's results, which the browser keeps until they are cleared.

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import * as store from "../store";
import type { Result } from "./judge";

/** As checker/roll.py gives it. */
export type Entry = Result & {
  student: string;
  id: string | null;
  home: string;
  exercise: string | null;
  file: string;
  pieces?: number[];
  like: { student: string | null; file: string }[]; // null is the answer
};
/** As much of an entry as checker/likeness.py needs. */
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
  const who = (it: Entry) => JSON.stringify([it.student, it.id ?? it.home]);
  const fresh = new Map(newer.map((it) => [who(it), it.exercise]));
  const stays = (it: Entry) =>
    !fresh.has(who(it)) || (it.exercise && it.exercise !== fresh.get(who(it)));
  return [...older.filter(stays), ...newer];
}
