// What New offers: exercises, games, and whatever is in the bin.

import { contents, type Exercise } from "../contents";
import { byId, make, notify } from "../dom";
import { assign, everyExercise, forget, isOpened, keep, teachersExercises } from "../exercises";
import { t, translateDocument } from "../language";
import * as store from "../store";
import { CLASS_PAGE, downloadForClass } from "../teach/teach";
import * as bin from "./bin";
import * as files from "./files";
import { addStarter, attemptAt } from "./progress";

/** The path to open: the work on this exercise that there is, or else its starter. */
export function workOn(exercise: Exercise): string {
  const main = attemptAt(exercise.name);
  const last = store.get("open") ?? "";
  return files.mainOf(last) === main ? last : (main ?? begin(exercise));
}

function begin(exercise: Exercise): string {
  if (exercise.start && !files.projects().some(files.isStart)) addStart(exercise);
  const path = addStarter(
    files.fileName(`${exercise.name}.py`),
    translateDocument(exercise.starter),
  );
  assign(path, exercise.name);
  return path;
}

function addStart({ name, start }: Exercise): string {
  return addStarter(files.fileName(`${name}-start.html`), start ?? "");
}

/** What a teacher can do with an exercise that they have opened. */
function teachersButtons(exercise: Exercise): HTMLElement[] {
  const remove = () => {
    forget(exercise.name);
    notify(t("Removed the exercise {name}.", { name: exercise.name }), [
      t("Undo"),
      () => keep(exercise),
    ]);
  };
  return [
    make("button", { onclick: () => downloadForClass(exercise) }, CLASS_PAGE),
    make("button", { className: "quiet", onclick: remove }, t("Remove")),
  ];
}

export async function offerStarters(
  open: (path: string) => void,
  restore: (entry: string) => void,
) {
  const [{ games }, exercises] = [await contents, await everyExercise()];
  const choice = (label: string, create: () => string) =>
    make("button", { onclick: () => open(create()) }, label);
  const group = (title: string, buttons: HTMLElement[]) =>
    buttons.length
      ? [make("h3", {}, title), make("div", { className: "toolbar" }, ...buttons)]
      : [];
  const starters = exercises.map((exercise) => choice(exercise.name, () => begin(exercise)));
  const startFiles = exercises.flatMap((exercise) =>
    exercise.start
      ? [choice(t("a start file for {name}", { name: exercise.name }), () => addStart(exercise))]
      : [],
  );
  const opened = teachersExercises().filter((exercise) => isOpened(exercise.name));
  const examples = Object.entries(games).map(([name, text], at) =>
    choice(at ? name : t("a new game"), () => addStarter(`${name}.py`, translateDocument(text))),
  );
  const binned = bin
    .entries()
    .map((entry) => make("button", { onclick: () => restore(entry) }, bin.pathOf(entry)));
  const empty = () =>
    confirm(t("Delete these files forever? You cannot bring them back.")) && bin.empty();
  if (binned.length)
    binned.push(make("button", { className: "quiet", onclick: empty }, t("Empty the bin")));
  byId("choices").replaceChildren(
    ...group(t("Exercises"), [...starters, ...startFiles]),
    ...group(t("Games"), examples),
    ...opened.flatMap((exercise) =>
      group(t("Your exercise {name}", { name: exercise.name }), teachersButtons(exercise)),
    ),
    ...group(t("Bring back a deleted file"), binned),
  );
  byId<HTMLDialogElement>("starters").showModal();
}
