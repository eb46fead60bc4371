// Finds a teacher's exercise among files that are picked or dropped, as exercises.py reads one.

import { type Entry, entriesOf, Unreadable } from "../check/zip";
import { decode } from "../text";

/** Its files by name. Those in folders inside it are no part of it. */
export type Folder = { name: string; files: Map<string, Entry> };

/** A file in a course that holds the name of one of Picofair's own exercises. */
export type Pointer = { name: string; file: Entry };

const POINTER = ".exercise";
const LITTER = /(^|\/)(\.|__MACOSX\/)|\/$/;
const UNNAMED = "exercise"; // for files that were picked singly

export async function bytesOf(file: Entry): Promise<Uint8Array> {
  return new Uint8Array(await (await file.read()).arrayBuffer());
}

/** Returns an exercise's folder if it holds all that was picked, and so is no student's. */
export async function folderAmong(picked: File[]): Promise<Folder | undefined> {
  try {
    const entries = (await entriesAmong(picked)).filter((file) => !LITTER.test(file.path));
    const parents = entries.map(({ path }) => path.slice(0, path.lastIndexOf("/") + 1));
    const parent = parents.reduce((a, b) => (b.length < a.length ? b : a), parents[0]);
    if (!parents.length || parents.some((path) => !path.startsWith(parent))) return undefined;
    const top = entries.filter((_, at) => parents[at] === parent);
    const files = new Map(top.map((file) => [file.path.slice(parent.length), file]));
    const name = (parent.split("/").at(-2) ?? UNNAMED).normalize();
    return (await isAnExercise(files)) ? { name, files } : undefined;
  } catch (error) {
    if (error instanceof Unreadable) return undefined; // whoever gets it next will say so
    throw error;
  }
}

/** Returns the exercises in a folder that holds several, and no other Python. */
export async function courseAmong(picked: File[]): Promise<(Folder | Pointer)[]> {
  const entries = await entriesAmong(picked).catch((error) => {
    if (error instanceof Unreadable) return [];
    throw error;
  });
  const folders = new Map<string, Folder>(); // by path
  for (const file of entries.filter(({ path }) => !LITTER.test(path))) {
    const parts = file.path.split("/");
    const parent = parts.slice(0, -1).join("/");
    const name = (parts.at(-2) ?? UNNAMED).normalize();
    const folder = folders.get(parent) ?? { name, files: new Map() };
    folders.set(parent, folder);
    folder.files.set(parts[parts.length - 1], file);
  }
  const found: (Folder | Pointer)[] = [];
  const courses = new Set<Folder | undefined>(); // the folders that the exercises are in
  for (const [path, folder] of folders) {
    if (["rules.py", "answer.py"].every((name) => folder.files.has(name))) {
      found.push(folder);
      if (path) courses.add(folders.get(path.split("/").slice(0, -1).join("/")));
    } else if ([...folder.files.keys()].some((name) => name.endsWith(".py"))) return [];
  }
  for (const course of courses)
    for (const [name, file] of course?.files ?? [])
      if (name.endsWith(POINTER)) found.push({ name, file });
  found.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  return found.length > 1 ? found : [];
}

async function entriesAmong(picked: File[]): Promise<Entry[]> {
  const [first, second] = picked;
  if (first && !second && /^[^/]*\.zip$/i.test(first.name)) {
    const inside = await entriesOf(first);
    return inside.map((file) => ({ ...file, path: `${first.name.slice(0, -4)}/${file.path}` }));
  }
  return picked.map((file) => ({
    path: file.webkitRelativePath || file.name,
    size: file.size,
    read: async () => file,
  }));
}

/** Says whether it is meant as one, even with a file missing. A game may have a rules.py too. */
async function isAnExercise(files: Folder["files"]): Promise<boolean> {
  const rules = files.get("rules.py");
  if (files.has("handout.md") && files.has("answer.py")) return true;
  return !!rules && rules.size < 1e6 && /^@rule\b/m.test(decode(await bytesOf(rules)));
}
