// Which exercises there are: Picofair's own, the page's, and those that a teacher has opened.

import type { Source } from "./console/emulator";
import { contents, type Exercise } from "./contents";
import { course, payload, stamp } from "./payload";
import { backend } from "./python";
import * as store from "./store";

/** `page` is the stamp of the one that it was opened in. */
type Opened = { exercise: Exercise; page: string; time: number };

const OPENED = "taught/1/"; // the number is that of the format

/** By digest, those opened on this visit. They are kept apart, so that no page is given one. */
export const answers = new Map<string, object>();

/** Teachers' own, the likeliest first. A class's page gives way only to what is opened in it. */
export function teachersExercises(): Exercise[] {
  const opened = store.list(OPENED).flatMap(load);
  opened.sort((a, b) => b.time - a.time);
  const here = opened.filter((entry) => entry.page === stamp);
  const all = [
    ...here.map((entry) => entry.exercise),
    ...(payload.exercises ?? []),
    ...opened.map((entry) => entry.exercise),
  ];
  return all.filter((exercise, at) => at === all.findIndex(({ name }) => name === exercise.name));
}

export async function everyExercise(): Promise<Exercise[]> {
  const own = teachersExercises();
  const ours = Object.values((await contents).exercises);
  return [...own, ...ours.filter((exercise) => !own.some(({ name }) => name === exercise.name))];
}

/** Returns whether the browser took it. */
export function keep(exercise: Exercise): boolean {
  const opened: Opened = { exercise, page: stamp, time: Date.now() };
  const isStored = store.set(OPENED + exercise.name, JSON.stringify(opened));
  dispatchEvent(new Event("exercises"));
  return isStored;
}

export function forget(name: string) {
  store.set(OPENED + name, null);
  dispatchEvent(new Event("exercises"));
}

export const isOpened = (name: string) => store.get(OPENED + name) !== null;

/** As an interpreter that runs a student's code may have it. */
export const withoutResults = (exercise: Exercise): Exercise => ({
  ...exercise,
  expected: undefined,
  handout: "",
});

/** The classes and functions that each asks for. */
export const namesIn = (exercises: Exercise[]) =>
  Object.fromEntries(exercises.map((exercise) => [exercise.name, exercise.names]));

/** The exercise that a project was last seen to be. Two may ask for the same class. */
export const assignedTo = (main: string) => store.get(`exercise/${main}`);
export const assign = (main: string, name: string | null) => store.set(`exercise/${main}`, name);

/**
 * A project stays the exercise that it was, through any mistake, until it is another or a game.
 * One that is a script, or part of the page's course, stays so whatever is written in it.
 */
export async function exerciseOf(source: Source): Promise<Exercise | undefined> {
  const all = await everyExercise();
  const named = (name: string | null) => all.find((exercise) => exercise.name === name);
  const found = await backend.call("writing.exercise", source);
  const before = assignedTo(source.file);
  const tied = named(before);
  if (tied && (!tied.names.length || course.some(({ name }) => name === before))) return tied;
  const script = all.find(({ name, names }) => !names.length && `${name}.py` === source.file);
  const isGame = /^(from|import) +picofair\b/m.test(source.text);
  const exercise = script ?? named(found ?? (isGame ? null : before));
  // One that is unknown here may be that of a class's page, which shares this storage.
  if (!before || named(before)) assign(source.file, exercise?.name ?? null);
  return exercise;
}

function load(name: string): Opened[] {
  try {
    return [JSON.parse(store.get(OPENED + name) ?? "")];
  } catch {
    return []; // or damaged storage would bar every project too
  }
}
