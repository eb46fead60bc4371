// Opens a teacher's exercise, and hands it on as a page for the class.

import { downloadPage } from "../cargo";
import { Refusal } from "../check/reading";
import type { Exercise } from "../contents";
import { notify } from "../dom";
import { keep } from "../exercises";
import { fileName } from "../write/files";
import type { Folder } from "./folder";

export const CLASS_PAGE = "Download the class’s page";

export function downloadForClass(exercise: Exercise) {
  return downloadPage(fileName(exercise.name), { exercise });
}

/** If there is a slip in it, this says so, and any earlier one of its name stays. */
export async function openExercise(folder: Folder): Promise<Exercise | undefined> {
  notify(`Trying the exercise ${folder.name}…`);
  try {
    const { learn } = await import("./learn"); // Play does not wait for Markdown
    const { exercise, cautions } = await learn(folder);
    const said = [`Opened the exercise ${folder.name}: its answer meets every rule.`, ...cautions];
    if (!keep(exercise)) said.push("This browser has no room to keep it after this visit.");
    notify(said.join("\n"), [CLASS_PAGE, () => downloadForClass(exercise)]);
    return exercise;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify(`The exercise was not opened. ${error.message}`);
    return undefined;
  }
}
