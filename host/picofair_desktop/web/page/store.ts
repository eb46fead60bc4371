// The browser's storage. What it will not take is held in memory, and the user is warned.

import { byId } from "./dom";

const PREFIX = "picofair/";
const WORK = /^(files|board)\//; // the rest is easily chosen again
const unstored = new Map<string, string | null>();

export function get(key: string): string | null {
  const held = unstored.get(key);
  return held === undefined ? stored(key) : held;
}

/** Null removes it. Returns whether the browser took it. */
export function set(key: string, value: string | null): boolean {
  unstored.set(key, value);
  // Everything that is waiting gets another try: the room may have been made since.
  for (const [name, text] of unstored) {
    const isTaken = attempt(() => {
      if (text === null) localStorage.removeItem(PREFIX + name);
      else localStorage.setItem(PREFIX + name, text);
      return true;
    }, false);
    if (isTaken) unstored.delete(name);
  }
  byId("unstored").hidden = !isWorkAtRisk();
  return !unstored.has(key);
}

/** Move each [from, to]. If that would cost the browser its copy of any, none moves. */
export function move(keys: string[][]): boolean {
  const wasStored = keys.some(([from]) => stored(from) !== null);
  const isSafe = keys.map(([from, to]) => set(to, get(from))).every(Boolean) || !wasStored;
  for (const [from, to] of keys) set(isSafe ? from : to, null);
  return isSafe;
}

/** Stop waiting to store a key. Returns the text that was waiting, if any was. */
export function withdraw(key: string): string | null {
  const text = unstored.get(key) ?? null;
  unstored.delete(key);
  return text;
}

/** Hear of each key in a folder, such as "files/", that another tab changes. */
export function watch(folder: string, onchange: (name: string) => void) {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(PREFIX + folder)) onchange(key.slice(PREFIX.length + folder.length));
  });
}

/** The names in a folder, such as "files/", in order. */
export function list(folder: string): string[] {
  const all = attempt(() => Object.keys(localStorage), []).filter((key) => key.startsWith(PREFIX));
  const keys = new Set([...all.map((key) => key.slice(PREFIX.length)), ...unstored.keys()]);
  return [...keys]
    .filter((key) => key.startsWith(folder) && get(key) !== null)
    .map((key) => key.slice(folder.length))
    .sort((a, b) => a.localeCompare(b));
}

/** Keep something for this tab alone, through a reload, if there is room. */
export function setForTab(key: string, value: string) {
  attempt(() => sessionStorage.setItem(PREFIX + key, value), undefined);
}

export function getForTab(key: string): string | null {
  return attempt(() => sessionStorage.getItem(PREFIX + key), null);
}

function stored(key: string): string | null {
  return attempt(() => localStorage.getItem(PREFIX + key), null);
}

function isWorkAtRisk(): boolean {
  return [...unstored].some(([key, text]) => WORK.test(key) && text !== null);
}

function attempt<T>(work: () => T, otherwise: T): T {
  try {
    return work();
  } catch {
    return otherwise; // storage is full, or is switched off
  }
}

addEventListener("beforeunload", (event) => {
  if (isWorkAtRisk()) event.preventDefault();
});
