// Opens a teacher's exercise, and hands it on as a page for the class.

import { Refusal } from "../check/refusal";
import type { Exercise } from "../contents";
import { notify } from "../dom";
import { blind, keep } from "../exercises";
import { downloadPage } from "../payload";
import { backend } from "../python";
import { fileName } from "../write/files";
import type { Folder } from "./folder";

export const CLASS_PAGE = "Download the class’s page";

export async function downloadForClass(exercise: Exercise) {
  const refusal = await backend.call("marking.why_not_handed_out", blind(exercise));
  if (refusal) return notify(`No page was made: ${refusal}.`);
  return downloadPage(fileName(exercise.name), { exercises: [exercise] });
}

/** Opens an exercise, or else says what is wrong with it and keeps any earlier one. */
export async function openExercise(folder: Folder): Promise<Exercise | undefined> {
  notify(`Trying the exercise ${folder.name}…`);
  try {
    const { prepare } = await import("./prepare"); // Play does not wait for Markdown
    const { exercise, cautions } = await prepare(folder);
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
