// Opens a teacher's exercise, and hands it on as a page for the class.

import { Refusal } from "../check/refusal";
import { Unreadable } from "../check/zip";
import { contents, type Exercise } from "../contents";
import { notify } from "../dom";
import { keep, withoutResults } from "../exercises";
import { downloadPage } from "../payload";
import { backend } from "../python";
import { decode } from "../text";
import { fileName } from "../write/files";
import { bytesOf, type Folder, type Pointer } from "./folder";

export const CLASS_PAGE = "Download the class’s page";

export async function downloadForClass(...exercises: Exercise[]) {
  for (const exercise of exercises) {
    const refusal = await backend.call("marking.why_not_handed_out", withoutResults(exercise));
    if (refusal) return notify(`No page was made: ${refusal}.`);
  }
  return downloadPage(exercises[1] ? "course" : fileName(exercises[0].name), { exercises });
}

/** Opens an exercise, or else says what is wrong with it and keeps any earlier one. */
export async function openExercise(folder: Folder): Promise<Exercise | undefined> {
  return (await openCourse([folder]))?.[0];
}

/** Opens all of these exercises, or else none. */
export async function openCourse(folders: (Folder | Pointer)[]): Promise<Exercise[] | undefined> {
  const exercises: Exercise[] = [];
  const said = [
    folders[1]
      ? `Opened ${folders.length} exercises: their answers meet every rule.`
      : `Opened the exercise ${folders[0].name}: its answer meets every rule.`,
  ];
  try {
    for (const folder of folders) {
      if ("file" in folder) {
        exercises.push(await pointedAt(folder));
        continue;
      }
      notify(`Trying the exercise ${folder.name}…`);
      const { prepare } = await import("./prepare"); // Play does not wait for Markdown
      const { exercise, cautions } = await prepare(folder);
      exercises.push(exercise);
      said.push(...cautions);
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify(`The ${folders[1] ? "course" : "exercise"} was not opened. ${error.message}`);
    return undefined;
  }
  if (!exercises.map(keep).every(Boolean))
    said.push("This browser has no room to keep it after this visit.");
  notify(said.join("\n"), [CLASS_PAGE, () => downloadForClass(...exercises)]);
  return exercises;
}

async function pointedAt({ name, file }: Pointer): Promise<Exercise> {
  const ours = Object.values((await contents).exercises);
  const bytes = await bytesOf(file).catch((error) => {
    if (error instanceof Unreadable || error instanceof DOMException)
      throw new Refusal(`${name} is locked or damaged`);
    throw error;
  });
  const wanted = decode(bytes).trim();
  const found = ours.find((exercise) => exercise.name === wanted);
  if (found) return found;
  const names = ours.map((exercise) => exercise.name).join(", ");
  throw new Refusal(`${name} must hold one of these names: ${names}`);
}
