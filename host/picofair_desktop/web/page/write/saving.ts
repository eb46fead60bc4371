// Saves all of a student's work to one file, and says what is not in a file yet.

import { askText, byId, download, notify, setText } from "../dom";
import { t } from "../language";
import * as store from "../store";
import * as files from "./files";
import { packWork, type SavedWork, unpackWork } from "./handin";
import { note, unsaved, versionOf } from "./progress";

declare global {
  interface Window {
    showSaveFilePicker?: (options: object) => Promise<FileSystemFileHandle>;
  }
}

const NAME = "student";
const ZIP = [{ description: t("Picofair work"), accept: { "application/zip": [".zip"] } }];

let student = ""; // as they gave it in this tab: others may use this browser too
let file: FileSystemFileHandle | undefined;
let turn: Promise<unknown> = Promise.resolve();

/** `prepare` is called before each save. */
export function startSaving(prepare: () => void) {
  byId("save").onclick = () => {
    prepare();
    const saving = turn.then(() => save());
    turn = saving.catch(() => {});
    return saving;
  };
  addEventListener("beforeunload", (event) => unsaved().length && event.preventDefault());
}

export function showUnsaved() {
  const names = unsaved();
  setText("unsaved", names.length ? t("Not saved to a file") : "");
  byId("unsaved").title = names.join(", ");
  byId("save").classList.toggle("due", names.length > 0);
  for (const option of byId<HTMLSelectElement>("file").options) {
    const label = names.includes(option.value) ? `${option.value} •` : option.value;
    if (option.text !== label) option.text = label;
  }
}

/** Returns the paths of its projects. */
export function openSavedWork(work: SavedWork): string[] {
  const isAnothers = (store.get(NAME) ?? work.student) !== work.student;
  const said = [t("Opened the work of {student}.", { student: work.student })];
  const paths = unpackWork(work, isAnothers, (words) => said.push(words));
  // The next save asks again, so that it never goes over someone else's file.
  if (student !== work.student) [student, file] = ["", undefined];
  store.set(NAME, work.student);
  notify(said.join(" "));
  return paths;
}

async function save(mayPick = true) {
  student ||= await askText("signing", store.get(NAME) ?? "");
  if (!student) return;
  store.set(NAME, student);
  const name = `${files.fileName(student)}.zip`;
  try {
    if (mayPick) file ??= await window.showSaveFilePicker?.({ suggestedName: name, types: ZIP });
    // These come first, so that what is typed while the file is written still counts as unsaved.
    const versions = files.projects().map((main) => [main, versionOf(main)]);
    const zip = await packWork(student);
    if (file) {
      const stream = await file.createWritable();
      await stream.write(zip);
      await stream.close();
    } else {
      download(name, zip);
    }
    for (const [main, saved] of versions) note(main, { saved });
    notify(
      t("All your work is in {name}. Keep this file, and hand it in.", {
        name: file?.name ?? name,
      }),
    );
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    file = undefined; // they cancelled, or the school's settings or the disk refused
    notify(t("Your work was not saved."), [t("Download it"), () => save(false)]);
  }
}
