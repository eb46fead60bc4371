// From files, folders and zips to each student's work. checker/sorting.py says whose is what.

import type { Names } from "../calls";
import { clerk } from "../python";
import { readStart } from "../write/starts";
import type { Work } from "./judge";
import { Refusal, read } from "./reading";

export type HandIn = {
  programs: Record<string, string>;
  pages: string[];
  why: string | null;
  notes: string[];
};

export async function gather(
  picked: File[],
  names: Names,
): Promise<{ handIn: HandIn; work: Work }[]> {
  const { found, texts } = await read(picked, names);
  const { handIns, refusal } = await clerk.call("checking.sort_out", found, names);
  if (!handIns) throw new Refusal(refusal);
  const submissions = [];
  for (const handIn of handIns) {
    const work: Work = { files: {}, starts: [] };
    for (const [name, path] of Object.entries(handIn.programs))
      work.files[name] = texts.get(path) ?? "";
    for (const page of handIn.pages) {
      const { start, refusal } = await readStart(texts.get(page) ?? "");
      if (start) work.starts.push(start);
      else handIn.notes.push(`A start file was left out: ${page.split("/").at(-1)}: ${refusal}.`);
    }
    submissions.push({ handIn, work });
  }
  return submissions;
}

/** The files of a drop, with all that is inside its folders. Call it before the event ends. */
export async function filesIn(drop: DataTransfer): Promise<File[]> {
  const entries = [...drop.items].flatMap((it) => it.webkitGetAsEntry() ?? []);
  if (!entries.some((it) => it.isDirectory)) return [...drop.files];
  const files = [];
  for (const entry of entries) {
    if (entry.isFile) {
      const file = await new Promise<File>((...ends) =>
        (entry as FileSystemFileEntry).file(...ends),
      );
      files.push(new File([file], entry.fullPath.slice(1)));
      continue;
    }
    files.push(new File([], `${entry.fullPath.slice(1)}/`)); // an empty one may be a student's
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const some = () => new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    for (let more = await some(); more.length; more = await some()) entries.push(...more);
  }
  return files;
}
