// Finds a teacher's exercise among files that are picked or dropped, as exercises.py reads one.

import { type Entry, entriesOf, Unreadable } from "../check/zip";
import { decode } from "../text";

/** Its files by name. Those in folders inside it are no part of it. */
export type Folder = { name: string; files: Map<string, Entry> };

const LITTER = /(^|\/)(\.|__MACOSX\/)|\/$/;
const UNNAMED = "exercise"; // for files that were picked singly

export async function bytesOf(file: Entry): Promise<Uint8Array> {
  return new Uint8Array(await (await file.read()).arrayBuffer());
}

/** It must hold all that was picked, or it is only something that a student handed in. */
export async function folderAmong(picked: File[]): Promise<Folder | undefined> {
  try {
    const entries = (await entriesAmong(picked)).filter((it) => !LITTER.test(it.path));
    const homes = entries.map(({ path }) => path.slice(0, path.lastIndexOf("/") + 1));
    const home = homes.reduce((a, b) => (b.length < a.length ? b : a), homes[0]);
    if (!homes.length || homes.some((it) => !it.startsWith(home))) return undefined;
    const top = entries.filter((_, at) => homes[at] === home);
    const files = new Map(top.map((it) => [it.path.slice(home.length), it]));
    const name = (home.split("/").at(-2) ?? UNNAMED).normalize();
    return (await isAnExercise(files)) ? { name, files } : undefined;
  } catch (error) {
    if (error instanceof Unreadable) return undefined; // whoever gets it next will say so
    throw error;
  }
}

async function entriesAmong(picked: File[]): Promise<Entry[]> {
  const [first, second] = picked;
  if (first && !second && /^[^/]*\.zip$/i.test(first.name)) {
    const inside = await entriesOf(first);
    return inside.map((it) => ({ ...it, path: `${first.name.slice(0, -4)}/${it.path}` }));
  }
  return picked.map((it) => ({
    path: it.webkitRelativePath || it.name,
    size: it.size,
    read: async () => it,
  }));
}

/** Near enough to be told what it lacks. A game may have a rules.py too. */
async function isAnExercise(files: Folder["files"]): Promise<boolean> {
  const rules = files.get("rules.py");
  if (files.has("handout.md") && files.has("answer.py")) return true;
  return !!rules && rules.size < 1e6 && /^@rule\b/m.test(decode(await bytesOf(rules)));
}
