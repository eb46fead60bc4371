// Lists and reads files for submissions/reading.py, which says what each student handed in.

import { backend } from "../python";
import { decode } from "../text";
import type { Entry as Listed, Reply, Request, Submission } from "../types/submissions";
import { readStart } from "../write/starts";
import { Refusal } from "./refusal";
import { type Entry, entriesOf, Unreadable } from "./zip";

export async function readClass(
  picked: File[],
  names: Record<string, string[]>,
  course: string[],
): Promise<Submission[]> {
  const known: Entry[] = []; // by handle
  const listed = (entry: Entry): Listed => {
    return { path: entry.path.normalize(), size: entry.size, handle: known.push(entry) - 1 };
  };
  const answer = async (request: Request): Promise<Reply> => {
    if (request.do === "start") return readStart(request.text ?? "");
    if (request.do === "list") return { entries: [] }; // a folder's files were picked with it
    try {
      const blob = await known[request.handle ?? -1].read();
      if (request.do === "unzip") return { entries: (await entriesOf(blob)).map(listed) };
      return { text: decode(new Uint8Array(await blob.slice(0, request.most).arrayBuffer())) };
    } catch (error) {
      if (!(error instanceof Unreadable || error instanceof DOMException)) throw error;
      return { fault: error instanceof Unreadable ? error.message : "closed" };
    }
  };

  const given = picked.map((file) =>
    listed({ path: file.webkitRelativePath || file.name, size: file.size, read: async () => file }),
  );
  await backend.call("checking.set_course", course);
  await backend.call("checking.begin_reading", given, names);
  let step = await backend.call("checking.read_on", null);
  while (step.request) step = await backend.call("checking.read_on", await answer(step.request));
  if (!step.submissions) throw new Refusal(step.refusal);
  return step.submissions;
}

/** Returns the files of a drop, and those in its folders. Call it before the event ends. */
export async function filesIn(drop: DataTransfer): Promise<File[]> {
  const entries = [...drop.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((item) => item.isDirectory)) return [...drop.files];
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
