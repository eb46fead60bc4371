// What a class is checked against: a teacher's exercise or course, as with --exercise, or else ours.

import { gzipSync, strToU8 } from "fflate";
import { contents, type Exercise } from "../contents";
import { byId } from "../dom";
import { teachersExercises } from "../exercises";
import { plural, t } from "../language";
import { course, stamp } from "../payload";
import * as store from "../store";
import { toHex } from "../text";

const KEY = `class-exercise/${stamp}`; // each class's page has its own
const COURSE = "/"; // which no exercise is called
const chooser = byId<HTMLSelectElement>("set");

/** `changed` is called when another exercise is chosen, or one is opened or removed. */
export function startChoice(changed: () => void) {
  offerExercises();
  chooser.onchange = () => {
    store.set(KEY, chooser.value);
    changed();
  };
  addEventListener("exercises", () => {
    store.set(KEY, null);
    offerExercises();
    changed();
  });
}

export async function chosenExercises(): Promise<Exercise[]> {
  const own = chosenOwn();
  return own.length ? own : Object.values((await contents).exercises);
}

/** The teacher's exercises that are chosen, in order. */
export function chosenOwn(): Exercise[] {
  return chooser.value === COURSE ? wholeCourse() : teachersExercises().filter(isChosen);
}

/** The version of each chosen exercise. Ours all have the same. */
export function chosenVersions(): string[] {
  const own = chosenOwn();
  return own.length ? own.map(versionOf) : [""];
}

/** Differs for each exercise, and after any edit to one that could change a verdict. */
function versionOf(exercise: Exercise): string {
  const packed = gzipSync(strToU8(JSON.stringify({ ...exercise, handout: "" })), { level: 0 });
  return toHex(packed.slice(-8)); // its checksum and size
}

const isChosen = ({ name }: Exercise) => name === chooser.value;

/** The page's own course, or else all that the teacher has opened, in the order of their names. */
function wholeCourse(): Exercise[] {
  const own = teachersExercises();
  if (course.length < 2)
    return own.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  return course.flatMap(({ name }) => own.filter((exercise) => exercise.name === name));
}

/** Chooses every exercise at once, as after a folder of them has been opened. */
export function chooseCourse() {
  chooser.value = COURSE;
  chooser.dispatchEvent(new Event("change"));
}

/** Starts from the teacher's last choice, or else from the likeliest. */
function offerExercises() {
  const own = teachersExercises().map(
    ({ name }) => new Option(t("Exercise: {name}", { name }), name),
  );
  const options = [...own, new Option(t("Picofair’s own exercises"), "")];
  const whole = new Option(
    plural("The course: {count} exercise", "The course: {count} exercises", wholeCourse().length),
    COURSE,
  );
  if (own.length > 1) options.splice(course.length > 1 ? 0 : own.length, 0, whole);
  chooser.replaceChildren(...options);
  chooser.value = (options.find(({ value }) => value === store.get(KEY)) ?? options[0]).value;
  chooser.hidden = !own.length;
}
