// A class page's tasks, in order, and how far the student has come with each.

import type { Exercise } from "../contents";
import { byId, setText } from "../dom";
import { assignedTo, teachersExercises } from "../exercises";
import { t, translateDocument } from "../language";
import { course } from "../payload";
import { attemptAt, isUntouched, progressOf, versionOf } from "./progress";

/** `words` says how it stands. A mark counts only for the work as it is now. */
type Task = { exercise: Exercise; isDone: boolean; mark: number; words: string };

const chooser = byId<HTMLSelectElement>("tasks");

export function startCourse(open: (exercise: Exercise) => void) {
  const goTo = (at: number) => open(tasks()[at].exercise);
  chooser.onchange = () => goTo(Number(chooser.value));
  byId("next").onclick = () => goTo(Number(chooser.value) + 1);
}

/** The first task that is not done, or else the last. */
export function taskToDo(): Exercise {
  const all = tasks();
  return (all.find((task) => !task.isDone) ?? all[all.length - 1]).exercise;
}

/** `main` is the project in the editor. */
export function showCourse(main: string) {
  const all = tasks();
  const current = course.findIndex(({ name }) => name === assignedTo(main));
  const options = all.map(({ exercise, isDone, words }, at) => {
    const label = `${isDone ? "✓" : "○"} ${translateDocument(exercise.title)}${words && ` (${words})`}`;
    return new Option(label, `${at}`);
  });
  if (current < 0) options.unshift(new Option(t("Choose a task"), "-1"));
  // To replace its options would close the list while a student chooses from it.
  if (chooser.textContent !== options.map((option) => option.text).join(""))
    chooser.replaceChildren(...options);
  chooser.value = `${current}`;
  const done = all.filter((task) => task.isDone).length;
  const marks = all.reduce((sum, task) => sum + task.mark, 0);
  Object.assign(byId("done"), { max: all.length, value: done });
  setText(
    "tally",
    t("Done: {done} of {total}. Marks: {marks}.", { done, total: all.length, marks }),
  );
  byId("next").hidden = current === all.length - 1;
  byId("next").classList.toggle("main", !!all[current]?.isDone);
}

function tasks(): Task[] {
  const known = teachersExercises(); // a teacher may have opened a newer copy of one
  return course.map((own) => task(known.find(({ name }) => name === own.name) ?? own));
}

function task(exercise: Exercise): Task {
  const main = attemptAt(exercise.name);
  const open = { exercise, isDone: false, mark: 0 };
  if (!main) return { ...open, words: "" };
  const { checked } = progressOf(main);
  if (checked?.version !== versionOf(main, exercise))
    return { ...open, words: isUntouched(main) ? "" : t("not checked") };
  const { passed, mark, outOf } = checked;
  const words = mark === null ? t("no mark") : t("{mark} of {outOf}", { mark, outOf });
  return { exercise, isDone: passed, mark: mark ?? 0, words };
}
